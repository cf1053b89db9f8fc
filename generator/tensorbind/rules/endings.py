"""Infers which free functions end the life of an object, or count references to it."""

from collections import defaultdict
from dataclasses import dataclass, replace

from tensorbind.model import Function, Kind, Model, Traits, Type

from . import c_classes, comments, naming, verbs
from .classes import Class, Classes
from .signatures import Effect
from .verbs import DESTROYING, DROPPING, TIERS, Phrase

_ADDING = {"ref", "incref", "addref", "reference", "retain"}
_SELECTORS = {"slot", "index", "idx", "id", "fd", "handle", "key", "name"}
_COMMENT = "its comment"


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
    if verb:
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
        return any(TIERS.keys().isdisjoint(verbs.words(each)) for each in self._users[cls])

    def _mutable(self, type_: Type) -> Class | None:
        cls = self._classes.pointee(type_)
        return cls if cls and not type_.target.const else None

    def _sole_subject(self, function: Function) -> Class | None:
        """Return the class that a function takes, if it takes no more than that and a status."""
        others = [each for each in function.parameters if not self._classes.is_c_status(each.type)]
        return c_classes.subject(function, self._classes) if len(others) == 1 else None

    def _candidate(self, function: Function) -> Ending | None:
        verb = next((word for word in reversed(verbs.words(function)) if word in TIERS), "")
        if cls := self._sole_subject(function):
            said = comments.counts(function.comment)
            if said > 0 or self._adds_reference(function, cls):
                return Ending(function, cls, 0, "ref", Effect.REFS, _COMMENT if said > 0 else "")
            if not verb and not cls.counted and (said < 0 or self._is_in_get_put_pair(function, cls, "put")):
                return Ending(function, cls, 0, "unref", Effect.FREES, _COMMENT if said else "")
            if not verb and not function.frees:
                return self._by_comment_alone(function, cls)
        if not verb and not function.frees:
            return None
        found = (self._ending_at(function, position, verb) for position in reversed(range(len(function.parameters))))
        return next(filter(None, found), None)

    def _adds_reference(self, function: Function, cls: Class) -> bool:
        words = verbs.words(function)
        if words[-2:] in (["add", "ref"], ["inc", "ref"], ["up", "ref"]):
            return "".join(words[:-2]) in c_classes.stems(cls)
        adding = _ADDING.intersection(words) - c_classes.own_words(cls)
        is_named = any(not Phrase(function, cls, each).strangers and each == words[-1] != words[0] for each in adding)
        return is_named or c_classes.is_named(function, cls, _ADDING) or self._is_in_get_put_pair(function, cls, "get")

    def _is_in_get_put_pair(self, function: Function, cls: Class, verb: str) -> bool:
        """Recognise `thing* thing_get(thing*)` with `thing_put(thing*)`, which count references."""
        if not c_classes.is_named(function, cls, [verb]):
            return False
        unary = [each for each in self._users[cls] if len(each.parameters) == 1]
        gets = (each for each in unary if each.result.kind is Kind.VOID or self._mutable(each.result) is cls)
        has_get = any(c_classes.is_named(each, cls, ["get"]) for each in gets)
        return has_get and any(c_classes.is_named(each, cls, ["put"]) for each in unary)

    def _by_comment_alone(self, function: Function, cls: Class) -> Ending | None:
        """Recognise a `commit` whose comment says that the object is freed."""
        is_mutable = self._mutable(function.parameters[0].type) is not None
        if is_mutable and self.makers[cls] and not cls.counted and function.result.kind is not Kind.POINTER:
            nouns = [*c_classes.own_words(cls), function.parameters[0].name or "it"]
            if comments.ends_object(function.comment, nouns):
                return Ending(function, cls, 0, "", Effect.FREES, _COMMENT, is_plain=False)
        return None

    def _ending_at(self, function: Function, position: int, verb: str) -> Ending | None:
        type_ = function.parameters[position].type
        type_ = type_.target if type_.points_to(Kind.POINTER) else type_
        cls = self._classes.pointee(type_)
        if cls is None or cls.counted or ("status" in cls.options and position):
            return None
        if position in function.frees:
            return by_body(function, cls, position, verb)
        if not verb or self.is_callers(cls) or _is_question(function, verb):
            return None
        if type_.target.const and not (verb in {"free", *DROPPING} and c_classes.is_named(function, cls, [verb])):
            return None
        return self._by_name(Ending(function, cls, position, verb, Effect.FREES))

    def _by_name(self, ending: Ending) -> Ending | None:
        """Keep, weaken or drop an ending, by the rest of its name, its other parameters and its comment."""
        function, cls, verb = ending.function, ending.cls, ending.verb
        phrase = Phrase(function, cls, verb)
        if phrase.is_manner and verb in DESTROYING and not ending.position and self.makers[cls]:
            return replace(ending, effect=Effect.MAY_FREE, is_plain=False)
        is_plain = bool(ending.position) or not phrase.strangers or self._is_made_as(cls, phrase.strangers)
        is_of_part = phrase.is_about_part and not is_plain
        if function.result.kind is Kind.POINTER or is_of_part or not self._explains_parameters(ending, phrase):
            return None
        nouns = [*c_classes.own_words(cls), function.parameters[ending.position].name or "it"]
        said = comments.frees(function.comment, [*nouns, "memory"] if is_plain else nouns)
        if said is False and phrase.is_exact and verb == "free" and not cls.has(Traits.COMPLETE):
            said = None  # The comment is about something else, such as a cache: callers cannot free this otherwise.
        if said is False or (not said and not is_plain and TIERS[verb]):
            return replace(ending, effect=Effect.NONE, proof=_COMMENT) if phrase.is_exact else None
        is_proven = said and not comments.only_echoes(function.comment, verb)
        return replace(ending, proof=_COMMENT if is_proven else "", is_plain=is_plain)

    def _explains_parameters(self, ending: Ending, phrase: Phrase) -> bool:
        """Whether the others can be a context or options, and not what is to be removed from the object."""
        if ending.position:
            return self._is_destroyed_by_manager(ending, phrase)
        others = [each for each in ending.function.parameters[1:] if not self._classes.is_c_status(each.type)]
        selects = ending.verb == "close" and any(_SELECTORS.intersection(naming.words(each.name)) for each in others)
        return not others or (ending.verb in {"free", "destroy", "close"} and not phrase.strangers and not selects)

    def _is_destroyed_by_manager(self, ending: Ending, phrase: Phrase) -> bool:
        """Recognise `world_destroy_body(world, body)` and `body_destroy(context, body)`."""
        first = c_classes.subject(ending.function, self._classes)
        own = c_classes.own_words(ending.cls) - (c_classes.own_words(first) if first else set())
        named = phrase.after or verbs.words(ending.function)[1:]
        is_named = any(word.startswith(each) for word in own for each in named if len(each) > 2)
        return ending.verb in DESTROYING and is_named and bool(self.makers[ending.cls])

    def _is_made_as(self, cls: Class, qualifiers: list[str]) -> bool:
        """Whether a maker has these words too, as `read_new` has those of `read_free`."""
        makers = (each for each in self.makers[cls] if c_classes.subject(each, self._classes) is not cls)
        return any(set(qualifiers) <= set(verbs.words(each)) for each in makers)

    def _weighed(self, candidates: list[Ending]) -> list[Ending]:
        """Weaken the endings of one class that have only their name to go by, where another has a better one."""
        if not any(each.effect in {Effect.FREES, Effect.MAY_FREE} for each in candidates):
            return [each for each in candidates if each.effect is Effect.NONE]
        candidates = [each for each in candidates if each.effect is not Effect.REFS or self._can_count(each)]
        weighed = [
            replace(each, effect=self._effect(each, candidates))
            if each.effect is Effect.FREES and not each.proof
            else each
            for each in candidates
        ]
        drops = [each for each in weighed if each.effect is Effect.FREES and each.verb in DROPPING]
        if not drops or not any(each.effect is Effect.REFS for each in weighed):
            return weighed
        # Beside a counting pair, another verb may drop one reference or all.
        return [
            replace(each, effect=Effect.MAY_FREE, proof="")
            if each.effect is Effect.FREES and each not in drops
            else each
            for each in weighed
        ]

    def _can_count(self, ending: Ending) -> bool:
        result = ending.function.result
        return result.kind in {Kind.VOID, Kind.INT} or self._classes.pointee(result) is ending.cls

    def _effect(self, ending: Ending, candidates: list[Ending]) -> Effect:
        verb, tier, makers = ending.verb, TIERS[ending.verb], self.makers[ending.cls]
        rivals = {each.verb for each in candidates if each.effect is Effect.FREES and each.is_plain}
        is_best = all(tier <= TIERS[each] for each in rivals)
        if not ending.is_plain:
            return Effect.MAY_FREE
        if self._undoes_a_start(ending):
            return Effect.MAY_FREE if is_best and makers and not ending.cls.has(Traits.COMPLETE) else Effect.NONE
        if verb in DROPPING and (verb != "release" or any(each.effect is Effect.REFS for each in candidates)):
            return Effect.FREES
        if tier > 1 and not makers:
            return Effect.NONE
        is_only_found = tier > 1 and all(c_classes.is_getter(each) for each in makers)
        has_rival = "free" in rivals if verb == "destroy" else verb in {"delete", "del"} and len(rivals) > 1
        can_refuse = has_rival and ending.function.result.kind is not Kind.VOID
        return Effect.FREES if is_best and not is_only_found and not can_refuse else Effect.MAY_FREE

    def _undoes_a_start(self, ending: Ending) -> bool:
        """Whether it has a counterpart, such as `open` for `close`, that takes an object which exists already."""
        rest = set(verbs.words(ending.function)) - {ending.verb}
        for each in self._users[ending.cls]:
            words = verbs.words(each)
            starts = [at for at, word in enumerate(words) if word in verbs.STARTERS.get(ending.verb, ())]
            is_maker = each.result.points_to(Kind.RECORD) or each in self.makers[ending.cls]
            if starts and not is_maker and set(words[: starts[0]]) <= rest <= set(words):
                return True
        return False


def _is_question(function: Function, verb: str) -> bool:
    """Whether it asks if something is done, or at its end."""
    kind = function.result.kind
    return (verb == "done" and kind is not Kind.VOID) or (verb == "end" and kind is Kind.BOOL)
