"""Decides where each class, enum and function is in Python.

A namespace is a package that loads its names on first use. Their definitions are in private modules, one for each
header, which import one another only for base classes and never in a cycle.
"""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import PurePosixPath

from tensorbind.rules import Class, naming

from .overloads import Style
from .surface import Surface

LIBRARY = "_library"
_RESERVED = {LIBRARY, "_thunks"}


@dataclass(frozen=True)
class Place:
    """Where something is defined, and what users call it."""

    module: str
    path: str
    public: str

    @property
    def short(self) -> str:
        return self.public.rpartition(".")[2]


class Places:
    """The place of every type that a surface defines or borrows."""

    def __init__(self, surface: Surface, package: str) -> None:
        self._surface, self._plan, self._root = surface, surface.plan, package
        self.types = {
            name: Place(module, path, _public(module, path))
            for name, (module, path) in self._plan.rules.foreign.items()
        }
        self.order: list[str] = []
        """The types that the package defines, each after its bases."""
        self.parents: dict[str, str] = {}
        """The class that offers each nested type."""
        self._modules: dict[tuple[str, str], str] = {}
        self._imports: dict[str, set[str]] = defaultdict(set)
        self._bases: dict[str, list[str]] = {}
        self._stand_ins: dict[str, type] = {}
        self._declarations = self._plan.model.records | self._plan.model.enums
        self._taken: dict[str, set[str]] = defaultdict(set)
        self._nested: dict[str, list[str]] = defaultdict(list)
        self._open: list[str] = []

        for namespace in self._plan.namespaces:
            outer, _, short = self.package(namespace).rpartition(".")
            self._taken[outer].add(short)
        for overload in surface.overloads:
            if overload.codes({}) and overload.style is not Style.CONSTRUCTOR:
                self._taken[self.container(overload.scope)].add(overload.name)
        defined = [name for name in self._declarations if name in surface.lifecycles or name in surface.enums]
        defined.sort(key=lambda name: (self._declarations[name].header, self._declarations[name].line, name))
        for name in defined:
            if (scope := self._declarations[name].scope) in surface.lifecycles:
                self.parents[name] = scope
                self._nested[scope].append(name)
        for name in defined:
            self._place(name)

    def package(self, scope: str) -> str:
        """Return the package of a namespace, or of the namespace around a class."""
        if not scope:
            return self._root
        if scope in self._plan.classes:
            return self.package(self._plan.classes[scope].record.scope)
        outer, _, short = scope.rpartition("::")
        name = self._plan.namespaces.get(scope, {}).get("name", naming.identifier(short))
        return f"{self.package(outer)}.{name}".rstrip(".")

    def container(self, scope: str) -> str:
        """Return what holds the members of a scope: a class by its native name, or a package."""
        return scope if scope in self._plan.classes else self.package(scope)

    def module(self, package: str, header: str) -> str:
        """Return the module for a header's part of a namespace."""
        if (package, header) not in self._modules:
            *folders, stem = (
                re.sub(r"\W", "_", part) for part in PurePosixPath(header or "base").with_suffix("").parts
            )
            name, used = f"_{stem.lstrip('_')}", {*_RESERVED, *self._taken[package]}
            while name in used:
                name = f"_{folders.pop().lstrip('_')}{name}" if folders else f"{name}_"
            self._taken[package].add(name)
            self._modules[package, header] = f"{package}.{name}"
        return self._modules[package, header]

    def header_of(self, module: str) -> str:
        """Return the header that a module is for."""
        return next(header for (_, header), name in self._modules.items() if name == module).partition("//")[0]

    def bases(self, name: str) -> list[str]:
        """Return the bases that a class has in Python: as many of its own as Python can put in one order."""
        if name not in self._bases:
            nearest = list(dict.fromkeys(self._bound_bases(self._plan.classes[name])))
            indirect = {
                each.record.name for base in nearest for each in self._plan.classes.ancestors(self._plan.classes[base])
            }
            bases = [base for base in nearest if base not in indirect]
            for base in bases:
                self.bases(base)
            while name not in self._stand_ins:
                try:
                    self._stand_ins[name] = type("StandIn", tuple(self._stand_ins[base] for base in bases), {})
                except TypeError:
                    bases.pop()
            self._bases[name] = bases
        return self._bases[name]

    def _bound_bases(self, cls: Class) -> list[str]:
        found = []
        for base in self._plan.classes.bases(cls):
            is_bound = base.record.name in self._surface.lifecycles or base.record.name in self._plan.rules.foreign
            found += [base.record.name] if is_bound else self._bound_bases(base)
        return found

    def _place(self, name: str) -> None:
        """Define a type at the top of a module, after all that it and the types inside it derive from."""
        if name in self.types or name in self._open:
            return
        if parent := self.parents.get(name):
            self._place(parent)
            if name in self.types:
                return
        self._open.append(name)
        family: list[str] = []
        self._gather(name, family)
        self._open.pop()
        declaration = self._declarations[name]
        needed = {self.types[base].module for each in family for base in self._bases_of(each) if base not in family}
        module = self._acyclic(self.package(declaration.scope), declaration.header, needed)
        for each in family:
            self.types[each] = self._name(each, module, is_top=each == name)
        self.order += family

    def _gather(self, name: str, family: list[str]) -> None:
        """List a type and those that can be defined inside it. The others are defined later, and attached."""
        for base in self._bases_of(name):
            if base not in family:
                self._place(base)
        family.append(name)
        for inner in self._nested[name]:
            siblings = {each for each in family if self.parents.get(each) == name}
            if inner not in self.types and all(
                base in siblings or self._is_free(base) for base in self._bases_of(inner)
            ):
                self._gather(inner, family)

    def _is_free(self, name: str) -> bool:
        """Whether a type can be defined without any of those that are being defined."""
        if name in self.types:
            return True
        around = [self.parents[name]] if name in self.parents else []
        return name not in self._open and all(map(self._is_free, [*around, *self._bases_of(name)]))

    def _bases_of(self, name: str) -> list[str]:
        return self.bases(name) if name in self._plan.classes else []

    def _acyclic(self, package: str, header: str, needed: set[str]) -> str:
        module = self.module(package, header)
        while any(each != module and self._reaches(each, module) for each in needed):
            module = self.module(package, header := f"{header}//more")
        self._imports[module] |= needed - {module}
        return module

    def _reaches(self, start: str, goal: str) -> bool:
        return start == goal or any(self._reaches(each, goal) for each in self._imports[start])

    def _name(self, name: str, module: str, *, is_top: bool) -> Place:
        declaration, parent = self._declarations[name], self.parents.get(name)
        options = self._plan.classes[name].options if name in self._plan.classes else self._plan.enums[name]
        package = self.package(declaration.scope)
        own = naming.instance(declaration.short)
        if parent is None and declaration.scope in self._plan.classes:  # inside a class that is not bound here
            own = f"{naming.instance(self._plan.classes[declaration.scope].record.short)}_{own}"
        short = self._claim(
            parent or package, options.get("name") or (naming.member if parent else naming.identifier)(own)
        )
        if parent is None:
            return Place(module, short, f"{package}.{short}")
        outer = self.types.get(parent)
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
