"""Makes the extension module: cffi's wrappers, linked with the thunks."""

import io
import sysconfig
from collections.abc import Sequence
from pathlib import Path

import cffi
from cffi.recompiler import make_c_source

from tensorbind.emit.native import Native

from . import cache, compiler, elf
from .compiler import Object
from .job import Libraries
from .toolchain import Toolchain, run

SUFFIX: str = sysconfig.get_config_var("EXT_SUFFIX")

_MOST_OPTIMISED = 500  # Optimising a wrapper takes 5 ms, and saves a call only a few nanoseconds.


def wrappers(toolchain: Toolchain, name: str, native: Native) -> Object:
    """Compile the C side of the module `name`."""

    def make(folder: Path) -> None:
        (folder / "wrappers.c").write_text(wrapper_source(name, native), encoding="utf-8")

    entry = cache.entry("wrappers", (cffi.__version__, name, native.declarations, native.entries), make)
    level = "-O1" if native.declarations.count(";") <= _MOST_OPTIMISED else "-O0"
    flags = [level, "-D_CFFI_NO_LIMITED_API", "-fexceptions", "-fno-function-sections", "-fno-data-sections"]
    return compiler.generated(toolchain, "wrappers.c", (entry.folder / "wrappers.c").read_text("utf-8"), flags)


def wrapper_source(name: str, native: Native) -> str:
    """Return the C that cffi writes for a module."""
    ffi = cffi.FFI()
    ffi.cdef(native.declarations)
    text = io.StringIO()
    make_c_source(ffi, name, native.entries, text)  # `FFI.emit_c_code` would print to stdout.
    return text.getvalue()


def _shared(objects: Sequence[Object], libraries: Sequence[Path]) -> list[str]:
    """Return the headers' variables that a library has too. All else stays private, so that packages cannot clash."""
    ours = {name for each in objects for name in elf.Elf(each.path).uniques()}
    return sorted(
        name for library in libraries if ours and elf.is_elf(library) for name in ours & elf.exported(library)
    )


def link(toolchain: Toolchain, objects: Sequence[Object], libraries: Libraries) -> Path:
    """Return the shared library that holds these objects."""
    # A header may define a function without `inline`, and then every unit has it.
    options = "-Wl,--gc-sections,--allow-multiple-definition,-z,now,-z,nodelete,--version-script=exports"
    command = [*toolchain.linker, "-shared", "-o", "module.so", options, *(str(each.path) for each in objects)]

    def make(folder: Path) -> list[Path]:
        exported = "".join(f"  {name};\n" for name in ("PyInit_*", *_shared(objects, libraries.files(toolchain))))
        (folder / "exports").write_text(f"{{\nglobal:\n{exported}local: *;\n}};\n", encoding="utf-8")
        cure = "Check -L and -l. A static library must have been compiled with -fPIC."
        run([*command, *libraries.flags], folder).require("the package does not link", cure)
        return libraries.files(toolchain)

    return cache.entry("module", (command, libraries, libraries.files(toolchain)), make).folder / "module.so"
