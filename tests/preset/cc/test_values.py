"""Tensors, shapes, messages and graphs, as Python sees them."""

import gc

import ml_dtypes
import numpy as np
import pytest

from tensorbind.errors import ClosedError, InvalidArgumentError
from tensorbind.runtime import PointerScope, live_objects
from tests.preset.cc.support import floats, values
from tfnative import c, protos
from tfnative.cc import tensorflow as cc
from tfnative.cc import tsl


@pytest.mark.parametrize(
    ("dtype", "native"),
    [
        (np.bool_, "DT_BOOL"),
        (np.uint16, "DT_UINT16"),
        (np.complex128, "DT_COMPLEX128"),
        (ml_dtypes.bfloat16, "DT_BFLOAT16"),
    ],
)
@pytest.mark.parametrize("shape", [(), (0, 2), (2, 3)])
def test_arrays_cross_both_ways(dtype, native, shape):
    array = np.arange(np.prod(shape, dtype=int)).reshape(shape).astype(dtype).T
    tensor = cc.Tensor.from_numpy(array)
    assert (tensor.dtype().name, tuple(tensor.shape().dim_sizes())) == (native, array.shape)
    np.testing.assert_array_equal(np.asarray(tensor), array, strict=True)


def test_strings_cross_as_bytes():
    words = [[b"", b"a\0b"], [b"\xff", b"x" * 100]]
    tensor, proto = cc.Tensor.from_numpy(words), cc.TensorProto()
    tensor.AsProtoField(proto)
    assert tensor.numpy().tolist() == words
    assert proto.string_val() == [*words[0], *words[1]]


def test_a_view_has_its_own_reference():
    tensor = cc.Tensor(cc.DT_FLOAT, [2])
    view = tensor.numpy()
    view[...] = 7
    assert tensor.tensor_data() == view.tobytes()
    assert tensor.CopyFrom(floats(1, 2), [2])  # lets go of the first buffer
    tensor.close()
    assert view.tolist() == [7, 7]
    with pytest.raises(ClosedError):
        tensor.numpy()


def test_an_aligned_array_is_shared_unless_copied():
    aligned = cc.Tensor(cc.DT_FLOAT, [4]).numpy()
    assert np.shares_memory(cc.Tensor.from_numpy(aligned).numpy(), aligned)
    assert not np.shares_memory(cc.Tensor.from_numpy(aligned, copy=True).numpy(), aligned)


def test_slices_share_the_buffer():
    tensor = cc.Tensor.from_numpy([[1, 2], [3, 4], [5, 6]])
    tensor.SubSlice(1).numpy()[...] = 0
    assert tensor.Slice(1, 3).numpy().tolist() == [[0, 0], [5, 6]]


def test_a_resource_has_no_array():
    with pytest.raises(TypeError, match="resource"):
        cc.Tensor(cc.DT_RESOURCE, []).numpy()


@pytest.mark.parametrize("value", [[1.0, 2.0], [b"a", b"b" * 50], []])
def test_the_c_api_shares_tensors(value):
    tensor = cc.Tensor.from_numpy(value)
    with tensor.to_c() as theirs:
        assert isinstance(theirs, c.TF_Tensor)
        assert theirs.numpy().tolist() == value
        back = cc.Tensor.from_c(theirs)
    assert not value or back.SharesBufferWith(tensor)
    tensor.close()
    assert back.numpy().tolist() == value
    with pytest.raises(ClosedError):
        cc.Tensor.from_c(theirs)
    with pytest.raises(TypeError, match="expected a TF_Tensor"):
        cc.Tensor.from_c(back)


def test_shapes():
    shape = cc.TensorShape([2, 3])
    shape.AddDim(4)
    assert ([dim.size for dim in shape], shape.num_elements()) == ([2, 3, 4], 24)
    assert shape == cc.TensorShape(protos.TensorShapeProto(dim=[{"size": size} for size in (2, 3, 4)]))
    assert cc.PartialTensorShape([-1, 3, 4]).IsCompatibleWith(shape)
    assert "[2,3,4]" in repr(shape)


def test_message_fields():
    node = cc.NodeDef()
    node.set_name("first")
    node.add_input("x")
    node.set_input(0, "y")
    node.mutable_attr().value = {"s": cc.AttrValue(b"\xff")}
    assert (node.name(), node.input(), node.input(0), node.attr()["s"].s()) == ("first", ["y"], "y", b"\xff")
    expected = protos.NodeDef(name="first", input=["y"], attr={"s": {"s": b"\xff"}})
    assert node.to_message() == expected == protos.NodeDef.FromString(node.SerializeAsString())


