"""`tensorbind history`."""

import argparse
import itertools

from tensorbind.errors import UserError

from .options import Subparsers, add_command, add_selection


def add_parser(subparsers: Subparsers) -> None:
    """Add the command."""
    summary = "say in which release each thing came, changed or went"
    examples = ("TFE_GetConfigKeyValue", "FunctionLibraryRuntime::Options", "--tf 2.20 --modules c,ops")
    parser = add_command(subparsers, "history", _run, summary, *examples)
    parser.add_argument("name", metavar="NAME", nargs="?", help="a native or Python name, or its end (default: all)")
    parser.add_argument("--tf", metavar="X", help="only the changes in this known release")
    add_selection(parser)


def _run(options: argparse.Namespace) -> int:
    from tensorbind.compat import diff, history, names
    from tensorbind.compat.report import changes as report
    from tensorbind.releases import versions

    apis = history.known_apis(options.modules)
    wanted = [api.release for api in apis]
    if options.tf:
        if versions.complete(options.tf) not in wanted[1:]:
            raise UserError(
                f"The history has the changes in {', '.join(wanted[1:])}, and not in {options.tf}. "
                "To compare any two releases, run: tensorbind diff OLD NEW"
            )
        wanted = [versions.complete(options.tf)]

    if options.name:
        found = names.identify(options.name, apis)
        title = ", ".join(f"tfnative.{name}" for name in found)
        steps = diff.life(found, apis)
    else:
        title = "Changes in each release"
        pairs = reversed(list(itertools.pairwise(apis)))
        steps = [(new.release, diff.diff(old, new)) for old, new in pairs if new.release in wanted]
    steps = [
        (release, [each for each in changes if each.breaking or not options.breaking])
        for release, changes in steps
        if release in wanted
    ]
    steps = [step for step in steps if step[1]]
    print(report.of_history(title, steps, options.format, oldest=apis[0].release))
    return 0
