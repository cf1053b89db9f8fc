"""The keys of a rule file, and what each takes."""

import difflib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

FORMAT = 1


@dataclass(frozen=True)
class Form:
    """What a key takes."""

    description: str
    fits: Callable[[Any], bool]
    is_list: bool = False


def _table_of(kind: type) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, dict) and all(type(each) is kind for each in value.values())


def _table_with(*keys: str) -> Form:
    return Form(f"a table of {', '.join(keys)}", lambda value: _table_of(str)(value) and set(value) == set(keys))


def _one_of(choices: Iterable[str]) -> Form:
    return Form(f"one of {', '.join(choices)}", lambda value: isinstance(value, str) and value in choices)


TEXT = Form("a string", lambda value: isinstance(value, str))
FLAG = Form("true or false", lambda value: isinstance(value, bool))
NUMBER = Form("a whole number", lambda value: type(value) is int)
LIST = Form(
    "a string or a list of strings",
    lambda value: isinstance(value, str) or (isinstance(value, list) and all(isinstance(each, str) for each in value)),
    is_list=True,
)
TABLE = Form("a table of strings", _table_of(str))
NUMBERS = Form("a table of whole numbers", _table_of(int))

LIKE = (
    *("std::string", "std::string_view", "bytes", "std::vector", "std::array", "std::span", "std::set", "std::map"),
    *("std::tuple", "std::optional", "std::variant", "std::unique_ptr", "std::shared_ptr", "std::function"),
    *("absl::Status", "absl::StatusOr"),
)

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

_EVERY_KIND = {"skip": TEXT, "name": TEXT, "since": TEXT, "before": TEXT, "optional": FLAG}
KINDS: Mapping[str, Mapping[str, Form]] = {
    "function": {
        **_EVERY_KIND,
        **dict.fromkeys((*PARAMETER_LISTS, "borrowed_from", "checks", "having"), LIST),
        **dict.fromkeys((*PARAMETER_TABLES, "requires"), TABLE),
        **dict.fromkeys(("completes", "on_error", "fails_when", "error_message", "calls"), TEXT),
        **dict.fromkeys(("method_of", "method_name", "taking"), TEXT),
        **dict.fromkeys(("blocks", "constructor", "implicit", "derived", "independent", "extra_forms"), FLAG),
        "null_length": NUMBERS,
    },
    "class": {
        **_EVERY_KIND,
        **dict.fromkeys(("deleter", "ref", "unref", "size", "mixin"), TEXT),
        **dict.fromkeys(
            ("blocks", "quick", "fork_safe", "view", "opaque", "abstract", "overridable", "copyable", "derived"), FLAG
        ),
        "like": _one_of(LIKE),
        "adapter": _table_with("codec", "python"),
        "status": _table_with("new", "delete", "code", "message", "set"),
    },
    "field": {
        **_EVERY_KIND,
        **dict.fromkeys(("length", "user_data"), TEXT),
        **dict.fromkeys(("bytes", "raw", "readonly"), FLAG),
    },
    "enum": _EVERY_KIND,
    "constant": _EVERY_KIND,
    "namespace": _EVERY_KIND,
}


def nearest(word: str, choices: Iterable[str]) -> str:
    """Return a sentence that offers the nearest valid spelling, if there is one."""
    close = difflib.get_close_matches(word, list(choices), n=1, cutoff=0.5)
    return f" Did you mean {close[0]}?" if close else ""
