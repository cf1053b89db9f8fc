"""Turns fields and variables into getters and setters, and constants into literals."""

import math
from collections.abc import Iterator
from dataclasses import replace

from tensorbind.crossings import PYTHON_OBJECT, literal
from tensorbind.model import Constant, Field, Kind, Traits, Type
from tensorbind.rules import Class, Classes, DataPlan, Role, Signature, Slot, naming, passing

from . import fields
from .functions import Functions
from .overloads import Overload, Style


def python_name(plan: DataPlan, classes: Classes) -> str:
    """Name a field or constant in Python."""
    spell = naming.member if plan.declaration.scope in classes else naming.identifier
    return str(plan.options.get("name") or spell(plan.declaration.short))


def literal_value(constant: Constant) -> int | float | str | None:
    """Return the value of a constant that Python can simply spell."""
    value, kind = constant.value, constant.type.kind
    if kind is Kind.ENUM or (isinstance(value, float) and not math.isfinite(value)):
        return None
    if isinstance(value, str):
        return value if constant.type.inner and constant.type.target.kind is Kind.CHAR else None
    if kind is Kind.BOOL and value is not None:
        return bool(value)
    return value if kind in {Kind.CHAR, Kind.INT, Kind.FLOAT} else None


class Access:
    """Makes the getter of a field or variable, and its setter if it has one."""

    def __init__(self, functions: Functions, classes: Classes, plan: DataPlan, cls: Class | None) -> None:
        self._functions, self._classes, self._plan, self._cls = functions, classes, plan, cls
        data = plan.declaration
        self._place = f"self->{data.short}" if cls else data.name if getattr(data, "macro", False) else f"::{data.name}"
        self._fields = {each.short: each for each in cls.record.fields} if cls else {}

    def overloads(self) -> Iterator[Overload]:
        """Yield the two."""
        plan = self._plan
        name, data = python_name(plan, self._classes), plan.declaration
        getter = Overload(data, plan.getter, data.scope, name, Style.GETTER, reason=plan.options.get("skip", ""))
        if data.type.kind is Kind.POINTER and self._classes.like(data.type.target) == "PyObject":
            getter.reason = getter.reason or PYTHON_OBJECT
        yield getter if getter.reason else self._getter(getter, plan.getter)
        if getter.code and plan.setter and self._is_assignable(_element(data.type)[0]):
            setter = Overload(data, plan.setter, data.scope, name, Style.SETTER, is_declared=False)
            yield self._functions.build(setter, self._assignment(plan.setter), verb="set")

    def _getter(self, overload: Overload, signature: Signature) -> Overload:
        slot, type_, place = signature.result, self._plan.declaration.type, self._place
        leave = gives = ""
        if type_.kind is Kind.ARRAY:
            element, count = _element(type_)
            slot.type, slot.length, slot.allocated, slot.nullable = element.pointer(), str(count or ""), True, False
            place = f"({slot.type}){place}"
            if self._cls and element.kind is not Kind.POINTER:
                leave = "call.in_const = tb::is_const_object(call.argument(0));"
            if element.kind is Kind.CHAR and not slot.form:
                slot.length = slot.length and f"strnlen({slot.local}, {count})"
            elif element.kind not in {Kind.POINTER, Kind.RECORD} or self._is_plain(element):
                slot.form = slot.form or "raw"
        elif length := self._plan.options.get("length"):
            slot.length, slot.allocated = f"self->{length}" if length in self._fields else length, True
        elif slot.user_data:
            place = f"tb::WithData<{type_.plain}>{{{place}, self->{slot.user_data}}}"
        elif self._cls and self._classes.of(type_):
            slot.form, place = "member", f"const_cast<{slot.type}>({place})"
        elif self._cls and type_.kind is Kind.RECORD and slot.type.is_reference:
            slot.type = replace(type_, const=True).reference()
        elif self._cls and type_.points_to(Kind.RECORD, Kind.VOID) and self._plan.setter:
            leave = f"if (call.give_assigned(&{place}, {literal(overload.name)}, {place})) return;"
        elif self._cls and slot.form != "raw" and (size := fields.size_of_text(self._plan, self._cls)):
            extent = f"self->{size.field}, {str(size.is_exact).lower()}"
            text = f"{place}, {literal(overload.name)}, {extent}, {str(slot.form == 'bytes').lower()}"
            gives = f"call.give(tb::dump_text_field(call, {text}));"
        if not self._cls and fields.is_replaceable(self._plan, self._classes):
            leave = "call.lease(Py_None);"
        return self._functions.build(overload, place, verb="get", leave=leave, gives=gives)

    def _assignment(self, signature: Signature) -> str:
        slot, type_, place = signature.parameters[0], self._plan.declaration.type, self._place
        index, holder = ("1", "0") if self._cls else ("0", "tb::kForever")
        statement = f"{place} = $args"
        if type_.kind is Kind.ARRAY:
            element, count = _element(type_)
            slot.type, slot.length, slot.nullable, slot.directed = element.pointer(), "0", False, True
            exactly = "false" if element.kind is Kind.CHAR else "true"
            statement, type_ = f"tb::copy_into(call, ({slot.type}){place}, {count}, tb_value, {exactly})", element
        elif length := self._plan.options.get("length"):
            slot.length, slot.directed, statement = length, True, f"{place} = value"
            if length in self._fields:
                slot.length = "count"
                signature.parameters.append(Slot("count", self._fields[length].type, "count", role=Role.LENGTH))
                statement += f"; self->{length} = count"
        elif slot.user_data:
            statement = f"{place} = value; self->{slot.user_data} = data"
            signature.parameters.append(Slot("data", self._fields[slot.user_data].type, "data", role=Role.USER_DATA))
            slot.user_data = "data"
        elif type_.points_to(Kind.CHAR):
            slot.directed = True
        name = literal(python_name(self._plan, self._classes))
        if fields.is_replaceable(self._plan, self._classes):
            statement = f"tb::replace({'call.argument(0)' if self._cls else 'Py_None'}, {place}, {name}, $args)"
        slot.holder = "self" if self._cls and self._classes.like(type_) in {"std::function", "std::unique_ptr"} else ""
        if not passing.is_indirect(type_, self._classes) or slot.holder:
            return statement
        is_copy = self._classes.of(type_) is not None
        return f"{statement}; call.retain_in_field({index}, {holder}, &{place}, {name}{', true' * is_copy})"

    def _is_plain(self, type_: Type) -> bool:
        return (cls := self._classes.of(type_)) is not None and cls.has(Traits.PLAIN)

    def _is_assignable(self, type_: Type) -> bool:
        data = self._plan.declaration
        if isinstance(data, Field) and data.type.kind is Kind.ARRAY and not data.type.size:
            return False
        cls = self._classes.get(type_.name) if type_.kind is Kind.RECORD else None
        if cls is None:
            return not type_.const
        return cls.has(Traits.ASSIGNABLE) or (bool(cls.like) and cls.has(Traits.MOVABLE))


def _element(type_: Type) -> tuple[Type, int]:
    """Return the innermost element of an array and how many it has. Anything else is its own only element."""
    if type_.kind is not Kind.ARRAY:
        return type_, 1
    element, count = _element(type_.target)
    return element, count * type_.size
