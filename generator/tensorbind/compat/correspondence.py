"""Says which class of a new release is which of the old, and when one annotation takes all that another does."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from .api import Api, parent
from .entries import TYPES

_DOTTED = re.compile(r"[A-Za-z_][\w.]*")
_PROMOTIONS = {"bool": ("int", "float", "complex"), "int": ("float", "complex"), "float": ("complex",)}


@dataclass(frozen=True, eq=False)
class Correspondence:
    """Two APIs, and how the names of one read in the other."""

    old: Api
    new: Api

    def forward(self, name: str) -> str | None:
        """Return the new declaration of an old name, also if its class has moved."""
        return _across(name, self.new, self.moves)

    def backward(self, name: str) -> str | None:
        """Return the old declaration of a new name."""
        return _across(name, self.old, self._origins)

    def accepts(self, new: str, old: str) -> bool:
        """Tell whether every value of an old annotation fits a new one."""
        return self._contains(self._in_new(new), self._in_new(old))

    def within(self, new: str, old: str) -> bool:
        """Tell whether every result of a new annotation is one that the old allowed."""
        return self._contains(self._in_new(old), self._in_new(new), promote=False)

    def same(self, new: str, old: str) -> bool:
        """Tell whether two annotations differ at most in where their classes are declared."""
        return new == old or (self.within(new, old) and self.accepts(new, old))

    @cached_property
    def moves(self) -> dict[str, str]:
        """Where each class or enum went that is no longer declared under its old name."""
        gone = list(_types(self.old, self.new))
        moves = {name: found for name in gone if (found := self.new.resolve(name))}
        # An alias that both have shows where its target went.
        for name, texts in self.old.lines.items():
            if texts != self.new.lines.get(name) and self.old.declared(name)[0].target:
                target, found = self.old.resolve(name), self.new.resolve(name)
                if target and found and not self.new.resolve(target):
                    moves[target] = found
        # Failing that, one type of a name went and one came.
        came = defaultdict(list)
        for name in _types(self.new, self.old):
            came[_without_namespace(name)].append(name)
        for name in gone:
            candidates = came[_without_namespace(name)]
            if name not in moves and parent(name) not in self.old.lines and len(candidates) == 1:
                moves[name] = candidates[0]
        return moves

    @cached_property
    def _origins(self) -> dict[str, str]:
        return {new: old for old, new in self.moves.items()}

    def _in_new(self, annotation: str) -> str:
        return _DOTTED.sub(lambda name: self.forward(name[0]) or name[0], annotation)

    def _contains(self, wide: str, narrow: str, *, promote: bool = True) -> bool:
        options = _split(wide, "|")
        return all(any(self._is_a(each, option, promote) for option in options) for each in _split(narrow, "|"))

    def _is_a(self, narrow: str, wide: str, promote: bool) -> bool:
        if wide in (narrow, "object", "Any") or wide in self.new.ancestors(narrow):
            return True
        is_enum = any(entry.kind == "enum" for entry in self.new.declared(narrow))
        if (is_enum and wide == "int") or (promote and wide in _PROMOTIONS.get(narrow, ())):
            return True
        head, _, inside = narrow.partition("[")
        wide_head, _, wide_inside = wide.partition("[")
        # A callback's parameters narrow where others widen, so it must match exactly.
        if head != wide_head or head.endswith("Callable") or not inside:
            return False
        items, wide_items = _split(inside[:-1], ","), _split(wide_inside[:-1], ",")
        pairs = zip(wide_items, items, strict=False)
        return len(items) == len(wide_items) and all(self._contains(*pair, promote=promote) for pair in pairs)


def _across(name: str, api: Api, moves: dict[str, str]) -> str | None:
    scope = name
    while scope and scope not in moves:
        scope = parent(scope)
    return api.resolve(name) or (api.resolve(moves[scope] + name[len(scope) :]) if scope else None)


def _types(api: Api, other: Api) -> Iterator[str]:
    """Yield the classes and enums that `api` declares, and `other` does not declare under that name."""
    for name, texts in api.lines.items():
        if texts != other.lines.get(name) and api.declared(name)[0].kind in TYPES and other.resolve(name) != name:
            yield name


def _without_namespace(name: str) -> tuple[str, str]:
    return name.partition(".")[0], name.rpartition(".")[2]


def _split(annotation: str, separator: str) -> list[str]:
    """Split where no bracket is open."""
    parts, depth = [""], 0
    for character in annotation:
        depth += (character == "[") - (character == "]")
        if character == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += character
    return [part.strip() for part in parts]
