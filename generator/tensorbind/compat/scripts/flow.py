"""Follows a script's control flow for one release: what code it reaches, what is caught, and what variables hold."""

import ast
from collections import ChainMap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, NamedTuple

from .facts import UNKNOWN, Fact, Facts, last_name

_CATCHING_BLOCKS = frozenset({"assertRaises", "assertRaisesRegex", "raises", "suppress"})
_EXITS = frozenset({"SystemExit", "_exit", "exit"})
_SKIPS = frozenset({"SkipTest", "skip", "skipTest", "xfail"})


class Thing(NamedTuple):
    """What an expression gives: the declaration `name`, or a value whose annotation is `name`. `""` is the package."""

    name: str
    is_value: bool = False


class Reach(IntEnum):
    """Whether the script's tests of the release let it come to some code."""

    REACHED = 0
    UNSURE = 1
    AVOIDED = 2

    @classmethod
    def of(cls, test: Fact) -> "Reach":
        """Return the reach of code that runs if a test is true."""
        if not test.by_release:
            return cls.REACHED
        return cls.UNSURE if test.value is UNKNOWN else cls.REACHED if test.value else cls.AVOIDED


@dataclass(frozen=True)
class Place:
    """What surrounds a piece of code."""

    reach: Reach = Reach.REACHED
    of_functions: Reach = Reach.REACHED
    """A mark that skips a test spares its body, but not what runs as it is defined."""
    is_chosen: bool = False
    """Whether the release alone decided the nearest branch."""
    catchers: tuple[tuple[ast.AST, frozenset[str]], ...] = ()
    """Each `except` or `with` with the names of what it catches, innermost first."""


