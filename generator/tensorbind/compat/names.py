"""Finds the entry that a user means by a name."""

import difflib
from collections.abc import Sequence

from tensorbind.errors import UserError

from .api import MODULES, PACKAGE, Api


def identify(text: str, apis: Sequence[Api]) -> list[str]:
    """Return the names that `text` spells: in Python or natively, in full or only its end. Raise if there are none."""
    if found := spelled(text, apis):
        return found
    name = _dotted(text)
    if name.partition(".")[0] == "tf":
        raise UserError(f"{PACKAGE}.tf has no history: it is the same in every release.")
    every = sorted({each for api in apis for each in api.lines})
    if found := [each for each in every if each.endswith(f".{name}") and any(api.find(each) for api in apis)]:
        return found
    shorts = {each.rpartition(".")[2] for each in every}
    nearest = difflib.get_close_matches(name.rpartition(".")[2], shorts, 3)
    cure = f"Did you mean {' or '.join(nearest)}?" if nearest else "Give a name such as TF_Graph or MatMul."
    raise UserError(f"No known release binds a name {text}. {cure}")


def spelled(text: str, apis: Sequence[Api]) -> list[str]:
    """Return the names that `text` spells in full, but perhaps for their module."""
    name = _dotted(text)
    guesses = [name, *(f"{module}.{name}" for module in (*MODULES, "cc.tensorflow"))]
    return [guess for guess in guesses if any(api.find(guess) for api in apis)]


def _dotted(text: str) -> str:
    return text.replace("::", ".").removeprefix(f"{PACKAGE}.").strip(".")
