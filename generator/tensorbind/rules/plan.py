"""The plan: every declaration of a model, with what rules and inference decide for it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import Any

from tensorbind.model import (
    VOID,
    Constant,
    Declaration,
    Field,
    Function,
    FunctionKind,
    Kind,
    Model,
    Parameter,
    Traits,
    Type,
)

from . import c_classes, effects, forms, marks, overruns, ownership, roles, stated, texts
from .classes import Class, Classes
from .deleters import Deleters
from .endings import Endings
from .guesses import Guess
from .library import Library
from .loading import Rules
from .managers import Managers
from .matching import Matcher
from .signatures import Effect, Role, Signature, Slot


@dataclass(eq=False)
class FunctionPlan:
    """A function, method or constructor."""

    declaration: Function
    signature: Signature
    options: Mapping[str, Any]
    method_of: Class | None = None
    """The class that a free function is also a method of."""
    method_name: str = ""
    constructs: Class | None = None
    """The class that a free function is also a constructor of."""
    deletes: Class | None = None
    converts_to: Class | None = None
    """The class to which it converts a value implicitly."""
    forms: list[Signature] = field(default_factory=list)
    """Other ways in which Python may call it."""


@dataclass(eq=False)
class DataPlan:
    """A field, a variable or a constant."""

    declaration: Field | Constant
    options: Mapping[str, Any]
    getter: Signature
    setter: Signature | None


class Plan:
    """Applies rules to a model. Raises `UserError` if one matches nothing."""

    def __init__(self, model: Model, rules: Rules) -> None:
        self.model, self.rules = model, rules
        self._matcher = Matcher(rules)
        self.classes = Classes(model, self._matcher)
        endings = Endings(model, self.classes)
        deleters = Deleters(model, self.classes, endings)
        self._managers = Managers(self.classes, endings)
        self._endings = endings.by_function | self._managers.endings
        self._library = Library(model, self.classes)
        self.functions = [self._free_function(each) for each in model.functions]
        self.made_by_functions = {each.constructs for each in self.functions}
        self.methods = {
            name: [self._function(each, cls) for each in cls.record.methods] for name, cls in self.classes.items()
        }
        self.fields = {
            name: [self._data(each, cls) for each in cls.record.fields] for name, cls in self.classes.items()
        }
        self.constants = [self._data(each, None) for each in model.constants]
        self.enums = {name: self._matcher.options("enum", name) for name in model.enums}
        self.namespaces = {name: self._matcher.options("namespace", name) for name in self._namespaces()}
        for each in model.unsupported:
            self._matcher.rules({"macro": "constant"}.get(each.kind, "function"), each.name)
        self._matcher.check_all_matched()
        self.guesses = self._guesses(deleters)
        self.converters: dict[str, list[FunctionPlan]] = {}
        for function in chain(self.functions, *self.methods.values()):
            function.converts_to = self._converts_to(function)
            if function.converts_to:
                self.converters.setdefault(function.converts_to.record.name, []).append(function)

    def _guesses(self, deleters: Deleters) -> dict[Declaration, list[Guess]]:
        found: dict[Declaration, list[Guess]] = {
            cls.record: [doubt.about("class", cls.record.name)] for cls, doubt in deleters.doubts.items()
        }
        functions = list(chain(self.functions, *self.methods.values()))
        overloads = Counter(each.declaration.name for each in functions)
        for each in functions:
            scope = {"taking": stated.parameter_types(each.signature)} if overloads[each.declaration.name] > 1 else None
            found[each.declaration] = [
                *(doubt.about("function", each.signature.name, scope) for doubt in each.signature.doubts),
                *(doubt.about("function", one.name) for one in _callbacks(each.signature) for doubt in one.doubts),
            ]
        return found

    def has_enum(self, name: str) -> bool:
        """Whether an enum gets a Python class."""
        enum = self.model.enums[name]
        parent = self.classes.get(enum.scope)
        return enum.accessible and bool(enum.values) and "skip" not in self.enums[name] and not (parent and parent.like)

    def is_hashable(self, name: str) -> bool:
        """Whether Python can hash a class or an enum: it has a `hash()`, or no `==`."""
        cls = self.classes.get(name)
        for each in (cls, *self.classes.ancestors(cls)) if cls else ():
            methods = {method.declaration.short for method in self.methods.get(each.record.name, ())}
            if "hash" in methods:
                return True
            if "operator==" in methods or each.record.name in self._compared_by_functions:
                return False
        return True

    @cached_property
    def _compared_by_functions(self) -> set[str]:
        operators = (each.declaration for each in self.functions if each.declaration.short == "operator==")
        return {parameter.type.referent.name for each in operators for parameter in each.parameters}

    def _converts_to(self, plan: FunctionPlan) -> Class | None:
        function, inputs = plan.declaration, plan.signature.inputs
        is_implicit = plan.options.get("implicit", function.kind is not FunctionKind.FREE and not function.explicit)
        if not is_implicit or function.access != "public" or "skip" in plan.options:
            return None
        if function.conversion:
            return self.classes.of(function.result.referent)
        made = self.classes[function.scope] if function.kind is FunctionKind.CONSTRUCTOR else plan.constructs
        takes_one = bool(inputs) and all(slot.default for slot in inputs[1:])
        if (
            made is None
            or not takes_one
            or made.has(Traits.ABSTRACT)
            or inputs[0].type.referent.name == made.record.name
        ):
            return None
        return made

    def _namespaces(self) -> list[str]:
        model = self.model
        declarations = (*model.records.values(), *model.enums.values(), *model.functions, *model.constants)
        scopes = {each.scope for each in (*declarations, *model.aliases, *model.unsupported)} | {self.rules.macros_in}
        parts = [scope.split("::") for scope in scopes if scope and scope not in model.records and "<" not in scope]
        return sorted({"::".join(each[:end]) for each in parts for end in range(1, len(each) + 1)} - set(model.records))

    def infer(self, signature: Signature) -> Signature:
        """Complete a signature that no rule names."""
        roles.infer(signature, self.classes)
        self._add_callbacks(signature)
        ownership.infer(signature, self.classes, self._managers)
        return signature

    def callback(self, function: Type, name: str, *, carrier: str | None = None) -> Signature:
        """Plan a callback. `carrier` is the name under which its user data is passed beside it."""
        signature = Signature.of(name, function.target, *function.parameters)
        signature.is_callback = True
        stated.apply(signature, self._matcher.rules("function", name), self._matcher)
        candidates = [slot for slot in signature.parameters if roles.is_user_data(slot.type)]
        if carrier is not None and candidates:
            slot = next((each for each in candidates if each.name == carrier), candidates[-1])
            slot.role, slot.length, slot.directed = Role.USER_DATA, "", True
        roles.infer(signature, self.classes)
        self._add_callbacks(signature)
        ownership.infer_for_callback(signature, self.classes)
        return signature

    def _add_callbacks(self, signature: Signature) -> None:
        for slot in signature.slots:
            self._add_callback(slot, f"{signature.name}.{slot.name}")

    def _add_callback(self, slot: Slot, name: str) -> None:
        function = roles.function_type(slot.type, self.classes)
        if function and slot.form != "raw":
            slot.callback = self.callback(function, name, carrier=slot.user_data or None)
            slot.callback.once = slot.holder == "once" and bool(slot.user_data)

    def _function(self, function: Function, cls: Class | None, made: Class | None = None) -> FunctionPlan:
        is_constructor = function.kind is FunctionKind.CONSTRUCTOR
        own = cls.record.type if cls else VOID
        signature = Signature.of(
            function.name,
            own.pointer() if is_constructor else function.result,
            *function.parameters,
            self_=replace(own, const=function.const) if function.kind is FunctionKind.METHOD else None,
        )
        signature.comment, signature.constructs = function.comment, is_constructor or made is not None
        signature.blocks = not function.trivial and not (cls and cls.options.get("quick"))
        scopes = (*cls.names, own.template) if cls else ()
        in_bases = [
            f"{scope}::{base.record.short.partition('<')[0] if is_constructor else function.short}"
            for base in (self.classes.ancestors(cls) if cls else ())
            for scope in (*base.names, base.record.type.template)
            if scope
        ]
        names = (function.name, *(f"{each}::{function.short}" for each in scopes if each))
        rules = stated.apply(signature, self._matcher.rules("function", *names, in_bases=in_bases), self._matcher)
        subject = c_classes.subject(function, self.classes)
        if subject and function.name in subject.options.get("status", {}).values():
            first = signature.parameters[0]
            first.form = "" if first.type.target.const else "object"
        if any(self.classes.like(slot.type.target) == "PyObject" for slot in signature.slots if slot.type.inner):
            signature.blocks = False
        options = self._matcher.merged(rules)
        if subject and c_classes.is_closer(function, subject):
            first = signature.parameters[0]
            first.role, first.directed, first.length, first.effect = Role.INPUT, True, "", Effect.NONE
            first.ownership, first.evidence = "consumed", "this is its deleter"
        else:
            marks.apply(signature, function, self._library)
            effects.apply(signature, self._endings.get(function))
        self.infer(signature)
        texts.infer(signature, self._library)
        allows_forms = options.get("extra_forms", True)
        if allows_forms and (is_constructor or function.short.isidentifier()):
            overruns.infer(signature, self.classes, is_overridden=function.virtual)
            signature, *others = forms.of(signature, is_overridden=function.virtual)
        else:
            signature, *others = forms.only(signature, measures=allows_forms)
        return FunctionPlan(function, signature, options, forms=others)

    def _free_function(self, function: Function) -> FunctionPlan:
        options = self._matcher.options("function", function.name)
        made = self.classes.behind(function.result) if not function.result.is_reference else None
        if made and not options.get("constructor", c_classes.is_constructor(function, made)):
            made = None
        plan = self._function(function, None, made)
        plan.constructs = made
        subject = c_classes.subject(function, self.classes)
        if subject and c_classes.is_closer(function, subject):
            plan.deletes = subject
        elif "method_of" in options:
            plan.method_of = self._class_for(function, options["method_of"])
        elif subject and c_classes.is_c_struct(subject) and function.short.isidentifier():
            first = plan.signature.parameters[0]
            plan.method_of = subject if first.role is Role.INPUT and not first.length else None
        if plan.method_of:
            plan.method_name = options.get("method_name") or c_classes.method_name(function, plan.method_of)
        return plan

    def _class_for(self, function: Function, name: str) -> Class | None:
        found = self.classes.named(name) if name else None
        if name and found is None:
            rule = next(each for each in self._matcher.rules("function", function.name) if "method_of" in each.options)
            raise rule.error(f"method_of names {name}, which is no class.")
        return found

    def _data(self, data: Field | Constant, cls: Class | None) -> DataPlan:
        names = [f"{scope}::{data.short}" for scope in cls.names] if cls else [data.name]
        options = self._matcher.options("field" if cls else "constant", *names)
        type_ = data.type
        own = cls.record.type if cls else None
        is_object = type_.kind is Kind.RECORD and not self.classes.like(type_).endswith("_view")
        by_reference = is_object and not (isinstance(data, Constant) and data.macro)
        getter = Signature.of(
            data.name, type_.reference() if by_reference else type_, self_=own and replace(own, const=True)
        )
        setter = Signature.of(data.name, VOID, Parameter("value", type_), self_=own)
        for slot in (getter.result, setter.parameters[0]):
            slot.form = next((form for form in ("bytes", "raw") if options.get(form)), "")
            slot.nullable = type_.kind is Kind.POINTER or self.classes.like(type_).endswith(("_ptr", "function"))
            slot.user_data = options.get("user_data", "")
            slot.ownership, slot.evidence = "value", "its type"
            self._add_callback(slot, data.name)
        getter.blocks = setter.blocks = False
        getter.owners = setter.owners = ["self"] if cls else []
        if type_.kind is Kind.POINTER or self.classes.of(type_):
            getter.result.ownership, getter.result.evidence = "borrowed", "it is a field"
        setter.parameters[0].bits = data.bits if isinstance(data, Field) else 0
        is_fixed = type_.const or type_.is_reference or options.get("readonly") or getattr(data, "macro", False)
        return DataPlan(data, options, getter, None if is_fixed else setter)


def _callbacks(signature: Signature) -> Iterator[Signature]:
    for slot in signature.slots:
        if slot.callback:
            yield from (slot.callback, *_callbacks(slot.callback))
