"""`tensorbind bind`."""

import argparse
import sys
from pathlib import Path
from typing import Any

from .options import Subparsers, add_command

_MOST_NAMED = 3


def add_parser(subparsers: Subparsers) -> None:
    """Add the command."""
    parser = add_command(
        subparsers,
        "bind",
        _run,
        "bind any C or C++ library as a Python package",
        "zlib.h --std c11 -l z --name zlib_native --out build",
        "shapes.h --source shapes.cc --rules shapes.toml --name shapes --out build",
    )

    def repeated(flag: str, name: str, metavar: str, kind: Any, text: str) -> None:
        parser.add_argument(flag, dest=name, metavar=metavar, type=kind, action="append", default=[], help=text)

    parser.add_argument("headers", metavar="HEADER", nargs="*", help="a path, or a name as #include takes it")
    parser.add_argument("--name", metavar="PKG", required=True, help="the name of the package")
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="the package goes in DIR/PKG")
    repeated("--source", "sources", "FILE", Path, "compile this C or C++ file into the package")
    repeated("--rules", "rules", "FILE", Path, "a TOML file of rules")
    parser.add_argument("--std", default="c++17", help="the language: c11 selects C (default: %(default)s)")
    repeated("-I", "include_dirs", "DIR", Path, "search DIR for headers")
    repeated("-D", "defines", "NAME[=VALUE]", str, "define a macro")
    repeated("-L", "library_dirs", "DIR", Path, "search DIR for libraries, now and on import")
    repeated("-l", "libraries", "NAME", str, "link this library")
    parser.add_argument("--tf", metavar="X", help="add the headers, macros and libraries of this TensorFlow release")
    parser.add_argument(
        "--strict", action="store_true", help="write the package, but exit with 1 if it rests on a guess"
    )


def _run(options: argparse.Namespace) -> int:
    from tensorbind import build, emit, preset, releases, rules
    from tensorbind.lower import Layout

    build.require_writable(options.out)
    release = releases.find(options.tf) if options.tf else None
    library_dirs = _absolute(options.library_dirs)
    job = build.Job(
        layout=Layout(options.name),
        rules=rules.load(options.rules, release.version if release else None),
        headers=tuple(options.headers),
        std=options.std,
        include_dirs=_absolute(options.include_dirs),
        defines=tuple(options.defines),
        sources=_absolute(options.sources),
        libraries=build.Libraries(tuple(options.libraries), library_dirs, rpath=library_dirs),
    )
    package = build.package(preset.linked_to(release, job) if release else job)
    folder = options.out.joinpath(*options.name.split("."))
    build.replace({folder: package.files() | package.explanations()})
    if (top := options.name.partition(".")[0]) in sys.stdlib_module_names:
        print(f"Python has a module {top} too, and one will hide the other: try --name {top}_native", file=sys.stderr)
    if package.is_unlinked():
        cure = "check -l, -L and --std" if options.libraries else "name the library with -l, or its code with --source"
        print(f"tensorbind: warning: no function that needs a library is exported by one: {cure}", file=sys.stderr)
    for umbrella, behind in package.umbrellas().items():
        named = ", ".join(behind[:_MOST_NAMED]) + f" and {len(behind) - _MOST_NAMED} more" * (len(behind) > _MOST_NAMED)
        print(f"Followed the umbrella header {umbrella} to {named}")
    print(f"Wrote {folder}: {package.summary()}. See {folder / 'report.md'}")
    outcomes = package.outcomes()
    is_guessing = any(outcome["guesses"] for outcome in outcomes)
    advice = ": the report has the rules that settle each" * is_guessing
    print(f"{emit.report.count_guesses(outcomes)} about ownership, lengths and directions{advice}")
    return int(options.strict and is_guessing)


def _absolute(paths: list[Path]) -> tuple[Path, ...]:
    return tuple(path.expanduser().resolve() for path in paths)
