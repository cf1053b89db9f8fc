"""No wrong argument to the C++ functions of `sweep.HEADERS` ends the process, but for the documented ones."""

import json

import pytest

from tests.preset.sweeping import findings_of

# docs/ownership.md lists these.
UNGUARDED = (
    "tensorflow::FunctionDefHelper::Define(",
    "tensorflow::OpKernelContext::eigen_gpu_device(",
    "tensorflow::EdgeSet::const_iterator::operator*(",
    "tensorflow::EdgeSet::reserve(",
)


@pytest.fixture(scope="module")
def findings(outcomes, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sweep")
    (folder / "records.json").write_text(json.dumps(outcomes))
    return findings_of("tests.preset.cc.sweep", folder)


def test_no_call_ends_the_process(findings):
    assert [call for call in findings["crashed"] if not call.startswith(UNGUARDED)] == []


def test_a_wrong_class_or_a_closed_object_is_always_refused(findings):
    assert findings["accepted"] == []


def test_it_reaches_most_of_those_functions(findings):
    assert findings["calls"] > 20_000
    assert len(findings["unsampled"]) < 1000
