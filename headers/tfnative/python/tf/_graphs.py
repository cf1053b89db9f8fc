"""`Graph`: building, importing and reading a dataflow graph."""

from __future__ import annotations

import os
import re
import threading
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from tensorbind.errors import ClosedError

from .. import c, protos
from .._dtypes import DTypeSpec
from . import _inputs, _scopes
from ._definitions import Definition
from ._operations import Operation, Output, operation_of
from ._tensors import TensorLike, tensor_proto
from ._values import Value
from ._wire import read, serialized

_NODE_NAME = re.compile(r"[A-Za-z0-9._][A-Za-z0-9._/>-]*")


class Graph(c.TF_Graph):
    """Operations and the edges between them, for a `Session` to run."""

    __slots__ = ("_definitions", "_lock", "_names")

    def __init__(self) -> None:
        super().__init__()
        self._definitions: dict[str, Definition] = {}
        self._names: Counter[str] = Counter()
        self._lock = threading.Lock()

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a frozen `GraphDef` file, binary or text."""
        graph = cls()
        graph.import_graph_def(_parse(Path(path).read_bytes(), os.fspath(path)))
        return graph

    @contextmanager
    def as_default(self) -> Iterator[Self]:
        """Have the op functions add nodes to this graph, in this thread or task, for the length of a block."""
        fresh = {} if _scopes.current().graph is self else {"graph": self, "prefix": "", "controls": ()}
        with _scopes.changed(**fresh):
            yield self

    # Reading

    def operation(self, name: str) -> Operation | None:
        """Return the operation of this name, if there is one."""
        found = c.TF_GraphOperationByName(self, name)
        return None if found is None else self._wrap(found)

    def operations(self) -> list[Operation]:
        """Return the operations, in the order in which they were added."""
        operations = []
        found, position = c.TF_GraphNextOperation(self)
        while found is not None:
            operations.append(self._wrap(found))
            found, position = c.TF_GraphNextOperation(self, pos=position)
        return operations

    def output(self, output: str | Value | c.TF_Output) -> Output:
        """Return the output named `"x:1"`, or the first one of `"x"`. Given an output, check that it is ours."""
        if isinstance(output, str):
            name, colon, index = output.partition(":")
            if colon and not index.isdecimal():
                raise ValueError(f"{output!r} is no name of an output, which is like 'x:0'")
            return Output(self._member(name), int(index or 0))
        if isinstance(output, Output) and output.op.graph is self:
            return output
        if not isinstance(output, c.TF_Output):
            raise TypeError(f"expected an Output or its name, got {type(output).__name__}")
        return Output(self._member(output.oper), output.index)

    def _member(self, operation: str | c.TF_Operation | None) -> Operation:
        """Return the operation that a name or a pointer stands for. Raise `ValueError` unless this graph has it."""
        if operation is None:
            raise TypeError("expected an operation, got None")
        name = operation if isinstance(operation, str) else c.TF_OperationName(operation)
        found = self.operation(name)
        if not isinstance(operation, str) and found != operation:
            raise ValueError(f"the operation {name!r} belongs to another graph")
        if found is None:
            from difflib import get_close_matches

            near = get_close_matches(name, [each.name for each in self.operations()])
            raise ValueError(f"the graph has no operation {name!r}" + f": did you mean {near}?" * bool(near))
        return found

    def to_graph_def(self) -> protos.GraphDef:
        """Return a message that describes the graph."""
        return read(protos.GraphDef, lambda buffer: c.TF_GraphToGraphDef(self, buffer))

    def __repr__(self) -> str:
        try:
            return f"<Graph of {len(self.operations())} operations>"
        except ClosedError:
            return "<Graph, closed>"

    # Building

    def add_operation(
        self,
        type: str,
        inputs: Sequence[TensorLike | Sequence[TensorLike]] = (),
        attrs: Mapping[str, Any] | None = None,
        *,
        name: str | None = None,
        control_inputs: Iterable[Operation | Value] = (),
        device: str = "",
    ) -> Operation:
        """Add a node that runs an op or a function. An input that is no `Output` becomes a constant.

        Without a name, it is named after its type. Unlike the functions of `tfnative.ops`, this ignores scopes.
        """
        if type not in self._definitions:
            self._definitions[type] = Definition.find(type, self)
        definition = self._definitions[type]
        name = self.unique_name(type) if name is None else name
        if not _NODE_NAME.fullmatch(name):  # TensorFlow would add the node, and then refuse to run the graph at all.
            raise ValueError(f"{name!r} cannot name a node: use letters, digits, and then any of . _ / - >")

        def as_output(value: Any, dtype: int | None) -> Output:
            if isinstance(value, c.TF_Output):
                return self.output(value)
            dtype = None if isinstance(value, _inputs.TENSORS) else dtype
            return self.constant(value, dtype, name=self.unique_name(f"{name}/input"), device=device)

        attributes = definition.encode(attrs or {})
        groups, inferred = _inputs.convert(definition, inputs, as_output)
        with c.TF_NewOperation(self, type, name) as description:
            for group in groups:
                if isinstance(group, list):
                    c.TF_AddInputList(description, group)
                else:
                    c.TF_AddInput(description, group)
            for control in control_inputs:
                c.TF_AddControlInput(description, operation_of(control))
            for key, message in (definition.encode(inferred) | attributes).items():
                c.TF_SetAttrValueProto(description, key, message.SerializeToString())
            c.TF_SetDevice(description, device)
            c.TF_FinishOperation(description)
        return self._member(name)

    def constant(
        self, value: TensorLike, dtype: DTypeSpec | None = None, *, name: str | None = None, device: str = ""
    ) -> Output:
        """Add a `Const` node, and return its output."""
        proto = tensor_proto(value, dtype)
        return self.add_operation(
            "Const", (), {"value": proto, "dtype": proto.dtype}, name=name, device=device
        ).output()

    def add_gradients(
        self,
        y: Sequence[Value | str],
        x: Sequence[Value | str],
        dy: Sequence[TensorLike] | None = None,
        *,
        prefix: str | None = None,
    ) -> list[Output]:
        """Add the nodes that compute the derivative of the sum of `y` by each of `x`, and return those outputs.

        `dy` weights each of `y`, and is all ones by default. The new nodes' names start with `prefix`.
        """
        if isinstance(y, str | Value) or isinstance(x, str | Value):
            raise TypeError("y and x are lists of outputs, as in add_gradients([y], [x])")
        ys, xs = [self.output(each) for each in y], [self.output(each) for each in x]
        if dy is not None and len(dy) != len(ys):
            raise ValueError(f"dy needs a value for each of y: {len(ys)}, not {len(dy)}")
        weights = None
        if dy is not None:
            pairs = zip(dy, ys, strict=True)
            weights = [self.output(w) if isinstance(w, c.TF_Output) else self.constant(w, of.dtype) for w, of in pairs]
        gradients = c.TF_AddGradientsWithPrefix(self, prefix, ys, xs, weights)
        for gradient, source in zip(gradients, xs, strict=True):
            if gradient.oper is None:
                raise ValueError(f"no gradient flows to {source.name!r}")
        return [self.output(each) for each in gradients]

    def add_function(self, function: protos.FunctionDef) -> None:
        """Define a function, so that nodes can call it and the attributes of ops such as `If` can name it."""
        with c.TF_FunctionImportFunctionDef(serialized(function, "FunctionDef")) as imported:
            c.TF_GraphCopyFunction(self, imported, None)

    def import_graph_def(
        self,
        graph_def: bytes | protos.GraphDef,
        *,
        prefix: str = "",
        input_map: Mapping[str, Value | str] | None = None,
        device: str = "",
    ) -> None:
        """Add the nodes of a `GraphDef`, as a message or its bytes in binary or text.

        Their names start with `prefix/`, and those that have no device get `device`. `input_map` replaces outputs of
        the imported graph, such as `"x:0"`, with outputs of this one.
        """
        if isinstance(graph_def, bytes | bytearray | memoryview):
            graph_def = _parse(bytes(graph_def), "the data")
        data = serialized(graph_def, "GraphDef")
        if unknown := {key.partition(":")[0] for key in input_map or ()} - {node.name for node in graph_def.node}:
            raise ValueError(f"input_map names {sorted(unknown)}, which the imported graph does not have")
        with c.TF_ImportGraphDefOptions() as options, c.TF_NewBufferFromString(data) as buffer:
            c.TF_ImportGraphDefOptionsSetPrefix(options, prefix)
            c.TF_ImportGraphDefOptionsSetDefaultDevice(options, device)
            for key, replacement in (input_map or {}).items():
                name, _, index = key.partition(":")
                c.TF_ImportGraphDefOptionsAddInputMapping(options, name, int(index or 0), self.output(replacement))
            c.TF_GraphImportGraphDef(self, buffer, options)

    def unique_name(self, name: str) -> str:
        """Reserve a name for a node or a scope: `name` itself if it is free, else `name_1`, `name_2`..."""
        with self._lock:
            candidate = name
            while candidate in self._names or c.TF_GraphOperationByName(self, candidate) is not None:
                self._names[name] += 1
                candidate = f"{name}_{self._names[name]}"
            self._names[candidate] += 0
            return candidate

    def _wrap(self, found: c.TF_Operation) -> Operation:
        operation = Operation.cast(found)
        operation.graph = self
        return operation


def _parse(data: bytes, source: str) -> protos.GraphDef:
    from google.protobuf import message, text_format

    try:
        binary = protos.GraphDef.FromString(data)
        if binary.node or not data.strip():  # Short text can pass for a message of unknown fields.
            return binary
    except message.DecodeError:
        binary = None
    try:
        return text_format.Parse(data.decode(), protos.GraphDef())
    except (UnicodeDecodeError, text_format.ParseError) as error:
        if binary is not None and binary.HasField("versions"):
            return binary
        cause = str(error)[:200] if isinstance(error, text_format.ParseError) else "it may be cut short"
        raise ValueError(f"{source} is no GraphDef, in binary or in text: {cause}") from None
