"""Each tiny header gives the Python, the C++ and the outcomes that lie beside it."""

import dataclasses
from collections.abc import Mapping

import pytest

from tensorbind import emit, lower
from tests.golden import refresh


@pytest.fixture(scope="module", params=refresh.HEADERS, ids=lambda header: header.stem)
def header(request):
    return request.param


def snapshot(value, seen=None):
    """Copy all the data that a value leads to, with a number in place of each object that was met before."""
    seen = {} if seen is None else seen
    if dataclasses.is_dataclass(value):
        if id(value) in seen:
            return seen[id(value)]
        seen[id(value)] = len(seen)
        return {field.name: snapshot(getattr(value, field.name), seen) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return [(key, snapshot(each, seen)) for key, each in value.items()]
    if isinstance(value, list | tuple):
        return [snapshot(each, seen) for each in value]
    return frozenset(value) if isinstance(value, set) else value


def test_the_output_is_as_committed(header):
    for path, text in refresh.outputs(header, refresh.plan_of(header)).items():
        assert text == path.read_text("utf-8"), "if the change is meant, run: make golden"


def test_lowering_and_emitting_leave_the_plan_unchanged(header):
    plan = refresh.plan_of(header)
    before = snapshot(plan)
    assert refresh.outputs(header, plan) == refresh.outputs(header, plan)
    assert snapshot(plan) == before


def test_a_snapshot_sees_a_change_to_a_slot():
    plan = refresh.plan_of(refresh.CASES / "sequences.h")
    before = snapshot(plan)
    plan.methods["Row"][1].signature.parameters[0].bound = ""
    assert snapshot(plan) != before


def test_rejections_add_up_and_leave_the_first_binding_unchanged():
    whole = lower.bind(refresh.plan_of(refresh.CASES / "rejected.h"), refresh.LAYOUT)
    before, stepwise = snapshot(whole), whole
    for key, reason in refresh.REJECTED.items():
        stepwise = lower.without(stepwise, {key: reason})
    at_once = lower.without(whole, refresh.REJECTED)
    for writer in (emit.native, emit.python, emit.outcomes):
        assert writer.write(stepwise) == writer.write(at_once) != writer.write(whole)
    assert snapshot(whole) == before
