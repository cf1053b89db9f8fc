"""Refuses a package that has nothing in it."""

from collections import Counter

from tensorbind.emit.outcomes import Outcome
from tensorbind.errors import UserError
from tensorbind.model import Model
from tensorbind.parse import Source


def refuse(outcomes: list[Outcome], model: Model, source: Source) -> None:
    """Raise `UserError`, with the likely cause, unless Python gets more than include guards."""
    guards = {each.name for each in model.constants if each.guard}
    declared = [outcome for outcome in outcomes if outcome["name"] not in guards]
    if any(outcome["python"] for outcome in declared):
        return
    if declared:
        [(reason, _)] = Counter(outcome["reason"] for outcome in declared).most_common(1)
        example = next(outcome["name"] for outcome in declared if outcome["reason"] == reason)
        cause = f"every declaration was skipped, such as {example}: {reason}."
    else:
        cause = "no function, class, enum or constant is declared there."
    remedy = "name that too" if source.umbrellas else "name that too, or drop `umbrellas = false`"
    raise UserError(
        f"there is nothing to bind in {', '.join(source.headers)}: {cause}\n"
        f"If an included header has the declarations, {remedy}. If an #if hides them, check -D and --std."
    )
