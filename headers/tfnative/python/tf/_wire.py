"""Protocol buffer messages, into and out of the C API and files."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from .. import c, protos

if TYPE_CHECKING:
    from google.protobuf.message import Message

_M = TypeVar("_M", bound="Message")


def is_message(value: object, name: str) -> bool:
    """Tell whether `value` is a `tensorflow.<name>`, be it of our class or of TensorFlow's own."""
    return getattr(getattr(type(value), "DESCRIPTOR", None), "full_name", None) == f"tensorflow.{name}"


def serialized(message: Message, name: str) -> bytes:
    """Return the bytes of a message, which must be a `tensorflow.<name>`."""
    if not is_message(message, name):
        raise TypeError(f"expected a protos.{name}, got {type(message).__name__}")
    return message.SerializeToString()


def read(kind: type[_M], fill: Callable[[c.TF_Buffer], object]) -> _M:
    """Return the message that `fill` writes to a buffer."""
    with c.TF_Buffer() as buffer:
        fill(buffer)
        return kind.FromString(bytes(buffer))


def parse_graph(data: bytes, source: str) -> protos.GraphDef:
    """Return the graph in binary or text. `source` is what an error calls the data."""
    from google.protobuf import message, text_format  # late, for start-up time

    try:
        binary = protos.GraphDef.FromString(data)
        if binary.node or not data.strip():  # Short text can pass for a message of unknown fields.
            return binary
    except message.DecodeError:
        binary = None
    try:
        return text_format.Parse(data.decode(), protos.GraphDef())
    except (UnicodeDecodeError, text_format.ParseError) as error:
        if binary is not None and binary.HasField("versions"):
            return binary
        cause = str(error)[:200] if isinstance(error, text_format.ParseError) else "it may be cut short"
        raise ValueError(f"{source} is no GraphDef, in binary or in text: {cause}") from None
