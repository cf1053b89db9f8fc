"""Building, reading and importing graphs."""

import gc
import threading

import numpy as np
import pytest

from tensorbind.errors import InvalidArgumentError, NotFoundError, StatusError
from tensorbind.runtime import live_objects
from tfnative import c, ops, protos, tf


def run(graph, *arguments):
    with tf.Session(graph) as session:
        return session.run(*arguments)


def test_an_operation_is_added_and_read_back():
    graph = tf.Graph()
    x = graph.add_operation("Placeholder", attrs={"dtype": np.float32, "shape": [None, 2]}, name="x").output()
    first = graph.add_operation("NoOp")
    total = graph.add_operation("AddN", [[x, x]], name="total", control_inputs=[first], device="/device:CPU:0")
    split = graph.add_operation("Split", [1, total.output()], {"num_split": 2})

    assert (total.name, total.type, total.device) == ("total", "AddN", "/device:CPU:0")
    assert (total.inputs, total.control_inputs, total.attr("N")) == ([x, x], [first], 2)
    assert (len(split.outputs), split.output_list_size("output")) == (2, 2)
    assert (split.output(1).name, split.output(1).dtype, split.output(1).shape) == ("Split:1", np.float32, (None, 1))
    assert [(each.op, each.index, each.dtype, each.producer) for each in x.consumers()] == [
        (total, index, np.float32, x) for index in (0, 1)
    ]
    assert [each.name for each in graph.operations()] == ["x", "NoOp", "total", "Split/input", "Split"]
    assert graph.operation("total") == total
    assert graph.operation("nope") is None
    assert (repr(x), repr(total)) == (
        "<Output 'x:0' shape=(None, 2) dtype=float32>",
        "<Operation 'total' of type AddN>",
    )
    assert run(graph, split.outputs, {x: [[1, 2]]}) == [2, 4]
    assert c.TF_OperationOutputType(x) == c.TF_FLOAT


def test_every_kind_of_attribute_reads_back(graph):
    values = {"_s": "a", "_i": 3, "_f": 0.5, "_b": True, "_ss": ["a", "b"], "_is": [1], "_fs": [0.25], "_bs": [False]}
    node = graph.add_operation("NoOp", attrs=values | {"_func": protos.AttrValue(func={"name": "f"})})
    assert {name: node.attr(name) for name in values} == values
    assert node.attr("_func") == "f"
    constant = ops.Const([1, 2], np.int32).op
    assert (constant.attr("dtype"), constant.attr("value").numpy().tolist()) == (np.int32, [1, 2])
    queue = ops.PaddingFIFOQueueV2([np.int8, str], shapes=[[None, 2], []]).op
    assert (queue.attr("component_types"), queue.attr("shapes")) == ([np.int8, object], [(None, 2), ()])
    assert ops.Placeholder(np.float32).op.attr("shape").rank is None
    with pytest.raises(InvalidArgumentError, match="nope"):
        node.attr("nope")


def test_scopes_name_place_and_order_nodes(graph):
    first = ops.NoOp()
    with tf.name_scope("layer"), tf.device("/device:CPU:0"), tf.control_dependencies([first]):
        inner = ops.Neg(1.0)
        with tf.name_scope("part"), tf.device(None), tf.control_dependencies(None):
            lifted = ops.Neg(inner, name="out")
    with tf.name_scope("layer"):
        again = [ops.Neg(inner), ops.Neg(inner)]
    assert [each.op.name for each in (inner, lifted, *again)] == [
        *("layer/Neg", "layer/part/out", "layer_1/Neg", "layer_1/Neg_1")
    ]
    assert (inner.op.device, inner.op.control_inputs) == ("/device:CPU:0", [first])
    assert (lifted.op.device, lifted.op.control_inputs) == ("", [])


def test_the_default_graph_is_this_threads_alone(graph):
    results = []
    thread = threading.Thread(target=lambda: results.append(ops.Neg(1)))
    thread.start()
    thread.join()
    assert isinstance(results[0], tf.TensorHandle)
    assert run(graph, ops.Neg(results[0])) == 1
    with tf.Context.default().as_default():
        assert isinstance(ops.Neg(1), tf.TensorHandle)


