"""Which crossing serves which type. A new kind of type is a row here, and a codec in `headers/tensorbind/`."""

from collections.abc import Callable, Mapping

from tensorbind.model import Kind, Type
from tensorbind.rules import Plan

from . import callbacks, containers, numbers, objects, pointers, smart_pointers, statuses, text
from .base import Crossing, Way

_KINDS: Mapping[Kind | str, Callable[[Way, Type], Crossing]] = {
    Kind.NULL: numbers.nothing,
    Kind.BOOL: numbers.truth,
    Kind.CHAR: numbers.character,
    Kind.INT: numbers.integer,
    Kind.FLOAT: numbers.real,
    Kind.ENUM: numbers.enumeration,
    Kind.RECORD: objects.value,
    Kind.POINTER: pointers.pointer,
    "std::complex": numbers.complex_,
    "std::string": text.string,
    "std::string_view": text.string,
    "bytes": text.string,
    "std::vector": containers.vector,
    "std::array": containers.array,
    "std::span": containers.span,
    "std::initializer_list": containers.initializer_list,
    "std::set": containers.set_,
    "std::map": containers.map_,
    "std::tuple": containers.tuple_,
    "std::optional": containers.optional,
    "std::variant": containers.variant,
    "std::unique_ptr": smart_pointers.unique,
    "std::shared_ptr": smart_pointers.shared,
    "std::function": callbacks.std_function,
    "absl::Status": statuses.status,
    "absl::StatusOr": statuses.status_or,
    "adapter": objects.adapted,
}


def way_for(plan: Plan) -> Way:
    """Return the way from which all crossings of a plan start."""
    return Way(plan, _KINDS)
