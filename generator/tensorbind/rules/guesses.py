"""What inference could not prove, with the rules that would settle it."""

import enum
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass

Keys = Mapping[str, str | list[str] | dict[str, str]]
UNPROVEN = "unproven"
"""How the evidence for a guessed ownership starts."""


class Risk(enum.IntEnum):
    """What goes wrong if a guess does, the worst first. The value ranks it."""

    DELETER = enum.auto()
    FREED = enum.auto()
    TAKEN = enum.auto()
    CLOSER = enum.auto()
    LENGTH = enum.auto()
    DIRECTION = enum.auto()
    BORROWED = enum.auto()
    KEPT = enum.auto()

    @property
    def consequence(self) -> str:
        """A heading for the guesses of this kind."""
        return _CONSEQUENCES[self]


_CONSEQUENCES = {
    Risk.DELETER: "The collector may call the wrong function",
    Risk.FREED: "Python may free what it does not own",
    Risk.TAKEN: "A call may keep or free an argument that Python frees too",
    Risk.CLOSER: "An object may be closed too early, or not at all",
    Risk.LENGTH: "A call may read or write past an array",
    Risk.DIRECTION: "An output may be an input or an array",
    Risk.BORROWED: "A result may leak, or outlive what it points into",
    Risk.KEPT: "An object may live longer than it needs to",
}


@dataclass(frozen=True)
class Guess:
    """One thing about one declaration that no type, annotation, rule or explicit comment proves."""

    risk: Risk
    claim: str
    """What is assumed and why, as a clause. It may quote names from the header."""
    confirm: str
    """A rule, in TOML, which says that it is so. The rules of all guesses can go in one file."""
    correct: str
    """A rule for the likeliest alternative."""
    unknown: bool = False
    """Nothing hints either way, so the choice is only the safe one."""


@dataclass(frozen=True)
class Doubt:
    """A guess whose rules are only their options, since inference does not know what a rule calls the declaration."""

    risk: Risk
    claim: str
    confirm: Keys
    correct: Keys
    unknown: bool = False

    def about(self, kind: str, name: str, taking: Keys | None = None) -> Guess:
        """Address the rules to a declaration. `taking` confines them to one overload."""
        confirm, correct = (_rule(kind, name, {**(taking or {}), **each}) for each in (self.confirm, self.correct))
        return Guess(self.risk, self.claim, confirm, correct, self.unknown)


def _rule(kind: str, name: str, options: Keys) -> str:
    return "\n".join([f"[[{kind}.{_key(name)}]]", *(f"{key} = {_value(value)}" for key, value in options.items())])


def _key(name: str) -> str:
    return name if re.fullmatch(r"\w+", name, re.ASCII) else _value(name)


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(key)} = {_value(each)}" for key, each in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False)
