"""`tfnative.protos`, with TensorFlow's own Python as the oracle."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorProto

from tensorbind.preset import protos
from tensorbind.releases import Release, find
from tensorbind.releases.descriptors import descriptors
from tests.releases.support import make_prefix, output

USE = """
import copy, pickle, sys
from tfnative import protos

config = protos.ConfigProto(intra_op_parallelism_threads=1, gpu_options={"allow_growth": True}, device_count={"CPU": 2})
config.experimental.mlir_bridge_rollout = protos.ConfigProto.Experimental.MLIR_BRIDGE_ROLLOUT_ENABLED
assert isinstance(config.experimental, protos.ConfigProto.Experimental)
assert protos.ConfigProto.FromString(config.SerializeToString()) == copy.deepcopy(config)
assert pickle.loads(pickle.dumps([config, config.experimental])) == [config, config.experimental]

library = protos.FunctionDefLibrary(function=[protos.FunctionDef(signature=protos.OpDef(name="Cube"))])
assert library.function[0].signature.name == "Cube"
assert protos.AttrValue(type="DT_FLOAT").type == protos.DT_FLOAT == protos.DataType.DT_FLOAT == 1
assert protos.DataType.Name(protos.DT_STRING) == "DT_STRING"
assert protos.error.NOT_FOUND == 5
assert protos.message_class("tensorflow.eager.EnqueueRequest") is protos.eager.EnqueueRequest

meta = protos.MetaGraphDef()
meta.meta_info_def.any_info.Pack(config)
assert meta.meta_info_def.any_info.type_url.endswith("/tensorflow.ConfigProto")
assert "tensorflow" not in sys.modules and "libtensorflow" not in open("/proc/self/maps").read()
"""


@pytest.fixture(params=["pinned", "oldest"])
def release(request: pytest.FixtureRequest) -> Release:
    found: Release = request.getfixturevalue(request.param)
    return found


def test_messages_and_enums(pinned_package: Path, oldest_package: Path) -> None:
    output(USE, pinned_package)
    output(USE, oldest_package)


def test_names_follow_the_release(pinned_package: Path, oldest_package: Path) -> None:
    assert output("from tfnative import protos; print('DT_INT4' in dir(protos))", pinned_package) == "True"
    with pytest.raises(AssertionError, match=r"AttributeError: tfnative\.protos has no 'DT_INT4' in TensorFlow 2\.12"):
        output("from tfnative import protos; protos.DT_INT4", oldest_package)
    with pytest.raises(AssertionError, match=r"KeyError: 'TensorFlow 2\.12\.1 has no message tensorflow\.Nope"):
        output("from tfnative import protos; protos.message_class('tensorflow.Nope')", oldest_package)


def test_another_release_lives_beside_tensorflow(oldest_package: Path) -> None:
    code = """
from tfnative import protos
data = protos.ConfigProto(intra_op_parallelism_threads=3).SerializeToString()
import tensorflow as tf
print(tf.compat.v1.ConfigProto.FromString(data).intra_op_parallelism_threads)
"""
    assert output(code, oldest_package) == "3"


def test_the_libraries_descriptors_are_those_of_the_wheels_python(release: Release) -> None:
    assert release.python
    ours = {file.name: file for file in descriptors(release).file}
    compared = set()
    for path in release.python.rglob("*_pb2.py"):
        literal = re.search(r"(?:AddSerializedFile\(|serialized_pb=(?:_b\()?)b?('.*')", path.read_text())
        assert literal, path
        theirs = FileDescriptorProto.FromString(ast.literal_eval(f"b{literal[1]}"))
        if theirs.name in ours:
            assert ours[theirs.name] == theirs
            compared.add(theirs.name)
    assert len(compared) > 75
    assert "tensorflow/core/protobuf/worker.proto" in ours


def test_the_files_are_the_same_from_anywhere(release: Release, tmp_path: Path, cache: Path) -> None:
    from_prefix = protos.files(find(str(make_prefix(tmp_path, release))))
    assert from_prefix == protos.files(release) == protos.files(release)


def test_all_that_the_stub_declares_exists(pinned_package: Path) -> None:
    code = """
import ast
from tfnative import protos

def check(body, owner):
    for node in body:
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            check(node.body, getattr(owner, node.name))
        elif isinstance(node, ast.AnnAssign) and isinstance(node.value, ast.Constant):
            assert getattr(owner, node.target.id) == node.value.value
        elif isinstance(node, ast.AnnAssign) and node.value is None:
            getattr(owner(), node.target.id)

check(ast.parse(open("tfnative/protos.pyi").read()).body, protos)
"""
    output(code, pinned_package)


def test_the_stub_accepts_right_use_and_rejects_wrong_use(pinned_package: Path) -> None:
    mistakes = [
        "protos.ConfigProto(intra_op_parallelism_threads='one')",
        "protos.ConfigProto(threads=1)",
        "protos.ConfigProto().gpu_options = protos.GPUOptions()",
        "protos.GraphDef().node[0].nam",
        "protos.DT_NOPE",
    ]
    (pinned_package / "use.py").write_text("\n".join(["from tfnative import protos", *mistakes, USE]))
    command = [sys.executable, "-m", "mypy", "--strict", "--no-error-summary", "--config-file=", "use.py"]
    done = subprocess.run(command, cwd=pinned_package, capture_output=True, text=True, check=False)
    errors = re.findall(r"^(\S+:\d+): error", done.stdout, re.MULTILINE)
    assert errors == [f"use.py:{line}" for line in range(2, 2 + len(mistakes))], done.stdout
