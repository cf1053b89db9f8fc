"""Infers which pointers are arrays, from the names and places of the integers beside them."""

import re

from tensorbind.model import Kind, Traits, Type

from . import naming
from .classes import Classes
from .signatures import Role, Signature, Slot

_COUNTS = {"n", "num", "number", "count", "cnt", "nb", "max", "argc", "nmemb"}
_SIZES = {"len", "length", "size", "sz", "nbytes", "nbyte"}
_LABELS = {"name", "path", "file", "filename", "fname", "label", "prefix", "fmt", "format", "mode", "url", "type"}
_DECLARED = re.compile(r"[^\[(]*\[(\d+)\]")


def infer(signature: Signature, classes: Classes) -> None:
    """Give a length to each pointer that seems to have one."""
    slots = signature.parameters
    pointers = [slot for slot in slots if slot.length is None and _may_be_array(slot, signature, classes)]
    for slot in pointers:
        if declared := _DECLARED.fullmatch(slot.written):
            slot.length = declared[1]
        elif named := next((other for other in slots if _is_integer(other) and _is_named_for(other, slot)), None):
            slot.length = named.name
        elif product := _size_times_count(slot, slots):
            slot.length = product
        elif unnamed := _unnamed_length(slot, signature):
            slot.length = unnamed.name
    for step in (1, -1):
        for slot in pointers:
            position = slots.index(slot) + step
            if slot.length is not None or not 0 <= position < len(slots):
                continue
            other = slots[position]
            rivals = slots[position + 1 :] if step == 1 else slots
            taken = any(each.length == other.name for each in rivals)
            if not taken and _measures(other, slot) and _suits(other, slot, before=step < 0):
                slot.length = other.name


def _may_be_array(slot: Slot, signature: Signature, classes: Classes) -> bool:
    if slot.type.kind is not Kind.POINTER or slot.form in {"raw", "held"} or slot.role is Role.FIXED:
        return False
    if any(slot.name in {other.item_lengths, other.user_data, other.length} for other in signature.slots):
        return False
    item = slot.type.target
    if cls := classes.of(item):
        is_subject = slot is signature.parameters[0] and not item.const
        return cls.has(Traits.PLAIN) and not cls.deleter and not is_subject
    return item.kind not in {Kind.FUNCTION, Kind.RECORD, Kind.OTHER}


def _measures(length: Slot, pointer: Slot) -> bool:
    """Whether the types allow one to be the length of the other."""
    if length is pointer or length.role is Role.FIXED:
        return False
    if length.type.kind is Kind.INT:
        return True
    return _is_mutable_integer(length.type) and not pointer.type.target.const


def _is_integer(length: Slot) -> bool:
    return length.role is not Role.FIXED and (length.type.kind is Kind.INT or _is_mutable_integer(length.type))


def _size_times_count(pointer: Slot, slots: list[Slot]) -> str:
    """Recognise the manner of `fread`."""
    after = [each for each in slots[slots.index(pointer) + 1 :][:2] if each.type.kind is Kind.INT]
    is_pair = len(after) == 2 and after[0].name == "size" and _counts(after[1])
    return f"{after[0].local} * {after[1].local}" if is_pair and pointer.type.points_to(Kind.VOID) else ""


def _unnamed_length(pointer: Slot, signature: Signature) -> Slot | None:
    """Go by the types alone: bytes and then an integer, or in a callback, an integer and then lists of pointers."""
    slots, item = signature.parameters, pointer.type.target
    position = slots.index(pointer)
    if item.kind is Kind.POINTER and signature.is_callback:
        neighbours = [each for each in reversed(slots[:position]) if not each.type.points_to(Kind.POINTER)]
    else:
        neighbours = slots[position + 1 :] if item.is_byte and pointer.is_unnamed else []
    return next((each for each in neighbours[:1] if each.is_unnamed and each.type.kind is Kind.INT), None)


def _counts(length: Slot) -> bool:
    words = naming.words(length.name)
    return bool(_COUNTS.intersection(words[:1] + words[-1:]) or re.fullmatch(r"n[a-z]+s", length.name))


def _is_mutable_integer(type_: Type) -> bool:
    return type_.points_to(Kind.INT) and not type_.target.const and type_.target.size > 1


def _is_named_for(length: Slot, pointer: Slot) -> bool:
    own, words = naming.words(pointer.name), naming.words(length.name)
    rest = [word for word in words if word not in _COUNTS | _SIZES]
    return length.name == f"n{pointer.name}" or (rest == own and len(rest) < len(words))


def _suits(length: Slot, pointer: Slot, *, before: bool) -> bool:
    """Whether the name of a neighbour makes it the length."""
    words, item = naming.words(length.name), pointer.type.target
    if not words or (length.type.kind is Kind.POINTER and words[-1] not in _SIZES | _COUNTS):
        return False
    if length.type.kind is Kind.POINTER and ((item.kind is Kind.INT and item.size > 1) or _is_object_pointer(item)):
        return False  # two outputs
    counts, is_bare = _counts(length), set(words) <= _SIZES | {"n", "num", "count", "bytes", "byte"}
    if item.kind is Kind.VOID:
        return not before and (is_bare or words[-1] in _SIZES)
    if item.kind is Kind.CHAR and item.const:
        return (
            not before
            and is_bare
            and "count" not in words
            and (words[-1] in {"len", "length"} or not _LABELS & set(naming.words(pointer.name)))
        )
    if item.kind is Kind.RECORD or before:
        return counts and (not before or item.const or item.kind is Kind.POINTER)
    return counts or words[-1] in _SIZES


def _is_object_pointer(type_: Type) -> bool:
    return type_.points_to(Kind.RECORD)
