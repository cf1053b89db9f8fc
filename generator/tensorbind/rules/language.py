"""The keys of a rule file, and what each takes."""

import difflib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, get_type_hints

from .options import ClassOptions, FieldOptions, FunctionOptions, Like, Options

FORMAT = 1


@dataclass(frozen=True)
class Takes:
    """What a key takes."""

    description: str
    fits: Callable[[Any], bool]
    is_list: bool = False


def _table_of(kind: type) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, dict) and all(type(each) is kind for each in value.values())


def _table_with(*keys: str) -> Takes:
    return Takes(f"a table of {', '.join(keys)}", lambda value: _table_of(str)(value) and set(value) == set(keys))


def _one_of(choices: Iterable[str]) -> Takes:
    return Takes(f"one of {', '.join(choices)}", lambda value: isinstance(value, str) and value in choices)


TEXT = Takes("a string", lambda value: isinstance(value, str))
FLAG = Takes("true or false", lambda value: isinstance(value, bool))
NUMBER = Takes("a whole number", lambda value: type(value) is int)
LIST = Takes(
    "a string or a list of strings",
    lambda value: isinstance(value, str) or (isinstance(value, list) and all(isinstance(each, str) for each in value)),
    is_list=True,
)
TABLE = Takes("a table of strings", _table_of(str))
NUMBERS = Takes("a table of whole numbers", _table_of(int))

_LIKE = [
    each for each in Like if each not in {Like.NONE, Like.COMPLEX, Like.INITIALIZER_LIST, Like.PY_OBJECT, Like.ADAPTER}
]


def _keys_of(options: type) -> dict[str, Takes]:
    plain = {str: TEXT, bool: FLAG, Like: _one_of(_LIKE)}
    return {key: plain.get(each) or _table_with(*get_type_hints(each)) for key, each in get_type_hints(options).items()}


LISTS = (
    *("headers", "optional_headers", "support_headers", "defines", "instantiate", "tolerate_errors_in"),
    *("builds_on", "repr_methods"),
)
_SETTINGS = {"format": NUMBER, "include": LIST, "macros_in": TEXT, "messages": TEXT, "umbrellas": FLAG}
TOP_LEVEL = _SETTINGS | dict.fromkeys(LISTS, LIST)

PARAMETER_LISTS = (
    *("owned", "borrowed", "consumes", "consumes_on_success", "closes", "uses", "nullable", "not_null"),
    *("inputs", "outputs", "objects", "held", "raw", "bytes", "text", "numbers", "frees", "may_free", "refs"),
)
PARAMETER_TABLES = (
    *("free_with", "retains", "lengths", "item_lengths", "filled", "defaults", "values", "user_data", "lends"),
    *("bounds", "at_least", "text_lengths", "adopts"),
)

KINDS: Mapping[str, Mapping[str, Takes]] = {
    "function": {
        **_keys_of(FunctionOptions),
        **dict.fromkeys((*PARAMETER_LISTS, "borrowed_from", "checks", "having"), LIST),
        **dict.fromkeys((*PARAMETER_TABLES, "requires"), TABLE),
        **dict.fromkeys(("completes", "on_error", "fails_when", "error_message", "calls", "taking"), TEXT),
        **dict.fromkeys(("blocks", "derived", "independent"), FLAG),
        "null_length": NUMBERS,
    },
    "class": _keys_of(ClassOptions),
    "field": _keys_of(FieldOptions),
    **dict.fromkeys(("enum", "constant", "namespace"), _keys_of(Options)),
}


def nearest(word: str, choices: Iterable[str]) -> str:
    """Return a sentence that offers the nearest valid spelling, if there is one."""
    close = difflib.get_close_matches(word, list(choices), n=1, cutoff=0.5)
    return f" Did you mean {close[0]}?" if close else ""
