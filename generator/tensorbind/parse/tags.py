"""Reads what gtk-doc's annotations and Doxygen's directions say of parameters and results."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tensorbind.model import Marks

RESULT = "return"

_GTK_DOC = re.compile(r"^[ \t]*(?:@(\w+)|Returns?(?: value)?):((?:\s*\([^()]*\))+)", re.MULTILINE | re.IGNORECASE)
_WAYS = r"\[\s*(in|out|in\s*[,/]?\s*out|out\s*,\s*in)\s*\]"
_DOXYGEN = re.compile(rf"[@\\]param\s*(?:{_WAYS}\s*\**(\w+(?:,\w+)*)|(\w+)[ \t]*{_WAYS})", re.IGNORECASE)


def read(comment: str, parameters: Sequence[str]) -> dict[str, Marks]:
    """Return the marks of each parameter that the comment tags, and of `RESULT`."""
    found: dict[str, Marks] = {}
    for before, several, one, after in _DOXYGEN.findall(comment):
        direction = "".join(way for way in ("in", "out") if way in (before or after).lower())
        found |= dict.fromkeys((several or one).split(","), Marks(direction=direction))
    for name, annotations in _GTK_DOC.findall(comment):
        key = RESULT if name.lower() in {"", "returns"} else name
        for annotation in re.findall(r"\((.*?)\)", annotations, re.DOTALL):
            found[key] = _annotated(found.get(key, Marks()), annotation.split(), parameters)
    return found


def _annotated(marks: Marks, words: list[str], parameters: Sequence[str]) -> Marks:
    match words:
        case ["transfer", "full" | "none" | "floating" as what]:
            return replace(marks, owner=what == "full")
        case ["nullable" | "allow-none" | "optional"]:
            return replace(marks, nullable=True)
        case ["not", "nullable"]:
            return replace(marks, nullable=False)
        case ["in" | "out" | "inout" as direction] | ["out" as direction, "caller-allocates" | "callee-allocates"]:
            return replace(marks, direction=direction)
        case ["array", *rest]:
            options = dict(each.partition("=")[::2] for each in rest)
            length, size = options.get("length"), options.get("fixed-size", "")
            position = parameters.index(length) if length and length in parameters else None
            return replace(marks, length=position, extent=int(size) if size.isdecimal() else 0)
        case _:
            return marks
