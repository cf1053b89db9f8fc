"""The examples, and files in both directions, against TensorFlow's Python."""

import json
from types import SimpleNamespace

import numpy as np
import pytest

from tensorbind.errors import DataLossError, NotFoundError, OutOfRangeError
from tests.preset.cc.support import Functions, floats, run
from tfnative import protos
from tfnative.cc import tensorflow as cc


def oracle(step, folder):
    return SimpleNamespace(folder=folder, **json.loads(run("-m", "tests.preset.cc.oracle", step, folder)[-1]))


@pytest.fixture(scope="module")
def theirs(tmp_path_factory):
    return oracle("write", tmp_path_factory.mktemp("theirs"))


def test_functions_example(theirs):
    assert run("examples/cc_functions.py") == [f"Cube {theirs.cube}", "Double [2.0, 4.0, 6.0]"]


def test_graph_example(theirs):
    assert list(map(json.loads, run("examples/cc_graph.py"))) == theirs.graph


def test_saved_model_example(theirs):
    expected = [*sorted(theirs.outputs.items()), *theirs.variables.items()]
    assert len(expected) == 4
    assert run("examples/cc_saved_model.py", theirs.folder / "model") == [f"{name} {value}" for name, value in expected]


def test_a_traced_function_runs(theirs):
    cube = protos.FunctionDef.FromString((theirs.folder / "cube.pb").read_bytes())
    assert Functions.of(cube).call(cube.signature.name, floats(1, 2, 3)) == [theirs.cube]


def test_a_wrong_tag_raises(theirs):
    with pytest.raises(NotFoundError, match="train"):
        cc.LoadSavedModel(
            cc.SessionOptions(), cc.RunOptions(), str(theirs.folder / "model"), {"train"}, cc.SavedModelBundle()
        )


def test_a_variable_is_looked_up_by_name(theirs):
    reader = cc.BundleReader(cc.Env.Default(), str(theirs.folder / "model/variables/variables"))
    for name, expected in theirs.variables.items():
        shape, tensor = cc.TensorShape(), cc.Tensor()
        assert reader.LookupDtypeAndShape(name, shape) == cc.DT_FLOAT
        reader.Lookup(name, tensor)
        assert (tuple(shape.dim_sizes()), tensor.numpy().tolist()) == (np.shape(expected), expected)
    with pytest.raises(NotFoundError):
        reader.Lookup("nope", cc.Tensor())


def test_compressed_records_are_read(theirs):
    file = cc.Env.Default().NewRandomAccessFile(str(theirs.folder / "theirs.tfrecord"))
    reader = cc.io.RecordReader(file, cc.io.RecordReaderOptions.CreateRecordReaderOptions("GZIP"))
    offset = 0
    for expected in (b"", b"\xff\0", b"x" * 100_000):
        offset, record = reader.ReadRecord(offset=offset)
        assert record == expected
    with pytest.raises(OutOfRangeError):
        reader.ReadRecord(offset=offset)
    with pytest.raises(DataLossError):
        cc.io.RecordReader(file).ReadRecord()


def test_tensorflow_reads_what_we_write(tmp_path):
    printed = run("examples/cc_records.py", tmp_path / "ours.tfrecord")

    writer = cc.BundleWriter(cc.Env.Default(), str(tmp_path / "ours"))
    writer.Add("counts", cc.Tensor.from_numpy([[1, 2], [3, 4]]))
    writer.Add("words", cc.Tensor.from_numpy(["één", ""]))
    writer.Finish()

    root, graph = cc.Scope.NewRootScope(), cc.GraphDef()
    cc.ops.Concat(root.WithOpName("joined"), [floats(1, 2), cc.ops.Neg(root, floats(3))], 0)
    root.ToGraphDef(graph)
    cc.WriteBinaryProto(cc.Env.Default(), str(tmp_path / "graph.pb"), graph)

    seen = oracle("read", tmp_path)
    assert seen.records == list(map(json.loads, printed)) == [[1, 1], [2, 4], [3, 9]]
    assert (seen.counts, seen.words, seen.joined) == ([[1, 2], [3, 4]], ["één", ""], [1, 2, -3])
