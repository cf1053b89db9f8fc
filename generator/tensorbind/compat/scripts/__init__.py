"""Holds the `tfnative` names and calls in a Python file against a release, without running it.

The file is walked for each release. `walker` follows the names, `facts` works out the script's tests of the
release, and `flow` tells from those which code the release reaches.
"""

import ast
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tensorbind.errors import UserError

from .. import history
from ..api import MODULES, PACKAGE, Api
from ..findings import NOT_IMPORTED, Problem
from .walker import Walker

__all__ = ["MOST_SCRIPT_BYTES", "Script", "load"]

MOST_SCRIPT_BYTES = 4 << 20


@dataclass(frozen=True)
class Script:
    """A parsed file."""

    path: Path
    tree: ast.Module
    modules: tuple[str, ...]
    """Those that it may use. Reading the others from an unknown release would take minutes."""

    def problems(self, api: Api) -> list[Problem]:
        """Return what stands between the script and a release."""
        turns = frozenset().union(*(each.turns for each in self._first_walks.values()))
        walker = self._first_walks[api] if api in self._first_walks and not turns else self._walk(api, turns)
        return walker.problems if walker.is_imported else [NOT_IMPORTED]

    @cached_property
    def _first_walks(self) -> dict[Api, Walker]:
        return {api: self._walk(api, frozenset()) for api in history.known_apis(self.modules)}

    def _walk(self, api: Api, by_release: frozenset[ast.AST]) -> Walker:
        walker = Walker(api, history.known_apis(self.modules), by_release)
        try:
            walker.visit(self.tree)
        except RecursionError:
            raise _too_deep(self.path) from None
        return walker


def load(path: Path, *, is_named: bool) -> Script:
    """Parse a script. One that only lay in a folder need not be readable, if it has nothing to do with us."""
    if path.stat().st_size > MOST_SCRIPT_BYTES:
        raise UserError(f"{path} is larger than {MOST_SCRIPT_BYTES >> 20} MiB, the limit for a script. Split it.")
    source = path.read_bytes()
    try:
        tree = ast.parse(source if is_named or PACKAGE.encode() in source else "", path)
    except (SyntaxError, ValueError) as error:
        where = f"{path}:{error.lineno}" if isinstance(error, SyntaxError) and error.lineno else path
        raise UserError(f"{where}: syntax error: {error.args[0]}") from None
    except (RecursionError, MemoryError):
        raise _too_deep(path) from None
    words = set(re.findall(r"\w+", source.decode(errors="replace")))
    # C++ signatures name the classes of every other module.
    return Script(path, tree, MODULES if "cc" in words else ("c",) * ("c" in words) + ("ops", "protos"))


def _too_deep(path: Path) -> UserError:
    return UserError(f"{path} nests deeper than Python's recursion limit lets us follow. Split its longest expression.")
