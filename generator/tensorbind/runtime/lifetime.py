"""When a native object is freed.

Closing an object only marks it. The free waits until nothing *holds* it: a running call, a NumPy view, or an object
that retains it. Holds are counted by hand, because the collector finalises a cycle in no useful order.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tensorbind.runtime.ledger import in_background, ledger

if TYPE_CHECKING:
    from tensorbind.runtime.pointer import Pointer


class Retained(NamedTuple):
    """What a keeper stores under one key."""

    pointers: tuple[Pointer, ...]  # as they were passed
    held: tuple[Pointer, ...]  # those and their owners, each with one hold
    others: tuple[object, ...]  # text, buffers and callbacks, for which a reference is enough


forever: dict[Hashable, Retained] = {}


def hold(pointers: Iterable[Pointer], keeper: Pointer | None = None) -> tuple[Pointer, ...]:
    """Delay the free of these objects and their owners, until the result is passed to `release`."""
    held = tuple(each for pointer in pointers for each in (pointer, *pointer._owners) if each is not keeper)
    for pointer in held:
        pointer._holds += 1
    return held


def release(held: Iterable[Pointer]) -> None:
    """Undo `hold`, and free what was waiting for it. A loop, since chains of retainers can be long."""
    pending, still_held = list(held), []
    while pending:
        pointer = pending.pop()
        pointer._holds -= 1
        if not pointer._closed:
            continue
        if pointer._holds:
            still_held.append(pointer)
        elif pointer._blocks and pointer._deleter is not None:
            in_background(partial(free, pointer))
        else:
            _destroy(pointer, pending)
    for pointer in still_held:
        if pointer._holds and pointer._retained:
            free_cycle(pointer)


def free(pointer: Pointer) -> None:
    """Free a closed object that nothing holds."""
    pending: list[Pointer] = []
    try:
        _destroy(pointer, pending)
    finally:
        if pending:
            release(pending)


def free_unattended(pointer: Pointer) -> None:
    """Like `free`, where the caller did not ask to wait for a destructor."""
    if pointer._blocks and pointer._deleter is not None:
        in_background(partial(free, pointer))
    else:
        free(pointer)


def _destroy(pointer: Pointer, released: list[Pointer]) -> None:
    deleter, pointer._deleter = pointer._deleter, None
    if pointer._process is not ledger.process or (deleter is None and pointer._block is not None):
        return  # the parent process, native code or another thread frees it
    try:
        if deleter is not None:
            ledger.count -= 1
            ledger.bytes -= pointer._size
            if ledger.sites:
                ledger.sites.pop(id(pointer), None)
            deleter(pointer._block)
    finally:
        retained, pointer._retained, pointer._block = pointer._retained, None, None
        if retained:
            for entry in retained.values():
                released.extend(entry.held)


def free_if_unneeded(pointer: Pointer) -> None:
    """Free a closed object, unless something still needs it."""
    if not pointer._holds:
        free_unattended(pointer)
    elif pointer._retained:
        free_cycle(pointer)


def free_cycle(start: Pointer) -> None:
    """Free closed objects that are held only by one another, if `start` is one of them."""
    closed: dict[int, Pointer] = {}
    pending = [start]
    while pending:
        pointer = pending.pop()
        if pointer._closed and id(pointer) not in closed:
            closed[id(pointer)] = pointer
            pending.extend(_held_by(pointer))
    inner = Counter(id(held) for pointer in closed.values() for held in _held_by(pointer))
    pending = [pointer for key, pointer in closed.items() if pointer._holds > inner[key]]
    while pending:
        if (pointer := pending.pop()) is start:
            return
        if closed.pop(id(pointer), None) is not None:
            pending.extend(_held_by(pointer))
    free_unattended(start)


def _held_by(keeper: Pointer) -> list[Pointer]:
    return [held for entry in list((keeper._retained or {}).values()) for held in entry.held]


def keepers_of(holder: Pointer | None) -> list[Pointer]:
    """Return the objects whose end Python will see, and which `holder` cannot outlive."""
    if holder is None:
        return []
    if holder._block is not None:
        return [holder]
    return [owner for owner in holder._owners if owner._block is not None]


def retain(holder: Pointer | None, key: Hashable, pointers: Iterable[Pointer], others: Iterable[object]) -> None:
    """Keep things alive as long as `holder`, or for ever if its end cannot be seen. This replaces `key`'s last."""
    pointers, others = tuple(pointers), tuple(others)
    keepers: list[Pointer | None] = [*keepers_of(holder)]
    for keeper in keepers or [None]:
        if keeper is None:
            store = forever
        elif (found := keeper._retained) is None:
            store = keeper._retained = {}
        else:
            store = found
        replaced = store.get(key)
        store[key] = Retained(pointers, hold(pointers, keeper), others)
        if replaced is not None:
            release(replaced.held)


def retain_copy(holder: Pointer | None, key: Hashable, sources: Iterable[Pointer], others: Iterable[object]) -> None:
    """Like `retain`, for objects that were copied: keep what they may point to, and not themselves."""
    sources = tuple(sources)
    entries = [entry for source in sources for entry in list((source._retained or {}).values())]
    pointers = [
        *(each for source in sources for each in source._owners),
        *(each for entry in entries for each in entry.pointers),
    ]
    retain(holder, key, pointers, [*others, *(each for entry in entries for each in entry.others)])


def retain_argument(holder: Pointer | None, name: str, pointers: list[Pointer], others: list[object]) -> None:
    """Add an argument to what `holder` retains. Passing the same objects again adds nothing."""
    if pointers or others:
        retain(holder, (name, *map(id, pointers), *map(id, others)), pointers, others)


def retained_arguments(keeper: Pointer, name: str) -> list[Pointer]:
    """Return the objects that `keeper` retains through its parameter `name`."""
    entries = (keeper._retained or {}).items()
    return [each for key, entry in entries if isinstance(key, tuple) and key[0] == name for each in entry.pointers]


def assigned(holder: Pointer, key: Hashable, address: int) -> Pointer | None:
    """Return the open object that was assigned to a pointer field, if the field still points to it."""
    for keeper in keepers_of(holder):
        if keeper._retained and (entry := keeper._retained.get(key)):
            return next((each for each in entry.pointers if each._address == address and not each._expired()), None)
    return None


def hand_over(pointer: Pointer, heir: Pointer | None, inherit: bool) -> None:
    """Settle a consumed object: native code frees it now, so what it retained passes to `heir` or is let go."""
    retained, pointer._retained, pointer._block = pointer._retained, None, None
    for key, entry in (retained or {}).items():
        if inherit:
            retain(heir, (object(), key), entry.pointers, entry.others)
        release(entry.held)


def disown(pointer: Pointer) -> None:
    """Stop owning an object, without freeing it."""
    if pointer._deleter is not None and pointer._process is ledger.process:
        ledger.count -= 1
        ledger.bytes -= pointer._size
        ledger.sites.pop(id(pointer), None)
    pointer._deleter = None
