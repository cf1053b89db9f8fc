"""What is known of one native object: where it is, who frees it, and what it keeps alive."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, ClassVar, NamedTuple


class NativeClass(NamedTuple):
    """What the compiler knows of a bound class."""

    descriptor: object
    size: int  # 0 if the class is incomplete
    plain: bool  # its bytes may be copied
    offsets: dict[str, int]
    locate: Callable[[Any], int]  # the address of this class's part of an object
    copy: Callable[[Any], Any] | None = None
    counted: bool = False  # native code may have counts of its own


class Retained(NamedTuple):
    """What a keeper stores under one key."""

    pointers: tuple[Tracked, ...]  # as they were passed
    held: tuple[Tracked, ...]  # those and their owners, each with one hold
    others: tuple[object, ...]  # text, buffers and callbacks, for which a reference is enough


class Tracked:
    """The state of a `Pointer`, which is all that decides when its object is freed."""

    # Thunks read and write these in place, so they are part of the ABI.
    __slots__ = (
        "__weakref__",
        "_address",
        "_block",
        "_closed",
        "_const",
        "_deleter",
        "_holds",
        "_owners",
        "_process",
        "_retained",
        "_size",
    )
    _address: int
    _block: int | None  # what the deleter takes; None unless Python will see the object's end
    _closed: bool
    _const: bool
    _deleter: Callable[[Any], object] | None  # None unless Python owns the object
    _holds: int
    _owners: tuple[Tracked, ...]  # all that it borrows from, directly or not
    _process: object
    _retained: dict[Hashable, Retained] | None
    _size: int

    _native: ClassVar[NativeClass | None] = None
    _blocks: ClassVar[bool] = False  # whether the destructor may block

    def _expired(self) -> bool:
        return self._closed or any(owner._closed for owner in self._owners)
