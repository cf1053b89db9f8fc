"""Prints the table in docs/speed.md. Name some of the modules here to run only those."""

import importlib
import sys

from .timing import BUILD, OURS, Row

_SCALES = {"s": ((1, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")), "B": ((1e9, "GB"), (1e6, "MB"))}


def _cost(value: float, unit: str) -> str:
    scale, name = next((each for each in _SCALES[unit] if value >= each[0]), _SCALES[unit][-1])
    return f"{value / scale:.3g} {name}"


def _line(row: Row) -> str:
    ours = row.costs[OURS]
    others = (
        f"{name}: {_cost(cost, row.unit)} ({float(f'{cost / ours:.3g}'):,g})"
        for name, cost in row.costs.items()
        if name != OURS
    )
    return f"| {row.work} | {_cost(ours, row.unit)} | {'; '.join(others)} |"


BUILD.mkdir(parents=True, exist_ok=True)
sys.path.insert(0, str(BUILD))
table, sys.stdout = sys.stdout, sys.stderr  # What the contenders print stays out of the table.
print("| work | tensorbind | others (as a multiple of ours) |\n| --- | ---: | --- |", file=table)
for module in sys.argv[1:] or ("calls", "running", "starting", "building"):
    for found in importlib.import_module(f"benchmarks.{module}").rows():
        print(_line(found), file=table, flush=True)
