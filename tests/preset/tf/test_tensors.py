"""Tensors, handles and shapes."""

import copy
import gc
import io
import multiprocessing
import pickle
import weakref
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

import tfnative
from tensorbind.errors import ClosedError
from tests.preset.tf.support import python
from tfnative import c, ops, protos, tf

KINDS = pytest.mark.parametrize("kind", [tf.Tensor, tf.TensorHandle])
NUMERIC = [dtype for dtype in tf.dtypes() if not dtype.hasobject and dtype.names not in {("resource",), ("variant",)}]


def aligned(count, dtype=np.float32):
    raw = np.zeros(count * np.dtype(dtype).itemsize + 64, np.uint8)
    array = raw[-raw.ctypes.data % 64 :][: len(raw) - 64].view(dtype)
    array[:] = np.arange(count)
    return array


def test_version_and_dtypes():
    assert tf.version() == tfnative.__version__
    assert tf.as_dtype(c.TF_FLOAT) == np.float32
    assert tf.data_type(str) == c.TF_STRING
    assert {"bool", "uint64", "float16", "bfloat16", "complex128", "float8_e4m3fn"} <= {each.name for each in NUMERIC}


@KINDS
@pytest.mark.parametrize("dtype", NUMERIC, ids=str)
def test_every_dtype_keeps_its_values(kind, dtype):
    tensor = kind([[0, 1], [1, 1]], dtype)
    for each in (tensor, pickle.loads(pickle.dumps(tensor)), ops.Identity(tensor)):
        assert (each.dtype, each.shape) == (dtype, (2, 2))
        assert each.numpy().tolist() == [[0, 1], [1, 1]]


@KINDS
@pytest.mark.parametrize(
    ("value", "dtype", "shape"),
    [
        (1, np.int32, ()),
        ([2**40], np.int64, (1,)),
        ([[1.5, 2]], np.float32, (1, 2)),
        (True, np.bool_, ()),
        (np.ones(3), np.float64, (3,)),
        (np.zeros((0, 2), np.int8), np.int8, (0, 2)),
        (np.arange(6).reshape(2, 3).T, np.int64, (3, 2)),
        (np.arange(6)[::2], np.int64, (3,)),
        (np.arange(3, dtype=">f4"), np.float32, (3,)),
        (np.frombuffer(b"\1\2", np.uint8), np.uint8, (2,)),
    ],
)
def test_a_value_gives_the_dtype_and_shape(kind, value, dtype, shape):
    tensor = kind(value)
    assert (tensor.dtype, tensor.shape) == (dtype, shape)
    np.testing.assert_array_equal(tensor, value)


@pytest.mark.parametrize(
    ("value", "dtype"),
    [
        ([2**63 + 1, 1], np.uint64),
        ([[2**53 + 1], [1.0]], np.int64),
        ([2**70, 0.5], np.float32),
        (np.array([1, 2], object), np.int32),
    ],
)
def test_numbers_keep_the_values_that_their_dtype_can_hold(value, dtype):
    assert tf.Tensor(value, dtype).numpy().tolist() == list(value)


@KINDS
def test_iteration_gives_the_rows(kind):
    assert [row.tolist() for row in kind([[1, 2], [3, 4]])] == [[1, 2], [3, 4]]


def test_dropped_string_tensors_give_their_memory_back():
    done = python("""
        import resource
        peaks = []
        for count in (100, 10_000):
            for _ in range(count):
                tf.TensorHandle(tf.Tensor([b"x" * 100_000])).numpy()
            peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
        print(peaks[1] - peaks[0])
    """)
    assert int(done.stdout) < 20_000  # kB, where a leak would be 1,000,000


def test_strings_outlive_their_source():
    values = [b"", b"a\0b", b"x" * 100]
    with tf.Tensor(values) as tensor:
        output = ops.Identity(tensor)
    assert output.numpy().tolist() == ops.Identity(values).numpy().tolist() == values
    assert tf.Tensor([["é"], ["z\0"]]).numpy().tolist() == [["é".encode()], [b"z\0"]]
    assert tf.Tensor(np.array(["a", "bc"])).numpy().tolist() == [b"a", b"bc"]


