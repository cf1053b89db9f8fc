"""Python names for native ones."""

import hashlib
import keyword
import re

from tensorbind.model import Kind, Type
from tensorbind.runtime.members import Message

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_LIBRARY_PREFIX = re.compile(r"^[A-Z][A-Z0-9]*_(?=[A-Z])")
_TAKEN_IN_CLASSES = {name for name in dir(Message) if not name.startswith("__")} - {"to_message"}
_LONGEST_INSTANCE_NAME = 80


def words(name: str) -> list[str]:
    """Split a name in any convention into lower-case words."""
    return [word.lower() for word in _WORD.findall(name)]


def vocabulary(text: str) -> set[str]:
    """Return the words of a list that is written as plain text."""
    return set(text.split())


def without_prefix(name: str) -> str:
    """Strip a library's prefix, as in `XML_Parser`."""
    return _LIBRARY_PREFIX.sub("", name)


def identifier(name: str) -> str:
    """Make a native name safe in Python."""
    name = re.sub(r"\W", "_", name)
    return f"{name}_" if keyword.iskeyword(name) or re.fullmatch(r"__\w+__|_lib", name) else name


def member(name: str) -> str:
    """Name a member of a class, where two leading underscores would be mangled and `Pointer` has its own."""
    name = identifier(re.sub("^__+", "_", name))
    return f"{name}_" if name in _TAKEN_IN_CLASSES else name


def enumerator(name: str) -> str:
    """Name a member of an enum, which may not look like one of `enum`'s own."""
    name = identifier(re.sub("^__+", "_", name))
    return f"{name}_" if name == "mro" or re.fullmatch(r"_[^_](.*[^_])?_", name) else name


def instance(short: str) -> str:
    """Name a class or function, which may be a template instance: `Box<ns::Item*>` is `Box_Item_ptr`."""
    if "<" not in short:
        return short
    text = re.sub(r"std::basic_string(_view)?<char>", r"string\1", short)
    text = re.sub(r"\w+::", "", text).replace("*", " ptr ").replace("&", " ref ").replace("-", " minus")
    name = "_".join(re.findall(r"\w+", text))
    return name if len(name) <= _LONGEST_INSTANCE_NAME else f"{name[: _LONGEST_INSTANCE_NAME - 9]}_{digest(short)}"


def digest(text: str, length: int = 8) -> str:
    """Return a short, stable mark of some text."""
    return hashlib.sha256(text.encode()).hexdigest()[:length]


def parameter(name: str, type_: Type, position: int) -> str:
    """Name a parameter. One that has no name takes that of its class or enum."""
    if name.strip("_")[:1].isalpha():
        return name.lstrip("_")
    while type_.kind in {Kind.POINTER, Kind.REFERENCE, Kind.RVALUE}:
        type_ = type_.target
    if type_.kind in {Kind.RECORD, Kind.ENUM} and not type_.template and not type_.name.startswith("std::"):
        short = without_prefix(type_.name.rpartition("::")[2]).strip("_")
        return (short if short.islower() else "_".join(words(short))) or f"arg{position}"
    return f"arg{position}"
