"""A declaration as Python sees it, and its one line of text."""

import functools
import json
from dataclasses import dataclass, fields
from typing import Literal, NamedTuple

CALLABLES = frozenset({"function", "method", "static method", "constructor", "op"})
TYPES = frozenset({"class", "enum", "message"})


class Argument(NamedTuple):
    """A parameter other than `self`."""

    name: str
    type: str
    default: str | None = None
    keyword_only: bool = False
    ownership: str = ""
    """`consumed` or `retained`, where the call does more than use the argument."""

    def __str__(self) -> str:
        kept = f" [{self.ownership}]" if self.ownership else ""
        return f"{self.name}: {self.type}{kept}" + ("" if self.default is None else f" = {self.default}")


@dataclass(frozen=True, slots=True)
class Entry:
    """One declaration or overload. Names, also those in types, are Python's without the package: `c.TF_Graph`."""

    name: str
    kind: str
    """An `Outcome`'s kind, or `op`, `attribute` or `message`."""
    native: str = ""
    """The native name, where it does not follow from `name`."""
    status: Literal["bound", "not_exported", "internal"] = "bound"
    """Models may depend on what is internal, but Python does not see it."""
    deprecated: bool = False
    arguments: tuple[Argument, ...] = ()
    type: str = ""
    ownership: str = ""
    """Of the result, unless that is a plain value."""
    writable: bool = False
    value: str | None = None
    """Of a constant, or an attribute's default."""
    bases: tuple[str, ...] = ()
    target: str = ""
    removed_in: int = 0
    """The GraphDef version from which graphs may not use an op."""
    on_cpu: bool = True
    """Whether an op has any CPU kernel."""
    inferred: bool = False
    """Whether an op's inputs decide this attribute."""
    keyword: str = ""
    """What `tfnative.ops` calls an attribute, if not by its name."""
    allowed: tuple[str, ...] = ()
    minimum: int | None = None
    kernels: tuple[str, ...] = ()
    """The types that CPU kernels take for this attribute. Empty where they set no limit, or there are none."""

    @property
    def native_name(self) -> str:
        """The name in TensorFlow's own documentation."""
        return self.native or usual_native_name(self.name)

    @property
    def signature(self) -> str:
        """The declaration in Python's notation."""
        short = self.name.rpartition(".")[2]
        if self.kind in CALLABLES:
            owned = f" [{self.ownership}]" if self.ownership else ""
            return f"{short}({', '.join(self._parameters())}) -> {self.type or 'None'}{owned}"
        if self.kind in TYPES:
            return f"{self.kind} {short}" + (f"({', '.join(self.bases)})" if self.bases else "")
        value = self.target or self.value
        return short + (f": {self.type}" if self.type else "") + ("" if value is None else f" = {value}")

    def _parameters(self) -> list[str]:
        keywords = [str(each) for each in self.arguments if each.keyword_only]
        return [str(each) for each in self.arguments if not each.keyword_only] + (["*", *keywords] if keywords else [])


_DETAILS = {field.name: field.default for field in fields(Entry)[2:]}


def usual_native_name(name: str) -> str:
    """Give `tensorflow::Env` for `cc.tensorflow.Env`, and `MatMul.T` for `ops.MatMul.T`."""
    module, _, rest = name.partition(".")
    return {"ops": rest, "protos": name}.get(module) or rest.replace(".", "::")


def encode(entry: Entry) -> str:
    """Write all but the name: the kind, a tab, and as JSON whatever differs from its default."""
    details = {key: value for key, default in _DETAILS.items() if (value := getattr(entry, key)) != default}
    if entry.arguments:
        details["arguments"] = [_without_defaults(argument) for argument in entry.arguments]
    return f"{entry.kind}\t{json.dumps(details, separators=(',', ':'))}"


@functools.cache
def decode(name: str, text: str) -> Entry:
    """Undo `encode`."""
    kind, _, written = text.partition("\t")
    details = {key: tuple(value) if isinstance(value, list) else value for key, value in json.loads(written).items()}
    details["arguments"] = tuple(Argument(*argument) for argument in details.get("arguments", ()))
    return Entry(name, kind, **details)  # type: ignore[arg-type]


def _without_defaults(argument: Argument) -> list[object]:
    values: list[object] = list(argument)
    while len(values) > 2 and not values[-1]:
        values.pop()
    return values
