"""Follows the names of `tfnative` through a script: its imports, assignments, annotations and the results of calls."""

# ruff: noqa: N802, N815  # `ast` names the visitors.

import ast
import difflib
from collections import ChainMap
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ..api import MARKER, MODULES, PACKAGE, Api
from ..entries import CALLABLES, TYPES
from ..findings import Problem
from ..handwritten import is_handwritten
from . import calls
from .facts import PRESENT, Fact, Facts, last_name
from .flow import Flow, Place, Reach, Thing

_UNSURE = "behind a test of the release that cannot be worked out"
_RAISES = {
    "missing_name": "AttributeError",
    "missing_keyword": "TypeError",
    "wrong_arguments": "TypeError",
    "not_exported": "MissingSymbolError",
}
"""What each kind of problem raises. Nothing excuses the others: a name that no release has is a typo."""


class _ClassScope(dict[str, Thing | Fact | None]):
    """The variables of a class's body, which its methods do not see."""


class Walker(Flow):
    """Visiting an expression gives its `Thing`, or `None` if it is none of ours."""

    def __init__(self, api: Api, known: Sequence[Api], by_release: frozenset[ast.AST]) -> None:
        super().__init__(by_release)
        self.facts = Facts(api, self._name_of, self._fact_of)
        self.problems: list[Problem] = []
        self.is_imported = False
        self._api = api
        self._known = (*known, api)
        self._starred: list[str] = []
        self._annotations_run = True
        self._bodies: list[tuple[Sequence[ast.AST], ChainMap[str, Thing | Fact | None], Place]] = []

    def refuse(self, node: ast.AST) -> None:
        if self.place.reach is Reach.UNSURE:
            self._report(node, "unresolved", "", f"the script fails {_UNSURE}")
        else:
            self._report(node, "refused", "", "the script's own test turns the release away")

    def visit_Module(self, node: ast.Module) -> None:
        self.unsteady = {name for n in ast.walk(node) if isinstance(n, ast.Global | ast.Nonlocal) for name in n.names}
        self.visit_block(node.body)
        # A function runs later, and so sees the names that are bound below it. It may define more functions.
        while self._bodies:
            body, self.variables, self.place = self._bodies.pop(0)
            self.visit_block(body)

    def visit_Import(self, node: ast.Import) -> None:
        for alias in node.names:
            found = self._module(alias.name, node)
            top = alias.name.partition(".")[0]
            self.variables[alias.asname or top] = found if alias.asname else self._module(top, node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> None:
        module = None if node.level else self._module(node.module or "", node)
        if node.module == "__future__" and any(alias.name == "annotations" for alias in node.names):
            self._annotations_run = False
        for alias in node.names:
            if alias.name != "*":
                count = len(self.problems)
                found = module and self._member(module, alias.name, alias)
                is_left_unset = any(each.kind == "missing_name" and not each.breaking for each in self.problems[count:])
                self.variables[alias.asname or alias.name] = Fact(None, True) if is_left_unset else found
            elif module:
                self._starred.append(module.name)

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        self.variables[node.name] = self._result_of(node)
        self.visit_block(node.decorator_list)
        self._instance(node.returns)
        with self.within():
            self.skip_by(node.decorator_list)
            self._defer(node.args, node.body)

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> None:
        self._defer(node.args, [node.body])

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self.variables[node.name] = None
        with self.scope(_ClassScope()):
            self.skip_by(node.decorator_list)
            self.visit_block([*node.decorator_list, *node.bases, *node.body])

    def visit_ListComp(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp) -> None:
        with self.scope({}):
            for generator in node.generators:
                self.visit(generator)
            self.visit_block([node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt])

    visit_SetComp = visit_GeneratorExp = visit_DictComp = visit_ListComp

    def visit_Assign(self, node: ast.Assign) -> None:
        value = self.visit(node.value) or self.facts.of(node.value)
        for target in node.targets:
            self.assign(target, value)
            if last_name(target) == "pytestmark":
                self.skip_by(node.value.elts if isinstance(node.value, ast.List | ast.Tuple) else [node.value])

    def visit_AnnAssign(self, node: ast.AnnAssign) -> None:
        value = (self.visit(node.value) or self.facts.of(node.value)) if node.value else Fact()
        self.assign(node.target, self._instance(node.annotation) or value)

    def visit_NamedExpr(self, node: ast.NamedExpr) -> Thing | None:
        value: Thing | None = self.visit(node.value)
        self.assign(node.target, value or self.facts.of(node.value))
        return value

    def visit_withitem(self, node: ast.withitem) -> None:
        value = self.visit(node.context_expr)
        if node.optional_vars:
            self.assign(node.optional_vars, value or Fact())

    def visit_Name(self, node: ast.Name) -> Thing | None:
        if not isinstance(node.ctx, ast.Load):
            self.variables[node.id] = None
        if node.id in self.variables:
            return held if isinstance(held := self.variables[node.id], Thing) else None
        offering = (module for module in reversed(self._starred) if self._ever(f"{module}.{node.id}".lstrip(".")))
        return next((self._member(Thing(module), node.id, node) for module in offering), None)

    def visit_Attribute(self, node: ast.Attribute) -> Thing | None:
        owner = self.visit(node.value)
        if owner and not owner.is_value and isinstance(node.ctx, ast.Store):
            return None
        return owner and self._member(owner, node.attr, node)

    def visit_Call(self, node: ast.Call) -> Thing | None:
        called = self.visit(node.func)
        arguments = [self.visit(each) for each in (*node.args, *node.keywords)]
        if called is None or called.is_value:
            return self._of_other_call(node, next(iter(arguments), None))
        through_class = isinstance(node.func, ast.Attribute) and self._is_class(node.func.value)
        for kind, message in calls.objections(node, called.name, self._api, passes_self=through_class):
            self._report(node, kind, called.name, message)
        entries = self._api.find(called.name)
        if entries and entries[0].kind in TYPES:
            return Thing(called.name, is_value=True)
        results = {entry.type for entry in entries if entry.kind in CALLABLES and entry.kind != "op"}
        return Thing(" | ".join(sorted(results)), is_value=True) if any(results) else None

    def _of_other_call(self, node: ast.Call, first: Thing | None) -> Thing | None:
        """Follow a call of something that no release declares."""
        match node.func, node.args:
            case ast.Name("getattr"), [_, ast.Constant(str(name)), *default] if first:
                is_default = default and self.facts.of(node).value is not PRESENT
                return None if is_default else self._member(first, name, node)
            case ast.Name("getattr"), [_, _] if first:
                self._report(node, "unresolved", first.name, "getattr with a computed name is not checked")
            case ast.Name(name), _ if self._fact_of(name) == Fact(None, True):
                self._report(node, "missing_name", "", f"{name} is called, but is None or not set", "TypeError")
            case ast.Attribute(owner, "FromString"), _ if cls := self._peek(owner):
                return cls._replace(is_value=True)
            case function, [ast.Constant(str(name)), *_] if last_name(function) in {"import_module", "importorskip"}:
                return self._module(name, node)
            case function, _ if last_name(function) == MARKER:
                self._check_marker(node)
        return None

    def _result_of(self, function: ast.FunctionDef | ast.AsyncFunctionDef) -> Fact | None:
        """Return what a function such as `def has_fft(): return hasattr(...)` tells of the release."""
        match function.body:
            case [ast.Return(value)] | [ast.Expr(ast.Constant()), ast.Return(value)]:
                with self.scope({each.arg: None for each in ast.walk(function.args) if isinstance(each, ast.arg)}):
                    fact = self.facts.of(value)
                return fact if fact.by_release and fact.value is not None else None
        return None

    def _member(self, owner: Thing, short: str, node: ast.AST) -> Thing | None:
        """Look `short` up in a module, class or value, and report it if the release lacks it."""
        scope = self._class_of(owner, short, node) if owner.is_value else owner.name
        name = f"{scope}.{short}" if scope else short
        if scope == "" and short in {"tf", "__version__"}:
            return Thing(short)
        if scope is None or scope == "__version__" or short.startswith("__"):
            return None
        if not scope and short in MODULES and short not in self._api.modules:
            self._report(node, "unresolved", name, f"nothing is known of {PACKAGE}.{short} in this release")
        elif self._api.resolve(name) is None:
            self._report_missing(name, node)
        elif (entries := self._api.find(name)) and entries[0].kind == "field":
            return Thing(entries[0].type, is_value=True)
        elif entries and entries[0].kind not in CALLABLES | TYPES:
            return None
        else:
            return Thing(name)
        return None

    def _class_of(self, value: Thing, short: str, node: ast.AST) -> str | None:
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
            members = {each for api in self._known for each in api.members(api.resolve(scope) or "")}
            nearest = difflib.get_close_matches(short, members, 1)
            hint = f". Did you mean {nearest[0]}?" if nearest else ""
            self._report(node, "unknown_name", name, f"no known release has {PACKAGE}.{name}{hint}")

    def _report(self, node: ast.AST, kind: str, name: str, message: str, error: str = "") -> None:
        line = getattr(node, "end_lineno" if isinstance(node, ast.Attribute) else "lineno")
        problem = Problem(line, kind, f"{PACKAGE}.{name}".rstrip("."), message, kind != "unresolved")
        if error or kind in _RAISES:
            is_import = isinstance(node, ast.alias | ast.Import | ast.ImportFrom)
            error = error or ("ImportError" if is_import else _RAISES[kind])
            if self.place.reach is Reach.AVOIDED or self.catches(error):
                problem = replace(problem, message=f"{message} (the script allows for that)", breaking=False)
            elif self.place.reach is Reach.UNSURE:
                problem = replace(problem, kind="unresolved", message=f"{message}, {_UNSURE}", breaking=False)
        self.problems.append(problem)

    def _module(self, dotted: str, node: ast.AST) -> Thing | None:
        top, *steps = dotted.split(".")
        found = Thing("") if top == PACKAGE else None
        self.is_imported |= top == PACKAGE
        for step in steps:
            found = found and self._member(found, step, node)
        return found

    def _instance(self, annotation: ast.expr | None) -> Thing | None:
        """Return a value of an annotated type, `T | None` included."""
        match annotation:
            case ast.BinOp(left, ast.BitOr(), ast.Constant(None)):
                return self._instance(left)
            case ast.Subscript(generic, inner) if last_name(generic) == "Optional":
                return self._instance(inner)
            case ast.Constant(str(text)):
                with self.within(reach=Reach.AVOIDED), suppress(SyntaxError, ValueError):
                    quoted = ast.increment_lineno(ast.parse(text, mode="eval"), annotation.lineno - 1)
                    return self._instance(quoted.body)
            case ast.expr():
                with self.within(reach=self.place.reach if self._annotations_run else Reach.AVOIDED):
                    found = self.visit(annotation)
                return Thing(found.name, is_value=True) if found else None
        return None

    def _check_marker(self, call: ast.Call) -> None:
        """Report the names in our pytest marker that no release has. That this one lacks some is its purpose."""
        count = len(self.problems)
        with self.within(reach=Reach.AVOIDED):
            for each in call.args:
                if isinstance(name := self.facts.of(each).value, str):
                    self._module(f"{PACKAGE}.{name.removeprefix(f'{PACKAGE}.')}", each)
        self.problems[count:] = [each for each in self.problems[count:] if each.breaking]

    def _defer(self, parameters: ast.arguments, body: Sequence[ast.AST]) -> None:
        self.visit_block([*parameters.defaults, *filter(None, parameters.kw_defaults)])
        named = (each for each in ast.iter_child_nodes(parameters) if isinstance(each, ast.arg))
        around = (each for each in self.variables.maps if not isinstance(each, _ClassScope))
        own: dict[str, Thing | Fact | None] = {each.arg: self._instance(each.annotation) for each in named}
        variables = ChainMap(own, *around)
        self._bodies.append((body, variables, Place(max(self.place.reach, self.place.of_functions))))

    def _is_class(self, node: ast.expr) -> bool:
        found = self._peek(node)
        return found is not None and not found.is_value

    def _name_of(self, node: ast.expr) -> str | None:
        found = self._peek(node)
        return found.name.removesuffix(" | None") if found else None

    def _fact_of(self, variable: str) -> Fact:
        held = self.variables.get(variable)
        if isinstance(held, Thing) and not held.is_value:
            return Fact(PRESENT, bool(held.name) and len({api.resolve(held.name) is None for api in self._known}) > 1)
        return held if isinstance(held, Fact) else Fact()

    def _peek(self, node: ast.expr) -> Thing | None:
        """Follow a dotted name that has been visited before, and so report nothing."""
        first = node
        while isinstance(first, ast.Attribute):
            first = first.value
        if not isinstance(first, ast.Name):
            return None
        count = len(self.problems)
        with self.within(reach=Reach.AVOIDED):
            found: Thing | None = self.visit(node)
        del self.problems[count:]
        return found

    def _ever(self, name: str) -> bool:
        return any(api.resolve(name) for api in self._known)
