"""Protocol buffer messages, into and out of the C API."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from .. import c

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
