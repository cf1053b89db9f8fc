"""Infers which free functions end the life of an object, or count references to it."""

from collections import defaultdict
from dataclasses import dataclass, replace

from tensorbind.model import Function, Kind, Model, Traits, Type

from . import c_classes, comments, naming
from .classes import Class, Classes
from .signatures import Effect

DESTROYING = ("free", "destroy", "dispose", "delete")
DROPPING = ("unref", "decref", "unreference", "release")
# Of the verbs that a class has, only the first row frees it for sure.
_TIERS = (
    {"free", "destroy"},
    {"delete", "dispose", "del", *DROPPING},
    {"close", "discard"},
    {"finalize", "finalise", "fini", "cleanup", "deinit", "terminate", "done"},
    {"end", "finish", "abort"},
)
_VERBS = {verb: tier for tier, verbs in enumerate(_TIERS) for verb in verbs}
_ADDING = {"ref", "incref", "addref", "reference", "retain"}
_STARTERS = {
    "close": {"open", "connect"},
    "release": {"acquire", "lock", "take"},
    **dict.fromkeys(_TIERS[3], frozenset({"init", "initialize", "initialise", "setup"})),
    **dict.fromkeys(_TIERS[4], frozenset({"begin", "start"})),
}
_VARIANTS = {"v", "r", "w", "ex", "ext"}


@dataclass(frozen=True)
class Ending:
    """What a function does to the object that it takes at `position`."""

    function: Function
    cls: Class
    position: int
    verb: str
    effect: Effect
    proof: str = ""
    is_plain: bool = True
    """Its name speaks of nothing but the object."""


def by_body(function: Function, cls: Class, position: int, verb: str) -> Ending:
    """Return the ending of a function whose body frees an object. Without a verb for that, it may do so on one path."""
    if verb or (len(function.parameters) == 1 and function.result.kind is Kind.VOID):
        return Ending(function, cls, position, verb, Effect.FREES, "its body")
    return Ending(function, cls, position, verb, Effect.MAY_FREE)


