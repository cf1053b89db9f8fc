"""What each class and namespace holds, once the compiler has rejected what it will not take."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from tensorbind.model import Alias, Enum, Enumerator
from tensorbind.rules import DataPlan, naming

from . import data
from .overloads import Group, Overload, Style
from .places import Place, Places
from .surface import Surface


@dataclass
class Scope:
    """The members of a class or of a namespace, by their Python names."""

    types: dict[str, str] = field(default_factory=dict)
    enumerators: dict[str, tuple[Enum, Enumerator]] = field(default_factory=dict)
    literals: dict[str, DataPlan] = field(default_factory=dict)
    getters: dict[str, Group] = field(default_factory=dict)
    setters: dict[str, Group] = field(default_factory=dict)
    callables: dict[str, Group] = field(default_factory=dict)
    aliases: dict[str, Place] = field(default_factory=dict)
    """A place with no path is a package."""

    @property
    def names(self) -> set[str]:
        return {*self.types, *self.enumerators, *self.literals, *self.getters, *self.callables, *self.aliases}


class Contents:
    """The scope of each class, by its native name, and of each package."""

    def __init__(self, surface: Surface, places: Places, rejected: Mapping[str, str]) -> None:
        self.surface, self.places, self.plan = surface, places, surface.plan
        self.scopes: dict[str, Scope] = defaultdict(Scope)
        self.aliases: dict[Alias, tuple[str, Place]] = {}
        """The Python name of each alias that is offered, and what it stands for."""
        self.enumerators: dict[tuple[str, str], str] = {}
        """By enum and enumerator, the full Python name of each that is also offered beside its enum."""
        self.lost = {
            name: rejected[key] for name, symbol in surface.descriptors.items() if (key := f"{symbol}:bare") in rejected
        }
        """The classes that the compiler cannot even name."""
        self._add_overloads(rejected)
        for plan in surface.literals:
            self.scopes[places.container(plan.declaration.scope)].literals[
                data.python_name(plan, self.plan.classes)
            ] = plan
        for name in places.order:
            self._add_type(name)
        self._add_aliases()

    @property
    def groups(self) -> list[Group]:
        """All that Python calls."""
        return [
            group
            for scope in self.scopes.values()
            for kind in (scope.getters, scope.setters, scope.callables)
            for group in kind.values()
        ]

    def public(self, container: str, name: str) -> str:
        """Return the full Python name of a member."""
        return f"{self.places.types[container].public if container in self.places.types else container}.{name}"

    def place(self, container: str, name: str) -> Place:
        """Return where a member of a class or package is defined."""
        scope = self.scopes[container]
        if name in scope.aliases or name in scope.types:
            return scope.aliases.get(name) or self.places.types[scope.types[name]]
        if outer := self.places.types.get(container):
            return Place(outer.module, f"{outer.path}.{name}", self.public(container, name))
        if name in scope.enumerators:
            module = self.places.types[scope.enumerators[name][0].name].module
        else:
            member = scope.literals.get(name) or (scope.getters.get(name) or scope.callables[name]).overloads[0]
            module = self.places.module(container, member.declaration.header)
        return Place(module, name, self.public(container, name))

    def _add_overloads(self, rejected: Mapping[str, str]) -> None:
        found: dict[tuple[str, str, str], list[Overload]] = defaultdict(list)
        for overload in self.surface.overloads:
            kind = {Style.GETTER: "getters", Style.SETTER: "setters"}.get(overload.style, "callables")
            found[self.places.container(overload.scope), kind, overload.name].append(overload)
        for (container, kind, name), overloads in found.items():
            scope, group = self.scopes[container], Group.of(overloads, rejected)
            if group and (kind != "setters" or name in scope.getters):
                getattr(scope, kind)[name] = group
        for scope in self.scopes.values():
            for name in scope.getters.keys() & scope.callables.keys():  # a field, and a C function named as a method
                del scope.callables[name]

    def _add_type(self, name: str) -> None:
        if name in self.lost:
            return
        place = self.places.types[name]
        container = self.places.parents.get(name) or place.public.rpartition(".")[0]
        scope = self.scopes[container]
        scope.types[place.short] = name
        enum = self.plan.model.enums.get(name)
        if enum and not enum.scoped:
            spell, taken = naming.member if container in self.plan.classes else naming.identifier, scope.names
            for each in enum.values:
                if (short := spell(each.name)) not in taken:
                    scope.enumerators[short] = enum, each
                    self.enumerators[name, each.name] = self.public(container, short)

    def _add_aliases(self) -> None:
        for alias in self.plan.model.aliases:
            container = self.places.container(alias.scope)
            name = (naming.member if container in self.plan.classes else naming.identifier)(alias.short)
            target = None if self.surface.excuse(alias.scope) else self._target(alias.target)
            if target and not self._has(container, name):
                self.scopes[container].aliases[name] = target
                self.aliases[alias] = name, target
        if namespace := self.plan.rules.macros_in:
            root, package = self.places.package(""), self.places.package(namespace)
            for plan in self.plan.constants:
                name = data.python_name(plan, self.plan.classes)
                if getattr(plan.declaration, "macro", False) and self._has(root, name) and not self._has(package, name):
                    self.scopes[package].aliases[name] = self.place(root, name)

    def _has(self, container: str, name: str) -> bool:
        scope = self.scopes[container]
        return any(
            name in kind
            for kind in (scope.types, scope.enumerators, scope.literals, scope.getters, scope.callables, scope.aliases)
        )

    def _target(self, native: str) -> Place | None:
        if native in self.places.types:
            return None if native in self.lost else self.places.types[native]
        if native in self.plan.namespaces:
            return Place(package := self.places.package(native), "", package)
        scope, _, short = native.rpartition("::")
        if native in self.plan.classes or not (scope in self.plan.namespaces or not scope):
            return None
        container, name = self.places.package(scope), naming.identifier(short)
        return self.place(container, name) if self._has(container, name) else None
