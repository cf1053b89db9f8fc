"""Makes message classes on demand, from the release's descriptors in a pool of our own."""

import copyreg
import functools
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory
from google.protobuf.internal.enum_type_wrapper import EnumTypeWrapper
from google.protobuf.message import Message

from ._release import VERSION

__all__ = ["Package", "message_class"]

_PUBLIC_MODULE = f"{__package__}.protos"

# Two threads that each made a pool would make two classes for one message.
_lock = threading.RLock()
_classes: dict[str, type[Message]] = {}


def message_class(full_name: str) -> type[Message]:
    """Return the class of a message by its full name, such as `tensorflow.ConfigProto`, or raise `KeyError`."""
    with _lock:
        if full_name not in _classes:
            pool, _ = _load()
            try:
                descriptor = pool.FindMessageTypeByName(full_name)
            except KeyError:
                raise KeyError(f"TensorFlow {VERSION} has no message {full_name}") from None
            _make_class(descriptor)
        return _classes[full_name]


class Package:
    """The messages, enums, enum values and packages inside one protobuf package. The root stands for `tensorflow`."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("_"):
            with _lock:
                if name in self._members():
                    return vars(self).setdefault(name, self._make(name))
        raise AttributeError(f"{self!r} has no {name!r} in TensorFlow {VERSION}", name=name, obj=self)

    def __dir__(self) -> list[str]:
        with _lock:
            return sorted(self._members())

    def __repr__(self) -> str:
        return _join(_PUBLIC_MODULE, self._path)

    def _members(self) -> dict[str, Any]:
        _, files = _load()
        return _members(self._path, files)

    def _make(self, name: str) -> object:
        file = self._members()[name]
        if file is None:
            return Package(_join(self._path, name))
        if name in file.message_types_by_name:
            return message_class(_join(file.package, name))
        if name in file.enum_types_by_name:
            return EnumTypeWrapper(file.enum_types_by_name[name])
        values = (enum.values_by_name for enum in file.enum_types_by_name.values())
        return next(by_name[name].number for by_name in values if name in by_name)


@functools.cache
def _load() -> tuple[descriptor_pool.DescriptorPool, tuple[Any, ...]]:
    """Return the pool and its files. The default pool belongs to `tensorflow`, should the user import that too."""
    pool = descriptor_pool.DescriptorPool()
    stored = descriptor_pb2.FileDescriptorSet.FromString(Path(__file__).with_name("protos.binpb").read_bytes())
    return pool, tuple(pool.AddSerializedFile(file.SerializeToString()) for file in stored.file)


@functools.cache
def _members(path: str, files: tuple[Any, ...]) -> dict[str, Any]:
    """Map each name in a package to the file that declares it, or to `None` for a package inside it."""
    members: dict[str, Any] = {}
    prefix = f"{path}." if path else ""
    for file in files:
        package = _public_name(file.package)
        if package == path:
            members |= dict.fromkeys(_declared(file), file)
        elif package.startswith(prefix):
            members.setdefault(package.removeprefix(prefix).partition(".")[0], None)
    return members


def _declared(file: Any) -> Iterator[str]:
    yield from file.message_types_by_name
    for enum in file.enum_types_by_name.values():
        yield enum.name
        yield from enum.values_by_name


def _make_class(descriptor: Any) -> type[Message]:
    """Make a message's class, and those that its instances can hand out, so that all of them have names and pickle."""
    if descriptor.full_name in _classes:
        return _classes[descriptor.full_name]
    cls = _classes[descriptor.full_name] = message_factory.GetMessageClass(descriptor)
    cls.__module__ = _PUBLIC_MODULE
    cls.__qualname__ = _public_name(descriptor.full_name)
    # protobuf's own pickling looks nested messages up in the default pool.
    copyreg.pickle(cls, _reduce)
    for nested in descriptor.nested_types:
        setattr(cls, nested.name, _make_class(nested))
    for field in descriptor.fields:
        if field.message_type is not None:
            _make_class(field.message_type)
    return cls


def _reduce(message: Message) -> Any:
    return _restore, (message.DESCRIPTOR.full_name, message.SerializePartialToString())


def _restore(full_name: str, data: bytes) -> Message:
    return message_class(full_name).FromString(data)


def _public_name(full_name: str) -> str:
    return "" if full_name == "tensorflow" else full_name.removeprefix("tensorflow.")


def _join(*names: str) -> str:
    return ".".join(filter(None, names))
