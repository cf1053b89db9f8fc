"""`tensorbind releases`."""

import argparse
from pathlib import Path

from tensorbind import resources

from .options import Subparsers, add_command


def add_parser(subparsers: Subparsers) -> None:
    """Add the command."""
    summary = "list the known and cached releases, or remove cached ones"
    parser = add_command(subparsers, "releases", _run, summary, "", "--remove 2.13,2.14", "--remove all")
    parser.add_argument("--remove", metavar="X,Y", help="delete these from the cache; all: every one")


def _run(options: argparse.Namespace) -> int:
    from packaging.version import Version

    from tensorbind import releases
    from tensorbind.compat.report.layout import table

    cached = releases.cached()
    if options.remove is not None:
        for name in cached if options.remove == "all" else dict.fromkeys(options.remove.split(",")):
            releases.remove(name)
            print(f"Removed TensorFlow {name}")
        return 0

    sizes = {name: _megabytes(folder) for name, folder in cached.items()}
    rows = [
        (
            name,
            "pinned" if name == releases.PINNED else "yes" if name in releases.KNOWN else "no",
            f"{sizes[name]:,} MB" if name in sizes else "-",
        )
        for name in sorted({*releases.KNOWN, *cached}, key=Version)
    ]
    print(*table(("release", "known", "cached"), rows), sep="\n")
    print(f"\n{sum(sizes.values()):,} MB of releases in {resources.cache_dir()}", end=", ")
    print(f"and {_megabytes(resources.cache_dir() / 'build'):,} MB of builds in its folder build, which you may delete")
    return 0


def _megabytes(folder: Path) -> int:
    return round(sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6)
