"""Finds the classes in a C API: which functions make, free and act on each struct."""

from collections.abc import Iterable

from tensorbind.errors import UserError
from tensorbind.model import Function, Kind, Model, Traits

from . import naming
from .classes import Class, Classes

_DELETERS = {"delete", "free", "destroy"}
_CONSTRUCTORS = {"new", "create"}
_TYPE_SUFFIXES = {"t", "s", "st", "struct", "ptr", "ref"}


def find_deleters(model: Model, classes: Classes) -> None:
    """Give each class the function that frees it."""
    by_name = {function.name: function for function in reversed(model.functions)}
    for function in model.functions:
        cls = subject(function, classes)
        others = function.parameters[1:]
        if cls and all(classes.is_c_status(each.type) for each in others) and _is_named(function, cls, _DELETERS):
            is_better = not isinstance(cls.deleter, Function) or _rank(function) > _rank(cls.deleter)
            cls.deleter = function if is_better else cls.deleter
    returned = {str(function.result.plain) for function in model.functions}
    for cls in classes.values():
        if (name := cls.options.get("deleter")) is not None:
            cls.deleter = by_name.get(name, name)
            if isinstance(cls.deleter, Function) and not cls.deleter.parameters:
                raise UserError(f"The deleter of {cls.record.name} must take one, and {name} takes nothing.")
        type_ = cls.record.type
        only_by_value = str(type_) in returned and str(type_.pointer()) not in returned
        cls.by_value = bool(cls.deleter) and cls.has(Traits.PLAIN) and only_by_value


def _rank(deleter: Function) -> tuple[bool, bool]:
    """One that can fail, or that says "delete", may remove more than memory."""
    return deleter.result.kind is Kind.VOID, "free" in naming.words(deleter.short)


def subject(function: Function, classes: Classes) -> Class | None:
    """Return the class that a function takes first, by pointer."""
    first = function.parameters[0].type if function.parameters else None
    return classes.of(first.target) if first and first.kind is Kind.POINTER else None


def is_constructor(function: Function, cls: Class) -> bool:
    """Whether a function is named as the maker of a class that has a deleter."""
    return bool(cls.deleter) and _is_named(function, cls, _CONSTRUCTORS)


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


def _is_named(function: Function, cls: Class, verbs: Iterable[str]) -> bool:
    """Whether the name is one of these verbs and the name of the class, in any order."""
    words = naming.words(function.short)
    rest = [word for word in words if word not in verbs]
    if len(rest) != len(words) - 1:
        return False
    for short in _short_names(cls):
        own = naming.words(short)
        stem = own[:-1] if own[-1:] and own[-1] in _TYPE_SUFFIXES else own
        if "".join(rest) in {"".join(own), "".join(stem)}:
            return True
    return False
