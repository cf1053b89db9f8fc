"""The op registry as plain data."""

import json
from pathlib import Path

import pytest

from tensorbind.releases import Release, find
from tensorbind.releases.ops import Argument, Attribute, Op, Shape, ops
from tests.releases.support import make_prefix, output


@pytest.fixture(scope="module")
def registry(pinned: Release) -> dict[str, Op]:
    return ops(pinned)


def attribute(op: Op, name: str) -> Attribute:
    return next(attribute for attribute in op.attributes if attribute.name == name)


def test_arguments(registry: dict[str, Op]) -> None:
    assert registry["AddN"].inputs == (Argument("inputs", None, "T", None, "N", is_ref=False),)
    assert registry["TopKV2"].outputs[0].name == "values"
    assert registry["StringLength"].inputs[0].dtype == "DT_STRING"
    assert registry["Assign"].inputs[0].is_ref


@pytest.mark.parametrize(
    ("op", "name", "default"),
    [
        ("MatMul", "transpose_a", False),
        ("MatMul", "T", None),
        ("Shape", "out_type", "DT_INT32"),
        ("Conv2D", "data_format", "NHWC"),
        ("Conv2D", "dilations", (1, 1, 1, 1)),
        ("Conv2D", "explicit_paddings", ()),
        ("LeakyRelu", "alpha", 0.2),
        ("Placeholder", "shape", Shape(None)),
    ],
)
def test_defaults(registry: dict[str, Op], op: str, name: str, default: object) -> None:
    found = attribute(registry[op], name).default
    assert (found, type(found)) == (default, type(default))


def test_constraints_and_flags(registry: dict[str, Op]) -> None:
    assert attribute(registry["Conv2D"], "padding").allowed == ("SAME", "VALID", "EXPLICIT")
    assert attribute(registry["AddN"], "N") == Attribute("N", "int", None, (), minimum=1, inferred=True)
    assert registry["TopK"].deprecation == (7, "Use TopKV2 instead")
    assert not registry["_Arg"].is_public


def test_names_parameters_and_docstrings_agree_with_raw_ops(registry: dict[str, Op], tmp_path: Path) -> None:
    code = """
import inspect, json, tensorflow as tf
found = {name: op for name, op in vars(tf.raw_ops).items() if name[0].isupper()}
print(json.dumps({name: [list(inspect.signature(op).parameters), inspect.getdoc(op)] for name, op in found.items()}))
"""
    oracle = json.loads(output(code, tmp_path))
    assert len(oracle) > 1400
    assert not oracle.keys() - {name for name, op in registry.items() if op.has_wrapper}
    for name, (parameters, doc) in oracle.items():
        op = registry[name]
        assert len(parameters) == len(op.inputs) + sum(not attribute.inferred for attribute in op.attributes) + 1, name
        assert op.doc == doc.removeprefix("TODO: add doc.").strip(), name


def test_each_release_has_its_own_ops(registry: dict[str, Op], oldest: Release) -> None:
    old = ops(oldest)
    assert list(old) == sorted(old)
    assert {"FFTND", "DecodeWebP"} <= registry.keys() - old.keys()
    assert old["MatMul"].doc.startswith("Multiply the matrix")


def test_a_prefix_has_ops_but_no_docstrings(oldest: Release, tmp_path: Path, cache: Path) -> None:
    op = ops(find(str(make_prefix(tmp_path, oldest))))["MatMul"]
    assert (op.doc, len(op.inputs)) == ("", 2)


def test_a_prefix_has_the_keywords_of_a_wheel(registry: dict[str, Op], pinned: Release, tmp_path: Path) -> None:
    bare = ops(find(str(make_prefix(tmp_path, pinned))))
    assert {name: op.keywords for name, op in bare.items()} == {name: op.keywords for name, op in registry.items()}
