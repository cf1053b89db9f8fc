"""Which crossing serves which type. A new kind of type is a row here, and a codec in `headers/tensorbind/`."""

from collections.abc import Callable, Mapping

from tensorbind.model import Kind, Type
from tensorbind.rules import Like, Plan

from . import callbacks, containers, numbers, objects, pointers, smart_pointers, statuses, text
from .base import Crossing, Way

_KINDS: Mapping[Kind | Like, Callable[[Way, Type], Crossing]] = {
    Kind.NULL: numbers.nothing,
    Kind.BOOL: numbers.truth,
    Kind.CHAR: numbers.character,
    Kind.INT: numbers.integer,
    Kind.FLOAT: numbers.real,
    Kind.ENUM: numbers.enumeration,
    Kind.RECORD: objects.value,
    Kind.POINTER: pointers.pointer,
    Like.COMPLEX: numbers.complex_,
    Like.STRING: text.string,
    Like.STRING_VIEW: text.string,
    Like.BYTES: text.string,
    Like.VECTOR: containers.vector,
    Like.ARRAY: containers.array,
    Like.SPAN: containers.span,
    Like.INITIALIZER_LIST: containers.initializer_list,
    Like.SET: containers.set_,
    Like.MAP: containers.map_,
    Like.TUPLE: containers.tuple_,
    Like.OPTIONAL: containers.optional,
    Like.VARIANT: containers.variant,
    Like.UNIQUE_PTR: smart_pointers.unique,
    Like.SHARED_PTR: smart_pointers.shared,
    Like.FUNCTION: callbacks.std_function,
    Like.STATUS: statuses.status,
    Like.STATUS_OR: statuses.status_or,
    Like.ADAPTER: objects.adapted,
}


def way_for(plan: Plan) -> Way:
    """Return the way from which all crossings of a plan start."""
    return Way(plan, _KINDS)
