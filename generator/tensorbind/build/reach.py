"""Finds which thunks would run into a missing symbol.

Every function and variable has a section of its own, so the relocations are a graph of what uses what, inline code
included. Each missing symbol spreads backwards along it until it meets a thunk. It stops there: a thunk that names
another, as a constructor names its deleter, works without it.
"""

from collections.abc import Collection, Sequence

import numpy as np

from tensorbind.emit.native import Piece

from .elf import Elf, Indexes

_CLEAN = np.iinfo(np.int64).max


def missing_by_thunk(objects: Sequence[Elf], missing: Collection[str], pieces: Sequence[Piece]) -> dict[str, str]:
    """Map each thunk that reaches a missing symbol to the nearest one."""
    if not missing:
        return {}
    graph = _Graph(objects, missing)
    thunks = {name: graph.nodes[name] for piece in pieces for name in piece.thunks if name in graph.nodes}
    # Of two that are equally near, the less used says more about the thunk.
    uses = np.bincount(graph.targets, minlength=graph.size)
    ranked = sorted(missing, key=lambda name: (uses[graph.nodes[name]], name))
    labels = graph.spread([graph.nodes[name] for name in ranked], stops=thunks.values())
    found = {name: ranked[labels[node]] for name, node in thunks.items() if labels[node] != _CLEAN}
    for piece in pieces:
        broken = [name for name in piece.thunks if name in found]
        sound = [name for name in piece.thunks if name in thunks and name not in found]
        if broken and sound:  # Within a piece, one thunk does depend on another that it names.
            others = {*thunks.values()} - {thunks[name] for name in broken + sound}
            labels = graph.spread([thunks[name] for name in broken], stops=others)
            found |= {name: found[broken[labels[thunks[name]]]] for name in sound if labels[thunks[name]] != _CLEAN}
    return dict(sorted(found.items()))


class _Graph:
    """A node for each section of each object and for each missing symbol, and an edge for each relocation."""

    def __init__(self, objects: Sequence[Elf], missing: Collection[str]) -> None:
        *starts, end = np.cumsum([0, *(each.section_count for each in objects)]).tolist()
        self.size = end + len(missing)
        self.nodes = {name: end + index for index, name in enumerate(missing)}
        for start, each in reversed(list(zip(starts, objects, strict=True))):  # The linker keeps the first definition.
            self.nodes |= {name: start + section for name, section in each.definitions.items()}
        users, targets = [], []
        for start, each in zip(starts, objects, strict=True):
            homes = start + each.homes
            homes[list(each.names)] = [self.nodes.get(name, start) for name in each.names.values()]
            sections, symbols = each.references()
            users.append(start + sections)
            targets.append(homes[symbols])
        self.users, self.targets = np.concatenate(users), np.concatenate(targets)

    def spread(self, sources: Sequence[int], stops: Collection[int]) -> Indexes:
        """Label each node with the index of the nearest source that it reaches, by no path through a stop."""
        labels = np.full(self.size, _CLEAN)
        labels[sources] = np.arange(len(sources))
        passable = ~np.isin(self.targets, list(stops))
        users, targets = self.users[passable], self.targets[passable]
        while (fresh := (labels[targets] != _CLEAN) & (labels[users] == _CLEAN)).any():
            np.minimum.at(labels, users[fresh], labels[targets[fresh]])
        return labels
