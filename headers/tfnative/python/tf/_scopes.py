"""Where ops go, in this thread or task: the graph or eager context, the device, and what nodes are called."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from ._contexts import Context
    from ._graphs import Graph
    from ._operations import Operation
    from ._values import Value


class Scope(NamedTuple):
    """The settings that the enclosing `with` blocks have made."""

    graph: Graph | None = None
    context: Context | None = None
    device: str = ""
    prefix: str = ""
    controls: tuple[Operation, ...] = ()


OUTERMOST = Scope()
_scope = ContextVar("tfnative.tf.scope", default=OUTERMOST)
current = _scope.get


@contextmanager
def changed(**settings: Any) -> Iterator[None]:
    """Change some settings for the length of a block."""
    token = _scope.set(current()._replace(**settings))
    try:
        yield
    finally:
        _scope.reset(token)


def device(name: str | None) -> AbstractContextManager[None]:
    """Place the ops of a block on a device, such as `/cpu:0` or `/job:worker/task:1`. `None` lets TensorFlow choose."""
    if not isinstance(name, str | None):
        raise TypeError(f"expected the name of a device, got {type(name).__name__}")
    return changed(device=name or "")


def name_scope(name: str) -> AbstractContextManager[None]:
    """Name the nodes of a block `name/...`. A scope that the graph already has gains a number, as in `name_1/...`."""
    scope = current()
    path = scope.prefix + name
    return changed(prefix=f"{path if scope.graph is None else scope.graph.unique_name(path)}/")


def control_dependencies(inputs: Iterable[Operation | Value | None] | None) -> AbstractContextManager[None]:
    """Have the nodes of a block run after these. `None` lifts the enclosing blocks' dependencies.

    Eager ops run in order anyway, so eager results are ignored.
    """
    from ._handles import TensorHandle
    from ._operations import operation_of

    if inputs is None:
        return changed(controls=())
    added = (operation_of(each) for each in inputs if each is not None and not isinstance(each, TensorHandle))
    return changed(controls=(*current().controls, *added))
