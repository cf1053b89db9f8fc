"""Recognises the ways in which a script keeps from using what a release lacks."""

import ast
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from .api import MARKER, PACKAGE, Api

_LEAVING_CALLS = frozenset({"exit", "skip", "skipTest", "xfail"})
_RAISES = {
    "missing_name": {"AttributeError"},
    "missing_keyword": {"TypeError"},
    "wrong_arguments": {"TypeError"},
    "not_exported": {"MissingSymbolError", "NotImplementedError"},
}


@dataclass(frozen=True)
class Shelter:
    """What surrounds a piece of code."""

    avoided: bool = False
    """Whether a test of the script's keeps this release out of it."""
    caught: frozenset[str] = frozenset()

    def excuses(self, kind: str, node: ast.AST) -> bool:
        """Tell whether a problem here does no harm. Nothing excuses a name that no release has: it is a typo."""
        raises = {"ImportError"} if isinstance(node, ast.alias | ast.Import | ast.ImportFrom) else _RAISES.get(kind)
        return kind in _RAISES and (self.avoided or not self.caught.isdisjoint(raises or ()))


@dataclass(frozen=True)
class Tests:
    """Works out a script's tests for one release."""

    api: Api
    name_of: Callable[[ast.expr], str | None]
    """Gives the name in `tfnative` that an expression stands for, which is empty for the package itself."""

    def rule_out(self, test: ast.expr, outcome: bool) -> bool:
        """Tell whether a test cannot have this outcome. A comparison of the version is trusted, whichever it has."""
        match test:
            case ast.UnaryOp(ast.Not(), operand):
                return self.rule_out(operand, not outcome)
            case ast.BoolOp(operator, values):
                needs_each = isinstance(operator, ast.And) == outcome
                return (any if needs_each else all)(self.rule_out(each, outcome) for each in values)
            case ast.Call(ast.Name("hasattr"), [owner, member]) if (scope := self.name_of(owner)) is not None:
                if not isinstance(member, ast.Constant):
                    return True
                return bool(self.api.resolve(f"{scope}.{member.value!s}".lstrip("."))) != outcome
        names = (each for each in ast.walk(test) if isinstance(each, ast.Name | ast.Attribute))
        return any(self.name_of(each) == "__version__" for each in names)

    def skip(self, marks: Iterable[ast.expr]) -> bool:
        """Tell whether our pytest marker, among some decorators, asks for what this release lacks."""
        calls = (node for mark in marks for node in ast.walk(mark) if isinstance(node, ast.Call))
        wanted = (name for call in calls if MARKER in names_in(call.func) for name in call.args)
        return not all(
            isinstance(name, ast.Constant) and self.api.offers(str(name.value).removeprefix(f"{PACKAGE}."))
            for name in wanted
        )

    def end_block(self, statement: ast.AST) -> bool:
        """Tell whether a statement, such as `if not hasattr(...): return`, keeps this release from those after it."""
        return isinstance(statement, ast.If) and _leaves(statement.body[-1]) and self.rule_out(statement.test, False)


def names_in(node: ast.AST) -> set[str]:
    """Return the variables and attributes that an expression names."""
    nodes = list(ast.walk(node))
    return {n.id for n in nodes if isinstance(n, ast.Name)} | {n.attr for n in nodes if isinstance(n, ast.Attribute)}


def _leaves(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Call(function)):
            return not _LEAVING_CALLS.isdisjoint(names_in(function))
    return isinstance(statement, ast.Return | ast.Raise | ast.Continue | ast.Break)
