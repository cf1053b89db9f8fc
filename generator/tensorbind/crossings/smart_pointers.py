"""Smart pointers, which cross as the class that they point to."""

from dataclasses import replace

from tensorbind.model import Type

from . import objects
from .base import Crossing, UnbindableError, Way


def unique(way: Way, type_: Type) -> Crossing:
    """A `std::unique_ptr`. Its object moves, unless native code keeps the pointer."""
    smart, own = type_.referent.plain, _pointee(way, type_)
    deleters = way.classes.arguments(smart)[1:2]
    is_standard = all(each and each.template == "std::default_delete" for each in deleters)
    if way.classes[own.name].counted and not (deleters and is_standard):
        return way.or_none(objects.counted(way, smart, own))
    if not way.inward:
        name = "Peeked" if not way.moves else "Unique" if is_standard else "Boxed"
        return way.or_none(objects.of_class(way, f"tb::{name}<{smart}, {own}>", own, borrows=not way.moves))
    if not is_standard:
        raise UnbindableError(f"{smart.name} has a deleter of its own, which Python cannot supply")
    return way.or_none(replace(objects.of_class(way, f"tb::Unique<{smart}, {own}>", own.plain), consumes=True))


def shared(way: Way, type_: Type) -> Crossing:
    """A `std::shared_ptr`."""
    own = _pointee(way, type_)
    return way.or_none(objects.of_class(way, f"tb::Shared<{type_.referent.plain}, {own}>", own))


def _pointee(way: Way, type_: Type) -> Type:
    own = next(iter(way.classes.arguments(type_.referent)), None)
    cls = way.classes.of(own) if own else None
    if own is None or cls is None or not cls.record.accessible:
        raise UnbindableError(f"{type_.referent.name} points to no bound class")
    return own
