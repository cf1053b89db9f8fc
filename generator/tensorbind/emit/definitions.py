"""Writes Python functions, properties and variables."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from tensorbind.crossings import DEFAULT, Argument, union

from . import docstrings
from .imports import Imports, wrapped
from .overloads import Group, Style
from .rendering import render

_MOST_STUBS = 100  # Type checkers compare every pair, and give up on more.


@dataclass(frozen=True)
class Stub:
    """A signature, as Python declares it."""

    arguments: tuple[Argument, ...]
    returns: str


def stubs(group: Group) -> list[Stub]:
    """Return the signatures that Python can tell apart. A method's object is `self`, and has no annotation."""
    is_bound = any(each.style is not Style.FUNCTION for each in group.overloads)
    found: dict[object, Stub] = {}
    for overload, code in sorted(
        zip(group.overloads, group.codes, strict=True), key=lambda pair: _generality(pair[1].thunk.arguments)
    ):
        arguments, returns = code.thunk.arguments[:: -1 if overload.is_reflected else 1], code.thunk.returns
        if is_bound and overload.style is Style.FUNCTION:
            continue  # A static overload of a method is there, but no annotation can say so.
        if is_bound and arguments:
            arguments = (
                Argument("self"),
                *(replace(each, name="self_") if each.name == "self" else each for each in arguments[1:]),
            )
        key = tuple((each.annotation, each.default is None) for each in arguments)
        twin = found.setdefault(key, Stub(arguments, "None" if overload.style is Style.CONSTRUCTOR else returns))
        if overload.style is not Style.CONSTRUCTOR and twin.returns != returns:
            found[key] = Stub(twin.arguments, union(twin.returns, returns))
    return list(found.values())


def _declared(group: Group, found: list[Stub]) -> list[int]:
    """Return the position of the one signature of which all the others are variants, if there is one."""
    own = [(each, code) for each, code in zip(group.overloads, group.codes, strict=True) if not each.is_variant]
    if len(own) != 1 or len(found) < 2:
        return []
    [(overload, code)] = own
    [stub] = stubs(Group([overload], [code], [code]))
    return [position for position, each in enumerate(found) if each.arguments == stub.arguments]


def _generality(arguments: tuple[Argument, ...]) -> int:
    """Rank a signature, as a type checker takes the first that fits: a bool is an int, which is a float."""
    return sum(
        {"bool": 0, "int": 2, "float": 3}.get(each.annotation, 1 + each.annotation.count("|") * 2) for each in arguments
    )


