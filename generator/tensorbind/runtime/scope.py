"""`PointerScope`, which closes the objects made inside a `with` block."""

from __future__ import annotations

from contextlib import ExitStack
from contextvars import ContextVar
from typing import Self, TypeVar

from tensorbind.runtime.ledger import ledger
from tensorbind.runtime.pointer import Pointer, addressof

_P = TypeVar("_P", bound=Pointer)
_open: ContextVar[tuple[PointerScope, ...]] = ContextVar("scopes", default=())


class PointerScope:
    """Closes, newest first, each object that this thread or task comes to own inside the block.

    Given classes, it takes only their instances, and leaves the rest to the scopes around it.
    """

    def __init__(self, *classes: type[Pointer]) -> None:
        self._classes = classes or (Pointer,)
        self._members: dict[int, Pointer] = {}
        self._entered = False

    def attach(self, pointer: _P) -> _P:
        """Have the scope close `pointer`, and return it."""
        addressof(pointer)
        self._members[id(pointer)] = pointer
        return pointer

    def detach(self, pointer: _P) -> _P:
        """Let `pointer` outlive the scope, and return it."""
        self._members.pop(id(pointer), None)
        return pointer

    def close(self) -> None:
        """Close the members now, all of them even if one fails."""
        members, self._members = self._members, {}
        with ExitStack() as stack:
            for member in members.values():
                if member._deleter is not None or member._block is None:  # not one that native code has taken over
                    stack.callback(member.close)

    def __enter__(self) -> Self:
        if self._entered:
            raise RuntimeError("this PointerScope is already open")
        self._entered = True
        _open.set((self, *_open.get()))
        ledger.watchers.append(_offer)
        return self

    def __exit__(self, *exception: object) -> None:
        self._entered = False
        ledger.watchers.remove(_offer)
        _open.set(tuple(scope for scope in _open.get() if scope is not self))
        self.close()


def _offer(pointer: Pointer) -> None:
    for scope in _open.get():
        if scope._entered and isinstance(pointer, scope._classes):
            scope.attach(pointer)
            return
