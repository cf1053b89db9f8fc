"""The verbs with which libraries end the life of an object, and what the rest of such a name says."""

from tensorbind.model import Function

from . import c_classes, naming
from .classes import Class

DESTROYING = ("free", "destroy", "dispose", "delete")
DROPPING = ("unref", "decref", "unreference", "release")
_ROWS = (
    {"free", "destroy"},
    {"delete", "dispose", "del", "dealloc", "deallocate", *DROPPING},
    {"close", "discard"},
    {"finalize", "finalise", "fini", "cleanup", "deinit", "terminate", "done"},
    {"end", "finish", "abort", "drop"},
)
TIERS = {verb: tier for tier, verbs in enumerate(_ROWS) for verb in verbs}
"""Of the verbs that a class has, only those with the lowest number free it for sure."""
STARTERS = {
    "close": {"open", "connect"},
    "release": {"acquire", "lock", "take", "wait", "grab", "claim"},
    **dict.fromkeys(_ROWS[3], frozenset({"init", "initialize", "initialise", "setup"})),
    **dict.fromkeys(_ROWS[4], frozenset({"begin", "start"})),
}
"""What each verb may merely undo."""
_MANNERS = {"all", "and", "chain", "deep", "force", "full", "now", "recursive", "recursively", "safe", "secure", "to"}
_VARIANTS = {"v", "r", "w", "ex", "ext"}


def words(function: Function) -> list[str]:
    """Split a name, and a verb from what it is glued to. Marks of a variant, such as `_v2`, are left out."""
    found = naming.words(function.short) or [""]
    while len(found) > 1 and (found[-1].isdigit() or found[-1] in _VARIANTS):
        found.pop()
    *others, last = found
    for verb in ("close", "free", "open"):
        prefix = last.removesuffix(verb)
        if prefix != last and 0 < len(prefix) <= 2 and prefix not in {"un", "en"}:
            return [*(others or [prefix]), verb]
    return found


class Phrase:
    """The name of a function, read as a verb and a class."""

    def __init__(self, function: Function, cls: Class, verb: str) -> None:
        every, own = words(function), c_classes.own_words(cls)
        at = every.index(verb) if verb in every else len(every)
        self.before, self.after = every[:at], every[at + 1 :]
        self.is_exact = "".join(self.before + self.after) in c_classes.stems(cls)
        """It is the verb and the name of the class, and no more."""
        rest = [] if self.is_exact else [*self.before[1:], *self.after]
        self.strangers = [word for word in rest if not _abbreviates(word, own)]
        """The words that are neither those nor the library's prefix."""
        self.is_about_part = bool(self.after) and own.isdisjoint(self.after)
        """Something else follows the verb, as in `free_cache`."""
        self.is_manner = bool(self.strangers) and self.strangers[0] in _MANNERS and self.strangers == self.after
        """What follows the verb says how, as in `free_all`."""


def _abbreviates(word: str, others: set[str]) -> bool:
    return word in others or (len(word) > 2 and any(each.startswith(word) for each in others))
