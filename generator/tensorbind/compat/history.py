"""Stores the APIs of many releases as one: a sorted text file for each module, with a line for each entry.

A line holds a name, the releases that have the entry, and the entry, with tabs between. The releases are spans such as
`2.12.1-2.18.1,2.22.0-`. The last span stays open, so that a new release touches only the lines that it changes.
"""

import functools
import itertools
import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from packaging.version import Version

from tensorbind import resources
from tensorbind.errors import UserError
from tensorbind.releases.derived import remember

from .api import MODULES, PACKAGE, Api

FORMAT = 1
FOLDER = resources.HEADERS.with_name("history")

_FIRST_LINE = f"# tensorbind API history, format {FORMAT}"
_RELEASES = "# releases:"
_CURE = "Reinstall tensorbind, or in its checkout run: make history"


@dataclass(frozen=True)
class History:
    """One module in several releases."""

    releases: tuple[str, ...] = ()
    rows: tuple[tuple[str, frozenset[str], str], ...] = ()
    """A name, the releases that have the entry, and the encoded entry."""

    @classmethod
    def merge(cls, apis: Iterable[Api]) -> Self:
        """Make a history of APIs. A later one replaces an earlier one of the same release."""
        by_release = {api.release: api for api in apis}
        having = defaultdict(set)
        for release, api in by_release.items():
            for name, texts in api.lines.items():
                for text in texts:
                    having[name, text].add(release)
        rows = tuple((name, frozenset(having[name, text]), text) for name, text in sorted(having))
        return cls(tuple(sorted(by_release, key=Version)), rows)

    @classmethod
    def read(cls, path: Path) -> Self:
        """Read what `write` wrote. A file that is not there holds no release."""
        if not path.exists():
            return cls()
        first, _, rest = path.read_text(encoding="utf-8", errors="replace").partition("\n")
        if first != _FIRST_LINE:
            raise UserError(f"{path} is not an API history of format {FORMAT}. {_CURE}")
        try:
            second, *lines = rest.splitlines()
            releases = tuple(second.removeprefix(_RELEASES).split())
            parse = functools.cache(lambda spans: _parse_spans(spans, releases))
            cells = (line.split("\t", 2) for line in lines)
            return cls(releases, tuple((name, parse(spans), text) for name, spans, text in cells))
        except ValueError:
            raise UserError(f"{path} is damaged. {_CURE}") from None

    def write(self, path: Path) -> None:
        """Write the file. The same history always gives the same bytes."""
        lines = [_FIRST_LINE, f"{_RELEASES} {' '.join(self.releases)}"]
        lines += [f"{name}\t{_spell_spans(having, self.releases)}\t{text}" for name, having, text in self.rows]
        path.write_text("\n".join([*lines, ""]), encoding="utf-8")

    def api(self, release: str) -> Api:
        """Return one release's API."""
        lines: dict[str, tuple[str, ...]] = {}
        for name, having, text in self.rows:
            if release in having:
                lines[name] = (*lines.get(name, ()), text)
        return Api(release, lines)


def path_of(module: str, folder: Path = FOLDER) -> Path:
    """Return the file of a module's history."""
    return folder / f"{module}.tsv"


@functools.cache
def shipped(module: str) -> History:
    """Return the history of a module that comes with tensorbind."""
    return History.read(path_of(module))


@functools.cache
def known_apis(modules: tuple[str, ...] = MODULES) -> tuple[Api, ...]:
    """Return the API of each release that the shipped history has for all these modules, oldest first."""
    histories = [history for history in map(shipped, modules) if history.releases]
    if not histories:
        raise UserError(f"{FOLDER} has no history of {' or '.join(modules)}. {_CURE}")
    releases = [each for each in histories[0].releases if all(each in history.releases for history in histories)]
    return tuple(joined(release, [history.api(release) for history in histories]) for release in releases)


def joined(release: str, parts: Iterable[Api]) -> Api:
    """Put the APIs of several modules together."""
    lines: dict[str, tuple[str, ...]] = {}
    for part in parts:
        lines.update(part.lines)
    return Api(release, lines)


def since() -> Mapping[str, str]:
    """Map each full Python name that came after the oldest known release to the first release that has it."""
    sources = (*sorted(FOLDER.glob("*.tsv")), Path(__file__))
    first = json.loads(remember("since", sources, lambda: json.dumps(first_releases(known_apis())).encode()))
    return {f"{PACKAGE}.{name}": release for name, release in first.items()}


def first_releases(apis: Sequence[Api]) -> dict[str, str]:
    """Map each name that the first API lacks to the first that has it. A new override of an old method is not new."""
    names = sorted({name for api in apis[1:] for name in api.lines.keys() - apis[0].lines.keys()})
    firsts = {name: next(api for api in apis if api.resolve(name)) for name in names}
    return {name: api.release for name, api in firsts.items() if api is not apis[0]}


def runs(chosen: Iterable[str], releases: Sequence[str]) -> list[tuple[str, str]]:
    """Return the first and last of each unbroken run of the chosen releases."""
    groups = (list(group) for inside, group in itertools.groupby(releases, set(chosen).__contains__) if inside)
    return [(group[0], group[-1]) for group in groups]


def _spell_spans(having: frozenset[str], releases: Sequence[str]) -> str:
    return ",".join(f"{first}-{'' if last == releases[-1] else last}" for first, last in runs(having, releases))


def _parse_spans(spans: str, releases: Sequence[str]) -> frozenset[str]:
    having: list[str] = []
    for span in spans.split(","):
        first, last = span.split("-")
        having += releases[releases.index(first) : releases.index(last or releases[-1]) + 1]
    return frozenset(having)
