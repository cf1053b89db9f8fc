"""Names each class and enum in Python, and decides where it is defined.

A namespace is a package that loads its names on first use. Their definitions are in private modules, one for each
header, which import one another only for base classes and never in a cycle.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import NamedTuple

from tensorbind.rules import Class, Plan, naming

from .members import Members
from .overloads import Style

LIBRARY = "_library"
_RESERVED = {LIBRARY, "_thunks"}


class Place(NamedTuple):
    """Where something is defined, and what users call it. One with no path is a package."""

    module: str
    path: str
    public: str

    @property
    def short(self) -> str:
        return self.public.rpartition(".")[2]


class ModuleNames:
    """Hands out the names of private modules, around those that each package has `taken`."""

    def __init__(self, taken: Mapping[str, set[str]], given: Mapping[tuple[str, str], str]) -> None:
        self.taken = defaultdict(set, {package: set(names) for package, names in taken.items()})
        self._given = dict(given)

    def copy(self) -> ModuleNames:
        return ModuleNames(self.taken, self._given)

    def name(self, package: str, header: str) -> str:
        """Return the module for a header's part of a namespace."""
        if (package, header) not in self._given:
            *folders, stem = (
                re.sub(r"\W", "_", part) for part in PurePosixPath(header or "base").with_suffix("").parts
            )
            name = f"_{stem.lstrip('_')}"
            while name in _RESERVED or name in self.taken[package]:
                name = f"_{folders.pop().lstrip('_')}{name}" if folders else f"{name}_"
            self.taken[package].add(name)
            self._given[package, header] = f"{package}.{name}"
        return self._given[package, header]

    def origin(self, module: str) -> tuple[str, str]:
        """Return the header and the package that a module is for."""
        return next(
            (header.partition("//")[0], package) for (package, header), name in self._given.items() if name == module
        )


@dataclass(frozen=True)
class Names:
    """The place of every type that a package defines or borrows, by its native name."""

    plan: Plan
    root: str
    types: Mapping[str, Place]
    order: Sequence[str]
    """The types that the package defines, each after its bases."""
    parents: Mapping[str, str]
    """The class that offers each nested type."""
    bases: Mapping[str, Sequence[str]]
    """As many of a class's own as Python can put in one order."""
    modules: ModuleNames

    def package(self, scope: str) -> str:
        """Return the package of a namespace, or of the namespace around a class."""
        if not scope:
            return self.root
        if scope in self.plan.classes:
            return self.package(self.plan.classes[scope].record.scope)
        outer, _, short = scope.rpartition("::")
        name = self.plan.namespaces.get(scope, {}).get("name", naming.identifier(short))
        return f"{self.package(outer)}.{name}".rstrip(".")

    def container(self, scope: str) -> str:
        """Return what holds the members of a scope: a class by its native name, or a package."""
        return scope if scope in self.plan.classes else self.package(scope)

    def public(self, container: str, name: str) -> str:
        """Return the full Python name of a member."""
        return f"{self.types[container].public if container in self.types else container}.{name}"


def assign(plan: Plan, members: Members, package: str) -> Names:
    """Give each type its place."""
    return _Namer(plan, members, package).names


