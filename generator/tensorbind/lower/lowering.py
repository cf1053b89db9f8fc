"""Makes a binding, and then others from it as the compiler and the linker have their say."""

from collections.abc import Mapping
from dataclasses import replace

from tensorbind.model import Function
from tensorbind.rules import Plan

from . import classes, members, names, scopes
from .binding import Binding, Layout
from .members import Members
from .obtainable import Obtainable
from .overloads import Code
from .scopes import Scopes


def bind(plan: Plan, layout: Layout) -> Binding:
    """Lower a plan."""
    found = members.gather(plan)
    named = names.assign(plan, found, layout.package)
    arranged = scopes.arrange(plan, found, named)
    bound = classes.describe(plan, found, named, arranged)
    return Binding(plan, layout, found, named, arranged, bound, _matchers(found, arranged))


def without(binding: Binding, rejected: Mapping[str, str]) -> Binding:
    """Drop the pieces that the compiler has rejected, with its reasons. All the rest keeps its name."""
    if not rejected:
        return binding
    found = binding.members.without(rejected)
    arranged = scopes.arrange(binding.plan, found, binding.names)
    bound = classes.describe(binding.plan, found, binding.names, arranged)
    return replace(binding, members=found, scopes=arranged, classes=bound)


def linked(binding: Binding, missing: Mapping[str, str]) -> Binding:
    """Find what cannot be called. `missing` has the native symbol that each of some thunks lacks."""
    obtainable, unlinked, uncallable = Obtainable(binding.plan, binding.members, missing), {}, {}
    lifecycles = binding.members.lifecycles
    deleters = {
        each.declaration: lifecycles.get(each.deletes.record.name) for each in binding.plan.functions if each.deletes
    }
    for overload in (each for each in binding.members.overloads if each.codes):
        function = overload.declaration if isinstance(overload.declaration, Function) else None
        life = deleters.get(function) if function else None
        codes = [life.deleter] if life and life.deleter else overload.codes
        if all(code.symbol in missing for code in codes):
            unlinked[overload] = missing[codes[0].symbol]
        elif function and (obstacle := obtainable.obstacle(overload, overload.codes[0])):
            uncallable[overload] = obstacle
    return replace(binding, unlinked=unlinked, uncallable=uncallable)


def _matchers(found: Members, arranged: Scopes) -> dict[str, list[str]]:
    sets = arranged.overload_sets
    ranked = [code for each in sets if each.chooses for code in (*each.codes, *each.subclass_codes)]
    ranked += [code for each in found.overloads if each.subclass_code or each.converts for code in each.codes]
    shares_object: dict[Code, bool] = {}  # If all its rivals take the object as it does, that need not be ranked.
    for rivals in sets:
        firsts = {each.codes[0].thunk.arguments[0].matcher if each.signature.self_ else "" for each in rivals.overloads}
        shares_object |= dict.fromkeys(rivals.codes, len(firsts) == 1 and "" not in firsts)
    return {
        code.symbol: [
            "tb::match_anything" if not position and shares_object.get(code) else each.matcher
            for position, each in enumerate(code.thunk.arguments)
        ]
        for code in ranked
    }
