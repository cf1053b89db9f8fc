"""One way to call something from Python, with its thunk."""

from __future__ import annotations

import enum
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from tensorbind.crossings import Thunk
from tensorbind.model import Declaration
from tensorbind.rules import Signature


class Style(enum.Enum):
    """How Python offers it."""

    FUNCTION = enum.auto()
    """In a class, this is a static method."""
    METHOD = enum.auto()
    CONSTRUCTOR = enum.auto()
    GETTER = enum.auto()
    SETTER = enum.auto()


@dataclass(eq=False)
class Code:
    """A thunk under the symbol that it is compiled to."""

    symbol: str
    title: str
    """What its error messages call it."""
    thunk: Thunk
    header: str
    needs: tuple[str, ...] = ()
    is_ranked: bool = False
    """It competes with others for a call, so it needs its matchers."""
    shares_object: bool = False
    """Its rivals all take the object as it does, so that need not be ranked."""


@dataclass(eq=False)
class Overload:
    """A declaration as one Python callable offers it. If it has no code, `reason` says why."""

    declaration: Declaration
    signature: Signature
    scope: str
    """The native namespace or class that offers it."""
    name: str
    style: Style
    code: Code | None = None
    subclass_code: Code | None = None
    """A constructor's twin for Python subclasses."""
    reason: str = ""
    is_operator: bool = False
    """A call that does not fit gives `NotImplemented`."""
    is_reflected: bool = False
    is_declared: bool = True
    """It is the declaration's own form, and not an extra one."""
    is_variant: bool = False
    """It is an extra form under the same name, with other parameters."""

    def codes(self, rejected: Mapping[str, str]) -> list[Code]:
        """Return those of its thunks that compiled."""
        return [code for code in (self.code, self.subclass_code) if code and code.symbol not in rejected]


@dataclass
class Group:
    """The overloads of one Python name that compiled, the best first."""

    overloads: list[Overload]
    codes: list[Code]
    subclass_codes: list[Code]

    @classmethod
    def of(cls, overloads: Iterable[Overload], rejected: Mapping[str, str]) -> Group | None:
        """Put those first that Python should get where it cannot tell them apart."""
        alive = [(each, codes) for each in overloads if (codes := each.codes(rejected))]
        alive.sort(key=lambda pair: (pair[0].is_variant, pair[1][0].thunk.used.consumes, -_width(pair[1][0].thunk)))
        firsts, lasts = ([codes[index] for _, codes in alive] for index in (0, -1))
        return cls([each for each, _ in alive], firsts, lasts) if alive else None

    @property
    def chooses(self) -> bool:
        """Whether a call needs dispatch."""
        return len(self.codes) > 1 or self.overloads[0].is_operator

    @property
    def fallback(self) -> int:
        """What a call that no overload suits does, as `tb::Fallback` numbers it."""
        if self.overloads[0].is_operator:
            return 1
        return 2 if all(each.is_variant for each in self.overloads[1:]) else 0

    @property
    def entry(self) -> str:
        """The name of the function in the extension."""
        name = self.codes[0].symbol.removeprefix("tb_")
        return f"choose_{name.removeprefix('call_')}_of_{len(self.codes)}" if self.chooses else name


def _width(thunk: Thunk) -> float:
    """Average it over the crossings, so that mere length puts no overload first."""
    return thunk.used.width / max(len(thunk.arguments) + (thunk.returns != "None"), 1)


@dataclass
class Symbols:
    """Hands out readable names for C++, each once."""

    _given: Counter[str] = field(default_factory=Counter)

    def new(self, verb: str, name: str) -> str:
        """Return a symbol such as `tb_call_ns_Shape_area`."""
        symbol = f"tb_{verb}_{'_'.join(re.findall('[A-Za-z0-9]+', name))}"[:120]
        self._given[symbol] += 1
        return symbol if self._given[symbol] == 1 else f"{symbol}__{self._given[symbol]}"
