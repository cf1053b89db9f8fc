"""Whatever Python does, in whatever order, nothing is used after it is freed, freed twice, or left over."""

import gc
import random
from contextlib import suppress

import pytest

from tensorbind.errors import ClosedError
from tensorbind.runtime import PointerScope, Retainer


def steps(lib, pick):
    """Return things to do. What each gives is kept for later ones to pick."""

    def node():
        return pick(lib.Node)

    def adopt():
        parent, child = node(), node()
        with suppress(ValueError):  # It is borrowed, or something still holds it.
            if type(child) is lib.Node:  # A subclass stays open, and only C++ knows when it ends.
                parent.adopt(child)

    def listen():
        other = node()
        node().listen(lambda: other)

    def in_a_scope():
        with PointerScope():
            node().set_peer(lib.Node(node()))

    return [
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
        lambda: pick(lib.Tracked).close(),
        lambda: node().during(pick(lib.Tracked).close),
        adopt,
        listen,
        in_a_scope,
        lambda: gc.collect(0),
    ]


def play(lib, seed):
    generator, kept = random.Random(seed), [lib.Node()]

    def pick(cls):
        return generator.choice([each for each in kept if isinstance(each, cls)])

    actions = steps(lib, pick)
    for _ in range(60):
        with suppress(ClosedError, IndexError):
            kept.append(generator.choice(actions)())
        if kept and generator.random() < 0.3:
            del kept[generator.randrange(len(kept))]
        for each in kept:
            with suppress(ClosedError):
                if isinstance(each, lib.Tracked):
                    assert each.check() if isinstance(each, lib.Node) else each.sound(), seed
                elif hasattr(each, "tolist"):
                    assert each.tolist() == [1, 2, 3, 4], seed


@pytest.mark.parametrize("first", range(0, 600, 200))
def test_any_order(lib, first):
    gc.freeze()  # Each collection then looks only at what the test made.
    for seed in range(first, first + 200):
        play(lib, seed)
        while gc.collect():
            pass
        assert (seed, lib.misuses, lib.alive()) == (seed, 0, 0)
