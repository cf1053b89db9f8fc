"""`OpType`: applies an op, eagerly or as a node, according to the scope and its inputs."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import cache, cached_property, lru_cache
from types import NoneType
from typing import Any, NamedTuple

import numpy as np

from tensorbind.runtime.abi import retain_argument

from .. import c, protos
from .._arrays import to_elements
from ..c import _helpers
from ..c._helpers import run_op_for_one
from . import _inputs
from ._contexts import Context
from ._definitions import Definition, flattened, grouped
from ._graphs import Graph, Operation, Output, Value
from ._handles import TensorHandle
from ._scopes import OUTERMOST, Scope, current
from ._shapes import Shape

_MOST_PLANS = 256
_IMMUTABLE = (int, str, float, bytes, NoneType, type, np.dtype, np.number, np.bool_, Shape)


class _Plan(NamedTuple):
    """An eager op with its attributes set, for inputs of some kinds."""

    native: object
    dtypes: list[int]  # of the inputs, with lists flattened
    lengths: list[int | None]  # of the outputs


class OpType:
    """A registered op, such as `MatMul`, as a function.

    Call it with its inputs and attributes, by position or by the registry's names. It returns one value for an op that
    has one output, a tuple for several, and the node (or `None`, eagerly) for none. An output may be a list.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self._plans: dict[Hashable, _Plan] = {}
        self._quick: dict[Hashable, object] = {}

    @cached_property
    def _definition(self) -> Definition:
        return Definition.find(self.name)

    @property
    def op_def(self) -> protos.OpDef:
        """What the registry says of it."""
        return self._definition.proto

    def __repr__(self) -> str:
        return f"<OpType {self.name}>"

    def __call__(self, *arguments: Any, name: str | None = None, **keywords: Any) -> Any:
        definition = self._definition
        names = [*(each.name for each in definition.inputs), *definition.settable]
        given = dict(zip(names, arguments, strict=False))
        wrong = sorted(keywords.keys() & given.keys() | keywords.keys() - set(names))
        missing = [each for each in names if each not in given | keywords and not definition.has_default(each)]
        if wrong or missing or len(arguments) > len(names):
            problem = f"got {wrong} unexpectedly" if wrong else f"lacks {missing}" if missing else "got too many"
            raise TypeError(f"{self.name}({', '.join(names)}) {problem}")
        values = tuple(map((given | keywords).get, names))
        inputs, attributes = values[: len(definition.inputs)], values[len(definition.inputs) :]
        if not definition.outputs:
            return self._none(inputs, attributes, name)
        results = self._several(inputs, attributes, name)
        return results[0] if len(results) == 1 else tuple(results)

    # The generated functions call these, with the attributes that the inputs do not decide, in the registry's order.

    def _one(self, inputs: tuple[Any, ...], attributes: tuple[Any, ...], name: str | None) -> Value:
        """Apply an op that gives one tensor. A repeat of an eager call on handles is one native call."""
        if current() is OUTERMOST:
            for each in inputs:
                if type(each) is not TensorHandle:
                    break
            else:
                try:
                    plan = self._quick.get(attributes)
                except TypeError:
                    plan = self._quick.get(_key(attributes))
                if plan is not None:
                    result: Any = run_op_for_one(plan, Context._default or Context.default(), inputs)
                    result.__class__ = TensorHandle
                    return result  # type: ignore[no-any-return]
        value: Value = self._several(inputs, attributes, name)[0]
        return value

    def _many(self, inputs: tuple[Any, ...], attributes: tuple[Any, ...], name: str | None) -> list[Value]:
        """Apply an op that gives one list."""
        values: list[Value] = self._several(inputs, attributes, name)[0]
        return values

    def _several(self, inputs: tuple[Any, ...], attributes: tuple[Any, ...], name: str | None) -> list[Any]:
        """Apply an op, and return a value or a list for each output."""
        scope = current()
        graph = scope.graph or _graph_of(inputs)
        if graph is None:
            return self._run(scope, inputs, attributes)
        node = self._add(graph, scope, inputs, attributes, name)
        lengths = [node.output_list_size(each.name) if each.is_list else None for each in self._definition.outputs]
        return grouped(node.outputs, lengths)

    def _none(self, inputs: tuple[Any, ...], attributes: tuple[Any, ...], name: str | None) -> Operation | None:
        """Apply an op that has no outputs."""
        scope = current()
        graph = scope.graph or _graph_of(inputs)
        if graph is not None:
            return self._add(graph, scope, inputs, attributes, name)
        self._run(scope, inputs, attributes)
        return None

    def _add(
        self, graph: Graph, scope: Scope, inputs: Sequence[Any], attributes: Sequence[Any], name: str | None
    ) -> Operation:
        return graph.add_operation(
            self.name,
            inputs,
            dict(zip(self._definition.settable, attributes, strict=False)),
            name=graph.unique_name(scope.prefix + (name or self.name)),
            control_inputs=scope.controls,
            device=scope.device,
        )

    def _run(self, scope: Scope, inputs: Sequence[Any], attributes: tuple[Any, ...]) -> list[Any]:
        context = scope.context or Context._default or Context.default()
        plan, handles = self._prepare(inputs, attributes)
        results = _helpers.run_op(plan.native, context, _in_full(scope.device), handles)
        for result in results:
            result.__class__ = TensorHandle
            if context is not Context._default:
                retain_argument(result, "context", [context], [])
        return grouped(results, plan.lengths)

    def _prepare(self, inputs: Sequence[Any], attributes: tuple[Any, ...]) -> tuple[_Plan, list[Any]]:
        """Return the plan, and the inputs as handles. Inputs of the same kinds as before need no inference."""
        definition, settings = self._definition, _key(attributes)
        kinds = _inputs.kinds(inputs)
        if plan := self._plans.get((settings, kinds)):
            try:
                return plan, list(map(_as_handle, flattened(inputs, definition.inputs), plan.dtypes))
            except (TypeError, ValueError):
                pass  # `convert` says which input is at fault.
        groups, inferred = _inputs.convert(definition, inputs, _as_handle)
        handles = flattened(groups, definition.inputs)
        key = (settings, _inputs.kinds(groups) if kinds is None else kinds)
        return self._plans.get(key) or self._plan(key, attributes, inferred, handles), handles

    def _plan(
        self, key: tuple[Hashable, Hashable], attributes: tuple[Any, ...], inferred: dict[str, Any], handles: list[Any]
    ) -> _Plan:
        definition = self._definition
        if any(each.is_ref for each in (*definition.inputs, *definition.outputs)):
            raise RuntimeError(f"{self.name} works on references, which exist only in a graph: use graph.as_default()")
        given = definition.encode(dict(zip(definition.settable, attributes, strict=False)))
        messages = given | definition.encode(inferred)
        lengths = definition.lengths(definition.outputs, messages)
        results = sum(1 if length is None else length for length in lengths)

        def native(messages: dict[str, protos.AttrValue]) -> object:
            pairs = [(name, message.SerializeToString()) for name, message in messages.items()]
            return _helpers.plan_op(self.name, pairs, len(handles), results)

        has_lists = any(each.is_list for each in definition.inputs)
        # TensorFlow itself infers the dtypes of inputs that are no lists, so then one plan serves them all.
        plan = _Plan(native(messages if has_lists else given), list(map(_inputs.number_of, handles)), lengths)
        if None not in key and not any("tensor" in each.type for each in definition.attributes.values()):
            if len(self._plans) >= _MOST_PLANS:
                self._plans, self._quick = {}, {}
            self._plans[key] = plan
            if not has_lists:
                self._quick[key[0]] = plan.native
        return plan


