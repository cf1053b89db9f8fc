"""A pointer with its length: one sequence or buffer in Python."""

from dataclasses import replace

from tensorbind.model import Kind, Traits, Type
from tensorbind.rules import Mode, Slot

from . import containers, text
from .base import Crossing, UnbindableError, Way, boolean, union

_MEMORY = {Kind.VOID, Kind.CHAR}
_NUMBERS = {Kind.BOOL, Kind.INT, Kind.FLOAT}


def inward(way: Way, slot: Slot, lengths: Type | None = None) -> Crossing:
    """Return the crossing of an input, which may be an array. `lengths` is the type of its items' lengths."""
    if not slot.length:
        return way.cross(slot.type)
    element = slot.type.target
    if lengths is not None:
        row = _or_null(items(way, element.target, in_place=False), slot.null_length)
        return Crossing.around(
            f"tb::Jagged<{element.plain}, {lengths}, {row.codec}>", f"Sequence[{row.annotation}]", row
        )
    null_length = 0 if slot.nullable and slot.null_length is None else slot.null_length
    crossing = items(way, element, in_place=slot.in_place)
    if slot.in_place and slot.other_length and element.kind is Kind.INT and element.is_byte:
        crossing = replace(crossing, codec=f"tb::MaybeWritten<{crossing.codec}>")
    return _or_null(crossing, null_length)


def outward(way: Way, element: Type, lengths: Type | None = None, *, terminated: bool = False) -> Crossing:
    """Return the crossing of an array that Python is given, as `tb::sized` or `tb::rows` describes it."""
    if lengths is not None:
        row = items(way, element.target, in_place=False)
        annotation = union(row.annotation, "None") if way.nullable else row.annotation
        return Crossing.around(f"tb::Jagged<{element.plain}, {lengths}, {row.codec}>", f"list[{annotation}]", row)
    if way.mode is Mode.RAW:
        return way.or_none(_view(way, element))
    if terminated and element.kind is Kind.CHAR and way.mode is not Mode.BYTES:
        return Crossing("tb::Terminated", "str")
    return items(way, element, in_place=False)


def items(way: Way, element: Type, *, in_place: bool) -> Crossing:
    """Return the crossing of contiguous items."""
    is_data = way.mode in {Mode.BYTES, Mode.TEXT} or not (way.inward or way.mode)
    if element.kind in _MEMORY or (element.is_byte and is_data):
        as_bytes = way.mode is Mode.BYTES or (element.kind is not Kind.CHAR and way.mode is not Mode.TEXT)
        accepted = "Buffer" if in_place else "str | Buffer"
        return Crossing(
            f"tb::Bytes<{boolean(in_place)}, {boolean(as_bytes)}>", way.pick(accepted, text.given(as_bytes))
        )
    item = replace(way, moves=False, free_with="" if element.points_to(Kind.CHAR) else way.free_with).item(element)
    if item.consumes:
        raise UnbindableError(f"an array of {element.name} cannot be copied")
    codec = f"tb::Array<{replace(element, const=not in_place)}, {item.codec}>"
    return Crossing.around(codec, containers.sequence_of(way, element, item), item)


def _or_null(crossing: Crossing, length: int | None) -> Crossing:
    if length is None:
        return crossing
    return replace(
        crossing, codec=f"tb::OrNull<{crossing.codec}, {length}>", annotation=union(crossing.annotation, "None")
    )


def _view(way: Way, element: Type) -> Crossing:
    if (cls := way.classes.of(element)) and cls.has(Traits.PLAIN):
        return Crossing(f"tb::StructView<{element.plain}>", "Array", types=(element.name,), borrows=True)
    number = element.target if element.kind is Kind.ENUM else element
    if number.kind not in _NUMBERS | _MEMORY:
        raise UnbindableError(f"an Array cannot hold {element}")
    return Crossing(f"tb::View<{'unsigned char' if number.kind in _MEMORY else number.plain}>", "Array", borrows=True)


def range_of(way: Way, element: Type) -> Crossing:
    """Return the crossing of anything with `begin` and `end`."""
    return containers.iterated(way, element)
