"""Holds the `tfnative` names and calls in a Python file against a release, without running it.

The file is walked once for each release. Variables are followed through imports, assignments, annotations and the
result types of calls. Where that trail ends at something of `tfnative`, the report says so.
"""

import ast
import difflib
import re
from collections import ChainMap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from tensorbind.errors import UserError

from . import calls, history
from .api import MODULES, PACKAGE, Api
from .entries import CALLABLES, TYPES
from .findings import Problem
from .guards import Shelter, Tests, names_in
from .handwritten import is_handwritten

MOST_SCRIPT_BYTES = 4 << 20


class _Thing(NamedTuple):
    """What an expression gives: the declaration `name`, or a value whose annotation is `name`. `""` is the package."""

    name: str
    is_value: bool = False


@dataclass(frozen=True)
class Script:
    """A parsed file."""

    path: Path
    tree: ast.Module
    modules: tuple[str, ...]
    """Those that it may use. Reading the others from an unknown release would take minutes."""

    def problems(self, api: Api) -> list[Problem]:
        """Return what stands between the script and a release."""
        walker = _Walker(api, history.known_apis(self.modules))
        try:
            walker.visit(self.tree)
        except RecursionError:
            raise _too_deep(self.path) from None
        unused = Problem(1, "unresolved", PACKAGE, f"it does not import {PACKAGE}, so nothing was checked", False)
        return walker.problems if walker.is_imported else [unused]


def load(path: Path) -> Script:
    """Parse a script."""
    if path.stat().st_size > MOST_SCRIPT_BYTES:
        raise UserError(f"{path} is larger than {MOST_SCRIPT_BYTES >> 20} MiB, the limit for a script. Split it.")
    try:
        tree = ast.parse(source := path.read_bytes(), path)
    except (SyntaxError, ValueError) as error:
        where = f"{path}:{error.lineno}" if isinstance(error, SyntaxError) and error.lineno else path
        raise UserError(f"{where}: syntax error: {error.args[0]}. Mend it and check again.") from None
    except (RecursionError, MemoryError):
        raise _too_deep(path) from None
    words = set(re.findall(r"\w+", source.decode(errors="replace")))
    # C++ signatures name the classes of every other module.
    return Script(path, tree, MODULES if "cc" in words else ("c",) * ("c" in words) + ("ops", "protos"))


def _too_deep(path: Path) -> UserError:
    return UserError(f"{path} nests deeper than Python's recursion limit lets us follow. Split its longest expression.")


