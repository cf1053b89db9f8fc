"""`Value`, what ops take and give."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .._dtypes import DType
    from ._dispatch import OpType
    from ._operations import Operation
    from ._shapes import Shape
    from ._tensors import TensorLike

_op_types: dict[str, OpType] = {}


def _apply(name: str, *inputs: TensorLike) -> Value:
    if name not in _op_types:
        from ._dispatch import OpType

        _op_types[name] = OpType(name)
    return _op_types[name]._one(inputs, (), None)


def _operator(name: str) -> Callable[[Value, TensorLike], Value]:
    return lambda self, other: _apply(name, self, other)


def _reflected(name: str) -> Callable[[Value, TensorLike], Value]:
    return lambda self, other: _apply(name, other, self)


class Value:
    """The result of an op: a `TensorHandle` when it ran eagerly, and an `Output` in a graph.

    Arithmetic and ordering operators apply ops. `==` compares identity, so that values can be the keys of feeds.
    """

    __slots__ = ()
    __array_priority__ = 100  # so that `array + value` is ours to compute

    @property
    def dtype(self) -> DType:
        """The type of the elements."""
        raise NotImplementedError

    @property
    def shape(self) -> Shape:
        """The size of each dimension, as far as it is known."""
        raise NotImplementedError

    @property
    def op(self) -> Operation:
        """The operation that gives this value in a graph."""
        raise AttributeError("an eager value has no operation: make it inside `with graph.as_default()`")

    def numpy(self) -> NDArray[Any]:
        """Return the elements."""
        raise NotImplementedError

    def __neg__(self) -> Value:
        return _apply("Neg", self)

    def __abs__(self) -> Value:
        return _apply("Abs", self)

    __add__, __radd__ = _operator("AddV2"), _reflected("AddV2")
    __sub__, __rsub__ = _operator("Sub"), _reflected("Sub")
    __mul__, __rmul__ = _operator("Mul"), _reflected("Mul")
    __floordiv__, __rfloordiv__ = _operator("FloorDiv"), _reflected("FloorDiv")
    __mod__, __rmod__ = _operator("FloorMod"), _reflected("FloorMod")
    __pow__, __rpow__ = _operator("Pow"), _reflected("Pow")
    __matmul__, __rmatmul__ = _operator("BatchMatMulV2"), _reflected("BatchMatMulV2")
    __lt__, __le__ = _operator("Less"), _operator("LessEqual")
    __gt__, __ge__ = _operator("Greater"), _operator("GreaterEqual")

    def __truediv__(self, other: TensorLike) -> Value:
        return _apply("RealDiv", self._inexact(), other)

    def __rtruediv__(self, other: TensorLike) -> Value:
        return _apply("RealDiv", other, self._inexact())

    def _inexact(self) -> Value:
        if self.dtype.kind in "iu":
            raise TypeError(f"/ would truncate {self.dtype}: use //, or ops.Cast to a float first")
        return self
