"""`tensorbind diff`."""

import argparse
import sys

from .options import Subparsers, add_command, add_selection

_LONGEST_COMMENT = 65_536  # characters, on GitHub


def add_parser(subparsers: Subparsers) -> None:
    """Add the command."""
    parser = add_command(
        subparsers,
        "diff",
        _run,
        "say what changed between two releases, and what breaks",
        "2.15 2.22 --breaking",
        "2.18 2.20 --name 'TF_*Variable*' --format markdown",
        "2.22 dist/tensorflow-2.23.0-cp311-cp311-linux_x86_64.whl --modules c,ops",
    )
    parser.add_argument("old", metavar="OLD", help="a release, a wheel, a tensorflow folder or a prefix")
    parser.add_argument("new", metavar="NEW", help="likewise. An older one shows what a downgrade breaks")
    parser.add_argument(
        "--name",
        "--filter",
        metavar="TEXT",
        action="append",
        default=[],
        help="only names that hold this text, or that match it if it has * or ?; may be repeated",
    )
    add_selection(parser)


def _run(options: argparse.Namespace) -> int:
    from tensorbind.compat import diff, read
    from tensorbind.compat.report import changes as report

    for spec in (options.old, options.new):
        read.require_findable(spec)
    old, new = (read.api_of(spec, options.modules) for spec in (options.old, options.new))
    for module in sorted(old.modules ^ new.modules):
        print(f"Only one of the two has {module}, so it is left out.", file=sys.stderr)
    changes = [each for each in diff.diff(old, new, options.name) if each.breaking or not options.breaking]
    print(text := report.of_diff(old.release, new.release, changes, options.format))
    if options.format == "markdown" and len(text) > _LONGEST_COMMENT:
        print("That is too long for a pull request: narrow it with --breaking, --modules or --name.", file=sys.stderr)
    return int(any(change.breaking for change in changes))
