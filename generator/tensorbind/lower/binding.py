"""The binding: what Python will see, and through which thunks. Writers only read it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tensorbind.rules import Plan

from .classes import BoundClass
from .members import Members
from .names import Names
from .overloads import Overload
from .scopes import Scopes


@dataclass(frozen=True)
class Layout:
    """Where a package goes, and what it says of itself."""

    package: str
    """Its full name, such as `outer.shapes`."""
    before_loading: str = ""
    """A `module:function` that loads the native libraries."""
    credit: str = ""
    """A sentence on where the docstrings come from."""
    since: Mapping[str, str] = field(default_factory=dict)
    """The release in which a full Python name first came, for its docstring."""

    @property
    def extension(self) -> str:
        """The full name of the compiled module."""
        return f"{self.package}._thunks"


@dataclass(frozen=True, eq=False)
class Binding:
    """One package."""

    plan: Plan
    layout: Layout
    members: Members
    names: Names
    scopes: Scopes
    classes: Mapping[str, BoundClass]
    matchers: Mapping[str, Sequence[str]]
    """By the symbol of each thunk that competes with others for a call, what ranks its arguments."""
    unlinked: Mapping[Overload, str] = field(default_factory=dict)
    """The native symbol that each of some overloads lacks."""
    uncallable: Mapping[Overload, str] = field(default_factory=dict)
    """Why Python cannot make the arguments of each of some others."""
