"""Turns a release's protocol buffer descriptors into entries."""

from collections.abc import Iterable, Iterator

from google.protobuf.descriptor_pb2 import DescriptorProto, EnumDescriptorProto, FieldDescriptorProto

from tensorbind.releases import Release
from tensorbind.releases.descriptors import descriptors, scalar_type

from ..entries import Entry


def entries(release: Release) -> Iterator[Entry]:
    """Yield each message, field, enum and enumerator of `tfnative.protos`."""
    for file in descriptors(release).file:
        yield from _scope(_name(f".{file.package}"), file.message_type, file.enum_type)


def _scope(scope: str, messages: Iterable[DescriptorProto], enums: Iterable[EnumDescriptorProto]) -> Iterator[Entry]:
    for enum in enums:
        yield Entry(f"{scope}.{enum.name}", "enum", deprecated=enum.options.deprecated)
        for value in enum.value:
            name = f"{scope}.{value.name}"
            yield Entry(name, "enumerator", value=str(value.number), deprecated=value.options.deprecated)
    for message in messages:
        if not message.options.map_entry:
            name = f"{scope}.{message.name}"
            yield Entry(name, "message", deprecated=message.options.deprecated)
            yield from _scope(name, message.nested_type, message.enum_type)
            for field in message.field:
                yield Entry(
                    f"{name}.{field.name}", "field", type=_type(field, message), deprecated=field.options.deprecated
                )


def _type(field: FieldDescriptorProto, message: DescriptorProto) -> str:
    for nested in message.nested_type:
        if nested.options.map_entry and field.type_name.endswith(f".{message.name}.{nested.name}"):
            return f"dict[{', '.join(_type(each, nested) for each in nested.field)}]"
    single = _name(field.type_name) if field.type == field.TYPE_MESSAGE else scalar_type(field)
    return f"list[{single}]" if field.label == field.LABEL_REPEATED else single


def _name(qualified: str) -> str:
    """Give `protos.eager.Op` for `.tensorflow.eager.Op`."""
    return "protos" + f"{qualified}.".removeprefix(".tensorflow").rstrip(".")
