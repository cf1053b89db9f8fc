"""Which headers to read, and how."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tensorbind.errors import UserError

MOST_HEADER_BYTES = 64 << 20

# What C has and C++ lacks, and the C++ keywords that C may use as names.
_C_SPELLINGS = {
    "restrict": "__restrict",
    "_Bool": "bool",
    "_Alignas": "alignas",
    "_Alignof": "alignof",
    "_Noreturn": "",
    "_Static_assert": "static_assert",
    "_Thread_local": "thread_local",
    "register": "",
} | {
    word: f"{word}_"
    for word in (
        *("catch", "class", "delete", "explicit", "export", "friend", "mutable", "namespace", "new", "operator"),
        *("private", "protected", "public", "template", "this", "throw", "try", "typename", "using", "virtual"),
    )
}


@dataclass(frozen=True)
class Source:
    """Headers, by the names that `#include "..."` finds them under."""

    headers: tuple[str, ...]
    support_headers: tuple[str, ...] = ()
    """Compiled, but not bound."""
    quote_dirs: tuple[Path, ...] = ()
    """Searched first for `"..."`, and last for `<...>`, so that they cannot shadow the system's headers."""
    include_dirs: tuple[Path, ...] = ()
    system_dirs: tuple[Path, ...] = ()
    """The compiler's own."""
    defines: tuple[str, ...] = ()
    std: str = "c++17"
    instantiate: tuple[str, ...] = ()
    tolerate_errors_in: tuple[str, ...] = ()
    compiler: tuple[str, ...] = ()
    """The command whose preprocessor shows the attributes that libclang does not."""
    umbrellas: bool = True
    """Whether a header that does little but include its library's others stands for them too."""

    @property
    def is_c(self) -> bool:
        """Whether the headers are C. They are compiled as C++ all the same, since thunks are."""
        return "++" not in self.std

    @property
    def flags(self) -> list[str]:
        """The options that the parser and the compiler share."""
        old = self.is_c or self.std[-2:] in {"98", "03", "11", "14"}
        return [f"-std={'gnu++17' if old else self.std}", *self.search_flags]

    @property
    def search_flags(self) -> list[str]:
        """The include folders and macros."""
        return [
            *(f"{flag}{folder}" for folder in self.quote_dirs for flag in ("-iquote", "-idirafter")),
            *(f"-I{folder}" for folder in self.include_dirs),
            *(f"-D{define}" for define in self.defines),
        ]

    @property
    def umbrella(self) -> str:
        """One header that includes them all. The parser reads exactly what the compiler will."""
        lines = [f'#include "{header}"' for header in self.headers]
        if self.is_c:
            defines = [f"#define {word} {spelling}".rstrip() for word, spelling in _C_SPELLINGS.items()]
            lines = [*defines, 'extern "C" {', *lines, "}", *(f"#undef {word}" for word in _C_SPELLINGS)]
        support = [f'#include "{header}"' for header in self.support_headers]
        return "\n".join(['#include "tensorbind/thunks.h"', "", *lines, *support, ""])

    def find(self, header: str) -> Path | None:
        """Return the file that an include names."""
        folders = (*self.quote_dirs, *self.include_dirs, *self.system_dirs)
        return next((folder / header for folder in folders if (folder / header).is_file()), None)

    @cached_property
    def listed(self) -> dict[str, str]:
        """The real path of each of `headers`, with its name."""
        found = {}
        for header in self.headers:
            path = self.find(header)
            if path is None:
                raise UserError(f"cannot find the header {header}: add its folder with -I")
            if path.stat().st_size > MOST_HEADER_BYTES:
                raise UserError(f"{path} is larger than {MOST_HEADER_BYTES >> 20} MiB, the limit for a header")
            found[os.path.realpath(path)] = header
        return found

    def display_name(self, path: str) -> str:
        """Name any file as an include would, and so without a local folder."""
        real = Path(os.path.realpath(path))
        if str(real) in self.listed:
            return self.listed[str(real)]
        folders = (Path(os.path.realpath(each)) for each in (*self.quote_dirs, *self.include_dirs, *self.system_dirs))
        names = (str(real.relative_to(folder)) for folder in folders if real.is_relative_to(folder))
        return next(names, real.name)