class Flow(ast.NodeVisitor):
    """Visits statements. A subclass visits the names in them."""

    facts: Facts

    def __init__(self, fallbacks: frozenset[ast.AST]) -> None:
        self.caught: set[ast.AST] = set()
        """The `except` clauses that this release ends up in. `fallbacks` has those that any known release does."""
        self.place = Place()
        self.variables: ChainMap[str, Thing | Fact | None] = ChainMap()
        self._fallbacks = fallbacks

    def refuse(self, node: ast.stmt) -> None:
        """Take note of a statement with which the script turns this release away."""
        raise NotImplementedError

    def catches(self, error: type[Exception]) -> bool:
        """Raise an error at this place, and tell whether the script catches it."""
        for catcher, names in self.place.catchers:
            if any(each.__name__ in names for each in error.__mro__):
                self.caught.add(catcher)
                return True
        return False

    def visit_If(self, node: ast.If) -> None:
        self.visit(node.test)
        test = self.facts.of(node.test)
        branches = ((test, node.body), (test.negated(), node.orelse))
        for condition, block in branches:
            with self.branch(condition):
                self.visit_block(block)
        for condition, block in branches:
            self._go_past(block, condition)

    def visit_IfExp(self, node: ast.IfExp) -> None:
        self.visit(node.test)
        test = self.facts.of(node.test)
        for condition, value in ((test, node.body), (test.negated(), node.orelse)):
            with self.branch(condition):
                self.visit(value)

    def visit_BoolOp(self, node: ast.BoolOp) -> None:
        with self.within():
            for value in node.values:
                self.visit(value)
                test = self.facts.of(value)
                self._go_on_if(test if isinstance(node.op, ast.And) else test.negated())

    def visit_Assert(self, node: ast.Assert) -> None:
        self.generic_visit(node)
        test = self.facts.of(node.test)
        if Reach.of(test) is Reach.AVOIDED:
            self.refuse(node)
        self._go_on_if(test)

    def visit_Try(self, node: ast.Try) -> None:
        # A clause that fails in its turn mends nothing.
        handlers = [each for each in node.handlers if not _fails(each.body[-1])]
        catchers = [(each, _names_in([each.type or ast.Name("BaseException")])) for each in handlers]
        has_fallback, rest = not self._fallbacks.isdisjoint(handlers), list(node.body)
        with self.within(catchers=(*catchers, *self.place.catchers), is_chosen=has_fallback):
            while rest and self.caught.isdisjoint(handlers):
                self.visit(rest.pop(0))
        has_failed = not self.caught.isdisjoint(handlers)
        with self.branch(Fact(not has_failed, has_failed or has_fallback)):
            self.visit_block([*rest, *node.orelse])
        taken = {each: Fact(each in self.caught, each in self.caught | self._fallbacks) for each in node.handlers}
        for handler, condition in taken.items():
            with self.branch(condition):
                self.visit_block([*filter(None, [handler.type]), *handler.body])
        self.visit_block(node.finalbody)
        for handler, condition in taken.items():
            self._go_past(handler.body, condition)

    def visit_With(self, node: ast.With) -> None:
        calls = [each.context_expr for each in node.items if isinstance(each.context_expr, ast.Call)]
        names = _names_in([each for call in calls if last_name(call.func) in _CATCHING_BLOCKS for each in call.args])
        with self.within(catchers=((node, names), *self.place.catchers)):
            self.visit_block([*node.items, *node.body])

    def visit_For(self, node: ast.For | ast.AsyncFor | ast.While | ast.match_case) -> None:
        with self.branch(Fact()):
            self.generic_visit(node)

    visit_AsyncFor = visit_While = visit_match_case = visit_For  # noqa: N815

    def visit_block(self, nodes: Sequence[ast.AST]) -> None:
        """Visit statements in order. One of them may keep the release from the rest."""
        with self.within():
            for node in nodes:
                self.visit(node)
                if self.place.is_chosen and isinstance(node, ast.stmt) and _fails(node):
                    self.refuse(node)

    def assign(self, target: ast.expr, value: Thing | Fact) -> None:
        """Give a variable its value. The release has a say in one that is set in a branch which it chose."""
        if isinstance(value, Fact) and self.place.is_chosen and isinstance(value.value, bool | None):
            value = value._replace(by_release=True)
        match target, value:
            case ast.Name(name), _:
                self.variables[name] = value
            case ast.Tuple(items) | ast.List(items), Fact(values, by_release):
                fits = isinstance(values, list | tuple) and len(values) == len(items)
                for item, each in zip(items, values if fits else [UNKNOWN] * len(items), strict=True):
                    self.assign(item, Fact(each, by_release))
            case _:
                self.visit(target)

    def skip_by(self, marks: Sequence[ast.expr]) -> None:
        """Let the marks among these expressions spare the functions from here to the end of the block."""
        reaches = (Reach.of(self.facts.of(mark).negated()) for mark in marks)
        self.place = replace(self.place, of_functions=max(self.place.of_functions, *reaches, Reach.REACHED))

    @contextmanager
    def branch(self, condition: Fact) -> Iterator[None]:
        """Visit code that runs if a condition holds. Code that may not run cannot make us lose a trail."""
        reach, before = Reach.of(condition), dict(self.variables.maps[0])
        is_chosen = condition.by_release and condition.value is not UNKNOWN
        with self.within(reach=max(reach, self.place.reach), is_chosen=is_chosen):
            yield
        for name, old in before.items():
            if (new := self.variables[name]) is not old:
                self.variables[name] = _merged(old, new, condition)

    @contextmanager
    def within(self, **changes: Any) -> Iterator[None]:
        """Visit code in a place that differs from this one."""
        before = self.place
        self.place = replace(before, **changes)
        yield
        self.place = before

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Visit code that has variables of its own."""
        self.variables = self.variables.new_child()
        yield
        self.variables = self.variables.parents

    def _go_past(self, block: Sequence[ast.stmt], condition: Fact) -> None:
        """Let a branch such as `if not hasattr(...): return` keep the release from what follows it."""
        if block and _leaves(block[-1]):
            self._go_on_if(condition.negated())

    def _go_on_if(self, test: Fact) -> None:
        self.place = replace(self.place, reach=max(self.place.reach, Reach.of(test)))


def _merged(old: Thing | Fact | None, new: Thing | Fact | None, condition: Fact) -> Thing | Fact | None:
    """Return what a variable holds after a branch that assigns to it."""
    if Reach.of(condition) is Reach.AVOIDED:
        return old._replace(by_release=True) if isinstance(old, Fact) and isinstance(old.value, bool | None) else old
    if condition.by_release and condition.value is not UNKNOWN:
        return new
    things = (each for each in (new, old) if isinstance(each, Thing))
    by_release = any(each.by_release for each in (old, new, condition) if isinstance(each, Fact))
    return next(things, Fact(UNKNOWN, by_release))


def _names_in(nodes: Sequence[ast.AST]) -> frozenset[str]:
    return frozenset(last_name(each) for node in nodes for each in ast.walk(node))


def _leaves(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Call(function)):
            return last_name(function) in _EXITS | _SKIPS
    return isinstance(statement, ast.Return | ast.Raise | ast.Continue | ast.Break)


def _fails(statement: ast.stmt) -> bool:
    """Tell whether a statement raises an error, or ends the process with a status that is plainly not 0."""
    match statement:
        case ast.Expr(ast.Call(function, status)) | ast.Raise(ast.Call(function, status)) if (
            last_name(function) in _EXITS
        ):
            return any(e.value if isinstance(e, ast.Constant) else isinstance(e, ast.JoinedStr) for e in status)
        case ast.Raise(ast.Call(error) | error):
            return last_name(error) not in _EXITS | _SKIPS
    return False
