"""The forms of a function: where a parameter can be read in two ways, Python may call it in either."""

from dataclasses import replace

from tensorbind.model import Kind

from .bounds import NUMBERS
from .signatures import Role, Signature, Slot


def of(signature: Signature) -> list[Signature]:
    """Return the forms of a function. The first is the one that its signature shows."""
    _settle_sequences(signature)
    forms = [signature]
    if written := [
        slot for slot in signature.parameters if slot.probed and not slot.form and slot.type.points_to(*NUMBERS)
    ]:
        forms.append(arrays := _copy(signature))
        for slot in written:
            _make_array(arrays[slot.name], arrays)
        if any(slot.other_length for slot in written):
            forms.reverse()
    longest = forms[0] if forms[0].is_last_resort else forms[-1]
    if measured := [slot for slot in longest.inputs if _can_measure(slot, longest)]:
        forms.append(short := _copy(longest))
        for slot in measured:
            _measure(short[slot.name], short)
    return forms


def only(signature: Signature) -> list[Signature]:
    """Return the one form of a function that is to have no others."""
    _settle_sequences(signature)
    for slot in signature.parameters:
        slot.probed = False
    return [signature]


def _settle_sequences(signature: Signature) -> None:
    for slot in signature.inputs:
        if slot.is_sequence and not slot.length:
            slot.in_place = slot.is_written and not slot.directed and not slot.type.points_to(Kind.POINTER)
            slot.length, slot.at_least = f"({slot.at_least or 0})", None


def _copy(signature: Signature) -> Signature:
    return replace(
        signature,
        parameters=[replace(slot) for slot in signature.parameters],
        result=replace(signature.result),
        is_last_resort=True,
    )


def _make_array(slot: Slot, signature: Signature) -> None:
    """Have Python pass an array, where the function has the pointer."""
    count = signature.find(slot.length)
    slot.length, slot.at_least = f"({count.number if count else slot.at_least or 1})", None
    slot.role, slot.in_place, slot.probed = Role.INPUT, True, False
    slot.nullable = bool(slot.marks.nullable or (slot.default and slot.default.null))


def _can_measure(slot: Slot, signature: Signature) -> bool:
    count = signature.find(slot.other_length)
    is_passed = count is not None and count.role is Role.INPUT and count.type.kind is Kind.INT
    return is_passed and not slot.type.points_to(Kind.ARRAY)


def _measure(slot: Slot, signature: Signature) -> None:
    """Have the array give its length."""
    slot.length, slot.at_least = slot.other_length, None
    slot.in_place = slot.is_written and slot.type.points_to(*NUMBERS, Kind.CHAR, Kind.VOID, Kind.RECORD)
    signature[slot.other_length].role = Role.LENGTH
