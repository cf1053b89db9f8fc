"""The ways in which a declaration can change: one function for each, listed in `_QUESTIONS`.

A change breaks when a call that worked fails, or its result has another type or owner.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .correspondence import Correspondence
from .entries import CALLABLES, Argument, Entry


class Reason(NamedTuple):
    """One difference between two entries."""

    text: str
    breaking: bool = False


Reasons = Iterator[Reason]

_CONSTANTS = frozenset({"constant", "macro", "enumerator"})
# Calls that worked on the first kind work on the second.
_COMPATIBLE_KINDS = {("method", "static method"), ("function", "static method"), ("static method", "function")}


def compare(old: Entry, new: Entry, both: Correspondence) -> list[Reason]:
    """Return all that differs, what breaks first. Nothing breaks that could not be called before."""
    if old == new:
        return []
    found = [reason for question in _QUESTIONS for reason in question(old, new, both)]
    found = [Reason(text, breaking and old.status == "bound") for text, breaking in found]
    return sorted(found, key=lambda reason: not reason.breaking)


def _export(old: Entry, new: Entry, both: Correspondence) -> Reasons:
    if old.status != new.status:
        yield Reason("now exported") if new.status == "bound" else Reason("no longer exported", True)


def _deprecation(old: Entry, new: Entry, both: Correspondence) -> Reasons:
    if new.removed_in and not old.removed_in:
        yield Reason(f"refused in graphs from version {new.removed_in}", True)
    elif old.deprecated != new.deprecated:
        yield Reason("deprecated" if new.deprecated else "no longer deprecated")


def _kind(old: Entry, new: Entry, both: Correspondence) -> Reasons:
    if old.kind != new.kind and not {old.kind, new.kind} <= _CONSTANTS:
        yield Reason(f"{old.kind} became {new.kind}", (old.kind, new.kind) not in _COMPATIBLE_KINDS)


def _bases(old: Entry, new: Entry, both: Correspondence) -> Reasons:
    if old.bases != new.bases:
        before = {both.forward(base) or base: base for base in both.old.ancestors(old.name)}
        after = both.new.ancestors(new.name)
        yield from (Reason(f"no longer derives from {before[base]}", True) for base in before if base not in after)
        yield from (Reason(f"now derives from {base}") for base in after if base not in before)


def _parameters(old: Entry, new: Entry, both: Correspondence) -> Reasons:
    before, after = ([each.name for each in entry.arguments] for entry in (old, new))
    renamed = {
        was.name: now.name
        for was, now in zip(old.arguments, new.arguments, strict=False)
        if was.name not in after and now.name not in before and both.accepts(now.type, was.type)
    }
    for position, argument in enumerate(old.arguments):
        name = renamed.get(argument.name, argument.name)
        if name not in after:
            yield Reason(f"parameter {name} removed", True)
            continue
        now = new.arguments[after.index(name)]
        if name != argument.name:
            yield Reason(f"parameter {argument.name} renamed to {name}", True)
        if not argument.keyword_only and (now.keyword_only or after.index(name) != position):
            yield Reason(f"parameter {name} {'is now keyword-only' if now.keyword_only else 'moved'}", True)
        yield from _parameter(argument, now, both, typed=old.kind != "op")
    for argument in new.arguments:
        if argument.name not in before and argument.name not in renamed.values():
            required = argument.default is None
            yield Reason(f"{'required' if required else 'optional'} parameter {argument.name} added", required)


def _parameter(old: Argument, new: Argument, both: Correspondence, *, typed: bool) -> Reasons:
    if not both.same(new.type, old.type):
        breaking = not both.accepts(new.type, old.type) if typed else not _became_generic(old.type, new.type)
        yield Reason(f"parameter {new.name} takes {new.type}, not {old.type}", breaking)
    if old.ownership != new.ownership:
        # One that is no longer consumed stays Python's to free, which happens by itself.
        yield Reason(f"parameter {new.name} is now {new.ownership or 'borrowed'}", new.ownership == "consumed")
    yield from _default(f"parameter {new.name}", old.default, new.default)


def _result(old: Entry, new: Entry, both: Correspondence) -> Reasons:
    if not both.same(new.type, old.type):
        if old.kind == "op":
            compatible = _became_generic(old.type, new.type)
        else:
            compatible = both.within(new.type, old.type) and not (old.writable and new.writable)
        verb = "returns" if old.kind in CALLABLES else "has the type"
        yield Reason(f"{verb} {new.type or None}, not {old.type or None}", not compatible)
    if old.ownership != new.ownership:
        yield Reason(f"the result is {new.ownership or 'a value'}, not {old.ownership or 'a value'}", True)


def _writability(old: Entry, new: Entry, both: Correspondence) -> Reasons:
    if old.writable != new.writable:
        yield Reason("now writable") if new.writable else Reason("now read-only", True)


def _value(old: Entry, new: Entry, both: Correspondence) -> Reasons:
    if old.kind == "attribute":
        yield from _default("it", old.value, new.value, needed=not new.inferred)
    elif old.value != new.value and None not in (old.value, new.value):
        yield Reason(f"its value is {new.value}, not {old.value}")


def _limits(old: Entry, new: Entry, both: Correspondence) -> Reasons:
    yield from _choices("allows", old.allowed, new.allowed)
    if old.on_cpu != new.on_cpu:
        yield Reason("now has a CPU kernel") if new.on_cpu else Reason("no longer has a CPU kernel", True)
    if old.kernels and new.kernels:
        # What `allowed` says already, or rules out, is no news.
        either = [set(entry.allowed) for entry in (old, new) if entry.allowed]
        kept = {dtype for dtype in (*old.kernels, *new.kernels) if all(dtype in allowed for allowed in either)}
        before, after = kept.intersection(old.kernels), kept.intersection(new.kernels)
        yield from _differences("has a CPU kernel for", before, after)
    if old.minimum != new.minimum:
        raised = new.minimum is not None and (old.minimum is None or new.minimum > old.minimum)
        yield Reason(f"its minimum is {new.minimum}, not {old.minimum}", raised)
    if old.inferred != new.inferred:
        yield Reason("now inferred from the inputs" if new.inferred else "no longer inferred from the inputs", True)


_QUESTIONS = (_export, _deprecation, _kind, _bases, _parameters, _result, _writability, _value, _limits)


def _default(subject: str, old: str | None, new: str | None, *, needed: bool = True) -> Reasons:
    if old != new:
        yield Reason(f"{subject} has no default now", needed) if new is None else Reason(f"{subject} defaults to {new}")


def _choices(verb: str, old: tuple[str, ...], new: tuple[str, ...]) -> Reasons:
    """Compare two lists of values, of which an empty one stands for all."""
    if old and new:
        yield from _differences(verb, old, new)
    elif old != new:
        yield Reason(f"now {verb} only {', '.join(new)}", True) if new else Reason(f"now {verb} any value")


def _differences(verb: str, old: Iterable[str], new: Iterable[str]) -> Reasons:
    if lost := sorted(set(old) - set(new)):
        yield Reason(f"no longer {verb} {', '.join(lost)}", True)
    if gained := sorted(set(new) - set(old)):
        yield Reason(f"now {verb} {', '.join(gained)}")


def _became_generic(old: str, new: str) -> bool:
    """Tell whether an op's fixed dtypes only gave way to attributes. TensorFlow gives those the old type as default."""
    before, after = (text.replace("[", " [ ").replace("]", " ] ").replace(",", " ").split() for text in (old, new))
    pairs = zip(before, after, strict=False)
    return len(before) == len(after) and all(was == now or was[:3] == "DT_" != now[:3] for was, now in pairs)