def test_an_output_leads_ops_to_its_graph_and_keeps_it_alive():
    with tf.Graph().as_default():
        constant = ops.Const(2.0, np.float32, name="c")
    gc.collect()
    assert constant.op.name == "c"
    assert (constant * 3).numpy() == 6


def test_a_graph_is_freed_with_its_last_user():
    gc.collect()
    before = live_objects()
    with tf.Graph().as_default() as graph:
        x = ops.Placeholder(np.float32)
        [slope] = graph.add_gradients([x * x], [x])
    assert tf.Session(graph).run(slope, {x: 2}) == 4
    del graph, x, slope
    assert live_objects() == before


def test_a_placeholder_has_no_value(graph):
    x = ops.Placeholder(np.float32, name="x")
    x.set_shape([2, None])
    assert x.shape == (2, None)
    for use in (x.numpy, lambda: bool(x), lambda: tf.Tensor(x)):
        with pytest.raises(TypeError, match="until a Session runs it"):
            use()


def test_gradients(graph):
    x, w = ops.Placeholder(np.float32), ops.Placeholder(np.float32)
    y = ops.Square(x) * w
    plain = graph.add_gradients([y], [x, w])
    [weighted] = graph.add_gradients([y], [x], [10], prefix="slope")
    assert weighted.op.name.startswith("slope/")
    assert run(graph, [plain, weighted], {x: 3, w: 2}) == [[12, 9], 120]
    with pytest.raises(StatusError, match="unreachable"):
        graph.add_gradients([y], [ops.Placeholder(np.float32)])


def test_a_graph_is_written_and_imported(graph):
    ops.Neg(ops.Placeholder(np.float32, name="x"), name="y")
    graph_def = graph.to_graph_def()
    other = tf.Graph()
    five = other.constant(5.0)
    other.import_graph_def(graph_def, prefix="a", input_map={"x:0": five}, device="/device:CPU:0")
    other.import_graph_def(graph_def.SerializeToString(), prefix="b", input_map={"x": "a/y:0"})
    assert other.operation("a/y").device == "/device:CPU:0"
    assert run(other, ["a/y:0", "b/y:0"]) == [-5, 5]
    with pytest.raises(ValueError, match="does not have"):
        other.import_graph_def(graph_def, prefix="c", input_map={"z:0": five})
    with pytest.raises(ValueError, match="no GraphDef"):
        other.import_graph_def(graph_def.SerializeToString()[:-9])


@pytest.mark.parametrize("name", ["frozen.pb", "frozen.pbtxt"])
def test_a_frozen_graph_runs(oracle, name):
    assert run(tf.Graph.load(oracle.folder / name), "y:0", {"x:0": 2}) == 8


def test_a_constant_takes_the_dtype_that_it_is_given(graph):
    with tf.Session(graph) as session:
        assert session.run(ops.Const(2, np.float64) / 4) == 0.5


def test_mistakes_are_named(graph):
    x = ops.Placeholder(np.float32, name="input")
    with pytest.raises(NotFoundError, match="Nope"):
        graph.add_operation("Nope")
    with pytest.raises(ValueError, match="'my scope/Neg' cannot name a node"), tf.name_scope("my scope"):
        ops.Neg(x)
    with pytest.raises(TypeError, match="lists of outputs"):
        graph.add_gradients("input", "input")
    with pytest.raises(InvalidArgumentError, match="Duplicate"):
        graph.add_operation("NoOp", name="input")
    with pytest.raises(InvalidArgumentError, match="Dimensions must be equal"):
        ops.MatMul([[1.0, 2.0]], [[1.0, 2.0]])
    with pytest.raises(ValueError, match="another graph"), tf.Graph().as_default():
        ops.Neg(x)
    with pytest.raises(ValueError, match=r"did you mean \['input'\]"):
        graph.output("inptu:0")
    with pytest.raises(IndexError, match="has 1 outputs"):
        graph.output("input:1")
