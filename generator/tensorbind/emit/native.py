"""Writes the native side: a piece for each thunk and class, and the extension's entry points."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from tensorbind.crossings import Crossing, literal, resolve_references
from tensorbind.model import Traits
from tensorbind.rules import Class

from . import fields
from .overloads import Code, Group, Style
from .places import Places
from .products import Native, Piece
from .rendering import render
from .surface import Surface


@dataclass(frozen=True)
class _Base:
    type: str
    depth: int
    is_virtual: bool


class NativeWriter:
    """Writes the pieces that have not been rejected."""

    def __init__(self, surface: Surface, places: Places) -> None:
        self._surface, self._places, self._plan = surface, places, surface.plan
        self._types = self._plan.model.records | self._plan.model.enums
        self._thunks: dict[Code, Piece] = {}
        self._replaceable = fields.with_replaceable_parts(self._plan)
        self._subclass_of = {each.subclass_code: each.scope for each in surface.overloads if each.subclass_code}

    def write(self, groups: list[Group], rejected: Mapping[str, str]) -> Native:
        """Return all the native code, for these Python callables."""
        surface = self._surface
        subclasses = {name: each.definition(rejected) for name, each in surface.subclasses.trampolines.items()}
        pieces = [
            self._thunk(code, subclasses) for code in dict.fromkeys(surface.codes()) if code.symbol not in rejected
        ]
        for each in filter(None, surface.subclasses.overrides.values()):
            if each.symbol not in rejected:
                text = render("native/function.cc", head=each.declaration, lines=each.lines)
                pieces.append(Piece(each.symbol, each.header, self._spelled(text), self._needs(each.used)))
        classes = [name for name in surface.descriptors if f"{surface.descriptors[name]}:bare" not in rejected]
        pieces += [self._descriptor(self._plan.classes[name], rejected) for name in classes]
        pieces.sort(key=lambda piece: piece.group)
        values = {
            "groups": list({group.entry: group for group in groups}.values()),
            "thunks": [symbol for piece in pieces for symbol in piece.thunks],
            "classes": [surface.descriptors[name] for name in classes],
        }
        return Native(tuple(pieces), render("native/declarations.h", **values), render("native/entries.c", **values))

    def _spelled(self, text: str) -> str:
        return resolve_references(text, lambda name: self._places.types[name].path)

    def _bound(self, names: Iterable[str]) -> tuple[str, ...]:
        places = {name: self._places.types[name] for name in names}
        return tuple(
            f"TB_BOUND({literal(name)}, {literal(place.module)}, {literal(place.path)}, {self._types[name].type});"
            for name, place in places.items()
        )

    def _needs(self, used: Crossing) -> tuple[str, ...]:
        return (*self._bound(used.types), *map(self._spelled, dict.fromkeys(used.needs)))

    def _thunk(self, code: Code, subclasses: Mapping[str, tuple[str, ...]]) -> Piece:
        if code not in self._thunks:
            thunk = code.thunk
            matchers = [each.matcher for each in thunk.arguments] if code.is_ranked else []
            matchers[: code.shares_object] = ["tb::match_anything"] * (code.shares_object and code.is_ranked)
            text = render(
                "native/thunk.cc",
                symbol=code.symbol,
                signature=thunk.signature(code.title),
                matchers=matchers,
                lines=thunk.lines,
            )
            needs = (*self._needs(thunk.used), *code.needs)
            self._thunks[code] = Piece(code.symbol, code.header, self._spelled(text), needs, (code.symbol,))
        piece = self._thunks[code]
        if code not in self._subclass_of:
            return piece
        return Piece(
            piece.key, piece.group, piece.text, (*piece.needs, *subclasses[self._subclass_of[code]]), piece.thunks
        )

    def _descriptor(self, cls: Class, rejected: Mapping[str, str]) -> Piece:
        """Describe a class. If that was rejected, do without its bases and offsets."""
        record, symbol = cls.record, self._surface.descriptors[cls.record.name]
        is_bare, life = symbol in rejected, self._surface.lifecycles[record.name]
        constructors, conversions = self._converters(cls, rejected)
        hooks = [
            code if code and code.symbol not in rejected else None
            for code in (life.destroy, life.deleter, life.copy, life.measure)
        ]
        bases = {} if is_bare else self._bases(cls)
        text = render(
            "native/class.cc",
            symbol=symbol,
            type=record.type,
            is_complete=cls.has(Traits.COMPLETE),
            is_fork_safe=cls.options.get("fork_safe", True),
            is_counted=cls.counted,
            is_replaceable=record.name in self._replaceable,
            bases=list(bases.values()),
            fields=[each.short for each in record.fields if not (is_bare or each.bits or each.type.is_reference)],
            hooks=hooks,
            constructors=constructors,
            conversions=[(self._types[name].type, code) for name, code in conversions.items()],
        )
        codes = dict.fromkeys(filter(None, (*hooks, *constructors, *conversions.values())))
        needs = (
            *self._bound([record.name, *bases, *conversions]),
            *(f'extern "C" tb::Function {code.symbol};' for code in codes),
        )
        return Piece(f"{symbol}:bare" if is_bare else symbol, record.header, text, needs)

    def _converters(self, cls: Class, rejected: Mapping[str, str]) -> tuple[list[Code], dict[str, Code]]:
        """Return the implicit constructors of a class, and its conversions by their targets."""
        converters = self._surface.converters
        into = [converters[plan] for plan in self._plan.converters.get(cls.record.name, ()) if plan in converters]
        group = Group.of(
            (
                each
                for each in into
                if each.style is Style.CONSTRUCTOR and each.code and each.code.symbol not in rejected
            ),
            rejected,
        )
        conversions: dict[str, Code] = {}
        for owner in reversed([cls, *self._plan.classes.ancestors(cls)]):
            for plan in self._plan.methods[owner.record.name]:
                if plan.declaration.conversion and plan.converts_to and plan in converters:
                    for code in converters[plan].codes(rejected):
                        conversions[plan.converts_to.record.name] = code
        return group.codes if group else [], conversions

    def _bases(self, cls: Class) -> dict[str, _Base]:
        """Return the bound bases to which a pointer converts without ambiguity."""
        parts: dict[str, dict[tuple[str, ...], _Base]] = {}

        def walk(derived: Class, path: tuple[str, ...], depth: int, *, is_virtual: bool) -> None:
            for base in derived.record.bases:
                if base.public and base.name in self._plan.classes:
                    inner, own = self._plan.classes[base.name], (base.name,) if base.virtual else (*path, base.name)
                    parts.setdefault(base.name, {})[own] = _Base(
                        str(inner.record.type), depth, is_virtual or base.virtual
                    )
                    walk(inner, own, depth + 1, is_virtual=is_virtual or base.virtual)

        walk(cls, ("",), 1, is_virtual=False)
        return {
            name: base
            for name, found in parts.items()
            if len(found) == 1 and name in self._places.types
            for base in found.values()
        }