class _Namer:
    def __init__(self, plan: Plan, members: Members, package: str) -> None:
        self._plan, self._members = plan, members
        self._types = {
            name: Place(module, path, _public(module, path)) for name, (module, path) in plan.rules.foreign.items()
        }
        self._order: list[str] = []
        self._parents: dict[str, str] = {}
        self._bases: dict[str, list[str]] = {}
        self.names = Names(plan, package, self._types, self._order, self._parents, self._bases, ModuleNames({}, {}))
        self._imports: dict[str, set[str]] = defaultdict(set)
        self._stand_ins: dict[str, type] = {}
        self._declarations, self._taken = plan.model.records | plan.model.enums, self.names.modules.taken
        self._nested: dict[str, list[str]] = defaultdict(list)
        self._open: list[str] = []

        for namespace in plan.namespaces:
            outer, _, short = self.names.package(namespace).rpartition(".")
            self._taken[outer].add(short)
        for overload in members.overloads:
            if overload.codes and overload.style is not Style.CONSTRUCTOR:
                self._taken[self.names.container(overload.scope)].add(overload.name)
        defined = [name for name in self._declarations if name in members.lifecycles or name in members.enums]
        defined.sort(key=lambda name: (self._declarations[name].header, self._declarations[name].line, name))
        for name in defined:
            if (scope := self._declarations[name].scope) in members.lifecycles:
                self._parents[name] = scope
                self._nested[scope].append(name)
        for name in defined:
            self._place(name)

    def _bases_of(self, name: str) -> list[str]:
        classes = self._plan.classes
        if name in classes and name not in self._bases:
            nearest = list(dict.fromkeys(self._bound_bases(classes[name])))
            indirect = {each.record.name for base in nearest for each in classes.ancestors(classes[base])}
            bases = [base for base in nearest if base not in indirect]
            for base in bases:
                self._bases_of(base)
            while name not in self._stand_ins:
                try:
                    self._stand_ins[name] = type("StandIn", tuple(self._stand_ins[base] for base in bases), {})
                except TypeError:
                    bases.pop()
            self._bases[name] = bases
        return self._bases.get(name, [])

    def _bound_bases(self, cls: Class) -> list[str]:
        found = []
        for base in self._plan.classes.bases(cls):
            is_bound = base.record.name in self._members.lifecycles or base.record.name in self._plan.rules.foreign
            found += [base.record.name] if is_bound else self._bound_bases(base)
        return found

    def _place(self, name: str) -> None:
        """Define a type at the top of a module, after all that it and the types inside it derive from."""
        if name in self._types or name in self._open:
            return
        if parent := self._parents.get(name):
            self._place(parent)
            if name in self._types:
                return
        self._open.append(name)
        family: list[str] = []
        self._gather(name, family)
        self._open.pop()
        declaration = self._declarations[name]
        needed = {self._types[base].module for each in family for base in self._bases_of(each) if base not in family}
        module = self._acyclic(self.names.package(declaration.scope), declaration.header, needed)
        for each in family:
            self._types[each] = self._name(each, module, is_top=each == name)
        self._order += family

    def _gather(self, name: str, family: list[str]) -> None:
        """List a type and those that can be defined inside it. The others are defined later, and attached."""
        for base in self._bases_of(name):
            if base not in family:
                self._place(base)
        family.append(name)
        for inner in self._nested[name]:
            siblings = {each for each in family if self._parents.get(each) == name}
            if inner not in self._types and all(
                base in siblings or self._is_free(base) for base in self._bases_of(inner)
            ):
                self._gather(inner, family)

    def _is_free(self, name: str) -> bool:
        """Whether a type can be defined without any of those that are being defined."""
        if name in self._types:
            return True
        around = [self._parents[name]] if name in self._parents else []
        return name not in self._open and all(map(self._is_free, [*around, *self._bases_of(name)]))

    def _acyclic(self, package: str, header: str, needed: set[str]) -> str:
        module = self.names.modules.name(package, header)
        while any(each != module and self._reaches(each, module) for each in needed):
            module = self.names.modules.name(package, header := f"{header}//more")
        self._imports[module] |= needed - {module}
        return module

    def _reaches(self, start: str, goal: str) -> bool:
        return start == goal or any(self._reaches(each, goal) for each in self._imports[start])

    def _name(self, name: str, module: str, *, is_top: bool) -> Place:
        declaration, parent = self._declarations[name], self._parents.get(name)
        options = self._plan.classes[name].options if name in self._plan.classes else self._plan.enums[name]
        package = self.names.package(declaration.scope)
        own = naming.instance(declaration.short)
        if parent is None and declaration.scope in self._plan.classes:  # inside a class that is not bound here
            own = f"{naming.instance(self._plan.classes[declaration.scope].record.short)}_{own}"
        short = self._claim(
            parent or package, options.get("name") or (naming.member if parent else naming.identifier)(own)
        )
        if parent is None:
            return Place(module, short, f"{package}.{short}")
        outer = self._types.get(parent)
        if outer is None:  # a base of the class around it
            return Place(module, (flat := self._claim(package, f"_{short}")), f"{package}.{flat}")
        path = (
            self._claim(package, f"_{outer.path.lstrip('_').replace('.', '_')}_{short}")
            if is_top
            else f"{outer.path}.{short}"
        )
        return Place(module, path, f"{outer.public}.{short}")

    def _claim(self, container: str, name: str) -> str:
        while name in self._taken[container]:
            name += "_"
        self._taken[container].add(name)
        return name


def _public(module: str, path: str) -> str:
    return f"{module.rpartition('.')[0]}.{path}"
