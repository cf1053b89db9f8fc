"""`tensorbind check`."""

import argparse
from pathlib import Path

from .options import Subparsers, add_command, add_format, release_list


def add_parser(subparsers: Subparsers) -> None:
    """Add the command."""
    summary = "say which releases a SavedModel, GraphDef or script works on"
    parser = add_command(subparsers, "check", _run, summary, "models/resnet", "app.py tests --tf 2.15,2.22")
    parser.add_argument(
        "paths", metavar="PATH", type=Path, nargs="+", help="a SavedModel, a GraphDef, a script or a folder of them"
    )
    parser.add_argument(
        "--tf", metavar="X,Y", type=release_list, default=(), help="releases, wheels or paths (default: all known)"
    )
    add_format(parser)


def _run(options: argparse.Namespace) -> int:
    from tensorbind.compat.check import check
    from tensorbind.compat.report.verdicts import of_verdicts

    verdicts = check(options.paths, options.tf)
    print(of_verdicts(verdicts, options.format))
    return int(not all(works for verdict in verdicts for works in verdict.works.values()))
