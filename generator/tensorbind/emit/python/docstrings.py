"""Docstrings: the header's comment, who owns what, and where the declaration is."""

import re
from collections.abc import Iterator, Sequence

from tensorbind.lower.overloads import Overload, Style
from tensorbind.model import Declaration, Enumerator
from tensorbind.rules import Effect, Holder, Ownership, Signature, Slot

_UNPRINTABLE = re.compile(r"[^\n\t -~\xa1-\u2027\u2030-\ud7ff]")
_FOR_DOXYGEN = re.compile(
    r"^[ \t]*[\\@](?:(?:in|def|addto)group\b.*|[{}][ \t]*)$\n?|(?<!\S)[\\@]brief\b\s*", re.MULTILINE
)
_EFFECTS = {
    Effect.FREES: "The call frees {}, which is closed from then on.",
    Effect.MAY_FREE: "The call may free {}, so the collector leaves it from then on.",
    Effect.REFS: "The call adds a reference to {}.",
    Effect.ADOPTS: "The call may take {} over, so Python never frees it.",
}


def quoted(paragraphs: list[str]) -> str:
    """Return the source of a docstring. Whatever the text has, it stays text."""
    text = "\n\n".join(filter(None, paragraphs)).replace("\\", "\\\\").replace('"""', r"\"\"\"")
    text = _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
    return text and (f'"""{text}\n"""' if "\n" in text or text.endswith('"') else f'"""{text}"""')


def _prose(comment: str) -> str:
    """Drop the commands that only tell Doxygen how to lay a comment out."""
    return _FOR_DOXYGEN.sub("", comment).strip()


def of_declaration(declaration: Declaration, since: str | None) -> list[str]:
    """Describe a class, an enum or a constant."""
    return [_prose(declaration.comment), _notes(declaration, since), origin(declaration)]


def of_enumerator(enumerator: Enumerator) -> str:
    """Return the source of the docstring under an enum's member."""
    return quoted([_prose(enumerator.comment)])


def of_overloads(overloads: Sequence[Overload], since: str | None) -> list[str]:
    """Describe a callable. Twins share their comment."""
    paragraphs = []
    for each in sorted(overloads, key=lambda each: (each.declaration.line, each.is_variant)):
        if each.is_variant and each.code:
            passed = each.code.thunk.arguments[each.style in {Style.METHOD, Style.CONSTRUCTOR} :]
            names = [one.name for one in passed if not one.keyword_only]
            paragraphs.append(f"It also takes ``({', '.join(names)})``.")
        elif each.is_declared or each.name not in {"__iter__", "_construct_blank", "_exchange"}:
            declaration = each.declaration
            ownership = "" if each.style is Style.GETTER else " ".join(_ownership(each))
            paragraphs += [_prose(declaration.comment), ownership, _notes(declaration, since), origin(declaration)]
    return list(dict.fromkeys(paragraphs))


def origin(declaration: Declaration) -> str:
    """Say what the header has."""
    return declaration.text and f"Native: ``{declaration.text}`` in ``{declaration.header}``."


def _notes(declaration: Declaration, since: str | None) -> str:
    return " ".join(["Deprecated."] * declaration.deprecated + [f"Since {since}."] * bool(since))


def _ownership(overload: Overload) -> Iterator[str]:
    signature = overload.signature
    for slot in signature.outputs if overload.style is not Style.CONSTRUCTOR else ():
        what = "The result" if slot is signature.result else f"The output ``{slot.python}``"
        owners = [_called(signature[owner.partition(".")[0]], overload) for owner in signature.owners or ()]
        if slot.ownership is Ownership.OWNED and not (slot.free_with and slot.length):
            yield f"{what} is owned, and freed with its Python object."
        elif slot.ownership is Ownership.BORROWED:
            yield f"{what} is borrowed from {' and '.join(owners)}." if owners else f"{what} is never freed."
    for slot in filter(None, (signature.self_, *signature.inputs)):
        if slot.effect in _EFFECTS:
            yield _EFFECTS[slot.effect].format(_called(slot, overload))
        elif slot.ownership is Ownership.CONSUMED:
            yield f"The call consumes {_called(slot, overload)}{', unless it fails' * slot.on_success}."
        elif slot.ownership is Ownership.RETAINED:
            yield f"``{slot.python}`` is kept alive {_how_long(slot, signature, overload)}."


def _called(slot: Slot, overload: Overload) -> str:
    signature = overload.signature
    is_first = overload.style is Style.METHOD and slot in (signature.self_, *signature.inputs[: not signature.self_])
    if is_first or (slot is signature.result and overload.style is Style.CONSTRUCTOR):
        return "this object"
    return "the result" if slot is signature.result else f"``{slot.python}``"


def _how_long(slot: Slot, signature: Signature, overload: Overload) -> str:
    if holder := signature.find(slot.holder):
        return f"as long as {_called(holder, overload)}"
    return "for good" if slot.holder is Holder.FOREVER else "until native code is done with it"
