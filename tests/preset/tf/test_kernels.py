"""Ops and kernels of one's own. What is registered stays, so each test has its own names."""

import subprocess

import numpy as np
import pytest

import tfnative
from tensorbind import releases
from tensorbind.errors import AlreadyExistsError, InvalidArgumentError, NotFoundError, OutOfRangeError, StatusError
from tests.preset.tf.support import python
from tfnative import ops, protos, tf

LIBRARY = """
#include "tensorflow/c/kernels.h"
#include "tensorflow/c/ops.h"

static void compute(void*, TF_OpKernelContext* context) {
  TF_Status* status = TF_NewStatus();
  TF_Tensor* input;
  TF_GetInput(context, 0, &input, status);
  TF_Tensor* output = TF_AllocateOutput(context, 0, TF_INT32, nullptr, 0, sizeof(int), status);
  *static_cast<int*>(TF_TensorData(output)) = TF_TensorElementCount(input);
  TF_DeleteTensor(input), TF_DeleteTensor(output), TF_DeleteStatus(status);
}

static bool registered = [] {
  TF_Status* status = TF_NewStatus();
  TF_OpDefinitionBuilder* op = TF_NewOpDefinitionBuilder("CountElements");
  TF_OpDefinitionBuilderAddInput(op, "x: float");
  TF_OpDefinitionBuilderAddOutput(op, "count: int32");
  TF_OpDefinitionBuilderSetShapeInferenceFunction(op, TF_ShapeInferenceContextSetUnknownShape);
  TF_RegisterOpDefinition(op, status);
  TF_RegisterKernelBuilder("Count", TF_NewKernelBuilder("CountElements", "CPU", nullptr, compute, nullptr), status);
  return true;
}();
"""


def test_a_python_kernel_runs_eagerly_and_in_a_graph():
    scale = tf.register_op(
        "ScaleAll",
        inputs=["values: N * T"],
        outputs=["scaled: N * T", "label: string"],
        attrs=["N: int", "T: {float, int32}", "factor: int = 2"],
        shapes=lambda *shapes: [*shapes, []],
    )
    tf.register_kernel(scale, lambda values, factor: ([factor * each for each in values], f"times {factor}"))
    scaled, label = scale([[1, 2], [3]])
    assert ([each.numpy().tolist() for each in scaled], label.numpy()) == ([[2, 4], [6]], b"times 2")

    with tf.Graph().as_default() as graph, tf.Session(graph) as session:
        x = ops.Placeholder(np.float32, [None, 1])
        [y], label = scale(values=[x], factor=5)
        assert (y.shape, label.shape) == ((None, 1), ())
        assert session.run([y, label], {x: [[0.5]]}) == [2.5, b"times 5"]


def test_kernels_may_be_for_one_dtype_each():
    name = tf.register_op("NameOfType", inputs=["x: T"], outputs=["name: string"], attrs=["T: type"])
    tf.register_kernel(name, lambda x: "a float", types={"T": np.float32})
    tf.register_kernel(name, lambda x: "an int", types={"T": np.int32})
    assert (name(1.0).numpy(), name(1).numpy()) == (b"a float", b"an int")
    with pytest.raises(NotFoundError):
        name(True)
    with pytest.raises(AlreadyExistsError):
        tf.register_kernel(name, lambda x: "anything")


def out_of_range(x):
    raise OutOfRangeError("no more")


@pytest.mark.parametrize(
    ("name", "compute", "error", "message"),
    [
        ("RaisesStatus", out_of_range, OutOfRangeError, "no more"),
        ("RaisesOther", lambda x: 1 // 0, (StatusError, ZeroDivisionError), "by zero"),
        ("GivesText", lambda x: "a", (StatusError, TypeError), "output 0 of GivesText: expected float32"),
        ("WritesInput", lambda x: x.fill(0), (StatusError, ValueError), "read-only"),
    ],
)
def test_a_failing_kernel_fails_the_op(name, compute, error, message):
    op = tf.register_op(name, inputs=["x: float"], outputs=["y: float"])
    tf.register_kernel(op, compute)
    with pytest.raises(error, match=message):
        op([1.0])


def test_ctrl_c_in_a_kernel_reaches_the_caller():
    def interrupted(x):
        raise KeyboardInterrupt

    op = tf.register_op("Interrupted", inputs=["x: float"], outputs=["y: float"])
    tf.register_kernel(op, interrupted)
    with pytest.raises(KeyboardInterrupt):
        op([1.0])


def test_a_bad_definition_is_refused():
    with pytest.raises(AlreadyExistsError, match="AddV2"):
        tf.register_op("AddV2")
    with pytest.raises(InvalidArgumentError, match="lower_case"):
        tf.register_op("lower_case")
    with pytest.raises(InvalidArgumentError, match="flaot"):
        tf.register_op("BadSpec", inputs=["x: flaot"])
    with pytest.raises(NotFoundError, match="BadSpec"):
        tf.register_kernel("BadSpec", print)


def test_tensorflows_python_runs_a_python_kernel(oracle):
    if oracle.version != tfnative.__version__:
        pytest.skip("one process cannot hold two releases")
    done = python("""
        import tensorflow
        tf.register_kernel(tf.register_op("Twice", inputs=["x: float"], outputs=["y: float"]), lambda x: 2 * x)

        @tensorflow.function
        def twice(x):
            return tensorflow.compat.v1.get_default_graph().create_op("Twice", [x]).outputs[0]

        print(twice(tensorflow.constant([1.0, 2.0])).numpy())
    """)
    assert done.stdout == "[2. 4.]\n"


def test_a_model_uses_an_op_from_a_library(tmp_path):
    release = releases.find(tfnative.__version__)
    (tmp_path / "count.cc").write_text(LIBRARY)
    command = ["g++", "-shared", "-fPIC", f"-I{release.include}", "count.cc", "-o", "count.so"]
    linked = [f"-L{release.libraries[0].parent}", *(f"-l:{each.name}" for each in release.libraries[:1])]
    subprocess.run([*command, *linked], cwd=tmp_path, check=True)

    saved = protos.SavedModel()
    meta_graph = saved.meta_graphs.add(meta_info_def={"tags": ["serve"]})
    meta_graph.graph_def.node.add(name="x", op="Placeholder", attr={"dtype": protos.AttrValue(type=protos.DT_FLOAT)})
    meta_graph.graph_def.node.add(name="count", op="CountElements", input=["x"])
    meta_graph.signature_def["count"].inputs["x"].name = "x:0"
    meta_graph.signature_def["count"].outputs["count"].name = "count:0"
    (tmp_path / "saved_model.pb").write_bytes(saved.SerializeToString())

    with pytest.raises(NotFoundError, match="CountElements"):
        tf.SavedModel.load(tmp_path)
    library = tf.load_library(tmp_path / "count.so")
    assert library["CountElements"]([1, 2, 3]).numpy() == 3
    assert tf.SavedModel.load(tmp_path).signatures["count"](x=[1, 2]) == {"count": 2}
    with pytest.raises(NotFoundError, match=r"absent\.so"):
        tf.load_library(tmp_path / "absent.so")
