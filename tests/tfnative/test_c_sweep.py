"""No wrong argument to a C function ends the process. `c_sweep.LEFT_OUT` lists the functions that are not tried."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.tfnative.c_support import ROOT

# Their objects come only from a plugin, a library, a cluster or a kernel that is in some state.
UNSAMPLED = re.compile(
    "Variable(Info|InputLock)|CoordinationService|PjRt|Properties|InferStatically|FetchNodes|NodesToPreserve"
    "|LibraryHandle|GetOpList|DoneCallback"
)


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    paths = [ROOT, *map(os.path.abspath, filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep)))]
    done = subprocess.run(
        [sys.executable, "-m", "tests.tfnative.c_sweep"],
        cwd=tmp_path_factory.mktemp("sweep"),
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, paths))},
        capture_output=True,
        timeout=120,
        check=True,
    )
    return json.loads(done.stdout.splitlines()[-1])


def test_no_call_ends_the_process(findings):
    assert findings["crashed"] == []


def test_a_wrong_class_or_a_closed_object_is_always_refused(findings):
    assert findings["accepted"] == []


def test_it_reaches_all_but_the_functions_of_plugins(findings):
    assert findings["calls"] > 4000
    assert [name for name in findings["unsampled"] if not UNSAMPLED.search(name)] == []
