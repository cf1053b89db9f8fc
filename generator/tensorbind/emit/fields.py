"""What fields mean to one another: which one measures a text, and which ones own what Python may have borrowed."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tensorbind.model import Kind, Type
from tensorbind.rules import Class, Classes, DataPlan, Plan, naming, passing

_LENGTHS = {"len", "length"}
_SIZES = {*_LENGTHS, "size", "sz", "nbytes", "nbyte"}
_CONTENTS = {
    "data",
    "ptr",
    "p",
    "s",
    "str",
    "string",
    "text",
    "value",
    "val",
    "bytes",
    "chars",
    "base",
    "start",
    "begin",
}
_ROOM = {"buf", "buffer"}


class Size(NamedTuple):
    """The field that bounds a text."""

    field: str
    is_exact: bool
    """Else it may be a capacity or measure something else, and the text also ends at a NUL."""


def size_of_text(plan: DataPlan, cls: Class) -> Size | None:
    """Find the size beside a `char*` field."""
    text, all_ = plan.declaration, cls.record.fields
    if not text.type.points_to(Kind.CHAR):
        return None
    own = naming.words(text.short)
    position = [each.short for each in all_].index(text.short)
    holds_contents = bool(_CONTENTS.intersection(own[-1:]) or (_ROOM.intersection(own[-1:]) and text.type.target.const))
    is_only_text = sum(each.type.points_to(Kind.CHAR) for each in all_) == 1
    found = []
    for index, other in enumerate(all_):
        if other.type.kind is not Kind.INT or other.bits:
            continue
        words = naming.words(other.short)
        spelled = "".join(words)
        named = [size for size in (*_SIZES, "n") if spelled in {"".join(own) + size, size + "".join(own)}]
        if named:
            found.append((0, 0, Size(other.short, holds_contents or named[0] in _LENGTHS)))
        elif _SIZES.intersection(words[-1:]) and words[:-1] in (own[:-1], []):
            is_near = abs(index - position) == 1
            if (holds_contents or _ROOM.intersection(own[-1:])) and (is_near or is_only_text):
                rank = 1 + (words[-1] not in _LENGTHS)
                found.append((rank, index < position, Size(other.short, holds_contents or words[-1] in _LENGTHS)))
            elif words[-1] == "len" and index == position + 1:
                found.append((3, 0, Size(other.short, is_exact=False)))
    return min(found)[2] if found else None


def is_replaceable(plan: DataPlan, classes: Classes) -> bool:
    """Whether assigning it may free objects."""
    type_ = plan.declaration.type
    is_owner = classes.like(type_) not in {"", "adapter", "std::function", "std::span"}
    return plan.setter is not None and is_owner and passing.holds_objects(type_, classes)


def with_replaceable_parts(plan: Plan) -> set[str]:
    """Name the classes that have a replaceable field, or a base or a member that does."""
    wholes = defaultdict(list)
    for name, cls in plan.classes.items():
        for part in (*(base.name for base in cls.record.bases), *_records_in(*cls.record.contents)):
            wholes[part].append(name)
    pending = [name for name, each in plan.fields.items() if any(is_replaceable(field, plan.classes) for field in each)]
    found = set()
    while pending:
        if (name := pending.pop()) not in found:
            found.add(name)
            pending += wholes[name]
    return found


def _records_in(*types: Type | None) -> Iterator[str]:
    for type_ in filter(None, types):
        if type_.kind is Kind.ARRAY:
            yield from _records_in(type_.target)
        elif type_.kind is Kind.RECORD:
            yield type_.name
            yield from _records_in(*type_.arguments)
