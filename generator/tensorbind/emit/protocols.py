"""Members that no header declares: implicit constructors, iteration, item assignment and protobuf's exchange."""

from collections.abc import Iterator
from dataclasses import replace

from tensorbind.crossings import Argument, Crossing, Thunk
from tensorbind.model import VOID, Function, FunctionKind, Kind, Parameter, Traits
from tensorbind.rules import Class, FunctionPlan, Plan, Signature
from tensorbind.rules.classes import MESSAGE_ROOT

from .functions import Functions
from .overloads import Overload, Style

_MAP_METHODS = {"find", "count", "contains"}


def implicit_constructor(plan: Plan, cls: Class) -> FunctionPlan | None:
    """Return the default constructor that the compiler provides, unless a C function makes the class."""
    record = cls.record
    if record.has_constructors or cls.by_value or cls in plan.made_by_functions:
        return None
    if any(each.kind is FunctionKind.CONSTRUCTOR and not each.parameters for each in record.methods):
        return None
    # The compiler calls no abstract class constructible, so go by what its bases declare.
    is_possible = cls.has(Traits.ABSTRACT) and all(_takes_nothing(base) for base in plan.classes.ancestors(cls))
    return _default_constructor(plan, cls) if is_possible or cls.has(Traits.DEFAULT_CONSTRUCTIBLE) else None


def _takes_nothing(cls: Class) -> bool:
    constructors = [each for each in cls.record.methods if each.kind is FunctionKind.CONSTRUCTOR]
    return not constructors or any(all(parameter.default for parameter in each.parameters) for each in constructors)


def _default_constructor(plan: Plan, cls: Class) -> FunctionPlan:
    record = cls.record
    declaration = Function(short=record.short, scope=record.name, header=record.header, kind=FunctionKind.CONSTRUCTOR)
    signature = Signature.of(declaration.name, record.type.pointer())
    signature.constructs, signature.blocks = True, not cls.has(Traits.PLAIN) and not cls.options.get("quick")
    return FunctionPlan(declaration, plan.infer(signature), {})


def bound_indexes(plan: Plan, cls: Class) -> None:
    """Keep `operator[]` of a sequence within its `size()`."""
    methods = plan.methods[cls.record.name]
    names = {each.declaration.short for each in methods if each.declaration.access == "public"}
    if names & _MAP_METHODS or not any(is_size(each.declaration) for each in methods):
        return
    for each in methods:
        for slot in each.signature.parameters if each.declaration.short == "operator[]" else ():
            slot.bound = slot.bound or ("self->size()" if slot.type.kind is Kind.INT else "")


def is_size(function: Function) -> bool:
    """Whether it is a `size()` that any object can be asked."""
    is_getter = function.const and function.access == "public" and not function.parameters
    return function.short == "size" and is_getter and function.result.kind is Kind.INT


def of_listed(functions: Functions, plan: Plan, cls: Class) -> Iterator[Overload]:
    """Yield `__iter__` and `__setitem__`."""
    record = cls.record
    if element := record.element:
        is_constant = any(each.short == "begin" and each.const for each in record.methods)
        is_mutable = element.kind is Kind.REFERENCE and not element.target.const and bool(plan.classes.behind(element))
        for const in [False] * (is_mutable or not is_constant) + [True] * is_constant:
            item = replace(element.target, const=True).reference() if const and is_mutable else element
            signature = plan.infer(Signature.of(f"{record.name}::begin", item, self_=replace(record.type, const=const)))
            signature.result.form, signature.result.nullable, signature.blocks = "range", False, False
            for begin in (each.signature for each in plan.methods[record.name] if each.declaration.short == "begin"):
                signature.requires, signature.checks = begin.requires, begin.checks
            overload = Overload(record, signature, record.name, "__iter__", Style.METHOD, is_declared=False)
            yield functions.build(overload, "*self", verb="iterate")
    for each in plan.methods[record.name]:
        function, item = each.declaration, each.declaration.result
        is_writable = item.kind is Kind.REFERENCE and not item.target.const and "skip" not in each.options
        if function.short == "operator[]" and function.access == "public" and is_writable:
            index = each.signature.parameters[0]
            parameters = (Parameter(index.name, index.type), Parameter("item", item.target))
            signature = plan.infer(Signature.of(function.name, VOID, *parameters, self_=record.type))
            signature.parameters[0].bound, signature.blocks = index.bound, False
            signature.parameters[1].holder = "self" if item.target.kind is Kind.POINTER else ""
            overload = Overload(function, signature, record.name, "__setitem__", Style.METHOD, is_declared=False)
            yield functions.build(overload, f"(*self)[{index.local}] = std::move(item)", verb="assign")


def of_message(functions: Functions, plan: Plan, cls: Class) -> Iterator[Overload]:
    """Yield what `runtime.Message` needs."""
    record = cls.record
    if record.name == MESSAGE_ROOT:
        overload = Overload(
            record, Signature.of(record.name), record.name, "_exchange", Style.METHOD, is_declared=False
        )
        lines = (f"tb::exchange_message<{record.type}>(call);",)
        arguments = (Argument("self"), Argument("data", "bytes | None"))
        thunk = Thunk(arguments, "tuple[str, bytes]", lines, Crossing("", "", types=(record.name,)))
        overload.code = functions.code(overload, thunk, "call")
        yield overload
    elif cls.has(Traits.DEFAULT_CONSTRUCTIBLE):
        overload = functions.member(_default_constructor(plan, cls), cls)
        yield replace(overload, declaration=record, name="_construct_blank", is_declared=False)
