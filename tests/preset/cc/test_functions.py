"""Every member of `FunctionLibraryRuntime`."""

import gc
import queue
import threading

import pytest

from tensorbind.errors import ClosedError, InvalidArgumentError, NotFoundError
from tensorbind.runtime import Held
from tests.preset.cc.support import CPU, CUBE, FLOATS, Functions, floats, function, values
from tfnative import protos
from tfnative.cc import tensorflow as cc

Runtime = cc.FunctionLibraryRuntime

CHECKED = function(
    "Checked",
    protos.NodeDef(name="check", op="CheckNumerics", input=["x"], attr={**FLOATS, "message": {"s": b"bad input"}}),
    result="check:output:0",
)
NEGATE = protos.FunctionDef(
    signature={
        "name": "Negate",
        "input_arg": [{"name": "x", "type_attr": "T"}],
        "output_arg": [{"name": "y", "type_attr": "T"}],
        "attr": [{"name": "T", "type": "type"}],
    },
    node_def=[{"name": "neg", "op": "Neg", "input": ["x"], "attr": {"T": {"placeholder": "T"}}}],
    ret={"y": "neg:y:0"},
)


@pytest.fixture
def functions():
    return Functions.of(CUBE, CHECKED, NEGATE)


@pytest.fixture
def runtime(functions):
    return functions.runtime


@pytest.fixture
def cube(runtime):
    return runtime.Instantiate("Cube", cc.AttrSlice())


def test_it_names_what_it_is_made_of(functions, runtime):
    assert runtime.device().name() == CPU
    assert runtime.device() == functions.manager.HostCPU()
    assert runtime.device_mgr() == functions.manager
    assert runtime.env() == cc.Env.Default()
    assert runtime.graph_def_version() == cc.TF_GRAPH_DEF_VERSION
    assert runtime.GetFunctionLibraryDefinition() == functions.library
    assert sorted(runtime.GetFunctionLibraryDefinition().ListFunctionNames()) == ["Checked", "Cube", "Negate"]


def test_it_describes_an_instantiated_function(runtime, cube):
    assert runtime.GetRetTypes(cube) == [cc.DT_FLOAT]
    assert "Square" in runtime.DebugString(cube)
    body = runtime.GetFunctionBody(cube)
    assert body.arg_types == [cc.DT_FLOAT]
    assert {node.type_string() for node in body.graph.op_nodes()} >= {"Square", "Mul"}


def test_is_stateful(runtime):
    assert runtime.IsStateful("RandomUniform")
    assert not runtime.IsStateful("Cube")


def test_a_wrong_name_raises(runtime):
    with pytest.raises(NotFoundError, match="Cuub"):
        runtime.Instantiate("Cuub", cc.AttrSlice())


def test_instantiate_takes_attributes(runtime):
    attrs = cc.AttrSlice({"T": cc.AttrValue(cc.DT_INT64)})
    gc.collect()
    handle = runtime.Instantiate("Negate", attrs)
    assert runtime.GetRetTypes(handle) == [cc.DT_INT64]
    assert values(runtime.RunSync(Runtime.Options(), handle, [cc.Tensor.from_numpy([2**40])])) == [[-(2**40)]]


def test_instantiate_takes_options(runtime, cube):
    options = Runtime.InstantiateOptions()
    assert runtime.Instantiate("Cube", cc.AttrSlice(), options) == cube
    options.executor_type = "SINGLE_THREADED_EXECUTOR"
    assert Runtime.ExecutorType(options, cc.AttrSlice()) == "SINGLE_THREADED_EXECUTOR"
    handle = runtime.Instantiate("Cube", cc.AttrSlice(), options)
    assert handle != cube
    assert values(runtime.RunSync(Runtime.Options(), handle, [floats(2)])) == [[8]]


def test_a_node_can_name_the_executor():
    node = protos.NodeDef(attr={"_executor": {"s": b"MINE"}})
    assert Runtime.ExecutorType(Runtime.InstantiateOptions(), node) == "MINE"


def test_a_released_handle_is_gone(runtime, cube):
    runtime.ReleaseHandle(cube)
    with pytest.raises(InvalidArgumentError, match="not found"):
        runtime.GetRetTypes(cube)


