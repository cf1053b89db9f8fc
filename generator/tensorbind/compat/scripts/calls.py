"""Tells whether a call in a script fits a release, by the number of its arguments and by its keywords."""

import ast
import keyword
from collections.abc import Iterator
from dataclasses import replace

from ..api import PACKAGE, Api
from ..entries import CALLABLES, TYPES, Argument, Entry

Objection = tuple[str, str]
"""A kind of problem, and its message."""


def objections(call: ast.Call, name: str, api: Api, *, passes_self: bool) -> list[Objection]:
    """Return nothing if an overload takes the call, else the objections to the one that comes nearest."""
    overloads = _overloads(name, api)
    found = min((list(_to_overload(call, name, each, passes_self)) for each in overloads), key=len, default=[])
    if overloads and any(each.arg is None for each in call.keywords):
        found.append(("unresolved", f"the unpacked keywords of {PACKAGE}.{name} are not checked"))
    return found


def parameters_of(name: str, api: Api) -> set[str]:
    """Return the names of a function's parameters."""
    return {each.name for entry in _overloads(name, api) for each in entry.arguments}


def _overloads(name: str, api: Api) -> list[Entry]:
    entries = api.find(name)
    if not entries or entries[0].kind not in TYPES | {"op"}:
        return [entry for entry in entries if entry.kind in CALLABLES]
    members = [entry for short in api.members(entries[0].name) for entry in api.find(f"{name}.{short}")]
    if entries[0].kind == "op":
        attributes = [_parameter(each, each.value) for each in members if not each.inferred]
        arguments = (*entries[0].arguments, *sorted(attributes, key=lambda each: each.default is not None))
        return [replace(entries[0], arguments=(*arguments, Argument("name", "str", "None")))]
    constructors = list(api.find(f"{name}.__init__"))
    fields = tuple(_parameter(each, "None")._replace(keyword_only=True) for each in members if each.kind == "field")
    if entries[0].kind == "message" or (fields and all(not each.arguments for each in constructors)):
        return [replace(entries[0], arguments=fields)]
    # A plain struct takes its fields as keywords, beside what its constructors take.
    return [each if each.arguments else replace(each, arguments=fields) for each in constructors]


def _parameter(member: Entry, default: str | None) -> Argument:
    short = member.name.rpartition(".")[2]
    return Argument(member.keyword or short + "_" * keyword.iskeyword(short), member.type, default)


def _to_overload(call: ast.Call, name: str, entry: Entry, passes_self: bool) -> Iterator[Objection]:
    full_name = f"{PACKAGE}.{name}"
    keywords = [each.arg for each in call.keywords if each.arg]
    starred = sum(isinstance(each, ast.Starred) for each in call.args)
    count = max(len(call.args) - starred - (passes_self and entry.kind == "method"), 0)
    positional = [each.name for each in entry.arguments if not each.keyword_only]
    if entry.status == "not_exported":
        yield "not_exported", f"{full_name} is declared, but not exported"
    for unknown in sorted(set(keywords) - {each.name for each in entry.arguments}):
        yield "missing_keyword", f"{full_name} has no keyword {unknown}"
    for twice in sorted(set(keywords) & set(positional[:count])):
        yield "wrong_arguments", f"{full_name} gets {twice} twice"
    if count > len(positional):
        yield "wrong_arguments", f"{full_name} takes at most {len(positional)} positional arguments, not {count}"
    if not starred and len(keywords) == len(call.keywords):
        given = {*positional[:count], *keywords}
        if lacking := [each.name for each in entry.arguments if each.default is None and each.name not in given]:
            yield "wrong_arguments", f"{full_name} also needs {', '.join(lacking)}"
