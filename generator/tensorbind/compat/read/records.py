"""Turns the generator's records into entries."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from tensorbind.emit.products import Record

from ..api import parent
from ..entries import Argument, Entry, usual_native_name


def entries(records: Iterable[Record], package: str) -> Iterator[Entry]:
    """Yield an entry for each name that Python gets. `package` is left out of names."""
    prefix = re.compile(rf"(?<![\w.]){re.escape(package)}\.")

    def shorten(text: str) -> str:
        return prefix.sub("", text)

    for record in records:
        if record["python"] and record["status"] != "skipped":
            entry = _entry(record, shorten(record["python"]), shorten)
            yield entry
            yield from (_as_member(entry, shorten(member)) for member in record.get("members", ()))


def _entry(record: Record, name: str, shorten: Callable[[str], str]) -> Entry:
    arguments = (
        Argument(
            each["name"],
            shorten(each["type"]),
            each["default"] and shorten(each["default"]),
            each["keyword_only"],
            each["ownership"] if each["ownership"] in ("consumed", "retained") else "",
        )
        for each in record.get("arguments", ())
    )
    ownership = record["returns"]["ownership"] if record["returns"] and record.get("type") != "None" else "value"
    is_operator = record["kind"] == "function" and name.endswith("__")  # Python has it as a method.
    return Entry(
        name,
        "method" if is_operator else record["kind"],
        native="" if record["name"] == usual_native_name(name) else record["name"],
        status="not_exported" if record["status"] == "not_exported" else "bound",
        deprecated=record["deprecated"],
        arguments=tuple(arguments),
        type=shorten(record.get("type", "")),
        ownership="" if ownership == "value" else ownership,
        writable=record.get("writable", False),
        value=repr(record["value"]) if "value" in record else None,
        bases=tuple(map(shorten, record.get("bases", ()))),
        target=shorten(record.get("target", "")),
    )


def _as_member(function: Entry, name: str) -> Entry:
    """Describe a free function as the constructor or method that it is offered as. All else gets an alias."""
    if function.kind != "function":
        return Entry(name, "alias", native=function.native_name, target=function.name)
    member = replace(function, name=name, native=function.native_name)
    if name.endswith(".__init__"):
        return replace(member, kind="constructor")
    if function.arguments and parent(name) in function.arguments[0].type.split(" | "):
        return replace(member, kind="method", arguments=function.arguments[1:])
    return replace(member, kind="static method")
