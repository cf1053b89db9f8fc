"""The marker, in a pytest that finds the plugin by itself."""

import re
import subprocess
import sys

import pytest

from tensorbind import releases
from tests.releases.support import make_package

TESTS = """
import pytest

needs = pytest.mark.requires_tfnative

@needs("protos.ConfigProto.experimental", "tfnative.protos.DT_FLOAT")
def test_old(): pass

@needs("protos.DT_FLOAT", "protos.DT_INT4")
def test_new(): pass

@needs("protos.message_class")
def test_handwritten(): pass

@needs("ops.MatMul", "cc.tensorflow.Tensor.close")
def test_not_built(): pass

@needs("protos.DT_FLAOT")
def test_mistyped(): pass

@needs
def test_nameless(): pass
"""


@pytest.mark.parametrize(("version", "new"), [(releases.KNOWN[0], "SKIPPED"), (releases.PINNED, "PASSED")])
def test_it_skips_where_a_name_is_lacking_and_refuses_a_typo(tmp_path, version, new):
    make_package(tmp_path, releases.find(version))
    (tmp_path / "test_app.py").write_text(TESTS)
    command = [sys.executable, "-m", "pytest", "-v", "-rs", "--strict-markers"]
    out = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False).stdout
    assert dict(re.findall(r"::test_(\w+) (\w+)", out)) == {
        "old": "PASSED",
        "new": new,
        "handwritten": "PASSED",
        "not_built": "SKIPPED",
        "mistyped": "ERROR",
        "nameless": "ERROR",
    }
    assert "no known release has tfnative.protos.DT_FLAOT" in out
    assert ("TensorFlow 2.12.1 lacks tfnative.protos.DT_INT4" in out) == (new == "SKIPPED")
