"""`tfnative.ops` against `tf.raw_ops`, and how it converts its arguments."""

import inspect
import threading

import numpy as np
import pytest
from google.protobuf import text_format

import tfnative
from tensorbind.errors import InvalidArgumentError
from tensorbind.runtime import PointerScope, live_objects
from tests.preset.tf.op_cases import CASES, Function
from tfnative import ops, protos, tf

FUNCTION = """
signature {{ name: "{name}" input_arg {{ name: "x" type: DT_FLOAT }} output_arg {{ name: "y" type: DT_FLOAT }} }}
node_def {{ name: "node" op: "{op}" input: {inputs} attr {{ key: "T" value {{ type: DT_FLOAT }} }} }}
ret {{ key: "y" value: "node:{output}:0" }}
"""
FUNCTIONS = [
    text_format.Parse(FUNCTION.format(name=name, op=op, inputs=inputs, output=output), protos.FunctionDef())
    for name, op, inputs, output in (("Double", "AddV2", ["x", "x"], "z"), ("Negate", "Neg", ["x"], "y"))
]
each_case = pytest.mark.parametrize("index", range(len(CASES)), ids=[name for name, _ in CASES])


@pytest.fixture(scope="module", autouse=True)
def _functions():
    for function in FUNCTIONS:
        tf.Context.default().add_function(function)


def assert_same(found, expected):
    if isinstance(expected, dict):
        assert found._fields == tuple(expected)
        found, expected = list(found), list(expected.values())
    if isinstance(expected, list):
        assert isinstance(found, list)
        for pair in zip(found, expected, strict=True):
            assert_same(*pair)
        return
    array = np.asarray(found, object if isinstance(found, bytes) else None)
    assert (array.dtype, array.shape) == (expected.dtype, expected.shape)
    if expected.dtype.kind in "fc":
        np.testing.assert_allclose(array, expected, rtol=1e-4, atol=1e-5)
    else:
        np.testing.assert_array_equal(array, expected)


def test_the_cases_cover_200_ops_and_every_kind_of_attribute():
    def kinds(name, keywords):
        return {each.type for each in tf.OpType(name).op_def.attr if each.name in keywords}

    assert len({name for name, _ in CASES}) >= 200
    everywhere = {each.type for name in ops.__all__ for each in tf.OpType(name).op_def.attr}
    assert {kind for case in CASES for kind in kinds(*case)} == everywhere
    assert any(isinstance(value, Function) for _, keywords in CASES for value in keywords.values())


@each_case
def test_eager_results_are_tensorflows(index, oracle):
    name, keywords = CASES[index]
    assert_same(getattr(ops, name)(**keywords), oracle.results[index])
    # Handles take the quick way, now that there is a plan.
    inputs = {key for key, value in keywords.items() if isinstance(value, np.ndarray) and name != "Const"}
    handles = {key: tf.TensorHandle(value) if key in inputs else value for key, value in keywords.items()}
    for _ in range(2):
        assert_same(getattr(ops, name)(**handles), oracle.results[index])


@each_case
def test_graph_results_are_tensorflows(index, oracle, graph):
    name, keywords = CASES[index]
    for function in FUNCTIONS:
        graph.add_function(function)
    fetches = getattr(ops, name)(**keywords)
    with tf.Session(graph) as session:
        assert_same(session.run(fetches), oracle.results[index])


def test_every_raw_op_is_here_with_its_parameters(oracle):
    if oracle.version != tfnative.__version__:
        pytest.skip("the oracle is another release")

    def comparable(ours, theirs):
        if isinstance(theirs, tuple):
            return tuple(comparable(*pair) for pair in zip(ours, theirs, strict=True))
        if isinstance(theirs, float):
            return pytest.approx(ours, rel=1e-5)
        if isinstance(ours, type) and ours is not inspect.Parameter.empty:
            return np.dtype(ours).name
        return "<tensor>" if ours is None and theirs == "<tensor>" else ours

    assert len(oracle.signatures) > 1400
    for name, expected in oracle.signatures.items():
        parameters = inspect.signature(getattr(ops, name)).parameters.values()
        assert [each.name for each in parameters] == [word for word, _ in expected], name
        for ours, (word, theirs) in zip(parameters, expected, strict=True):
            assert comparable(ours.default, theirs) == theirs, (name, word)


def test_each_function_is_documented_and_typed():
    assert "Multiply the matrix" in ops.MatMul.__doc__
    for name in ops.__all__:
        function = getattr(ops, name)
        assert function.__doc__.strip(), name
        assert function.__annotations__.keys() == {*inspect.signature(function).parameters, "return"}