Value._op_named = cache(lambda name: OpType(name)._one)


def _key(attributes: tuple[Any, ...]) -> Hashable:
    """Return what to remember a plan by, or `None` if a value, such as a message or a tensor, could change."""
    try:
        return tuple(map(_frozen, attributes))
    except TypeError:
        return None


def _frozen(value: Any) -> Hashable:
    if isinstance(value, _IMMUTABLE):
        return value
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    raise TypeError


@lru_cache
def _in_full(device: str) -> str:
    """Complete the name of another job's device. TensorFlow finds a local one from any part of its name."""
    parts = {part.partition(":")[0].lower(): part for part in device.split("/") if part}
    if "job" not in parts:
        return device
    place = [parts.pop("job"), parts.pop("replica", "replica:0"), parts.pop("task", "task:0")]
    return "/".join(["", *place, *(parts.values() or ["device:CPU:0"])])


def _as_handle(value: Any, dtype: int | None) -> c.TFE_TensorHandle:
    if isinstance(value, c.TFE_TensorHandle):
        return value
    if isinstance(value, c.TF_Tensor):
        return c.TFE_NewTensorHandle(value)
    # A copy, since a variable or a queued op may keep its input after the caller has changed the array.
    return _helpers.handle_from_array(*to_elements(value, dtype), False)


def _graph_of(inputs: Sequence[Any]) -> Graph | None:
    """Return the graph that the inputs belong to, if any."""
    for value in inputs:
        for item in value if isinstance(value, (list, tuple)) else (value,):
            if isinstance(item, Output):
                return item.op.graph
    return None
