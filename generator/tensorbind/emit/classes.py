"""Writes Python classes and enums."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from tensorbind.crossings import CONVERTIBLE, Argument, literal, reference
from tensorbind.model import Constant, Enum, Function, Traits
from tensorbind.rules import Class, naming
from tensorbind.rules.classes import MESSAGE_ROOT

from . import data, docstrings, protocols
from .contents import Contents, Scope
from .definitions import Stub, Writer
from .functions import python_name
from .imports import Imports
from .overloads import Group
from .places import Place
from .rendering import render

_REPR_METHODS = ("DebugString", "ToString", "to_string")
_SELF = (Argument("self"),)


class ScopeWriter:
    """Writes the members of classes and namespaces into one module."""

    def __init__(self, contents: Contents, imports: Imports, since: Mapping[str, str]) -> None:
        self._contents, self._imports, self._since = contents, imports, since
        self._places, self._plan = contents.places, contents.plan

    def member(self, container: str, name: str, writer: Writer) -> str:
        """Write anything but a type."""
        scope, since = self._contents.scopes[container], self._since.get(self._contents.public(container, name))
        if name in scope.enumerators:
            enum, value = scope.enumerators[name]
            return writer.constant(name, f"{self._places.types[enum.name].short}.{naming.enumerator(value.name)}", [])
        if isinstance(constant := getattr(scope.literals.get(name), "declaration", None), Constant):
            found = data.literal_value(constant)
            return writer.constant(name, _python_literal(found), docstrings.of_declaration(constant, since))
        if name in scope.getters:
            return writer.data(scope.getters[name], scope.setters.get(name), since)
        return writer.callable(scope.callables[name], since)

    def type(self, name: str, hidden: Collection[str] = ()) -> str:
        """Write a class or an enum, inside a class that defines the `hidden` names."""
        place = self._places.types[name]
        own, since = place.path.rpartition(".")[2], self._since.get(place.public)
        if enum := self._plan.model.enums.get(name):
            return self._enum(own, enum, since, hidden)
        cls, scope = self._plan.classes[name], self._contents.scopes[name]
        return render(
            "python/class.py",
            name=own,
            bases=self._bases(cls, scope, hidden),
            doc=docstrings.quoted(docstrings.of_declaration(cls.record, since)),
            members=list(self._members(cls, scope, Writer(self._imports, scope.names, in_class=True))),
        )

    def _enum(self, name: str, enum: Enum, since: str | None, hidden: Collection[str]) -> str:
        values = (
            f"{naming.enumerator(each.name)} = {each.value}\n{docstrings.of_enumerator(each)}".rstrip()
            for each in enum.values
        )
        doc = docstrings.quoted(docstrings.of_declaration(enum, since))
        return render(
            "python/class.py",
            name=name,
            bases=[self._imports.annotation("Enum", hidden)],
            doc=doc,
            members=["\n".join(values)],
        )

    def _bases(self, cls: Class, scope: Scope, hidden: Collection[str]) -> list[str]:
        place, bases = self._places.types[cls.record.name], []
        inherited = {base.options.get("mixin") for base in self._plan.classes.ancestors(cls)}
        if (mixin := cls.options.get("mixin")) and mixin not in inherited:
            module, _, name = mixin.partition(":")
            bases.append(self._imports.name(module, name, hidden, at_run_time=True))
        natives = [name for name in self._places.bases(cls.record.name) if name not in self._contents.lost]
        for base in (self._places.types[name] for name in natives):
            is_sibling = (
                base.module == place.module
                and "." in base.path
                and base.path.rpartition(".")[0] == place.path.rpartition(".")[0]
            )
            shadows = () if base.module == place.module else hidden
            bases.append(base.short if is_sibling else self._imports.place(base, shadows, at_run_time=True))
        if not natives:
            bases.append(
                self._imports.annotation("NativeMessage" if cls.record.name == MESSAGE_ROOT else "Pointer", hidden)
            )
        if any(not group.overloads[0].signature.self_ for group in scope.setters.values()):
            bases.append(f"metaclass={self._imports.annotation('WithVariables', hidden)}")
        return bases

    def _members(self, cls: Class, scope: Scope, writer: Writer) -> Iterator[str]:
        name, own = cls.record.name, self._places.types[cls.record.name]
        settings = [
            "__slots__ = ()",
            f"_native = _lib.{self._contents.surface.descriptors[name].removeprefix('tb_')}()",
        ]
        settings += ["_blocks = True"] * bool(cls.options.get("blocks"))
        settings += [f"_messages = {literal(self._plan.rules.messages)}"] * (name == MESSAGE_ROOT)
        yield "\n".join(settings)
        inside = {
            short: inner
            for short, inner in scope.types.items()
            if self._places.types[inner].path == f"{own.path}.{short}"
        }
        yield from (self.type(inner, scope.names) for inner in inside.values())
        elsewhere = {short: self._places.types[inner] for short, inner in scope.types.items() if short not in inside}
        yield from (self._alias(short, place, writer) for short, place in (elsewhere | scope.aliases).items())
        if constants := [self.member(name, each, writer) for each in (*scope.enumerators, *scope.literals)]:
            yield "\n".join(constants)
        yield from self._convertible(cls, writer)
        yield self._constructor(cls, scope, writer)
        yield from (
            self.member(name, each, writer) for each in (*scope.getters, *scope.callables) if each != "__init__"
        )
        yield from self._protocols(scope, writer)

    def _convertible(self, cls: Class, writer: Writer) -> Iterator[str]:
        converters = self._plan.converters.get(cls.record.name, ())
        for each in [each for each in converters if each.declaration.conversion][:1]:
            method = writer.function(python_name(each) or "", Stub(_SELF, reference(cls.record.name)), [])
            doc = docstrings.quoted(["An object that converts to this class implicitly."])
            yield render(
                "python/class.py", name=CONVERTIBLE, bases=[writer.spell("Protocol")], doc=doc, members=[method]
            )

    def _alias(self, name: str, place: Place, writer: Writer) -> str:
        for_checkers = f"{name}: {writer.spell('TypeAlias')} = {self._imports.place(place, writer.hidden)}"
        return writer.typed(
            for_checkers, f"{name} = {writer.spell('Alias')}({literal(place.module)}, {literal(place.path)})", []
        )

    def _constructor(self, cls: Class, scope: Scope, writer: Writer) -> str:
        group = scope.callables.get("__init__")
        if group is None:
            return writer.function(
                "__init__",
                Stub((*_SELF, Argument("*args", "object"), Argument("**kwargs", "object")), "None"),
                [],
                f"self._refuse_construction({literal(self._refusal(cls))})",
            )
        setters: dict[str, Group] = {}
        for each in reversed([cls, *self._plan.classes.ancestors(cls)]):
            found = self._contents.scopes[each.record.name].setters
            setters |= {
                name: setter for name, setter in found.items() if setter.overloads[0].signature.self_ and name != "self"
            }
        if setters and not group.chooses and not group.overloads[0].declaration.text:
            return writer.keyword_constructor(group, setters)
        return self.member(cls.record.name, "__init__", writer)

    def _refusal(self, cls: Class) -> str:
        if cls.has(Traits.ABSTRACT):
            return "it is abstract"
        return "it has no constructor that Python can call, so get one from the library"

    def _protocols(self, scope: Scope, writer: Writer) -> Iterator[str]:
        """Offer `len`, `hash` and `repr` through the methods that C++ has for them."""

        def gives(name: str, returns: str) -> bool:
            thunks = (code.thunk for code in scope.callables[name].codes) if name in scope.callables else ()
            return any(
                each.returns == returns and [one.name for one in each.arguments if one.default is None] == ["self"]
                for each in thunks
            )

        sizes = scope.callables["size"].overloads if "size" in scope.callables else ()
        if any(isinstance(each.declaration, Function) and protocols.is_size(each.declaration) for each in sizes):
            yield writer.function("__len__", Stub(_SELF, "int"), [], "return self.size()")
        if gives("hash", "int"):
            yield writer.function("__hash__", Stub(_SELF, "int"), [], "return self.hash()")
        if method := next(
            (each for each in self._plan.rules.repr_methods or _REPR_METHODS if gives(each, "str")), None
        ):
            yield writer.function("__repr__", Stub(_SELF, "str"), [], f"return self._repr_from(self.{method})")
        indexes = scope.callables["__getitem__"].overloads if "__getitem__" in scope.callables else ()
        if (
            indexes
            and "__iter__" not in scope.callables
            and not any(each.signature.inputs[0].bound for each in indexes)
        ):
            yield "__iter__ = None  # Python would index it without end."


def _python_literal(value: object) -> str:
    return literal(value) if isinstance(value, str) and value.isprintable() else ascii(value)