@KINDS
@pytest.mark.parametrize(
    ("value", "dtype", "error", "message"),
    [
        ([[b"a", b"b"], [b"c"]], None, ValueError, "same length"),
        ([b"a", [b"b"]], None, ValueError, "same length"),
        ([b"a", None], None, TypeError, "got None"),
        ([b"a", 1], bytes, TypeError, "got int"),
        ([1, None], None, TypeError, "got None"),
        (None, None, TypeError, "None"),
        ([1, "a"], None, TypeError, "numbers and strings"),
        ([300], np.uint8, ValueError, "uint8 cannot hold 300"),
        ([-1], np.uint64, ValueError, "uint64 cannot hold -1"),
        ([1.5], np.int32, ValueError, "int32 cannot hold 1.5"),
        ([1e300], np.float32, ValueError, "float32 cannot hold"),
        ([1, 1.5], np.int64, ValueError, "int64 cannot hold"),
        ([2**63, -1], np.uint64, ValueError, "uint64 cannot hold"),
        ([2**70], np.int32, ValueError, "int32 cannot hold"),
        ([2**70], None, ValueError, "too large"),
        (["a"], np.float32, TypeError, "expected float32"),
        ([1j], np.float32, TypeError, "expected float32"),
        ([1], 999, ValueError, "unknown dtype 999"),
        ([1], "resource", TypeError, "no NumPy form"),
    ],
)
def test_a_value_that_cannot_be_held_is_refused(kind, value, dtype, error, message):
    with pytest.raises(error, match=message):
        kind(value, dtype)


@KINDS
def test_aligned_memory_is_shared_for_as_long_as_it_is_used(kind):
    array = aligned(32)
    assert kind(array).numpy().ctypes.data == array.ctypes.data
    assert not np.shares_memory(kind(array, copy=True).numpy(), array)
    assert kind(array[1:]).numpy().tolist() == list(range(1, 32))
    tensor, alive = kind(array), weakref.ref(array)
    del array
    assert alive() is not None
    tensor.close()
    assert alive() is None


@KINDS
def test_a_view_outlives_its_tensor(kind):
    tensor = kind([1.0, 2.0])
    view = tensor.numpy()
    tensor.close()
    gc.collect()
    assert view.tolist() == [1, 2]
    with pytest.raises(ClosedError):
        tensor.numpy()
    assert repr(tensor) == f"<{kind.__name__}, closed>"


@KINDS
def test_dlpack_shares_memory_both_ways(kind):
    array = aligned(16)
    assert np.from_dlpack(kind(array)).ctypes.data == array.ctypes.data
    assert tf.from_dlpack(array).numpy().ctypes.data == array.ctypes.data
    assert tf.from_dlpack(kind([[1, 2]])).numpy().tolist() == [[1, 2]]
    for awkward in (array[1:], array[::2], array.reshape(4, 4).T, np.frombuffer(bytes(8))):
        np.testing.assert_array_equal(ops.Neg(tf.from_dlpack(awkward)), -awkward)
    with pytest.raises(BufferError, match="cannot carry"):
        np.from_dlpack(kind(["a"]))


@KINDS
def test_a_copy_has_its_own_memory(kind):
    tensor = kind(aligned(4))
    twin = copy.deepcopy(tensor)
    assert (type(twin), len(twin), twin.numpy().tolist()) == (kind, 4, [0, 1, 2, 3])
    assert not np.shares_memory(twin.numpy(), tensor.numpy())


