"""Which crossing serves which type. Each module lists its own in `KINDS`."""

from tensorbind.rules import Plan

from . import callbacks, containers, numbers, objects, pointers, smart_pointers, statuses, text
from .base import Way

_MODULES = (callbacks, containers, numbers, objects, pointers, smart_pointers, statuses, text)


def way_for(plan: Plan) -> Way:
    """Return the way from which all crossings of a plan start."""
    return Way(plan, {kind: cross for module in _MODULES for kind, cross in module.KINDS.items()})
