"""Writes an ending into the signature of its function."""

from dataclasses import replace

from tensorbind.model import Kind

from .endings import Ending
from .guesses import Doubt, Risk
from .managers import SELF
from .signatures import Effect, Ownership, Role, Signature


def apply(signature: Signature, ending: Ending | None) -> None:
    """Say what the function does to its object, unless a rule has."""
    if ending and not signature.effects_stated:
        _infer(signature, ending)
    for slot in signature.parameters:
        if slot.effect is Effect.FREES and slot.type.points_to(Kind.POINTER):
            slot.type, slot.by_address = replace(slot.type.target, const=False), True
        if slot.effect is not Effect.NONE and slot.type.points_to(Kind.RECORD):
            slot.role, slot.length = Role.INPUT, slot.length or ""
    if ending and signature.result.type.kind is Kind.INT and ending.verb == "close":
        signature.frees_unless = f"{signature.result.local} != 0"


def _infer(signature: Signature, ending: Ending) -> None:
    slot = signature["self"] if ending.position == SELF else signature.parameters[ending.position]
    if slot.ownership or slot.holder or slot.mode or slot.directed or ending.effect is Effect.NONE:
        return
    name, title = slot.name, slot.title
    if ending.effect is Effect.MAY_FREE and slot.type.points_to(Kind.POINTER):
        return
    slot.effect = ending.effect
    ownership = Ownership.CONSUMED if ending.effect is Effect.FREES else Ownership.BORROWED
    if ending.proof:
        slot.settle(
            ownership, f"{ending.proof} says that it {'counts' if ending.effect is Effect.REFS else 'frees'} it"
        )
    elif ending.effect is Effect.MAY_FREE:
        claim = f"the call may free {title}, so it stays open, but the collector leaves it from then on"
        signature.guess(slot, ownership, Doubt(Risk.CLOSER, claim, {"may_free": name}, {"frees": name}, unknown=True))
    elif ending.effect is Effect.REFS:
        claim = f"the call adds a reference to {title}: only its name says so"
        signature.guess(slot, ownership, Doubt(Risk.CLOSER, claim, {"refs": name}, {"refs": []}))
    else:
        claim = f'the call frees {title}, which is closed from then on: the name says "{ending.verb}"'
        signature.guess(slot, ownership, Doubt(Risk.CLOSER, claim, {"frees": name}, {"frees": []}))
