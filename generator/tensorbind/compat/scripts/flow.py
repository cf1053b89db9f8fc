"""Follows a script's control flow for one release: what code it reaches, what is caught, and what variables hold."""

import ast
from collections import ChainMap
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, NamedTuple

from . import endings
from .facts import MARKS, UNKNOWN, Fact, Facts, last_name

_CATCHING_BLOCKS = frozenset({"assertRaises", "assertRaisesRegex", "raises", "suppress"})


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


_Clauses = dict[ast.AST, set[str]]
"""Each `except` clause of one `try`, or one `with`, and the names of what it catches."""


@dataclass(frozen=True)
class Place:
    """What surrounds a piece of code."""

    reach: Reach = Reach.REACHED
    of_functions: Reach = Reach.REACHED
    """A mark that skips a test spares its body, but not what runs as it is defined."""
    is_chosen: bool = False
    """Whether the last turn on the way here was a test of the release."""
    catchers: tuple[_Clauses, ...] = ()
    """Innermost first."""


class Flow(ast.NodeVisitor):
    """Visits statements. A subclass visits the names in them.

    One release cannot tell a fallback from any other `except`, or a refusal from any other `raise`. So each walk
    collects `turns`: the clauses that caught something, and the failing statements that were avoided. A second walk is
    given those of every known release, as `by_release`.
    """

    facts: Facts

    def __init__(self, by_release: frozenset[ast.AST]) -> None:
        self.turns: set[ast.AST] = set()
        self.place = Place()
        self.variables: ChainMap[str, Thing | Fact | None] = ChainMap()
        self.unsteady: set[str] = set()
        """The variables that a function may change at any time."""
        self._by_release = by_release

    def refuse(self, node: ast.AST) -> None:
        """Take note of a statement with which the script turns this release away, or may do so."""
        raise NotImplementedError

    def catches(self, error: str) -> bool:
        """Raise an error at this place, and tell whether the script gets over it."""
        for clauses in self.place.catchers:
            clause = next((each for each, names in clauses.items() if names & endings.catching(error)), None)
            if clause and not (isinstance(clause, ast.ExceptHandler) and endings.failure(clause.body)):
                self.turns.add(clause)
                return True
        return False

    def visit_If(self, node: ast.If) -> None:
        self.visit(node.test)
        test = self.facts.of(node.test)
        branches = ((test, node.body), (test.negated(), node.orelse))
        if test.by_release and endings.failure(node.body):  # After `if other or is_old:`, no release avoids it.
            self.turns.add(node.body[-1])
        for condition, block in branches:
            with self.branch(condition):
                self.visit_block(block)
        self._go_past(node, branches)

    def visit_IfExp(self, node: ast.IfExp) -> Thing | None:
        self.visit(node.test)
        test = self.facts.of(node.test)
        things: set[Thing | None] = set()
        for condition, value in ((test, node.body), (test.negated(), node.orelse)):
            with self.branch(condition):
                thing = self.visit(value)
            if Reach.of(condition) is not Reach.AVOIDED:
                things.add(thing)
        return things.pop() if len(things) == 1 else None

    def visit_BoolOp(self, node: ast.BoolOp) -> None:
        with self.within():
            for value in node.values:
                self.visit(value)
                test = self.facts.of(value)
                self._go_on_if(test if isinstance(node.op, ast.And) else test.negated())

    def visit_comprehension(self, node: ast.comprehension) -> None:
        self.visit_block([node.iter, node.target])
        for test in node.ifs:
            self.visit(test)
            self._go_on_if(self.facts.of(test))

    def visit_Assert(self, node: ast.Assert) -> None:
        self.generic_visit(node)
        test = self.facts.of(node.test)
        with self.branch(test.negated()):
            self._fail(node, "AssertionError")
        if test.value is not UNKNOWN:
            self._go_on_if(test)

    def visit_Try(self, node: ast.Try | ast.TryStar) -> None:
        clauses: _Clauses = {each: _names_in([each.type or ast.Name("BaseException")]) for each in node.handlers}
        self._attempt(node.body, clauses, node.orelse)
        branches = [(self._has_caught([each]), each.body) for each in node.handlers]
        for handler, (condition, block) in zip(node.handlers, branches, strict=True):
            if handler.name:
                self.variables[handler.name] = None
            with self.branch(condition):
                self.visit_block([*filter(None, [handler.type]), *block])
        self.visit_block(node.finalbody)
        self._go_past(node, branches)

    visit_TryStar = visit_Try  # noqa: N815

    def visit_With(self, node: ast.With) -> None:
        self.visit_block(node.items)
        calls = [each.context_expr for each in node.items if isinstance(each.context_expr, ast.Call)]
        names = _names_in([each for call in calls if last_name(call.func) in _CATCHING_BLOCKS for each in call.args])
        self._attempt(node.body, {node: names})

    def visit_For(self, node: ast.For | ast.AsyncFor | ast.While | ast.match_case) -> None:
        for each in ast.walk(node):  # An earlier round may have changed them.
            is_stored = isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)
            if is_stored and isinstance(self.variables.get(last_name(each)), Fact):
                self.variables[last_name(each)] = None
        with self.branch(Fact()):
            self.generic_visit(node)
        self._go_past(node, ())

    visit_AsyncFor = visit_While = visit_match_case = visit_For  # noqa: N815

    def visit_MatchAs(self, node: ast.MatchAs) -> None:
        self.generic_visit(node)
        if node.name:
            self.variables[node.name] = None

    def visit_block(self, nodes: Sequence[ast.AST]) -> None:
        """Visit statements in order. One of them may keep the release from the rest."""
        with self.within():
            for node in nodes:
                self.visit(node)
            if error := endings.failure(nodes):
                self._fail(nodes[-1], error)

    def assign(self, target: ast.expr, value: Thing | Fact) -> None:
        """Give a variable its value."""
        match target, value:
            case ast.Name(name), _:
                self.variables[name] = None if name in self.unsteady and isinstance(value, Fact) else value
            case ast.Tuple(items) | ast.List(items), Fact(values, by_release):
                rest = iter(values if isinstance(values, list | tuple) else ())
                for item in items:
                    rest = iter(()) if isinstance(item, ast.Starred) else rest
                    self.assign(item, Fact(next(rest, UNKNOWN), by_release))
            case _:
                self.visit(target)

    def skip_by(self, decorators: Sequence[ast.expr]) -> None:
        """Let the marks among these spare the functions from here to the end of the block."""
        for each in decorators:
            name = last_name(each.func if isinstance(each, ast.Call) else each)
            if name == "skip":
                self.place = replace(self.place, of_functions=Reach.AVOIDED)
            elif name in MARKS or isinstance(each, ast.Name):
                reach = Reach.of(self.facts.of(each).negated())
                self.place = replace(self.place, of_functions=max(self.place.of_functions, reach))

    @contextmanager
    def branch(self, condition: Fact) -> Iterator[None]:
        """Visit code that runs if a condition holds."""
        before = dict(self.variables.maps[0])
        with self.within(reach=max(Reach.of(condition), self.place.reach), is_chosen=condition.by_release):
            yield
        if before != (after := self.variables.maps[0]):
            changed = {name: new for name, new in after.items() if new is not before.get(name)}
            after.update({name: _merged(before.get(name, new), new, condition) for name, new in changed.items()})

    @contextmanager
    def within(self, **changes: Any) -> Iterator[None]:
        """Visit code in a place that differs from this one."""
        before = self.place
        self.place = replace(before, **changes) if changes else before
        yield
        self.place = before

    @contextmanager
    def scope(self, variables: dict[str, Thing | Fact | None]) -> Iterator[None]:
        """Visit code that has variables of its own."""
        self.variables = self.variables.new_child(variables)
        with self.within():
            yield
        self.variables = self.variables.parents

    def _attempt(self, body: Sequence[ast.stmt], clauses: _Clauses, orelse: Sequence[ast.stmt] = ()) -> None:
        """Visit statements until one raises what the clauses catch. The release never comes to the rest."""
        rest, is_a_probe = list(body), self._has_caught(clauses).by_release
        # The constants that a probe sets tell of the release, as those in a branch do.
        probing = self.branch(Fact(True, True)) if is_a_probe else self.within()
        with probing, self.within(catchers=(clauses, *self.place.catchers)):
            while rest and not self._has_caught(clauses).value:
                self.visit(rest.pop(0))
            if not rest and (error := endings.failure(body)):
                self._fail(body[-1], error)
        with self.branch(self._has_caught(clauses).negated()):
            self.visit_block([*rest, *orelse])

    def _has_caught(self, clauses: Collection[ast.AST]) -> Fact:
        has_caught = not self.turns.isdisjoint(clauses)
        return Fact(has_caught, has_caught or not self._by_release.isdisjoint(clauses))

    def _fail(self, statement: ast.AST, error: str) -> None:
        if self.place.reach is Reach.AVOIDED:
            self.turns.add(statement)
            return
        is_by_release = statement in self._by_release or self.place.reach is Reach.UNSURE
        if self.place.is_chosen and is_by_release and not self.catches(error):
            self.refuse(statement)

    def _go_past(self, node: ast.AST, branches: Sequence[tuple[Fact, Sequence[ast.stmt]]]) -> None:
        """Let a branch such as `if not hasattr(...): return` keep the release from what follows it."""
        if self.place.is_chosen and any(isinstance(each, ast.Return) for each in ast.walk(node)):
            self.place = replace(self.place, is_chosen=False)
        for condition, block in branches:
            # A release that lacks what follows a refusal fails either way, so that test need not be worked out.
            if endings.leaves(block) and not (Reach.of(condition) is Reach.UNSURE and endings.failure(block)):
                self._go_on_if(condition.negated())
                self.place = replace(self.place, is_chosen=condition.by_release)

    def _go_on_if(self, test: Fact) -> None:
        self.place = replace(self.place, reach=max(self.place.reach, Reach.of(test)))


def _merged(old: Thing | Fact | None, new: Thing | Fact | None, condition: Fact) -> Thing | Fact | None:
    """Return what a variable holds after a branch that assigns to it. Code that may not run cannot end a trail."""
    if condition.by_release and condition.value is not UNKNOWN:
        kept = new if condition.value else old
        return Fact(kept.value, True) if isinstance(kept, Fact) and isinstance(kept.value, int | str | None) else kept
    if old is new and not condition.by_release:
        return new
    by_release = any(each.by_release for each in (old, new, condition) if isinstance(each, Fact))
    is_a_flag = any(isinstance(each, Fact) and isinstance(each.value, bool) for each in (old, new))
    return next((each for each in (new, old) if isinstance(each, Thing)), Fact(UNKNOWN, by_release and is_a_flag))


def _names_in(nodes: Sequence[ast.AST]) -> set[str]:
    return {last_name(each) for node in nodes for each in ast.walk(node)}