@dataclass(frozen=True)
class Writer:
    """Writes the definitions of one module or class, in which the `hidden` names mean something else."""

    imports: Imports
    hidden: Collection[str] = ()
    in_class: bool = False

    def spell(self, annotation: str) -> str:
        """Spell an annotation."""
        return self.imports.annotation(annotation, self.hidden)

    def function(self, name: str, stub: Stub, doc: list[str], *body: str, decorators: Collection[str] = ()) -> str:
        """Write one `def`."""
        parts: list[str] = []
        for each in stub.arguments:
            parts += ["*"] * (each.keyword_only and "*" not in parts)
            default = self.spell("DEFAULT") if each.default == DEFAULT else each.default
            declared = f"{each.name}: {self.spell(each.annotation)}" if each.annotation else each.name
            parts.append(f"{declared} = {default}" if default else declared)
        head = wrapped(f"def {name}", parts, f" -> {self.spell(stub.returns)}:")
        return render("python/function.py", decorators=decorators, head=head, doc=docstrings.quoted(doc), body=body)

    def callable(self, group: Group, since: str | None) -> str:
        """Write a function, method or constructor, with its overloads."""
        first, doc, found = group.overloads[0], docstrings.of_overloads(group.overloads, since), stubs(group)
        is_static = self.in_class and all(each.style is Style.FUNCTION for each in group.overloads)
        decorators = [self.spell("staticmethod")] * is_static
        if first.name in {"__eq__", "__ne__"}:
            found = [Stub((Argument("self"), Argument("other", "object")), "bool")]
        elif first.name == "__iter__":
            found = [Stub(found[0].arguments, found[0].returns.replace("list[", "Iterator[", 1))]
        is_mixed = len({each.style for each in group.overloads}) > 1
        if len(found) == 1 and not is_mixed:
            return self.function(first.name, found[0], doc, self._call(group, found[0]), decorators=decorators)
        overloaded = [self.spell("overload"), *decorators]
        parts = [
            self.function(first.name, each, [], decorators=overloaded)
            for each in found
            if 1 < len(found) <= _MOST_STUBS
        ]
        returns = "None" if first.name == "__init__" else "Any"
        shapes = {tuple((one.name, one.default, one.keyword_only) for one in each.arguments) for each in found}
        if len(shapes) == 1 and not is_mixed:
            anything = Stub(
                tuple(replace(each, annotation=each.annotation and "Any") for each in found[0].arguments), returns
            )
            call = self._call(group, anything)
        else:
            anything = Stub((Argument("*args", "Any"), Argument("**kwargs", "Any")), returns)
            call = self._statement(group, anything, f"(args{'[::-1]' * first.is_reflected}, kwargs)")
            decorators += [f"{self.spell('as_declared')}({position})" for position in _declared(group, found)]
        return "\n".join([*parts, self.function(first.name, anything, doc, call, decorators=decorators)])

    def _call(self, group: Group, stub: Stub) -> str:
        arguments = stub.arguments[:: -1 if group.overloads[0].is_reflected else 1]
        if not group.chooses:
            return self._statement(group, stub, wrapped("", [each.name for each in arguments], "", indent=40))
        positional = [each.name for each in arguments if not each.keyword_only]
        keywords = ", ".join(f'"{each.name}": {each.name}' for each in arguments if each.keyword_only)
        passed = f"({', '.join(positional)}{',' * (len(positional) == 1)})"
        return self._statement(group, stub, f"({passed}, {f'{{{keywords}}}' if keywords else None})")

    def _statement(self, group: Group, stub: Stub, arguments: str) -> str:
        call = f"_lib.{group.entry}{arguments}"
        if group.overloads[0].name == "__iter__":
            call = f"{self.imports.annotation('iter')}({call})"
        return call if stub.returns == "None" and not group.overloads[0].is_operator else f"return {call}"

    def data(self, getter: Group, setter: Group | None, since: str | None) -> str:
        """Write a field as a property, and a variable as a descriptor."""
        overload, returns = getter.overloads[0], getter.codes[0].thunk.returns
        name, doc = overload.name, docstrings.of_overloads(getter.overloads, since)
        if not overload.signature.self_:
            annotation = self.spell(f"ClassVar[{returns}]" if self.in_class else returns)
            functions = ", ".join(f"_lib.{group.entry}" for group in (getter, setter) if group)
            return self.typed(f"{name}: {annotation}", f"{name} = {self.spell('Variable')}({functions})", doc)
        read = Stub((Argument("self"),), returns)
        parts = [self.function(name, read, doc, self._call(getter, read), decorators=[self.spell("property")])]
        for group in filter(None, [setter]):
            write = stubs(group)[0]
            parts.append(self.function(name, write, [], self._call(group, write), decorators=[f"{name}.setter"]))
        return "\n\n".join(parts)

    def constant(self, name: str, value: str, doc: list[str]) -> str:
        """Write a constant."""
        return f"{name}: {self.spell('Final')} = {value}\n{docstrings.quoted(doc)}".rstrip()

    def typed(self, for_checkers: str, at_run_time: str, doc: list[str]) -> str:
        """Write what type checkers are to see in one way, and Python in another."""
        lines = [for_checkers, *filter(None, [docstrings.quoted(doc)])]
        return render("python/typed.py", flag=self.spell("TYPE_CHECKING"), lines=lines, statement=at_run_time)

    def keyword_constructor(self, group: Group, setters: Mapping[str, Group]) -> str:
        """Write the constructor of a plain struct."""
        arguments = [
            Argument(name, stubs(each)[0].arguments[1].annotation, default=DEFAULT) for name, each in setters.items()
        ]
        assign = wrapped("self._assign_fields", [f"{name}={name}" for name in setters], "", indent=8)
        doc = ["Make one with these fields. The others are zero, or as the header initialises them."]
        return self.function(
            "__init__", Stub((Argument("self"), *arguments), "None"), doc, f"_lib.{group.entry}(self)", assign
        )
