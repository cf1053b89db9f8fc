"""Smart pointers, which cross as what they point to."""

from dataclasses import replace

from tensorbind.model import Kind, Type
from tensorbind.rules import Like

from . import objects
from .base import Crossing, Kinds, Manner, UnbindableError, Way


def unique(way: Way, type_: Type) -> Crossing:
    """A `std::unique_ptr`. Its object moves, unless native code keeps the pointer."""
    smart, own = type_.referent.plain, _pointee(way, type_)
    if not way.classes.of(own):
        return _to_value(way, smart, own)
    deleters = way.classes.arguments(smart)[1:2]
    is_standard = all(each and each.template == "std::default_delete" for each in deleters)
    if way.classes[own.name].counted and not (deleters and is_standard):
        return way.or_none(objects.counted(way, smart, own))
    if not way.inward:
        name = "Peeked" if not way.moves else "Unique" if is_standard else "Boxed"
        return way.or_none(objects.of_class(way, f"tb::{name}<{smart}, {own}>", own, borrows=not way.moves))
    if type_.kind is Kind.REFERENCE and type_.target.const and not way.nullable:
        return objects.of_class(way, f"tb::Lent<{smart}, {own}>", own, manner=Manner.IN_PLACE)
    if not is_standard:
        raise UnbindableError(f"{smart.name} has a deleter of its own, which Python cannot supply")
    return way.or_none(replace(objects.of_class(way, f"tb::Unique<{smart}, {own}>", own.plain), consumes=True))


def shared(way: Way, type_: Type) -> Crossing:
    """A `std::shared_ptr`."""
    own = _pointee(way, type_)
    if not way.classes.of(own):
        return _to_value(way, type_.referent.plain, own)
    return way.or_none(objects.of_class(way, f"tb::Shared<{type_.referent.plain}, {own}>", own))


def _pointee(way: Way, type_: Type) -> Type:
    own = next(iter(way.classes.arguments(type_.referent)), None)
    if own is None or ((cls := way.classes.of(own)) and not cls.record.accessible):
        raise UnbindableError(f"{type_.referent.name} points to no public class")
    return own


def _to_value(way: Way, smart: Type, own: Type) -> Crossing:
    item = replace(way, moves=False).item(own)
    if item.consumes:
        raise UnbindableError(f"what {smart.name} points to cannot be copied")
    return way.or_none(replace(item, codec=f"tb::Pointee<{smart}, {own.plain}, {item.codec}>", manner=Manner.OTHER))


KINDS: Kinds = {Like.UNIQUE_PTR: unique, Like.SHARED_PTR: shared}