@pytest.mark.parametrize(
    ("call", "dtype"),
    [
        (lambda: ops.AddV2(1, 2), np.int32),
        (lambda: ops.AddV2(1, 2.5), np.float32),
        (lambda: ops.AddV2(1, 2**40), np.int64),
        (lambda: ops.AddV2(1, np.float64(2)), np.float64),
        (lambda: ops.AddV2(np.ones(2), tf.TensorHandle([1.0, 2.0])), np.float32),
        (lambda: ops.AddV2(tf.Tensor([1], np.uint8), 2), np.uint8),
        (lambda: ops.Sqrt(4), np.float32),
        (lambda: ops.Reshape([7], []), np.int32),
        (lambda: ops.Cast(1, "bfloat16"), "bfloat16"),
    ],
)
def test_values_without_a_dtype_take_one_that_suits(call, dtype):
    assert call().dtype == tf.as_dtype(dtype)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: ops.AddV2(tf.TensorHandle(1), 2.5), ValueError, "input 'y': int32 cannot hold 2.5"),
        (lambda: ops.AddV2(tf.TensorHandle(1), tf.TensorHandle(2.0)), InvalidArgumentError, "int32"),
        (lambda: ops.AddV2(1.0, None), TypeError, "AddV2's input"),
        (lambda: ops.AddN(tf.TensorHandle([1.0])), TypeError, "is a list of tensors"),
        (lambda: ops.AddN([]), InvalidArgumentError, "N"),
        (lambda: ops.DynamicStitch([[0]], [[1.0], [2.0]]), ValueError, "needs 1 items, not 2"),
        (lambda: ops.MatMul([[1.0]], [[1.0]], transpose_a="yes"), TypeError, "attribute 'transpose_a'"),
        (lambda: ops.MirrorPad([1.0], [[0, 0]], "SIDEWAYS"), InvalidArgumentError, "SIDEWAYS"),
        (lambda: ops.Split(0, [1, 2], -1), InvalidArgumentError, "-1"),
        (lambda: ops.Split(0, [1, 2], 2**31), ValueError, "'num_split': a list of outputs can have at most 16,777,216"),
        (lambda: ops.Unpack(tf.Graph().constant([1]), 2**40), ValueError, "at most 16,777,216"),
        (lambda: ops.Cast(1, 999), ValueError, "unknown dtype 999"),
        (lambda: ops.VariableV2([], np.float32), RuntimeError, "only in a graph"),
        (lambda: tf.OpType("AddV2")(1), TypeError, r"AddV2\(x, y\) lacks \['y'\]"),
        (lambda: tf.TensorHandle(1) / 2, TypeError, "truncate"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_operators_apply_ops():
    x = tf.TensorHandle([[1.0, 2.0]])
    assert ((2 * x + 1 - x / 2) ** 2).numpy().tolist() == [[6.25, 16.0]]
    assert (np.array([[3.0], [4.0]]) @ -x).numpy().tolist() == [[-3, -6], [-4, -8]]
    assert (x > 1).numpy().tolist() == [[False, True]]


def test_an_array_is_not_shared_with_the_variable_that_it_was_assigned_to():
    array = tf.Tensor([1.0, 2.0]).numpy()  # aligned
    variable = ops.VarHandleOp(np.float32, [2], shared_name="assigned")
    assert ops.AssignVariableOp(variable, array) is None
    array[:] = 0
    assert ops.ReadVariableOp(variable, np.float32).numpy().tolist() == [1, 2]


def test_plans_are_no_objects_of_the_users():
    before = live_objects()
    with PointerScope():
        assert float(ops.LeakyRelu(-1.0, alpha=0.125)) == -0.125
    assert live_objects() == before
    assert float(ops.LeakyRelu(-8.0, alpha=0.125)) == -1


def test_an_error_stays_on_its_own_thread():
    row, failures = tf.TensorHandle([[1.0, 2.0]]), []

    def fail():
        for _ in range(300):
            try:
                ops.MatMul(row, row)
            except InvalidArgumentError as error:
                failures.append(error)

    thread = threading.Thread(target=fail)
    thread.start()
    assert all(ops.AddV2(row, row).numpy().tolist() == [[2, 4]] for _ in range(2000))
    thread.join()
    assert len(failures) == 300


def test_a_repeated_op_follows_its_inputs():
    for value in (1, 2, 1.5, "a", "b", 3):
        handle = tf.TensorHandle(value)
        assert ops.Add(handle, handle).numpy().item() == (value.encode() if isinstance(value, str) else value) * 2
        with pytest.raises(InvalidArgumentError):
            ops.Add(handle, tf.TensorHandle(1j))
    assert [ops.Add(*[tf.TensorHandle([n] * n)] * 2).numpy().tolist() for n in (1, 2)] == [[2], [4, 4]]
    shape = tf.TensorHandle([4])
    assert len({ops.RandomUniform(shape, np.float32).numpy().tobytes() for _ in range(4)}) == 4


def test_a_repeated_op_follows_an_attribute_that_changes():
    class Axis:
        def __index__(self):
            return self.value

    axis, row = Axis(), tf.TensorHandle([1, 2, 3])
    shapes = []
    for axis.value in (0, 1):
        shapes.append(ops.Pack([row, row], axis).shape)
    assert shapes == [(2, 3), (3, 2)]


def test_a_repeated_call_infers_and_refuses_as_the_first_did():
    small = tf.TensorHandle([1], np.int8)
    for _ in range(2):
        values = [1, 2**40, 1.5, True, [1, 2], [1, 2.5], [[1], [2]], np.ones(2), np.ones(2, np.uint8), small, "a"]
        names = [ops.Identity(value).dtype.name for value in values]
        assert names == [
            "int32",
            "int64",
            "float32",
            "bool",
            "int32",
            "float32",
            "int32",
            "float64",
            "uint8",
            "int8",
            "object",
        ]
        assert ops.AddV2(small, 2).numpy().tolist() == [3]
        assert [ops.AddN([small] * count).numpy()[0] for count in (2, 3)] == [2, 3]
        with pytest.raises(ValueError, match="input 'y': int8 cannot hold 300"):
            ops.AddV2(small, 300)