class _Walker(ast.NodeVisitor):
    """Visiting an expression gives its `_Thing`, or `None` if it is none of ours."""

    def __init__(self, api: Api, known: Sequence[Api]) -> None:
        self.problems: list[Problem] = []
        self.is_imported = False
        self._api = api
        self._tests = Tests(api, self._name_of)
        self._known = (*known, api)
        self._variables: ChainMap[str, _Thing | None] = ChainMap()
        self._starred: list[str] = []
        self._shelter = Shelter()
        self._bodies: list[tuple[Sequence[ast.AST], ChainMap[str, _Thing | None], Shelter]] = []

    def visit_Module(self, node: ast.Module) -> None:
        self._visit_all(node.body)
        # A function runs later, and so sees the names that are bound below it.
        for body, self._variables, self._shelter in self._bodies:  # noqa: B020
            self._visit_all(body)

    def visit_Import(self, node: ast.Import) -> None:
        for alias in node.names:
            found = self._module(alias.name, node)
            top = alias.name.partition(".")[0]
            self._variables[alias.asname or top] = found if alias.asname else self._module(top, node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> None:
        module = None if node.level else self._module(node.module or "", node)
        for alias in node.names:
            if alias.name != "*":
                self._variables[alias.asname or alias.name] = module and self._member(module, alias.name, alias)
            elif module:
                self._starred.append(module.name)

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        self._variables[node.name] = None
        with self._sheltered(self._tests.skip(node.decorator_list)):
            self._visit_all([*node.decorator_list, *filter(None, [node.returns])])
            self._defer(node.args, node.body)

    visit_AsyncFunctionDef = visit_FunctionDef  # noqa: N815

    def visit_Lambda(self, node: ast.Lambda) -> None:
        self._defer(node.args, [node.body])

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self._variables[node.name] = None
        with self._sheltered(self._tests.skip(node.decorator_list)), self._scope():
            self._visit_all([*node.decorator_list, *node.bases, *node.body])

    def visit_ListComp(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp) -> None:
        with self._scope():
            self._visit_all(node.generators)
            self._visit_all([node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt])

    visit_SetComp = visit_GeneratorExp = visit_DictComp = visit_ListComp  # noqa: N815

    def visit_Try(self, node: ast.Try) -> None:
        caught = {name for handler in node.handlers if handler.type for name in names_in(handler.type)}
        before = len(self.problems)
        with self._sheltered(caught=caught):
            self._visit_all(node.body)
        with self._sheltered(any(each.kind != "unresolved" for each in self.problems[before:])):
            self._visit_all(node.orelse)
        with self._as_alternative():
            self._visit_all(node.handlers)
        self._visit_all(node.finalbody)

    def visit_If(self, node: ast.If | ast.IfExp) -> None:
        self.visit(node.test)
        for outcome, branch in ((True, node.body), (False, node.orelse)):
            with self._sheltered(self._tests.rule_out(node.test, outcome)), self._as_alternative():
                self._visit_all(branch if isinstance(branch, list) else [branch])

    visit_IfExp = visit_If  # noqa: N815

    def visit_BoolOp(self, node: ast.BoolOp) -> None:
        goes_on = isinstance(node.op, ast.And)
        for index, value in enumerate(node.values):
            with self._sheltered(any(self._tests.rule_out(each, goes_on) for each in node.values[:index])):
                self.visit(value)

    def visit_Assign(self, node: ast.Assign) -> None:
        value = self.visit(node.value)
        for target in node.targets:
            self._assign(target, value)
            if isinstance(target, ast.Name) and target.id == "pytestmark" and self._tests.skip([node.value]):
                self._shelter = replace(self._shelter, avoided=True)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> None:
        value = self.visit(node.value) if node.value else None
        self._assign(node.target, self._instance(node.annotation) or value)

    def visit_NamedExpr(self, node: ast.NamedExpr) -> _Thing | None:
        self._assign(node.target, self.visit(node.value))
        return self._variables[node.target.id]

    def visit_withitem(self, node: ast.withitem) -> None:
        value = self.visit(node.context_expr)
        if node.optional_vars:
            self._assign(node.optional_vars, value)

    def visit_Name(self, node: ast.Name) -> _Thing | None:
        if not isinstance(node.ctx, ast.Load):
            self._variables[node.id] = None
        if node.id in self._variables:
            return self._variables[node.id]
        offering = (module for module in reversed(self._starred) if self._ever(f"{module}.{node.id}".lstrip(".")))
        return next((self._member(_Thing(module), node.id, node) for module in offering), None)

    def visit_Attribute(self, node: ast.Attribute) -> _Thing | None:
        owner = self.visit(node.value)
        return owner and self._member(owner, node.attr, node)

    def visit_Call(self, node: ast.Call) -> _Thing | None:
        called = self.visit(node.func)
        arguments = [self.visit(each) for each in (*node.args, *node.keywords)]
        if names_in(node.func) == {"getattr"} and len(node.args) == 2 and arguments[0]:
            if isinstance(name := node.args[1], ast.Constant) and isinstance(name.value, str):
                return self._member(arguments[0], name.value, node)
            self._report(node, "unresolved", arguments[0].name, "getattr with a computed name is not checked")
        if called is None or called.is_value:
            return None
        through_class = isinstance(node.func, ast.Attribute) and self._is_class(node.func.value)
        for kind, message in calls.objections(node, called.name, self._api, passes_self=through_class):
            self._report(node, kind, called.name, message)
        entries = self._api.find(called.name)
        if entries and entries[0].kind in TYPES:
            return _Thing(called.name, is_value=True)
        results = {entry.type for entry in entries if entry.kind in CALLABLES and entry.kind != "op"}
        return _Thing(" | ".join(sorted(results)), is_value=True) if any(results) else None

    def _member(self, owner: _Thing, short: str, node: ast.AST) -> _Thing | None:
        """Look `short` up in a module, class or value, and report it if the release lacks it."""
        scope = self._class_of(owner, short, node) if owner.is_value else owner.name
        name = f"{scope}.{short}" if scope else short
        if scope == "" and short in {"tf", "__version__"}:
            return _Thing(short)
        if scope is None or scope == "__version__" or short.startswith("__"):
            return None
        if not scope and short in MODULES and short not in self._api.modules:
            self._report(node, "unresolved", name, f"nothing is known of {PACKAGE}.{short} in this release")
        elif self._api.resolve(name) is None:
            self._report_missing(name, node)
        elif (entries := self._api.find(name)) and entries[0].kind == "field":
            return _Thing(entries[0].type, is_value=True)
        elif entries and entries[0].kind not in CALLABLES | TYPES:
            return None
        else:
            return _Thing(name)
        return None

    def _class_of(self, value: _Thing, short: str, node: ast.AST) -> str | None:
        options = set(value.name.split(" | ")) - {"None"}
        if len(options) == 1 and self._api.find(only := options.pop()):
            return only
        if len(options) > 1 and any(map(self._api.find, options)):
            self._report(node, "unresolved", short, f".{short} is not checked: its object may be {value.name}")
        return None

    def _report_missing(self, name: str, node: ast.AST) -> None:
        scope, _, short = name.rpartition(".")
        if self._ever(name):
            self._report(node, "missing_name", name, f"{PACKAGE}.{name} is missing")
        elif not is_handwritten(name, self._api):
            nearest = difflib.get_close_matches(short, self._api.members(self._api.resolve(scope) or ""), 1)
            hint = f". Did you mean {nearest[0]}?" if nearest else ""
            self._report(node, "unknown_name", name, f"no known release has {PACKAGE}.{name}{hint}")

    def _report(self, node: ast.AST, kind: str, name: str, message: str) -> None:
        line = getattr(node, "end_lineno" if isinstance(node, ast.Attribute) else "lineno")
        problem = Problem(line, kind, f"{PACKAGE}.{name}".rstrip("."), message, kind != "unresolved")
        if self._shelter.excuses(kind, node):
            problem = replace(problem, message=f"{message} (the script allows for that)", breaking=False)
        self.problems.append(problem)

    def _module(self, dotted: str, node: ast.AST) -> _Thing | None:
        top, *steps = dotted.split(".")
        found = _Thing("") if top == PACKAGE else None
        self.is_imported |= top == PACKAGE
        for step in steps:
            found = found and self._member(found, step, node)
        return found

    def _instance(self, annotation: ast.expr | None) -> _Thing | None:
        """Return a value of an annotated type, `T | None` included."""
        match annotation:
            case ast.BinOp(left, ast.BitOr(), ast.Constant(None)):
                return self._instance(left)
            case ast.Subscript(generic, inner) if "Optional" in names_in(generic):
                return self._instance(inner)
            case ast.Constant(str(text)):
                with suppress(SyntaxError, ValueError):
                    return self._instance(
                        ast.increment_lineno(ast.parse(text, mode="eval"), annotation.lineno - 1).body
                    )
            case ast.expr() if found := self.visit(annotation):
                return _Thing(found.name, is_value=True)
        return None

    def _assign(self, target: ast.expr, value: _Thing | None) -> None:
        if isinstance(target, ast.Name):
            self._variables[target.id] = value
        else:
            self.visit(target)

    def _defer(self, parameters: ast.arguments, body: Sequence[ast.AST]) -> None:
        self._visit_all([*parameters.defaults, *filter(None, parameters.kw_defaults)])
        named = (each for each in ast.iter_child_nodes(parameters) if isinstance(each, ast.arg))
        variables = self._variables.new_child({each.arg: self._instance(each.annotation) for each in named})
        self._bodies.append((body, variables, replace(self._shelter, caught=frozenset())))

    def _is_class(self, node: ast.expr) -> bool:
        found = self._peek(node)
        return found is not None and not found.is_value

    def _name_of(self, node: ast.expr) -> str | None:
        found = self._peek(node)
        return found.name.removesuffix(" | None") if found else None

    def _peek(self, node: ast.expr) -> _Thing | None:
        """Follow a dotted name that has been visited before, and so report nothing."""
        count = len(self.problems)
        found: _Thing | None = self.visit(node) if isinstance(node, ast.Name | ast.Attribute) else None
        del self.problems[count:]
        return found

    def _ever(self, name: str) -> bool:
        return any(api.resolve(name) for api in self._known)

    def _visit_all(self, nodes: Sequence[ast.AST]) -> None:
        with self._sheltered():
            for node in nodes:
                self.visit(node)
                if self._tests.end_block(node):
                    self._shelter = replace(self._shelter, avoided=True)

    @contextmanager
    def _sheltered(self, avoided: bool = False, caught: Iterable[str] = ()) -> Iterator[None]:
        before = self._shelter
        self._shelter = Shelter(before.avoided or avoided, before.caught.union(caught))
        yield
        self._shelter = before

    @contextmanager
    def _as_alternative(self) -> Iterator[None]:
        """Visit code that may not run, such as `except ImportError: c = None`. It cannot make us lose a trail."""
        known = {name: thing for name, thing in self._variables.maps[0].items() if thing}
        yield
        self._variables.update({name: thing for name, thing in known.items() if not self._variables[name]})

    @contextmanager
    def _scope(self) -> Iterator[None]:
        self._variables = self._variables.new_child()
        yield
        self._variables = self._variables.parents