def test_reshape_shares_memory():
    tensor = tf.Tensor(np.arange(6))
    reshaped = tensor.reshape([-1, 2])
    tensor.numpy()[5] = 9
    assert reshaped.numpy().tolist() == [[0, 1], [2, 3], [4, 9]]
    assert tf.Tensor(["a", "b"]).reshape([2, 1]).numpy().tolist() == [[b"a"], [b"b"]]
    with pytest.raises(ValueError, match="cannot reshape"):
        tensor.reshape([4])


def test_contents_go_to_a_stream_and_back():
    stream = io.BytesIO()
    assert tf.Tensor([[1, 2]], np.int16).write_to(stream) == 4
    assert stream.getvalue() == b"\1\0\2\0"
    stream.seek(0)
    assert tf.Tensor.read_from(stream, np.int16, [2, 1]).numpy().tolist() == [[1], [2]]
    with pytest.raises(EOFError, match="ends 3 bytes"):
        tf.Tensor.read_from(io.BytesIO(b"\1"), np.int16, [2])
    with pytest.raises(ValueError, match="-5"):
        tf.Tensor.read_from(stream, np.int16, [-5])


def test_protos_go_both_ways():
    proto = protos.TensorProto(dtype=protos.DT_FLOAT, tensor_shape={"dim": [{"size": 3}]}, float_val=[7])
    assert tf.Tensor.from_proto(proto).numpy().tolist() == [7, 7, 7]
    assert tf.Tensor.from_proto(tf.Tensor([["a\0"]]).to_proto()).numpy().tolist() == [[b"a\0"]]


def test_a_process_pool_carries_tensors():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        result = pool.submit(ops.Square, tf.Tensor([2, 3])).result()
    assert isinstance(result, tf.TensorHandle)
    assert result.numpy().tolist() == [4, 9]


def test_a_handle_knows_its_devices():
    handle = tf.TensorHandle(tf.Tensor([1.5])).copy_to_device("/device:CPU:0")
    assert handle.device == handle.backing_device == "/job:localhost/replica:0/task:0/device:CPU:0"
    assert handle.to_tensor().numpy().tolist() == [1.5]


def test_the_c_api_takes_these_objects():
    assert c.TF_NumDims(tf.Tensor([[1]])) == 2
    assert c.TFE_TensorHandleNumElements(ops.Range(0, 5, 1)) == 5


def test_only_the_matching_class_is_adopted():
    with pytest.raises(TypeError):
        tf.Tensor.adopt(tf.TensorHandle(1.0))
    with pytest.raises(TypeError):
        tf.TensorHandle.adopt(tf.Tensor(1.0))


def test_a_subclass_can_add_methods_but_no_attributes():
    doubling = type("Doubling", (tf.Tensor,), {"__slots__": (), "twice": lambda self: 2 * float(self)})
    assert doubling(1.5).twice() == 3
    with pytest.raises(TypeError, match="needs `__slots__"):
        type("Roomy", (tf.TensorHandle,), {})


def test_reprs():
    assert repr(tf.Tensor([1, 2])) == "Tensor([1, 2], shape=(2,), dtype=int32)"
    assert repr(tf.TensorHandle("a")) == "TensorHandle(b'a', shape=(), dtype=string)"
    assert repr(ops.VarHandleOp(np.float32, [])) == "TensorHandle(shape=(), dtype=resource)"


def test_shapes_may_be_partly_known():
    scalar, partial, unknown = tf.Shape(), tf.Shape([-1, 3]), tf.Shape(None)
    assert (scalar.rank, partial.rank, unknown.rank) == (0, 2, None)
    assert [each.is_fully_defined for each in (scalar, partial, unknown)] == [True, False, False]
    assert (list(partial), partial[1], str(partial), str(unknown)) == ([None, 3], 3, "(None, 3)", "<unknown>")
    assert unknown != scalar
    assert pickle.loads(pickle.dumps([partial, unknown])) == [(None, 3), unknown]
    assert partial.is_compatible_with([5, 3])
    assert not partial.is_compatible_with([3])
    with pytest.raises(ValueError, match="rank of this shape is unknown"):
        len(unknown)
