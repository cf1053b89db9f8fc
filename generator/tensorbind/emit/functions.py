"""Turns functions, methods and constructors into overloads."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from tensorbind.crossings import Argument, Crossing, Downcall, Thunk, UnbindableError, Way, literal, reference
from tensorbind.model import VOID, Function, FunctionKind
from tensorbind.rules import Class, FunctionPlan, Role, Signature, Slot, naming

from . import operators
from .overloads import Code, Overload, Style, Symbols

_GIVE_SELF = "call.give(Py_NewRef(call.argument(0)));"


def python_name(plan: FunctionPlan) -> str | None:
    """Name a function or method in Python."""
    function = plan.declaration
    if "name" in plan.options:
        return str(plan.options["name"])
    if function.conversion or operators.symbol(function):
        return operators.python_name(function)
    name = naming.instance(function.short + function.template_arguments)
    return naming.identifier(name) if function.kind is FunctionKind.FREE else naming.member(name)


class Functions:
    """Makes the overloads of one plan."""

    def __init__(self, way: Way, symbols: Symbols) -> None:
        self._way, self._symbols = way, symbols
        self._classes = way.classes
        self._recipes: dict[Overload, tuple[str, str]] = {}

    def build(
        self,
        overload: Overload,
        invocation: str,
        *,
        verb: str = "call",
        enter: str = "",
        leave: str = "",
        gives: str = "",
    ) -> Overload:
        """Give an overload its code, or else the reason why it has none."""
        try:
            thunk = Downcall(self._way, overload.signature, invocation, enter=enter, leave=leave, gives=gives).thunk
        except UnbindableError as error:
            overload.reason = str(error)
        else:
            overload.code = self.code(overload, thunk, verb)
            self._recipes[overload] = (invocation, leave)
        return overload

    def code(self, overload: Overload, thunk: Thunk, verb: str) -> Code:
        """Name an overload's thunk."""
        scope, name = overload.scope, overload.name
        own = naming.instance(self._classes[scope].record.short) if scope in self._classes else ""
        title = own if name == "__init__" else f"{own}.{name}".lstrip(".")
        symbol = self._symbols.new(verb, scope if name == "__init__" else f"{scope} {name}")
        return Code(symbol, title, thunk, overload.declaration.header)

    def free(self, plan: FunctionPlan, deleter: Code | None) -> Iterator[Overload]:
        """Yield a free function, and then the members that it is too. `deleter` is set if it is a class's."""
        function, name = plan.declaration, python_name(plan)
        if operators.symbol(function) and "name" not in plan.options:
            yield self._free_operator(plan, name)
            return
        overload = Overload(function, plan.signature, function.scope, name or "", Style.FUNCTION)
        if reason := self._refusal(plan):
            yield replace(overload, reason=reason)
        elif plan.deletes and deleter:
            yield self._closer(overload, plan.deletes, deleter)
        else:
            yield self.build(overload, self._invocation(plan))
        variants = self.variants(plan, overload)
        yield from variants
        for each in (overload, *variants) if overload.code else ():
            if plan.method_of:
                first = each.signature.inputs[:1]
                takes_it = any(self._classes.behind(slot.type) is plan.method_of and not slot.length for slot in first)
                style, scope = Style.METHOD if takes_it else Style.FUNCTION, plan.method_of.record.name
                yield replace(each, scope=scope, name=naming.member(plan.method_name), style=style, is_declared=False)
        if overload.code and plan.constructs:
            constructor = self._constructor(plan, plan.constructs, self._invocation(plan))
            yield from (replace(constructor, is_declared=False), *self.variants(plan, constructor))

    def member(self, plan: FunctionPlan, cls: Class) -> Overload:
        """Make a method or a constructor."""
        function, name = plan.declaration, python_name(plan)
        if function.kind is FunctionKind.CONSTRUCTOR:
            return self._constructor(plan, cls, f"new tb::Id<{cls.record.type}>($args)")
        style = Style.METHOD if function.kind is FunctionKind.METHOD else Style.FUNCTION
        overload = Overload(function, plan.signature, cls.record.name, name or "", style)
        if reason := self._refusal(plan) or ("Python has no such operator" if name is None else ""):
            return replace(overload, reason=reason)
        leave = f"tb::call_base(call, {literal(overload.name)});" * function.virtual
        if function.access != "public":
            return self._protected(overload, function, cls, leave)
        return self._maybe_operator(overload, function, self._invocation(plan), leave)

    def variants(self, plan: FunctionPlan, overload: Overload) -> list[Overload]:
        """Make the other forms of a function."""
        is_constructor = overload.style is Style.CONSTRUCTOR
        if overload not in self._recipes or (plan.declaration.access != "public" and not is_constructor):
            return []
        invocation, leave = self._recipes[overload]
        forms = (
            self._constructor(replace(plan, signature=each), self._classes[overload.scope], invocation)
            if is_constructor
            else self.build(replace(overload, signature=each, code=None), invocation, leave=leave)
            for each in plan.forms
        )
        return [replace(each, is_declared=False, is_variant=True) for each in forms if each.code]

    def tell_apart(self, overloads: list[Overload]) -> None:
        """Where overloads of one name differ only in what they write, have Python pass the type that it wants."""
        alike = defaultdict(list)
        for each in overloads:
            if each.code and each in self._recipes and each.style is not Style.CONSTRUCTOR and not each.is_variant:
                required = (argument for argument in each.code.thunk.arguments if argument.default is None)
                alike[tuple(argument.annotation for argument in required)].append((each, each.code))
        for twins in alike.values():
            if len({code.thunk.returns.removesuffix(" | None") for _, code in twins}) == 1:
                continue
            for each, code in twins:
                written = [slot for slot in each.signature.parameters if slot.role is Role.OUTPUT]
                if written and not any(slot.form == "held" for slot in written):
                    invocation, leave = self._recipes[each]
                    code.thunk = Downcall(self._way, each.signature, invocation, leave=leave, selects=True).thunk

    @staticmethod
    def _refusal(plan: FunctionPlan) -> str:
        if any("__va_list" in str(each.type) for each in plan.declaration.parameters):
            return "Python cannot make a va_list"
        return str(plan.options.get("skip", ""))

    def _invocation(self, plan: FunctionPlan) -> str:
        function, signature = plan.declaration, plan.signature
        if signature.calls:
            first = ["self"] * bool(signature.self_) + ["$args"] * bool(signature.parameters)
            return f"{signature.calls}({', '.join(first)})"
        name = f"operator {function.result}" if function.conversion else function.short + function.template_arguments
        if function.kind is FunctionKind.METHOD:
            return f"{'std::move(*self).' if function.qualifier == '&&' else 'self->'}{name}($args)"
        if function.friend:
            return f"{name}($args)"
        scope = f"::{function.scope}" if function.scope else ""
        if function.kind is FunctionKind.STATIC:
            scope = f"tb::Id<{self._classes[function.scope].record.type}>"
        return f"({scope}::{name})($args)"  # The brackets keep out a macro of the same name.

    def _constructor(self, plan: FunctionPlan, cls: Class, invocation: str) -> Overload:
        overload = Overload(plan.declaration, plan.signature, cls.record.name, "__init__", Style.CONSTRUCTOR)
        if reason := self._refusal(plan) or ("a rule makes the class abstract" * bool(cls.options.get("abstract"))):
            return replace(overload, reason=reason)
        enter = f"tb::begin_construction(call, tb::bound<{cls.record.type}>);"
        is_native = plan.declaration.kind is FunctionKind.CONSTRUCTOR
        gives = f"call.out<tb::Owned<{cls.record.type}, tb::kNew>>({plan.signature.result.local});" * is_native
        return self.build(overload, invocation, verb="new", enter=enter, gives=gives)

    def _closer(self, overload: Overload, cls: Class, deleter: Code) -> Overload:
        own, name = cls.record.type, overload.signature.parameters[0].python
        argument = Argument(name, reference(own.name), f"tb::Self<{own}>::match", ownership="consumed")
        line = f"tb::free_object(call, tb::bound<{own}>, {deleter.symbol});"
        overload.code = self.code(
            overload, Thunk((argument,), "None", (line,), Crossing("", "", types=(own.name,))), "call"
        )
        overload.code.needs = (f'extern "C" tb::Function {deleter.symbol};',)
        return overload

    def _protected(self, overload: Overload, function: Function, cls: Class, leave: str) -> Overload:
        """Reach a protected virtual method, so that a Python subclass can call its base."""
        opener, own = self._symbols.new("open", function.name), cls.record.type
        parameters = ", ".join(str(each.type) for each in function.parameters)
        member = f"{function.result} (tb::Id<{own}>::*)({parameters}){' const' * function.const}"
        required = [replace(slot, default=None) for slot in overload.signature.parameters]
        overload.signature = replace(overload.signature, parameters=required)
        self.build(overload, f"(self->*static_cast<{member}>(&{opener}::{function.short}))($args)", leave=leave)
        if overload.code:
            overload.code.needs = (f"struct {opener} : tb::Id<{own}> {{ using tb::Id<{own}>::{function.short}; }};",)
        return overload

    def _maybe_operator(self, overload: Overload, function: Function, invocation: str, leave: str = "") -> Overload:
        symbol = operators.symbol(function)
        overload.is_operator = (
            symbol in operators.BINARY and overload.name.startswith("__") and operators.operands(function) == 2
        )
        changes_self = symbol in operators.IN_PLACE or overload.name in {"assign", "increment", "decrement"}
        if not (symbol and changes_self):
            return self.build(overload, invocation, leave=leave)
        overload.signature = replace(
            overload.signature, result=Slot("return", VOID, role=Role.OUTPUT, ownership="value")
        )
        self.build(overload, invocation, leave=leave, gives=_GIVE_SELF)
        if overload.code:
            overload.code.thunk = replace(overload.code.thunk, returns="Self")
        return overload

    def _free_operator(self, plan: FunctionPlan, name: str | None) -> Overload:
        """Make it a method of the class on its left, or else of that on its right."""
        function, symbol = plan.declaration, operators.symbol(plan.declaration)
        overload = Overload(
            function, plan.signature, function.scope, f"operator_{(name or '').strip('_')}", Style.FUNCTION
        )
        if reason := self._refusal(plan) or ("Python has no such operator" if name is None else ""):
            return replace(overload, reason=reason)
        left, right = (self._operand(function, index) for index in (0, 1))
        if right and symbol == "<<" and function.parameters[0].type.referent.template == "std::basic_ostream":
            return self._printer(overload, right)
        if left and name:
            overload = replace(overload, scope=left.record.name, name=name, style=Style.METHOD)
        elif right and symbol in operators.ARITHMETIC:
            name = f"__r{operators.ARITHMETIC[symbol]}__"
            overload = replace(overload, scope=right.record.name, name=name, style=Style.METHOD, is_reflected=True)
        return self._maybe_operator(overload, function, self._invocation(plan))

    def _operand(self, function: Function, index: int) -> Class | None:
        found = (self._classes.of(each.type.referent) for each in function.parameters[index : index + 1])
        cls = next(found, None)
        return cls if cls and cls.record.listed and cls.record.name not in self._way.plan.rules.foreign else None

    def _printer(self, overload: Overload, cls: Class) -> Overload:
        own = replace(cls.record.type, const=True)
        signature = self._way.plan.infer(Signature.of(overload.signature.name, self_=own))
        overload = replace(overload, signature=signature, scope=cls.record.name, name="__str__", style=Style.METHOD)
        signature.blocks = False
        self.build(
            overload, "std::ostringstream text; text << *self", gives="call.out<tb::String<std::string>>(text.str());"
        )
        if overload.code:
            overload.code.thunk, overload.code.needs = (
                replace(overload.code.thunk, returns="str"),
                ("#include <sstream>",),
            )
        return overload
