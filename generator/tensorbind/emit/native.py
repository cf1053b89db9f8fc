"""Writes the native code: a piece for each thunk and class, and the extension's entry points."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from tensorbind.crossings import Crossing, literal, resolve_references
from tensorbind.lower import Binding
from tensorbind.lower.classes import BoundClass
from tensorbind.lower.members import bare_key, codes_of
from tensorbind.lower.overloads import Code
from tensorbind.lower.subclasses import Trampoline
from tensorbind.model import Traits, Type

from .templates import render


@dataclass(frozen=True, slots=True)
class Piece:
    """C++ that stands or falls by itself. It follows `Source.umbrella`, and may go in any translation unit."""

    key: str
    """What is rejected if it does not compile. It is unique, and stays the same when others are rejected."""
    group: str
    """The header that it comes from. A group's pieces are adjacent, and tend to need the same templates."""
    text: str
    needs: tuple[str, ...] = ()
    """Definitions that must come before it, in this order, and only once in a unit. Other pieces share them."""
    thunks: tuple[str, ...] = ()
    """The `extern "C" tb::Function` objects that it defines."""


@dataclass(frozen=True)
class Native:
    """All the native code of a package."""

    pieces: tuple[Piece, ...]
    declarations: str
    """For `FFI.cdef`."""
    entries: str
    """C for `FFI.set_source`. It calls `void tb_mark_missing(void)`, which the build defines."""


_written: WeakKeyDictionary[Code, Piece] = WeakKeyDictionary()  # A build writes again after each rejection.


def write(binding: Binding) -> Native:
    """Return the C and C++."""
    members = binding.members
    subclasses = {name: _subclass(each) for name, each in members.trampolines.items()}
    twins = {each.subclass_code: subclasses[each.scope] for each in members.overloads if each.subclass_code}
    pieces = []
    for code in codes_of(*members.overloads, *members.lifecycles.values()):
        piece = _written.get(code) or _written.setdefault(code, _thunk(code, binding))
        pieces.append(replace(piece, needs=(*piece.needs, *twins[code])) if code in twins else piece)
    for each in members.overrides:
        text = render("native/function.cc", head=each.declaration, lines=each.lines)
        pieces.append(Piece(each.symbol, each.header, _spelled(text, binding), _needs(each.used, binding)))
    pieces += [_descriptor(each, binding) for each in binding.classes.values()]
    pieces.sort(key=lambda piece: piece.group)
    values = {
        "entries": list({each.entry: each for each in binding.scopes.overload_sets}.values()),
        "thunks": [symbol for piece in pieces for symbol in piece.thunks],
        "classes": [members.descriptors[name] for name in binding.classes],
    }
    return Native(tuple(pieces), render("native/declarations.h", **values), render("native/entries.c", **values))


def _spelled(text: str, binding: Binding) -> str:
    return resolve_references(text, lambda name: binding.names.types[name].path)


def _type(name: str, binding: Binding) -> Type:
    return (binding.plan.model.enums.get(name) or binding.plan.model.records[name]).type


def _bound(names: Iterable[str], binding: Binding) -> tuple[str, ...]:
    places = {name: binding.names.types[name] for name in names}
    return tuple(
        f"TB_BOUND({literal(name)}, {literal(place.module)}, {literal(place.path)}, {_type(name, binding)});"
        for name, place in places.items()
    )


def _needs(used: Crossing, binding: Binding) -> tuple[str, ...]:
    return (*_bound(used.types, binding), *(_spelled(each, binding) for each in dict.fromkeys(used.needs)))


def _thunk(code: Code, binding: Binding) -> Piece:
    thunk, symbol, matchers = code.thunk, code.symbol, binding.matchers.get(code.symbol)
    text = render(
        "native/thunk.cc", symbol=symbol, signature=thunk.signature(code.title), matchers=matchers, lines=thunk.lines
    )
    return Piece(symbol, code.header, _spelled(text, binding), (*_needs(thunk.used, binding), *code.needs), (symbol,))


def _subclass(trampoline: Trampoline) -> tuple[str, ...]:
    """Return the declarations that a trampoline needs, and itself."""
    usable = [each for each in trampoline.virtuals if each.override]
    refused = [each for each in trampoline.virtuals if not each.override and each.plan.declaration.pure]
    text = render(
        "native/subclass.cc", symbol=trampoline.symbol, base=trampoline.cls.record.type, usable=usable, refused=refused
    )
    return (*(f"{each.override.declaration};" for each in usable if each.override), text)


def _descriptor(bound: BoundClass, binding: Binding) -> Piece:
    cls, record, members = bound.cls, bound.cls.record, binding.members
    symbol, hooks = members.descriptors[record.name], members.lifecycles[record.name]
    text = render(
        "native/class.cc",
        symbol=symbol,
        type=record.type,
        is_complete=cls.has(Traits.COMPLETE),
        is_fork_safe=cls.options.get("fork_safe", True),
        is_counted=cls.counted,
        is_replaceable=record.name in binding.plan.replaceable,
        bases=list(bound.upcasts.values()),
        fields=bound.offsets,
        hooks=hooks,
        constructors=bound.constructors,
        conversions=[(_type(name, binding), code) for name, code in bound.conversions.items()],
    )
    codes = dict.fromkeys((*hooks.codes, *bound.constructors, *bound.conversions.values()))
    needs = (
        *_bound([record.name, *bound.upcasts, *bound.conversions], binding),
        *(f'extern "C" tb::Function {code.symbol};' for code in codes),
    )
    return Piece(bare_key(symbol) if record.name in members.bare else symbol, record.header, text, needs)
