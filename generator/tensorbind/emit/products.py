"""What emitting gives besides Python: native code, and the outcome of each declaration."""

from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from tensorbind.rules import Ownership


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


Status = Literal["bound", "skipped", "not_exported", "uncallable"]
FUNCTION_KINDS = frozenset({"function", "method", "static method", "constructor"})


class ResultRecord(TypedDict):
    """Who owns a value, and why we say so. The evidence starts with `unproven` where nothing does."""

    ownership: Ownership
    evidence: str


class ParameterRecord(ResultRecord):
    """A native parameter. One that Python does not see is `in` or `out` all the same."""

    name: str
    direction: Literal["in", "out", "inout"]


class ArgumentRecord(TypedDict):
    """A parameter that Python sees, other than `self`."""

    name: str
    type: str
    default: str | None
    keyword_only: bool
    ownership: Ownership


class GuessRecord(TypedDict):
    """Something that nothing proves, with a rule in TOML that confirms it and one that corrects it."""

    risk: str
    """The name of a `Risk`, in lower case."""
    certainty: Literal["guessed", "unknown"]
    claim: str
    confirm: str
    correct: str


class Record(TypedDict):
    """One declaration, as `explain --json` prints it. Each overload has its own.

    Types are Python annotations, in which classes have their full Python names.
    """

    name: str
    kind: str
    """function, method, static method, constructor, class, field, enum, enumerator, constant, macro, alias, template"""
    header: str
    python: str | None
    """The full Python name. A constructor's ends in `__init__`."""
    signature: str
    """The native declaration."""
    status: Status
    reason: str | None
    returns: ResultRecord | None
    parameters: list[ParameterRecord]
    deprecated: bool
    guesses: NotRequired[list[GuessRecord]]
    """The most dangerous first. Empty unless it is bound. Packages from before there were any lack the key."""
    symbol: NotRequired[str]
    """What the library must export, if the header has no body."""
    arguments: NotRequired[list[ArgumentRecord]]
    type: NotRequired[str]
    """Of a result, field or constant."""
    members: NotRequired[list[str]]
    """The full names of the methods and constructors that a free function is offered as too."""
    writable: NotRequired[bool]
    value: NotRequired[int | float | str]
    bases: NotRequired[list[str]]
    target: NotRequired[str]
    """The full Python name that an alias stands for."""
