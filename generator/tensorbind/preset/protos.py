"""Generates what `tfnative.protos` needs: the release's descriptors, and a stub that declares their classes."""

import keyword
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from google.protobuf.descriptor_pb2 import DescriptorProto, EnumDescriptorProto, FieldDescriptorProto, FileDescriptorSet

from tensorbind import resources
from tensorbind.emit import render
from tensorbind.releases import Release
from tensorbind.releases.derived import remember
from tensorbind.releases.descriptors import descriptors, scalar_type

__all__ = ["files"]

_TEMPLATE = resources.TEMPLATES / "tfnative" / "protos.pyi.jinja"
_WELL_KNOWN = frozenset({"google.protobuf.Any", "google.protobuf.Duration", "google.protobuf.Timestamp"})
"""The messages to which protobuf adds methods, such as `Pack`."""


@dataclass(frozen=True)
class _Field:
    name: str
    holds: str
    accepts: str
    assignable: bool


@dataclass
class _Scope:
    """A package or a message, either of which is a class in the stub."""

    name: str
    full_name: str
    is_message: bool = False
    file: str = ""
    mixin: str | None = None
    enums: list[EnumDescriptorProto] = field(default_factory=list)
    children: dict[str, "_Scope"] = field(default_factory=dict)
    fields: list[_Field] = field(default_factory=list)


def files(release: Release) -> dict[str, bytes]:
    """Return the generated files by their paths inside the `tfnative` package."""
    found = descriptors(release)
    data = found.SerializeToString(deterministic=True)
    sources = (*release.libraries, Path(__file__), _TEMPLATE)
    stub = remember(f"protos-{zlib.crc32(data):08x}", sources, lambda: _stub(found, release.version).encode())
    return {"protos.binpb": data, "protos.pyi": stub}


def _stub(found: FileDescriptorSet, version: str) -> str:
    return render("tfnative/protos.pyi", root=_tree(found), version=version, is_spellable=_is_spellable) + "\n"


def _tree(found: FileDescriptorSet) -> _Scope:
    root = _Scope("", "tensorflow")
    declaring = [file for file in found.file if file.message_type or file.enum_type]
    for file in sorted(declaring, key=lambda file: file.name):
        scope = root
        path = _path(file.package)
        for depth, name in enumerate(path, start=1):
            full_name = file.package.rsplit(".", len(path) - depth)[0]
            scope = scope.children.setdefault(name, _Scope(name, full_name))
        scope.enums += file.enum_type
        scope.children |= {message.name: _message(message, file.package, file.name) for message in file.message_type}
    return root


def _message(message: DescriptorProto, parent: str, file: str) -> _Scope:
    full_name = f"{parent}.{message.name}"
    entries = {f".{full_name}.{nested.name}": nested for nested in message.nested_type if nested.options.map_entry}
    types = _Types(entries, hidden=_member_names(message), is_nested=bool(_path(parent)))
    nested = [nested for nested in message.nested_type if not nested.options.map_entry]
    return _Scope(
        message.name,
        full_name,
        is_message=True,
        file=file,
        mixin=message.name if full_name in _WELL_KNOWN else None,
        enums=list(message.enum_type),
        children={child.name: _message(child, full_name, file) for child in nested},
        fields=[types.field(member) for member in message.field if _is_spellable(member.name)],
    )


@dataclass(frozen=True)
class _Types:
    """Spells the types of one message's fields."""

    map_entries: dict[str, DescriptorProto]
    hidden: frozenset[str]
    """The message's own names, which hide builtins and classes of the same name."""
    is_nested: bool

    def field(self, member: FieldDescriptorProto) -> _Field:
        if entry := self.map_entries.get(member.type_name):
            key, value = entry.field
            container = "_MessageMap" if _is_message(value) else "_ScalarMap"
            holds = f"{container}[{self._holds(key)}, {self._holds(value)}]"
            return _Field(member.name, holds, f"Mapping[{self._holds(key)}, {self._accepts(value)}]", assignable=False)
        if member.label == member.LABEL_REPEATED:
            holds = f"{'_Messages' if _is_message(member) else '_Scalars'}[{self._holds(member)}]"
            return _Field(member.name, holds, f"Iterable[{self._accepts(member)}]", assignable=False)
        return _Field(member.name, self._holds(member), self._accepts(member), assignable=not _is_message(member))

    def _holds(self, member: FieldDescriptorProto) -> str:
        if not _is_message(member):
            return self._builtin(scalar_type(member))
        path = _path(member.type_name)
        # Type checkers also look in the enclosing classes, so inside one only the full path is safe.
        return ".".join(["_protos", *path] if self.is_nested or path[0] in self.hidden else path)

    def _accepts(self, member: FieldDescriptorProto) -> str:
        if _is_message(member):
            return f"{self._holds(member)} | _Fields"
        if member.type == member.TYPE_ENUM:
            return f"{self._holds(member)} | {self._builtin('str')}"
        return self._holds(member)

    def _builtin(self, name: str) -> str:
        return f"builtins.{name}" if name in self.hidden else name


def _member_names(message: DescriptorProto) -> frozenset[str]:
    groups: tuple[Iterable[DescriptorProto | EnumDescriptorProto | FieldDescriptorProto], ...]
    groups = (message.field, message.nested_type, message.enum_type)
    return frozenset(member.name for group in groups for member in group)


def _path(full_name: str) -> list[str]:
    """Return where something is under `tfnative.protos`, which stands for the package `tensorflow`."""
    names = [name for name in full_name.split(".") if name]
    return names[1:] if names[:1] == ["tensorflow"] else names


def _is_message(member: FieldDescriptorProto) -> bool:
    return member.type in (member.TYPE_MESSAGE, member.TYPE_GROUP)


def _is_spellable(name: str) -> bool:
    """Tell whether a stub can declare `name`. A keyword is still there at run time, through `getattr`."""
    return not keyword.iskeyword(name)
