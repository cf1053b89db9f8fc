"""A thunk: the C++ that takes Python's arguments, makes one native call and gives back its results."""

from __future__ import annotations

from dataclasses import dataclass, field

from tensorbind.rules import Holder, Ownership, Signature, Slot

from .base import Crossing

DEFAULT = "..."
"""Stands for a default that only C++ can compute."""


@dataclass(slots=True)
class Argument:
    """A parameter that Python sees."""

    name: str
    annotation: str = ""
    matcher: str = "tb::match_anything"
    default: str | None = None
    keyword_only: bool = False
    ownership: Ownership = Ownership.VALUE


@dataclass(frozen=True)
class Thunk:
    """The body of a thunk, and how Python sees it. The first argument of a method is its object."""

    arguments: tuple[Argument, ...]
    returns: str
    lines: tuple[str, ...]
    used: Crossing
    """All its crossings in one."""

    def signature(self, name: str) -> str:
        """Spell it as `runtime.signatures` reads it."""
        parts = []
        for each in self.arguments:
            if each.keyword_only and "*" not in parts:
                parts.append("*")
            annotation = f": {each.annotation}" if each.annotation and each.name != "self" else ""
            parts.append(f"{each.name}{annotation}{f' = {each.default}' if each.default else ''}")
        return f"{name}({', '.join(parts)}) -> {self.returns}"


@dataclass
class Body:
    """The statements of a thunk, by the step that they belong to. Only `check` and the call can do without the GIL."""

    signature: Signature
    arguments: list[Argument] = field(default_factory=list)
    index: dict[Slot, int] = field(default_factory=dict)
    """Where Python passes each slot."""
    passed: dict[Slot, str] = field(default_factory=dict)
    """What the call gets, if not the slot's local."""
    omissible: list[Slot] = field(default_factory=list)
    """The slots whose defaults C++ computes, when the call is cut short before them."""
    used: list[Crossing] = field(default_factory=list)

    load: list[str] = field(default_factory=list)
    measure: list[str] = field(default_factory=list)
    """Derives lengths from the arrays that were loaded."""
    check: list[str] = field(default_factory=list)
    take: list[str] = field(default_factory=list)
    """Takes objects over. Nothing fails between this and the call."""
    settle: list[str] = field(default_factory=list)
    """Runs once the call has returned, even if it failed."""
    verify: list[str] = field(default_factory=list)
    succeed: list[str] = field(default_factory=list)
    give: list[str] = field(default_factory=list)
    finish: list[str] = field(default_factory=list)

    def use(self, crossing: Crossing) -> str:
        """Note that the thunk has this crossing, and return its codec."""
        self.used.append(crossing)
        return crossing.codec

    def argument(self, slot: Slot) -> Argument:
        """Return the argument of a slot."""
        return self.arguments[self.index[slot]]

    def holder(self, name: str) -> str:
        """Spell a holder as `tb::Call` takes it."""
        slot = self.signature.find(name)
        if slot in self.signature.outputs:
            return f"tb::output({self.signature.outputs.index(slot)})"
        if slot in self.index:
            return str(self.index[slot])
        return "tb::kNobody" if name is Holder.CALL else "tb::kForever"