def test_run_fills_its_results_before_done(runtime, cube):
    results, rets = queue.SimpleQueue(), Held()
    runtime.Run(
        Runtime.Options(), cube, [floats(1, 2, 3)], rets=rets, done=lambda error: results.put((error, values(rets)))
    )
    assert results.get(timeout=30) == (None, [[1, 8, 27]])


def test_run_gives_done_the_error(runtime):
    errors = queue.SimpleQueue()
    handle = runtime.Instantiate("Checked", cc.AttrSlice())
    runtime.Run(Runtime.Options(), handle, [floats(float("nan"))], done=errors.put)
    error = errors.get(timeout=30)
    assert isinstance(error, InvalidArgumentError)
    assert "bad input" in error.message


def test_run_with_a_call_frame(runtime, cube):
    errors = queue.SimpleQueue()
    frame = cc.FunctionCallFrame([cc.DT_FLOAT], [cc.DT_FLOAT])
    frame.SetArgs([floats(4)])
    runtime.Run(Runtime.Options(), cube, frame, errors.put)
    assert errors.get(timeout=30) is None
    assert values(frame.GetRetvals()) == [[64]]


def test_a_call_frame_can_be_written_in_python(runtime, cube):
    class Frame(cc.CallFrameInterface):
        argument, result = floats(5), None

        def num_args(self):
            return 1

        def num_retvals(self):
            return 1

        def GetArg(self, index):
            return self.argument

        def SetRetval(self, index, val):
            self.result = val.numpy()

    frame = Frame()
    runtime.RunSync(Runtime.Options(), cube, frame)
    assert frame.result.tolist() == [125]


def test_the_runner_uses_the_pool(runtime):
    threads = queue.SimpleQueue()
    runtime.runner()(lambda: threads.put(threading.get_ident()))
    assert threads.get(timeout=30) != threading.get_ident()


def test_options_take_a_runner_of_python():
    runtime, closures = Functions.of(CUBE, threads=0).runtime, []
    handle, options = runtime.Instantiate("Cube", cc.AttrSlice()), Runtime.Options(step_id=7)
    options.runner = closures.append
    errors = []
    rets = runtime.Run(options, handle, [floats(3)], done=errors.append)
    assert closures
    assert not errors
    while closures:
        closures.pop()()
    assert (options.step_id, errors, values(rets)) == (7, [None], [[27]])


def test_a_clone_has_its_own_library_and_keeps_what_it_needs():
    functions = Functions.of(CUBE)
    library, process, clone = functions.runtime.Clone()
    library.AddFunctionDef(NEGATE)
    assert not functions.library.Contains("Negate")
    assert clone == process.GetFLR(CPU) != functions.runtime

    for each in (library, functions.process, functions.library, functions.manager):
        each.close()
    handle = clone.Instantiate("Cube", cc.AttrSlice())
    assert values(clone.RunSync(Runtime.Options(), handle, [floats(2)])) == [[8]]
    process.close()
    with pytest.raises(ClosedError):
        clone.device()


def test_a_clone_may_leave_out_the_functions(runtime):
    library, _, _ = runtime.Clone(skip_flib_def=True)
    assert library.num_functions() == 0


def test_create_kernel(functions):
    square = functions.kernel(protos.NodeDef(name="square", op="Square", input=["x"], attr=FLOATS))
    assert (square.name(), square.type_string(), square.AsAsync()) == ("square", "Square", None)
    call = functions.kernel(protos.NodeDef(name="call", op="Cube", input=["x"]))
    assert isinstance(call, cc.AsyncOpKernel)
    with pytest.raises(NotFoundError, match="No registered"):
        functions.kernel(protos.NodeDef(name="no", op="Square", input=["x"], attr={**FLOATS, "_kernel": {"s": b"no"}}))


def test_an_eager_operation_runs(functions):
    policy = cc.ContextDevicePlacementPolicy.DEVICE_PLACEMENT_SILENT
    with cc.EagerContext(cc.SessionOptions(), policy, False, functions.manager, None) as context:
        x = cc.TensorHandle.CreateLocalHandle(floats(1, 2), None, None, context)
        operation = cc.EagerOperation(context)
        operation.Reset("Square", None)
        operation.AddInput(x)
        [y] = operation.Execute(1)
        assert y.Tensor().numpy().tolist() == [1, 4]
