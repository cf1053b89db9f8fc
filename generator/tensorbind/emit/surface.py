"""Gathers all that a package offers: its classes and enums, and every overload with its thunk."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from tensorbind.crossings import references, way_for
from tensorbind.model import Constant, FunctionKind, Traits
from tensorbind.rules import Class, DataPlan, FunctionPlan, Plan

from . import data, lifecycle, protocols
from .functions import Functions
from .lifecycle import Lifecycle
from .overloads import Code, Overload, Style, Symbols
from .subclasses import Subclasses, is_overridable


class Surface:
    """What a plan turns into, before the compiler has had its say."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self._classes = plan, plan.classes
        self._way, self._symbols = way_for(plan), Symbols()
        self._functions = Functions(self._way, self._symbols)
        self.subclasses = Subclasses(self._way, self._symbols, self._functions)
        self.overloads: list[Overload] = []
        self.literals: list[DataPlan] = []
        self.lifecycles: dict[str, Lifecycle] = {}
        """For each class that the package defines."""
        self.enums: set[str] = set()
        self.converters: dict[FunctionPlan, Overload] = {}

        self._want(name for name, each in (plan.model.records | plan.model.enums).items() if each.listed)
        self._want(alias.target for alias in plan.model.aliases if not self.excuse(alias.scope))
        for cls in self._classes.values():
            self._add_members(cls)
        for function in plan.functions:
            self._add_function(function)
        for constant in plan.constants:
            self._add_constant(constant)
        self._tell_apart()
        self._want_what_is_used()
        self.descriptors = {name: self._symbols.new("class", name) for name in self._classes if name in self.lifecycles}

    def excuse(self, scope: str) -> str:
        """Say why the members of a class or namespace are not bound."""
        cls = self._classes.get(scope)
        options = cls.options if cls else self.plan.namespaces.get(scope, {})
        if "skip" in options:
            return str(options["skip"])
        if cls and cls.like:
            return f"{scope} crosses as a Python value"
        if cls and options.get("opaque"):
            return f"a rule makes {scope} opaque"
        if scope in self.plan.rules.foreign:
            return f"{scope} belongs to a package that this one builds on"
        outer = cls.record.scope if cls else scope.rpartition("::")[0]
        return self.excuse(outer) if scope and outer not in self._classes else ""

    def codes(self) -> Iterator[Code]:
        """Yield every thunk, some more than once."""
        for overload in self.overloads:
            yield from overload.codes({})
        for each in self.lifecycles.values():
            yield from each.codes

    def _want(self, names: Iterable[str]) -> None:
        """Have the package define these classes and enums, with their bases and the classes around them."""
        for name in names:
            if name in self.lifecycles or name in self.enums or name in self.plan.rules.foreign:
                continue
            if name in self.plan.model.enums and self.plan.has_enum(name):
                self.enums.add(name)
                self._want([self.plan.model.enums[name].scope])
            elif (
                (cls := self._classes.get(name))
                and not cls.like
                and cls.record.accessible
                and "skip" not in cls.options
            ):
                self.lifecycles[name] = lifecycle.of(cls, self._way, self._symbols)
                self._want([cls.record.scope, *(base.record.name for base in self._classes.ancestors(cls))])
                if self._classes.is_message(cls):
                    self.overloads += protocols.of_message(self._functions, self.plan, cls)

    def _want_what_is_used(self) -> None:
        overrides = filter(None, self.subclasses.overrides.values())
        self._want([name for each in overrides for name in each.used.types])
        for code in list(self.codes()):
            thunk = code.thunk
            self._want([*thunk.used.types, *references(thunk.signature("")), *references(" ".join(thunk.used.needs))])

    def _add(self, overloads: Iterable[Overload], excuse: str, plan: FunctionPlan | None = None) -> None:
        for overload in overloads:
            if excuse:
                self.overloads += [
                    replace(overload, code=None, subclass_code=None, reason=excuse)
                ] * overload.is_declared
                continue
            self.overloads.append(overload)
            if plan and plan.converts_to and (plan.declaration.conversion or overload.style is Style.CONSTRUCTOR):
                self.converters[plan] = overload

    def _add_members(self, cls: Class) -> None:
        name, excuse = cls.record.name, self.excuse(cls.record.name)
        if not cls.record.listed:
            return
        protocols.bound_indexes(self.plan, cls)
        for method in self.plan.methods[name]:
            self._add(self._member(method, cls), excuse, method)
        for field in self.plan.fields[name]:
            self._add(data.Access(self._functions, self._classes, field, cls).overloads(), excuse)
        if implicit := protocols.implicit_constructor(self.plan, cls):
            self._add((replace(each, is_declared=False) for each in self._member(implicit, cls)), excuse)
        self._add(protocols.of_listed(self._functions, self.plan, cls), excuse)

    def _member(self, plan: FunctionPlan, cls: Class) -> list[Overload]:
        function, overridable = plan.declaration, is_overridable(cls, self._classes)
        is_constructor = function.kind is FunctionKind.CONSTRUCTOR
        is_for_subclasses = (
            function.access == "protected"
            and overridable
            and (is_constructor or (function.virtual and not function.variadic))
        )
        if function.access != "public" and not is_for_subclasses:
            return []
        overload = self._functions.member(plan, cls)
        overloads = [overload, *self._functions.variants(plan, overload)]
        for each in overloads if is_constructor and overload.code else ():
            if overridable and not self.excuse(cls.record.name):
                self.subclasses.add_constructor(each, cls)
            if function.access != "public" or cls.has(Traits.ABSTRACT):
                each.code, each.reason = None, "the class is abstract, and Python cannot subclass it"
        return overloads

    def _add_function(self, plan: FunctionPlan) -> None:
        self._want(cls.record.name for cls in (plan.deletes, plan.constructs, plan.method_of) if cls)
        own = self.lifecycles.get(plan.deletes.record.name) if plan.deletes else None
        for overload in list(self._functions.free(plan, own.deleter if own else None)):
            excuse = self.excuse(plan.declaration.scope) or self.excuse(overload.scope)
            self._add([overload], excuse, plan)

    def _add_constant(self, plan: DataPlan) -> None:
        constant, excuse = plan.declaration, self.excuse(plan.declaration.scope)
        if (
            isinstance(constant, Constant)
            and data.literal_value(constant) is not None
            and not excuse
            and "skip" not in plan.options
        ):
            self.literals.append(plan)
        else:
            self._add(data.Access(self._functions, self._classes, plan, None).overloads(), excuse)

    def _tell_apart(self) -> None:
        by_name = defaultdict(list)
        for overload in self.overloads:
            if overload.style not in {Style.GETTER, Style.SETTER}:
                by_name[overload.scope, overload.name].append(overload)
        for overloads in by_name.values():
            if len(overloads) > 1:
                self._functions.tell_apart(overloads)
