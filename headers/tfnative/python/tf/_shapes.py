"""The shape of a tensor, of which a graph may know only part."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NoReturn, Self, SupportsIndex, TypeAlias

if TYPE_CHECKING:
    from .. import protos

ShapeLike: TypeAlias = Iterable[SupportsIndex | None] | None
"""Sizes, with `None` or -1 for one that is unknown. `None` alone is an unknown rank."""


class Shape(tuple[Any, ...]):
    """A tuple of sizes, with `None` for one that is unknown. `Shape(None)` has an unknown rank, and so no sizes."""

    __slots__ = ()

    def __new__(cls, dims: ShapeLike = ()) -> Shape:
        if dims is None or isinstance(dims, _UnknownRank):
            return tuple.__new__(_UnknownRank)
        return tuple.__new__(Shape, map(_size, dims))

    @staticmethod
    def from_proto(proto: protos.TensorShapeProto) -> Shape:
        """Return the shape that a message describes."""
        return Shape(None if proto.unknown_rank else (dim.size for dim in proto.dim))

    @property
    def rank(self) -> int | None:
        """The number of dimensions, if it is known."""
        return len(self)

    @property
    def is_fully_defined(self) -> bool:
        """Whether the rank and every size are known."""
        return self.rank is not None and None not in self

    def is_compatible_with(self, other: ShapeLike) -> bool:
        """Tell whether one tensor could have both shapes."""
        other = Shape(other)
        if self.rank is None or other.rank is None:
            return True
        return len(self) == len(other) and all(
            None in pair or pair[0] == pair[1] for pair in zip(self, other, strict=True)
        )

    def to_dims(self) -> list[int] | None:
        """Return the sizes as the C API takes them: -1 for an unknown one, and `None` for an unknown rank."""
        return None if self.rank is None else [-1 if size is None else size for size in self]


class _UnknownRank(Shape):
    __slots__ = ()

    @property
    def rank(self) -> None:
        return None

    def _refuse(self, *arguments: object) -> NoReturn:
        raise ValueError("the rank of this shape is unknown")

    __len__ = __iter__ = __getitem__ = _refuse

    def __bool__(self) -> bool:
        return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _UnknownRank)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(None)

    def __reduce__(self) -> tuple[type[Self], tuple[None]]:
        return type(self), (None,)

    def __repr__(self) -> str:
        return "<unknown>"


def _size(size: SupportsIndex | None) -> int | None:
    number = -1 if size is None else operator.index(size)
    if number < -1:
        raise ValueError(f"a dimension cannot have the size {number}")
    return None if number == -1 else number
