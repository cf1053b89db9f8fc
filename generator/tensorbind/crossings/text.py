"""Strings: `str` or `bytes` in, and one of the two out."""

from tensorbind.model import Type
from tensorbind.rules import Like, Mode

from .base import Crossing, Kinds, Way, boolean

TEXT = "str | bytes"


def string(way: Way, type_: Type) -> Crossing:
    """A string class or a view of one. It is wider than a C string, as it may hold a NUL."""
    value = type_.referent.plain
    like = way.classes.like(value)
    as_bytes = way.mode is Mode.BYTES or (like is Like.BYTES and way.mode is not Mode.TEXT)
    width = 2 if like is Like.STRING_VIEW else 1
    return Crossing(f"tb::String<{value}, {boolean(as_bytes)}>", way.pick(TEXT, given(as_bytes)), width=width)


def c_string(way: Way, type_: Type) -> Crossing:
    """Text that ends at a NUL."""
    as_bytes = way.mode is Mode.BYTES
    codec = "tb::CStringCopy" if way.inward and not type_.target.const else f"tb::CString<{'true' * as_bytes}>"
    return way.or_none(Crossing(codec, way.pick(TEXT, given(as_bytes))))


def given(as_bytes: bool) -> str:
    """Name the type that Python gets."""
    return "bytes" if as_bytes else "str"


KINDS: Kinds = {Like.STRING: string, Like.STRING_VIEW: string, Like.BYTES: string}
