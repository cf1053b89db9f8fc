"""Finds the classes in a C API: which functions make and act on each struct."""

from collections.abc import Iterable

from tensorbind.model import Function, Traits

from . import naming
from .classes import Class, Classes

_CONSTRUCTORS = {"new", "create"}
NAMESAKES = {"delete", "free", "destroy"}
FINDERS = {"get", "find", "lookup"}
_TYPE_SUFFIXES = {"t", "s", "st", "struct", "ptr", "ref"}


def subject(function: Function, classes: Classes) -> Class | None:
    """Return the class that a function takes first, by pointer."""
    return classes.pointee(function.parameters[0].type) if function.parameters else None


def is_constructor(function: Function, cls: Class) -> bool:
    """Whether a function is named as the maker of a class that has a deleter."""
    return cls.has_namesake and is_named(function, cls, _CONSTRUCTORS)


def is_closer(function: Function, cls: Class) -> bool:
    """Whether calling it is the same as `close()`. Any other deleter is called as it is, and gives its result."""
    return cls.deleter is function and ("deleter" in cls.options or is_named(function, cls, NAMESAKES))


def is_getter(function: Function) -> bool:
    """Whether its name says that what it gives was there already."""
    return not FINDERS.isdisjoint(naming.words(function.short))


def is_c_struct(cls: Class) -> bool:
    """Whether functions act on it, for want of methods of its own."""
    return not cls.record.methods and (not cls.has(Traits.COMPLETE) or cls.has(Traits.PLAIN))


def method_name(function: Function, cls: Class) -> str:
    """Name a function as a method: without the name of the class, or else the library's prefix."""
    name = function.short
    for short in sorted(_short_names(cls), key=len, reverse=True):
        stem = short.removesuffix("_t").removesuffix("_s")
        rest = name.removeprefix(stem)
        if rest != name and (rest[:1].isupper() or rest[:1] == "_") and rest.lstrip("_")[:1].isalpha():
            return rest.lstrip("_")
    prefix, _, rest = name.partition("_")
    shares_prefix = any(short.startswith(f"{prefix}_") for short in _short_names(cls))
    return rest if shares_prefix and rest[:1].isalpha() else naming.without_prefix(name)


def _short_names(cls: Class) -> list[str]:
    return [name.rpartition("::")[2] for name in cls.names]


def stems(cls: Class) -> set[str]:
    """Return the ways in which a function may spell a class, in lower case and without separators."""
    spellings = [naming.words(short) for short in _short_names(cls)]
    spellings += [words[:-1] for words in spellings if words[-1:] and words[-1] in _TYPE_SUFFIXES]
    return {"".join(words) for words in spellings}


def own_words(cls: Class) -> set[str]:
    """Return the words in the names of a class."""
    return {word for short in _short_names(cls) for word in naming.words(short)} - _TYPE_SUFFIXES


def is_named(function: Function, cls: Class, verbs: Iterable[str]) -> bool:
    """Whether the name is one of these verbs and the name of the class, in any order."""
    words = naming.words(function.short)
    rest = [word for word in words if word not in verbs]
    return len(rest) == len(words) - 1 and "".join(rest) in stems(cls)
