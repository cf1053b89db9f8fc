"""Refuses a package that has nothing in it."""

from collections import Counter

from tensorbind.emit.products import Record
from tensorbind.errors import UserError
from tensorbind.model import Model
from tensorbind.parse import Source


def refuse(records: list[Record], model: Model, source: Source) -> None:
    """Raise `UserError`, with the likely cause, unless Python gets more than include guards."""
    guards = {each.name for each in model.constants if each.guard}
    declared = [record for record in records if record["name"] not in guards]
    if any(record["python"] for record in declared):
        return
    if declared:
        [(reason, _)] = Counter(record["reason"] for record in declared).most_common(1)
        example = next(record["name"] for record in declared if record["reason"] == reason)
        cause = f"every declaration was skipped, such as {example}: {reason}."
    else:
        cause = "no function, class, enum or constant is declared there."
    remedy = "name that too" if source.umbrellas else "name that too, or drop `umbrellas = false`"
    raise UserError(
        f"there is nothing to bind in {', '.join(source.headers)}: {cause}\n"
        f"If an included header has the declarations, {remedy}. If an #if hides them, check -D and --std."
    )