def test_a_message_takes_and_releases_its_parts():
    graph, versions = cc.GraphDef(), cc.VersionDef()
    versions.set_producer(7)
    graph.set_allocated_versions(versions)
    with pytest.raises(ClosedError):
        versions.producer()
    released, node = graph.release_versions(), graph.add_node()
    node.set_allocated_name("x" * 100)
    assert (node.release_name(), node.name(), graph.has_versions()) == ("x" * 100, "", False)
    graph.close()
    assert released.producer() == 7
    with pytest.raises(ClosedError):
        node.name()


def test_a_python_message_can_be_an_output():
    proto = protos.TensorProto()
    floats(1, 2).AsProtoField(proto)
    assert proto.float_val == [1, 2]


def test_a_node_outlives_its_builder_and_not_its_graph():
    graph = cc.Graph(cc.OpRegistry.Global())
    with cc.NodeBuilder("x", "Placeholder") as builder:
        x = builder.Attr("dtype", cc.DT_FLOAT).Attr("shape", cc.PartialTensorShape([-1])).Finalize(graph)
    y = cc.NodeBuilder("y", "Neg").Input(x).Finalize(graph)
    assert cc.GetNodeAttr(y.attrs(), "T", cc.DataType) == cc.DT_FLOAT
    assert [edge.src() for edge in y.in_edges()] == [x]
    graph.close()
    with pytest.raises(ClosedError):
        y.name()


def test_an_output_keeps_its_graph():
    output = cc.ops.Neg(cc.Scope.NewRootScope().WithOpName("neg"), 1.0).y.op().output(0)
    gc.collect()
    assert (output.name(), output.type()) == ("neg:0", cc.DT_FLOAT)


def test_attrs_keep_the_text_and_lists_that_they_point_to():
    attrs = cc.ops.Conv2D.DataFormat("".join(["NC", "HW"])).Dilations([1, 1, 2, 2]).UseCudnnOnGpu(False)
    gc.collect()
    assert (attrs.data_format_, attrs.dilations_) == ("NCHW", [1, 1, 2, 2])


def test_an_op_with_a_list_of_outputs_unpacks():
    root = cc.Scope.NewRootScope()
    first, second = cc.ops.Split(root.WithOpName("split"), 0, floats(1, 2), 2)
    assert (first.name(), second.name()) == ("split:0", "split:1")


def test_a_scope_holds_the_first_error():
    root = cc.Scope.NewRootScope()
    cc.ops.MatMul(root, floats(1), floats(2))
    assert isinstance(root.status(), InvalidArgumentError)
    with pytest.raises(InvalidArgumentError, match="rank 2"):
        root.ToGraphDef(cc.GraphDef())


def test_a_scope_frees_a_whole_session():
    gc.collect()
    before = live_objects()
    with PointerScope():
        root, graph = cc.Scope.NewRootScope(), cc.GraphDef()
        total = cc.ops.Add(root, 2, 3)
        root.ToGraphDef(graph)
        session = cc.NewSession(cc.SessionOptions())
        session.Create(graph)
        assert values(session.Run([], [total.z.name()], [])) == [5]
    assert live_objects() <= before  # fewer, if another thread has freed an earlier test's


def test_metrics():
    counter = tsl.monitoring.Counter_1.New("/tests/calls", "Calls.", "kind")
    counter.GetCell("good").IncrementBy(2)
    assert (counter.GetCell("good").value(), counter.GetCell("bad").value()) == (2, 0)
    sampler = tsl.monitoring.Sampler_0("/tests/sizes", "Sizes.", tsl.monitoring.Buckets.Explicit([1, 2, 4]))
    sampler.GetCell().Add(3)
    assert sampler.GetCell().value().sum() == 3


def test_files_and_threads(tmp_path):
    env, path, seen = cc.Env.Default(), str(tmp_path / "file"), []
    assert cc.Env is tsl.Env
    with env.StartThread(cc.ThreadOptions(), "writer", lambda: cc.WriteStringToFile(env, path, b"\xffabc")):
        pass  # closing joins
    assert cc.ReadFileToString(env, path) == b"\xffabc"
    assert env.NewRandomAccessFile(path).Read(1, 2) == b"ab"
    with cc.thread.ThreadPool(env, "workers", 2) as pool:
        pool.ParallelFor(100, 10_000, lambda start, stop: seen.extend(range(start, stop)))
    assert sorted(seen) == list(range(100))
