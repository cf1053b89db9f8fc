"""Calls C++ functions with one wrong argument at a time. `sweeping.findings_of` runs it."""

import json
import pkgutil
import re
from pathlib import Path

from tensorbind.runtime import Pointer
from tests.preset.cc.samples import Samples, first_alternative
from tests.preset.sweeping import NUMBERS, NoSampleError, note, refusals, sweep
from tfnative import c

HEADERS = re.compile(
    r"framework/(allocator|attr_value_util|cancellation|function|kernel_def_builder|node_def_builder|node_def_util"
    r"|op_def_builder|op_def_util|op_kernel|ops|scope|shape_inference|tensor|tensor_shape|tensor_slice|tensor_util|types)\.h"
    r"|framework/\w+\.pb\.h|core/graph/|public/session|ops/(const_op|math_ops)|tensor_bundle|record_(reader|writer)"
    r"|threadpool\.h|device_name_utils|device_mgr|shape_refiner|protobuf/message"
)


def mistakes(annotation):
    """Return the wrong values for a type. "closed" and "stranger" stand for objects."""
    kind = first_alternative(annotation)
    if kind in {"int", "float"} or kind.endswith(".DataType"):
        return [None, "stranger", *NUMBERS]
    if kind == "Sequence[int]":
        return [None, "stranger", [], *([number] for number in NUMBERS)]
    if kind.startswith("Sequence"):
        return [None, "stranger", [], [None]]
    return [None, "stranger", "closed"] if kind.startswith("tfnative") else [None, "stranger"]


def parameters(record):
    """Return the annotation of each parameter."""
    own = {"self": record["python"].rpartition(".")[0]} if record["kind"] == "method" else {}
    return own | {each["name"]: each["type"] for each in record["arguments"] if not each["keyword_only"]}


def all_calls(records):
    for record in records:
        is_call = record["status"] in {"bound", "uncallable"} and "arguments" in record
        if is_call and HEADERS.search(record["header"]):
            yield record, None, None
            for key, kind in parameters(record).items():
                yield from ((record, key, wrong) for wrong in (["closed"] if key == "self" else mistakes(kind)))


def describe(record, key, wrong):
    return f"{record['name']}({', '.join(parameters(record))})" + f" with {key}={wrong!r}" * bool(key)


def attempt(record, key, wrong):
    samples = Samples()
    try:
        arguments = {name: samples.get(kind) for name, kind in parameters(record).items()}
    except NoSampleError:
        return note("unsampled", describe(record, None, None))
    must_raise = wrong == "stranger"
    if wrong == "closed" and isinstance(arguments[key], Pointer):
        arguments[key].close()
        must_raise = True
    elif key:
        arguments[key] = c.SP_TimerFns() if wrong == "stranger" else wrong
    function = pkgutil.resolve_name(record["python"].removesuffix(".__init__"))
    with refusals(describe(record, key, wrong)):
        if function(*arguments.values()) is not NotImplemented and must_raise:
            note("accepted", describe(record, key, wrong))
    return None


if __name__ == "__main__":
    sweep(list(all_calls(json.loads(Path("records.json").read_text()))), attempt, describe)
