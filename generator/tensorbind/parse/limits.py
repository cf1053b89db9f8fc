"""How deep declarations may nest. The later stages recurse over them."""

from graphlib import TopologicalSorter

from tensorbind.errors import UserError
from tensorbind.model import Model, Record

MOST_DEPTH = 100


def too_deep(what: str) -> UserError:
    """Return the refusal."""
    return UserError(f"the headers nest their {what} too deeply: the limit is {MOST_DEPTH} levels")


def check_scope(scope: str) -> None:
    """Refuse a declaration that is inside too many namespaces and classes."""
    if scope.partition("<")[0].count("::") >= MOST_DEPTH:
        raise too_deep("namespaces and classes")


def check_layouts(model: Model) -> None:
    """Refuse a class that has too many levels of bases and members."""
    parts = {name: [part for part in _parts(each) if part in model.records] for name, each in model.records.items()}
    depths: dict[str, int] = {}
    for name in TopologicalSorter(parts).static_order():
        depths[name] = 1 + max((depths[part] for part in parts[name]), default=0)
        if depths[name] > MOST_DEPTH:
            raise too_deep("bases and members")


def _parts(record: Record) -> list[str]:
    return [*(base.name for base in record.bases), *(type_.name for type_ in record.contents)]
