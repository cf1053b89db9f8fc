"""What several commands' parsers share."""

import argparse
from collections.abc import Callable, Mapping
from typing import TypeAlias

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

MODULES = ("c", "ops", "cc")


def add_command(
    subparsers: Subparsers, name: str, run: Callable[[argparse.Namespace], int], summary: str, *examples: str
) -> argparse.ArgumentParser:
    """Add a command, whose `run` returns the exit status. Each example is what follows its name."""
    lines = "".join(f"\n  tensorbind {name} {example}".rstrip() for example in examples)
    parser = subparsers.add_parser(
        name,
        help=summary,
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog=f"examples:{lines}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.set_defaults(run=run)
    return parser


def add_release(parser: argparse.ArgumentParser) -> None:
    """Add `--tf`, for one release."""
    parser.add_argument(
        "--tf",
        metavar="X",
        help="a release (2.15.1, or 2.15 for its last patch), or the path of a wheel, an installed tensorflow folder "
        "or a prefix with include/ and lib/ (default: the installed TensorFlow, else the pinned release)",
    )


def add_modules(parser: argparse.ArgumentParser) -> None:
    """Add `--modules`, which gives a tuple of names."""
    parser.add_argument(
        "--modules",
        metavar="M",
        type=_modules,
        default=MODULES,
        help="some of c, ops and cc, with commas (default: all); c, tf and protos always come",
    )


def first_releases() -> Mapping[str, str]:
    """Return the release in which each name came, for its docstring."""
    from tensorbind import compat

    return compat.since()


def _modules(text: str) -> tuple[str, ...]:
    names = {name.strip() for name in text.split(",")}
    if unknown := sorted(names - {*MODULES, "tf", "protos"}):
        raise argparse.ArgumentTypeError(f"there is no module {unknown[0]!r}: choose among {', '.join(MODULES)}")
    return tuple(name for name in MODULES if name in names or name == "c")
