"""No wrong argument to a C function ends the process. `sweep.LEFT_OUT` lists the functions that are not tried."""

import re

import pytest

from tests.preset.sweeping import findings_of

# Their objects come only from a plugin, a library, a cluster or a kernel that is in some state.
UNSAMPLED = re.compile(
    "Variable(Info|InputLock)|CoordinationService|PjRt|Properties|InferStatically|FetchNodes|NodesToPreserve"
    "|LibraryHandle|GetOpList|DoneCallback"
)


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    return findings_of("tests.preset.c.sweep", tmp_path_factory.mktemp("sweep"))


def test_no_call_ends_the_process(findings):
    assert findings["crashed"] == []


def test_a_wrong_class_or_a_closed_object_is_always_refused(findings):
    assert findings["accepted"] == []


def test_it_reaches_all_but_the_functions_of_plugins(findings):
    assert findings["calls"] > 4000
    assert [name for name in findings["unsampled"] if not UNSAMPLED.search(name)] == []