class Endings:
    """The endings of a model's free functions."""

    def __init__(self, model: Model, classes: Classes) -> None:
        self._classes = classes
        self.makers: dict[Class, list[Function]] = defaultdict(list)
        """The functions that give each class by a mutable pointer."""
        self._users: dict[Class, list[Function]] = defaultdict(list)
        for function in model.functions:
            types = [each.type for each in function.parameters]
            for type_ in (function.result, *(each.target for each in types if each.kind is Kind.POINTER)):
                if cls := self._mutable(type_):
                    self.makers[cls].append(function)
            for cls in filter(None, map(self._mutable, types)):
                self._users[cls].append(function)
        candidates = defaultdict(list)
        for ending in filter(None, map(self._candidate, model.functions)):
            candidates[ending.cls].append(ending)
        self.by_class = {cls: self._weighed(found) for cls, found in candidates.items()}
        self.by_function = {each.function: each for found in self.by_class.values() for each in found}

    def is_callers(self, cls: Class) -> bool:
        """Whether callers provide the storage of a struct, so that its "free" can only empty it."""
        if not (cls.has(Traits.COMPLETE) and c_classes.is_c_struct(cls)) or self.makers[cls]:
            return False
        return any(not _VERBS.keys() & _words(each) for each in self._users[cls])

    def _mutable(self, type_: Type) -> Class | None:
        cls = self._classes.pointee(type_)
        return cls if cls and not type_.target.const else None

    def _candidate(self, function: Function) -> Ending | None:
        words, step = _words(function), comments.counts(function.comment)
        verb = next((word for word in reversed(words) if word in _VERBS), "")
        others = [each for each in function.parameters if not self._classes.is_c_status(each.type)]
        if len(others) == 1 and (cls := c_classes.subject(function, self._classes)):
            if step > 0 or c_classes.is_named(function, cls, _ADDING) or _is_add_ref(words, cls):
                is_suitable = (
                    function.result.kind in {Kind.VOID, Kind.INT} or self._classes.pointee(function.result) is cls
                )
                return Ending(function, cls, 0, "ref", Effect.REFS, "its comment" * step) if is_suitable else None
            verb = verb or "unref" * (step < 0)
        if not verb and not function.frees:
            return None
        for position in reversed(range(len(function.parameters))):
            if ending := self._ending_at(function, position, verb):
                return ending
        return None

    def _ending_at(self, function: Function, position: int, verb: str) -> Ending | None:
        parameter = function.parameters[position]
        type_ = parameter.type.target if parameter.type.points_to(Kind.POINTER) else parameter.type
        cls = self._classes.pointee(type_)
        if cls is None or cls.counted or ("status" in cls.options and position):
            return None
        if position in function.frees:
            return by_body(function, cls, position, verb)
        if not verb or function.result.kind is Kind.POINTER or self.is_callers(cls):
            return None
        if type_.target.const and not (verb in {"free", *DROPPING} and c_classes.is_named(function, cls, [verb])):
            return None
        words, own = _words(function), c_classes.own_words(cls)
        before, after = (words[: words.index(verb)], words[words.index(verb) + 1 :]) if verb in words else (words, [])
        is_exact = "".join(before + after) in c_classes.stems(cls)
        strangers = [] if is_exact else [word for word in (*before[1:], *after) if not _abbreviates(word, own)]
        if len(function.parameters) > 1 and not self._may_take_more(function, position, verb, strangers):
            return None
        if position and not self._is_destroyed_by_name(cls, function, verb, after):
            return None
        is_plain = bool(position) or not strangers or self._is_made_as(cls, strangers)
        if not is_plain and not own.issuperset(after) and not own.intersection(after):
            return None  # It frees some part, as `free_cache` does.
        said = comments.frees(function.comment, [*own, parameter.name or "it", *["memory"] * is_plain])
        if said is False and is_exact and verb == "free" and not cls.has(Traits.COMPLETE):
            said = None  # The comment is about something else, such as a cache: callers cannot free this otherwise.
        if said is False or (not said and not is_plain and verb not in {"free", "destroy"}):
            return Ending(function, cls, position, verb, Effect.NONE, "its comment") if is_exact else None
        return Ending(function, cls, position, verb, Effect.FREES, "its comment" * bool(said), is_plain)

    def _may_take_more(self, function: Function, position: int, verb: str, strangers: list[str]) -> bool:
        """Whether the other parameters can be a context or options, and not what is to be removed from the object."""
        others = [each for each in function.parameters[1:] if not self._classes.is_c_status(each.type)]
        return bool(position) or not others or (verb in {"free", "destroy", "close"} and not strangers)

    def _is_destroyed_by_name(self, cls: Class, function: Function, verb: str, after: list[str]) -> bool:
        """Recognise `world_destroy_body(world, body)` and `body_destroy(context, body)`."""
        first = c_classes.subject(function, self._classes)
        own = c_classes.own_words(cls) - (c_classes.own_words(first) if first else set())
        named = after or _words(function)[1:]
        is_named = any(word.startswith(each) for word in own for each in named if len(each) > 2)
        return verb in DESTROYING and is_named and bool(self.makers[cls])

    def _is_made_as(self, cls: Class, qualifiers: list[str]) -> bool:
        """Whether a maker has these words too, as `read_new` has those of `read_free`."""
        makers = (each for each in self.makers[cls] if c_classes.subject(each, self._classes) is not cls)
        return any(set(qualifiers) <= set(_words(each)) for each in makers)

    def _weighed(self, candidates: list[Ending]) -> list[Ending]:
        """Weaken the endings of one class that have only their name to go by, where another has a better one."""
        enders = [each for each in candidates if each.effect is Effect.FREES]
        if not enders:
            return [each for each in candidates if each.effect is Effect.NONE]
        best = min((_VERBS.get(each.verb, 0) for each in enders if each.is_plain), default=len(_TIERS))
        is_counted = len(enders) < len(candidates) and any(each.effect is Effect.REFS for each in candidates)
        return [
            replace(each, effect=self._effect(each, best, is_counted=is_counted))
            if each.effect is Effect.FREES and not each.proof
            else each
            for each in candidates
        ]

    def _effect(self, ending: Ending, best: int, *, is_counted: bool) -> Effect:
        tier, makers = _VERBS[ending.verb], self.makers[ending.cls]
        if not ending.is_plain:
            return Effect.MAY_FREE
        if ending.verb in DROPPING and (is_counted or ending.verb != "release"):
            return Effect.FREES
        if self._undoes_a_start(ending):
            is_only_way_out = tier <= best and makers and not ending.cls.has(Traits.COMPLETE)
            return Effect.MAY_FREE if is_only_way_out else Effect.NONE
        if tier > 1 and not makers:
            return Effect.NONE
        if ending.verb in {"delete", "del"} and ending.function.result.kind is not Kind.VOID and tier > best:
            return Effect.MAY_FREE
        return Effect.FREES if tier <= best else Effect.MAY_FREE

    def _undoes_a_start(self, ending: Ending) -> bool:
        """Whether it has a counterpart, such as `open` for `close`, that takes an object which exists already."""
        rest = set(_words(ending.function)) - {ending.verb}
        for each in self._users[ending.cls]:
            words = _words(each)
            starts = [at for at, word in enumerate(words) if word in _STARTERS.get(ending.verb, ())]
            is_maker = each.result.points_to(Kind.RECORD) or each in self.makers[ending.cls]
            if starts and not is_maker and set(words[: starts[0]]) <= rest <= set(words):
                return True
        return False


def _abbreviates(word: str, words: set[str]) -> bool:
    return word in words or (len(word) > 2 and any(each.startswith(word) for each in words))


def _words(function: Function) -> list[str]:
    """Split a name, and a verb from what it is glued to. Marks of a variant, such as `_v2`, are left out."""
    words = naming.words(function.short)
    while len(words) > 1 and (words[-1].isdigit() or words[-1] in _VARIANTS):
        words.pop()
    for verb in ("close", "free", "open"):
        if (
            words
            and 0 < len(words[-1]) - len(verb) <= 2
            and words[-1].endswith(verb)
            and words[-1][:2] not in {"un", "en"}
        ):
            return [*words[:-1], *[words[-1].removesuffix(verb)] * (len(words) == 1), verb]
    return words


def _is_add_ref(words: list[str], cls: Class) -> bool:
    return words[-2:] in (["add", "ref"], ["inc", "ref"], ["up", "ref"]) and "".join(words[:-2]) in c_classes.stems(cls)
