"""Whatever Python does, in whatever order, nothing is used after it is freed, freed twice, or left over."""

import gc
import random
from contextlib import suppress

import pytest

from tensorbind.errors import ClosedError
from tensorbind.runtime import Pointer, PointerScope, Retainer, addressof, live_objects


def is_open(pointer):
    with suppress(ClosedError):
        return bool(addressof(pointer))
    return False


def steps(lib, pick):
    """Return the things to do that close nothing, and those that do. What each gives is kept for later ones to pick."""

    def node():
        return pick(lib.Node)

    def adopt():
        parent, child = node(), node()
        with suppress(ValueError):  # It is borrowed, or something still holds it.
            if type(child) is lib.Node:  # A subclass stays open, and only C++ knows when it ends.
                parent.adopt(child)

    def close():
        target = pick(lib.Tracked)
        borrowers = [lib.Tracked.cast(target), *([target.part, target.base()] if isinstance(target, lib.Node) else [])]
        target.close()
        assert not any(map(is_open, [target, *borrowers]))

    def listen():
        other = node()
        node().listen(lambda: other)

    def in_a_scope():
        with PointerScope():
            node().set_peer(lib.Node(node()))

    harmless = [
        lib.Node,
        lib.Node,
        type("Subclass", (lib.Node,), {}),
        lambda: lib.Node(node()),
        lambda: node().set_peer(node()),
        lambda: setattr(node(), "pointer", pick(lib.Tracked)),
        lambda: node().pointer,
        lambda: node().part,
        lambda: node().base(),
        lambda: node().last_child(),
        lambda: lib.Tracked.cast(node()),
        lambda: pick(lib.Part).cells.numpy(),  # noqa: PLW0108 - it picks anew each time
        lambda: Retainer(pick(lib.Tracked)),
        listen,
        in_a_scope,
        lambda: gc.collect(0),
    ]
    return harmless, [close, lambda: node().during(pick(lib.Tracked).close), adopt]


def play(lib, seed):
    """Take 60 steps, and return how many of them succeed."""
    generator, kept = random.Random(seed), [lib.Node()]

    def pick(cls):
        return generator.choice([each for each in kept if isinstance(each, cls)])

    (harmless, closing), successes = steps(lib, pick), 0
    for _ in range(60):
        action = generator.choice(harmless + closing)
        were_open = [place for place, each in enumerate(kept) if isinstance(each, Pointer) and is_open(each)]
        with suppress(ClosedError, IndexError):
            kept.append(action())
            successes += 1
        assert action in closing or all(is_open(kept[place]) for place in were_open), seed
        if kept and generator.random() < 0.3:
            del kept[generator.randrange(len(kept))]
        for each in kept:
            with suppress(ClosedError):
                if isinstance(each, lib.Tracked):
                    assert each.check() if isinstance(each, lib.Node) else each.sound(), seed
                elif hasattr(each, "tolist"):
                    assert each.tolist() == [1, 2, 3, 4], seed
    return successes


@pytest.mark.parametrize("first", range(0, 600, 200))
def test_any_order(lib, first):
    gc.collect()
    gc.freeze()  # Each collection then looks only at what the test made.
    before, successes = live_objects(), 0
    for seed in range(first, first + 200):
        successes += play(lib, seed)
        while gc.collect():
            pass
        assert (seed, lib.misuses, lib.alive(), live_objects()) == (seed, 0, 0, before)
    assert successes > 200 * 60 / 3
