"""`check` says that a model works exactly where it really gives the right answer."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tensorbind import releases

HERE = Path(__file__).parent
# Under `tensorbind run`, only the release being tried.
RELEASES = [os.environ["TENSORBIND_TF"]] if "TENSORBIND_TF" in os.environ else [releases.KNOWN[0], releases.PINNED]

FAILING_ON_OLDEST = {
    "gather_int16": ("missing_kernel", "GatherV2", "2.13.1"),
    "growing_list": ("unknown_attribute", "TensorListSetItem", "2.13.1"),
    "ignored_bad_index": ("unknown_attribute", "GatherNd", "2.18.1"),
    "int4": ("unsupported_type", "Cast", "2.15.1"),
    "ragged_rows": ("missing_op", "RaggedFillEmptyRows", "2.13.1"),
    "range_of_halves": ("missing_kernel", "Range", "2.18.1"),
    "top_k_int64": ("unknown_attribute", "TopKV2", "2.13.1"),
    "webp_in_a_branch": ("missing_op", "DecodeWebP", "2.20.0"),
}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    subprocess.run([sys.executable, HERE / "save_models.py", folder], check=True)
    return folder


@pytest.mark.parametrize("spec", RELEASES)
def test_check_agrees_with_running(tensorbind, models, spec):
    expected = json.loads((models / "models.json").read_text())
    assert len(expected) == 15
    command = [sys.executable, HERE / "run_models.py", models, *releases.find(spec).libraries]
    results = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)

    really = {name: results[name] == pytest.approx(expected[name]) for name in expected}
    said = {name: tensorbind("check", models / name, "--tf", spec).status == 0 for name in expected}
    assert said == really


@pytest.mark.parametrize("name", FAILING_ON_OLDEST)
def test_a_failure_names_its_kind_its_node_and_the_earliest_release(tensorbind, models, name):
    kind, op, earliest = FAILING_ON_OLDEST[name]
    done = tensorbind("check", models / name, "--tf", "2.12", "--format", "json")
    [verdict] = done.json
    first = verdict["findings"][0]
    assert (done.status, verdict["works"], verdict["earliest"]) == (1, {"2.12.1": False}, earliest)
    assert (first["kind"], first["name"], first["earliest"]) == (kind, op, earliest)
    assert op in first["nodes"][0].partition("@")[0]


def test_the_text_names_the_function_of_a_node(tensorbind, models):
    lines = tensorbind("check", models / "webp_in_a_branch").out.splitlines()
    assert "fails on 2.12.1 to 2.19.1. The earliest release that works is 2.20.0." in lines[0]
    assert lines[1].startswith("  node cond/DecodeWebP in function cond_true_")
    assert lines[1].endswith("error: the op DecodeWebP is missing")


def test_the_marks_of_a_gradient_are_harmless(tensorbind, models):
    [verdict] = tensorbind("check", models / "gradient", "--tf", "2.12", "--format", "json").json
    assert {each["kind"] for each in verdict["findings"] if each["name"] == "MatMul"} == {"harmless_hint"}
