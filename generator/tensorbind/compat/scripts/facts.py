"""Works out the expressions with which a script asks what release it has. None of the script's own code runs."""

import ast
import operator
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from packaging.version import Version

from ..api import MARKER, PACKAGE, Api
from ..entries import CALLABLES
from ..handwritten import is_handwritten
from . import calls

UNKNOWN: Any = object()
PRESENT: Any = object()
"""The value of a name that the release has. All that is known of it is that it is true, and not `None`."""
MARKS = frozenset({MARKER, "skipIf", "skipUnless", "skipif", "xfail"})

_COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], object]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_FUNCTIONS: dict[str, Callable[..., object]] = {
    **{each.__name__: each for each in (bool, float, int, list, tuple, Version)},
    "parse": Version,
    "parse_version": Version,
}
_METHODS = frozenset({"partition", "rpartition", "rsplit", "split", "startswith"})
_FIELDS = frozenset({"major", "micro", "minor", "release"})


class Fact(NamedTuple):
    """What is known of an expression."""

    value: Any = UNKNOWN
    by_release: bool = False
    """Whether it tells of the release. A text or an object that only mentions the version does not."""

    def negated(self) -> "Fact":
        return self if self.value is UNKNOWN else self._replace(value=not self.value)


@dataclass(frozen=True)
class Facts:
    """Works out expressions for one release."""

    api: Api
    name_of: Callable[[ast.expr], str | None]
    """Gives the name in `tfnative` that an expression stands for, which is empty for the package itself."""
    variable: Callable[[str], Fact]

    def of(self, node: ast.AST | None) -> Fact:
        """Return what is known of an expression. A mark of pytest or unittest is true if it skips its test."""
        match node:
            case None:
                return Fact(None)
            case ast.Constant(value):
                return Fact(value)
            case ast.expr() if self._is_version(node):
                return Fact(self.api.release.split()[0], True)
            case ast.expr() if last_name(node) == "TYPE_CHECKING":
                return Fact(False, True)
            case ast.Name(name):
                return self.variable(name)
            case ast.NamedExpr(_, value):
                return self.of(value)
            case ast.UnaryOp(ast.Not(), operand):
                return self.of(operand).negated()
            case ast.BoolOp(kind, values):
                return _either(list(map(self.of, values)), stops_at=isinstance(kind, ast.Or))
            case ast.Compare(left, [ast.Is() | ast.IsNot() as kind], [ast.Constant(None)]):
                fact = self.of(left)
                if fact.value is UNKNOWN:
                    return Fact(UNKNOWN, self._mentions_version(left))
                return fact._replace(value=_compare([kind], fact.value, None))
            case ast.Compare(member, [ast.In() | ast.NotIn() as kind], [names]) if has := self._lists(names, member):
                return has if isinstance(kind, ast.In) else has.negated()
            case ast.Call(ast.Name(name)) if (result := self.variable(name)).by_release and result.value is not PRESENT:
                return result  # A function of the script's stands for what it returns.
            case ast.Call(function, arguments) if found := self._of_question(last_name(function), arguments):
                return found
        operation, operands = _operation(node)
        facts = [Fact() if fact.value is PRESENT else fact for fact in map(self.of, operands)]
        by_release = any(fact.by_release for fact in facts)
        if operation and all(fact.value is not UNKNOWN for fact in facts):
            with suppress(ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
                return Fact(operation(*(fact.value for fact in facts)), by_release)
        return Fact(UNKNOWN, by_release or (operation is not None and self._mentions_version(node)))

    def _mentions_version(self, node: ast.AST) -> bool:
        return any(self._is_version(each) for each in ast.walk(node) if isinstance(each, ast.expr))

    def _is_version(self, node: ast.expr) -> bool:
        match node:
            case ast.Name() | ast.Attribute(attr="__version__"):
                return self.name_of(node) == "__version__"
            case ast.Call(ast.Attribute(owner, "version" | "TF_Version"), []):
                return self.name_of(owner) in {"c", "tf"}
        return False

    def _of_question(self, function: str, arguments: Sequence[ast.expr]) -> Fact | None:
        match function, arguments:
            case "hasattr", [owner, member]:
                return self._has(owner, member)
            case "getattr", [owner, member, default] if has := self._has(owner, member):
                return has if has.value is UNKNOWN else Fact(PRESENT if has.value else self.of(default).value, True)
            case "skipif" | "skipIf" | "xfail", [test, *_]:
                return self.of(test)
            case "skipUnless", [test, *_]:
                return self.of(test).negated()
            case _ if function == MARKER:
                names = [self.of(each).value for each in arguments]
                if not all(isinstance(name, str) for name in names):
                    return Fact(UNKNOWN, True)
                wanted = (name.removeprefix(f"{PACKAGE}.") for name in names)
                return Fact(not all(self.api.offers(name) or is_handwritten(name, self.api) for name in wanted), True)
        return None

    def _lists(self, names: ast.expr, member: ast.expr) -> Fact | None:
        match names:
            case ast.Call(ast.Name("dir"), [owner]):
                return self._has(owner, member)
            case ast.Attribute(ast.Call(signature, [function]), "parameters") if last_name(signature) == "signature":
                name, keyword = self.name_of(function), self.of(member).value
                if name and isinstance(keyword, str):
                    return Fact(keyword in calls.parameters_of(name, self.api), True)
        return None

    def _has(self, owner: ast.expr, member: ast.expr) -> Fact | None:
        scope, short = self.name_of(owner), self.of(member).value
        if scope is None or any(entry.kind in CALLABLES for entry in self.api.find(scope)):
            return None
        if not isinstance(short, str):
            return Fact(UNKNOWN, True)
        name = f"{scope}.{short}".lstrip(".")
        return Fact(bool(self.api.resolve(name)) or is_handwritten(name, self.api), True)


def last_name(node: ast.AST | None) -> str:
    """Give `skipif` for `pytest.mark.skipif`, and nothing for what is no name."""
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def _either(facts: Sequence[Fact], *, stops_at: bool) -> Fact:
    """Work out `or`, which stops at a true operand, or `and`. One operand that the release decides may be enough."""
    decided = [fact for fact in facts if fact.by_release and fact.value is not UNKNOWN]
    if stopping := [fact for fact in decided if bool(fact.value) == stops_at]:
        return Fact(stops_at, True) if stopping[0] is not facts[0] else facts[0]
    others = [fact for fact in facts if fact not in decided]
    return Fact(UNKNOWN, any(fact.by_release for fact in others)) if others else facts[-1]


def _operation(node: ast.AST) -> tuple[Callable[..., object] | None, Sequence[ast.AST | None]]:
    """Return the function that a node stands for, if it is one that takes a version apart, and what it depends on."""
    match node:
        case ast.Tuple(items):
            return lambda *values: values, items
        case ast.List(items) | ast.Set(items):
            return lambda *values: list(values), items
        case ast.UnaryOp(ast.USub(), operand):
            return operator.neg, [operand]
        case ast.Slice(lower, upper, step):
            return slice, [lower, upper, step]
        case ast.Subscript(items, index):
            return operator.getitem, [items, index]
        case ast.Compare(left, kinds, rights):
            return lambda *values: _compare(kinds, *values), [left, *rights]
        case ast.Attribute(owner, field) if field in _FIELDS:
            return operator.attrgetter(field), [owner]
        case (
            ast.Call(ast.Name("map"), [ast.Name("int"), items])
            | ast.GeneratorExp(ast.Call(ast.Name("int"), [ast.Name()]), [ast.comprehension(_, items, [])])
            | ast.ListComp(ast.Call(ast.Name("int"), [ast.Name()]), [ast.comprehension(_, items, [])])
        ):
            return lambda texts: list(map(int, texts)), [items]
        case ast.Call(ast.Attribute(text, method), arguments, []) if method in _METHODS:
            return getattr(str, method), [text, *arguments]
        case ast.Call(function, arguments, []) if last_name(function) in _FUNCTIONS:
            return _FUNCTIONS[last_name(function)], arguments
        case ast.Call(ast.Attribute(ast.Name("__version__") | ast.Attribute(attr="__version__") as text)):
            return None, [text]
        case ast.Call(_, arguments):
            return None, arguments
        case ast.GeneratorExp(item) | ast.ListComp(item):
            return None, [item]
    return None, []


def _compare(kinds: Sequence[ast.cmpop], *values: object) -> bool:
    return all(_COMPARISONS[type(kind)](*pair) for kind, *pair in zip(kinds, values, values[1:], strict=False))
