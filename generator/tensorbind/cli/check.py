"""`tensorbind check`."""

import argparse
from pathlib import Path

from .options import Subparsers, add_command, add_format, add_releases


def add_parser(subparsers: Subparsers) -> None:
    """Add the command."""
    summary = "say which releases a SavedModel, GraphDef or script works on"
    parser = add_command(subparsers, "check", _run, summary, "models/resnet", "app.py tests --tf 2.15,2.22")
    parser.add_argument(
        "paths",
        metavar="PATH",
        type=Path,
        nargs="+",
        help="a GraphDef, a SavedModel, a script, or a folder of the last two",
    )
    add_releases(parser, "(default: all known)", default=[])
    add_format(parser)


def _run(options: argparse.Namespace) -> int:
    from tensorbind.compat.check import check
    from tensorbind.compat.report.verdicts import of_verdicts

    verdicts = check(options.paths, options.tf)
    print(of_verdicts(verdicts, options.format))
    return int(not all(works for verdict in verdicts for works in verdict.works.values()))
