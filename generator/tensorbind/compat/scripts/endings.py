"""Recognises the statements with which a block of a script ends early, or fails."""

import ast
import builtins
from collections.abc import Sequence

from tensorbind.errors import MissingSymbolError

from .facts import last_name

_EXITS = frozenset({"SystemExit", "_exit", "exit"})
_SKIPS = frozenset({"SkipTest", "skip", "skipTest", "xfail"})


def leaves(block: Sequence[ast.stmt]) -> bool:
    """Tell whether the statements after a block never follow it."""
    match block:
        case [*_, ast.Expr(ast.Call(function))]:
            return last_name(function) in {*_EXITS, *_SKIPS, "fail"}
        case [*_, ast.If(_, body, orelse)]:
            return leaves(body) and leaves(orelse)
        case [*_, ast.With(_, body)]:
            return leaves(body)
        case [*_, ast.Return() | ast.Raise() | ast.Continue() | ast.Break()]:
            return True
    return False


def failure(block: Sequence[ast.AST]) -> str | None:
    """Return the name of the exception with which a block ends in failure. A skip or a clean exit is none."""
    match block:
        case [*_, ast.Expr(ast.Call(function, status)) | ast.Raise(ast.Call(function, status))] if (
            last_name(function) in _EXITS
        ):
            return "SystemExit" if status and _is_an_error(status[0], block) else None
        case [*_, ast.Expr(ast.Call(function))] if last_name(function) == "fail":
            return "AssertionError"
        case [*_, ast.Assert(ast.Constant(value))] if not value:
            return "AssertionError"
        case [*_, ast.Raise(ast.Call(error) | error)] if last_name(error) not in _EXITS | _SKIPS:
            return last_name(error) or "Exception"
    return None


def catching(error: str) -> set[str]:
    """Return the names of the classes that catch an exception."""
    cls = MissingSymbolError if error == MissingSymbolError.__name__ else getattr(builtins, error, None)
    return {error, *(each.__name__ for each in (cls if isinstance(cls, type) else Exception).__mro__)}


def _is_an_error(status: ast.expr, block: Sequence[ast.AST]) -> bool:
    """Take an exit status for an error, unless it is 0 or the result of some work, as in `sys.exit(main())`."""
    match status:
        case ast.Constant(value):
            return bool(value)
        case ast.Call(function):
            return last_name(function) in {"format", "str"}
        case ast.Name(name):
            values = [
                each.value for each in block if isinstance(each, ast.Assign) and last_name(each.targets[0]) == name
            ]
            return all(_is_an_error(value, ()) for value in values)
    return True
