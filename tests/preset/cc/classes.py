"""A program that imports every class of `tfnative.cc`, and makes, prints and frees each that takes no arguments.

It names each class before it tries it, so that the last line tells which one ended the process.
"""

from types import ModuleType

from tensorbind.errors import MissingSymbolError
from tensorbind.runtime import Pointer, live_objects
from tfnative import cc


def classes(container, path):
    """Yield every class in a namespace or a class, under each of its names."""
    is_module = isinstance(container, ModuleType)
    for name in container._places if is_module else vars(container):
        try:
            member = getattr(container, name) if is_module else vars(container)[name]
        except MissingSymbolError:  # a variable
            continue
        if isinstance(member, type):
            yield f"{path}.{name}", member
        if isinstance(member, type) or (isinstance(member, ModuleType) and member.__name__ == f"{path}.{name}"):
            yield from classes(member, f"{path}.{name}")


def make(cls):
    try:
        made = cls()
    except TypeError:  # an abstract class can be made only as a subclass
        return type("Subclass", (cls,), {})()
    repr(made)
    return made


def outcome(cls):
    if not issubclass(cls, Pointer):
        return "imported"
    before = live_objects()
    try:
        made = make(cls)
    except (TypeError, MissingSymbolError):
        return "imported"
    during = live_objects()
    made.close()
    return "made" if (during, live_objects()) == (before + 1, before) else "miscounted"


if __name__ == "__main__":
    for path, cls in classes(cc, cc.__name__):
        print(path, end=" ", flush=True)
        print(outcome(cls))
