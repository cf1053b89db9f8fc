"""The nodes of a graph, and the two ends of an edge."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NoReturn

from tensorbind.errors import ClosedError

from .. import c, protos
from .._dtypes import DType, from_number, name_of
from . import _attributes
from ._shapes import Shape, ShapeLike
from ._values import Value
from ._wire import read

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ._graphs import Graph


class Operation(c.TF_Operation):
    """A node. It keeps its graph alive."""

    __slots__ = ("graph",)
    graph: Graph

    @property
    def name(self) -> str:
        """Its name, which is unique in the graph."""
        return c.TF_OperationName(self)

    @property
    def type(self) -> str:
        """The op that it runs, such as `MatMul`."""
        return c.TF_OperationOpType(self)

    @property
    def device(self) -> str:
        """The device that was asked for, if any."""
        return c.TF_OperationDevice(self)

    @property
    def inputs(self) -> list[Output]:
        """The outputs that it takes, with the items of lists one by one."""
        return [Consumer(self, index).producer for index in range(c.TF_OperationNumInputs(self))]

    @property
    def outputs(self) -> list[Output]:
        """What it gives, with the items of lists one by one."""
        return [Output(self, index) for index in range(c.TF_OperationNumOutputs(self))]

    @property
    def control_inputs(self) -> list[Operation]:
        """The operations that must run before it."""
        return [self.graph._member(each) for each in c.TF_OperationGetControlInputs(self)[-1]]

    def output(self, index: int = 0) -> Output:
        """Return one output."""
        return Output(self, index)

    def output_list_size(self, name: str) -> int:
        """Return the number of tensors in the output that the op's definition gives this name."""
        return c.TF_OperationOutputListLength(self, name)

    def attr(self, name: str) -> Any:
        """Return an attribute: a number, a bool, text, a dtype, a `Shape`, a `Tensor`, a function's name or a list."""
        message = read(protos.AttrValue, lambda buffer: c.TF_OperationGetAttrValueProto(self, name, buffer))
        return _attributes.decode(message)

    def to_node_def(self) -> protos.NodeDef:
        """Return a message that describes it, with every attribute."""
        return read(protos.NodeDef, lambda buffer: c.TF_OperationToNodeDef(self, buffer))

    def __repr__(self) -> str:
        try:
            return f"<Operation {self.name!r} of type {self.type}>"
        except ClosedError:
            return "<Operation of a closed graph>"


class Output(Value, c.TF_Output):
    """One of the tensors that an operation gives. It has a value only while a session runs."""

    __slots__ = ("_key", "_op")

    def __init__(self, op: Operation, index: int = 0) -> None:
        if not 0 <= index < (count := c.TF_OperationNumOutputs(op)):
            raise IndexError(f"{op.name!r} has {count} outputs, so none has the index {index}")
        super().__init__(oper=op, index=index)
        self._op = op
        self._key = (hash(op), index)
        """Tells it from the other outputs of all live graphs."""

    @property
    def op(self) -> Operation:
        """The operation that gives it."""
        return self._op

    @property
    def name(self) -> str:
        """Its name in the graph, such as `x:0`."""
        return f"{self._op.name}:{self.index}"

    @property
    def dtype(self) -> DType:
        """The type of the elements."""
        return from_number(c.TF_OperationOutputType(self))

    @property
    def shape(self) -> Shape:
        """As much of the shape as the graph can infer."""
        graph = self._op.graph
        return Shape(None if c.TF_GraphGetTensorNumDims(graph, self) < 0 else c.TF_GraphGetTensorShape(graph, self))

    def set_shape(self, shape: ShapeLike) -> None:
        """Tell the graph more of the shape."""
        c.TF_GraphSetTensorShape(self._op.graph, self, Shape(shape).to_dims())

    def consumers(self) -> list[Consumer]:
        """Return the inputs that it is connected to, in the order of their operations' names."""
        ends = c.TF_OperationOutputConsumers(self)[-1]
        found = [Consumer(self._op.graph._member(end.oper), end.index) for end in ends]
        return sorted(found, key=lambda consumer: (consumer.op.name, consumer.index))

    def numpy(self) -> NDArray[Any]:
        """Return the value, if it follows from constants alone."""
        _, tensor = c.TF_TryEvaluateConstant(self._op.graph, self)
        if tensor is None:
            self._refuse_value()
        with tensor:
            return tensor.numpy().copy()

    def _refuse_value(self, *arguments: object, **options: object) -> NoReturn:
        raise TypeError(f"{self.name!r} is part of a graph, and has no value until a Session runs it")

    __array__ = __bool__ = _refuse_value

    def __eq__(self, other: object) -> bool:
        return self._key == other._key if isinstance(other, Output) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        try:
            return f"<Output {self.name!r} shape={self.shape} dtype={name_of(c.TF_OperationOutputType(self))}>"
        except ClosedError:
            return "<Output, closed>"


class Consumer(c.TF_Input):
    """One of the inputs of an operation."""

    __slots__ = ("op",)

    def __init__(self, op: Operation, index: int) -> None:
        super().__init__(oper=op, index=index)
        self.op = op

    @property
    def dtype(self) -> DType:
        """The type that the operation expects."""
        return from_number(c.TF_OperationInputType(self))

    @property
    def producer(self) -> Output:
        """The output that it is connected to."""
        return self.op.graph.output(c.TF_OperationInput(self))

    def __eq__(self, other: object) -> bool:
        return (self.op, self.index) == (other.op, other.index) if isinstance(other, Consumer) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.op, self.index))

    def __repr__(self) -> str:
        return f"<Consumer {self.index} of {self.op!r}>"


def operation_of(node: Operation | Value) -> Operation:
    """Return an operation, or the one that gives an output."""
    if not isinstance(node, Operation | Output):
        raise TypeError(f"expected an Operation or an Output, got {type(node).__name__}")
    return node if isinstance(node, Operation) else node.op
