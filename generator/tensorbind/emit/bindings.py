"""From a model and its rules to all the text of a package."""

from collections.abc import Mapping

from tensorbind.model import Model
from tensorbind.rules import Plan, Rules

from .contents import Contents
from .native import NativeWriter
from .places import Places
from .products import Layout, Native, Record
from .python import PythonWriter
from .records import Recorder
from .surface import Surface


class Bindings:
    """A package's bindings. Each method takes the pieces that the compiler has rejected, with its reasons."""

    def __init__(self, plan: Plan, layout: Layout) -> None:
        self._layout = layout
        self._surface = Surface(plan)
        self._places = Places(self._surface, layout.package)
        self._native = NativeWriter(self._surface, self._places)
        contents = self._contents({})
        ranked = [code for group in contents.groups if group.chooses for code in (*group.codes, *group.subclass_codes)]
        ranked += [code for each in self._surface.overloads if each.subclass_code for code in each.codes({})]
        for code in (*ranked, *(code for each in self._surface.converters.values() for code in each.codes({}))):
            code.is_ranked = True
        for group in contents.groups:
            firsts = {
                code.thunk.arguments[0].matcher if each.signature.self_ else ""
                for each, code in zip(group.overloads, group.codes, strict=True)
            }
            for code in group.codes:
                code.shares_object = len(firsts) == 1 and "" not in firsts

    def _contents(self, rejected: Mapping[str, str]) -> Contents:
        return Contents(self._surface, self._places, rejected)

    def native(self, rejected: Mapping[str, str]) -> Native:
        """Return the C and C++."""
        return self._native.write(self._contents(rejected).groups, rejected)

    def python(self, rejected: Mapping[str, str]) -> dict[str, str]:
        """Return the text of each file, by its path in the package."""
        return PythonWriter(self._contents(rejected), self._layout).files()

    def records(self, rejected: Mapping[str, str], missing: Mapping[str, str]) -> list[Record]:
        """Say what became of each declaration. `missing` has the native symbol that each of some thunks lacks."""
        return Recorder(self._contents(rejected), rejected, missing).records()


def bind(model: Model, rules: Rules, layout: Layout) -> Bindings:
    """Apply rules to a model. Raises `UserError` if one of them matches nothing."""
    return Bindings(Plan(model, rules), layout)
