"""Kernels written in Python, and every member of `AsyncOpKernel`."""

import gc
import queue
import threading
import weakref

import pytest

from tensorbind.errors import ClosedError, InvalidArgumentError
from tests.preset.cc.support import CPU, Functions, applying, floats, register, script, values
from tfnative import protos, tf
from tfnative.cc import tensorflow as cc


class Scale(cc.AsyncOpKernel):
    def __init__(self, context):
        super().__init__(context)
        self.factor = context.GetAttr("factor", float)

    def ComputeAsync(self, context, done):
        x = context.input(0)
        context.allocate_output(0, x.shape()).numpy()[...] = self.factor * x.numpy()
        done()

    def IsExpensive(self):
        return not super().IsExpensive()


class Later(cc.AsyncOpKernel):
    started = queue.SimpleQueue()

    def ComputeAsync(self, context, done):
        self.started.put((context, done))


class Flip(cc.OpKernel):
    def Compute(self, context):
        context.set_output(0, cc.Tensor.from_numpy(context.input(0).numpy()[::-1]))


class Lists(cc.AsyncOpKernel):
    def ComputeAsync(self, context, done):
        done()


@pytest.fixture(scope="module", autouse=True)
def _registered():
    register(Scale, "factor: float = 2")
    register(Later)
    register(Flip)
    tf.register_op(
        "Lists", inputs=["key: int64", "items: N * float"], outputs=["y: N * float", "z: bool"], attrs=["N: int"]
    )
    definition = cc.KernelDefBuilder("Lists").Device("CPU").HostMemory("key").Build()
    cc.kernel_factory.OpKernelRegistrar(definition, "Lists", Lists)


def scale(functions):
    return functions.kernel(protos.NodeDef(name="scale", op="Scale", input=["x"], attr={"factor": {"f": 3}}))


def context_for(kernel, runtime, tensor):
    params = cc.OpKernelContext.Params()
    params.op_kernel, params.device, params.function_library = kernel, runtime.device(), runtime
    params.inputs = [cc.TensorValue(tensor)]
    return cc.OpKernelContext(params)


def test_a_kernel_describes_its_node():
    node = protos.NodeDef(name="lists", op="Lists", input=["k", "a", "b:1"], device=CPU, attr={"N": {"i": 2}})
    kernel = Functions.of().kernel(node)
    assert kernel.def_().to_message() == node
    assert (kernel.name(), kernel.type_string(), kernel.requested_device()) == ("lists", "Lists", CPU)
    assert kernel.requested_input(2) == "b:1"
    assert (kernel.num_inputs(), kernel.num_outputs()) == (3, 3)
    assert kernel.input_types() == [cc.DT_INT64, cc.DT_FLOAT, cc.DT_FLOAT]
    assert kernel.output_types() == [cc.DT_FLOAT, cc.DT_FLOAT, cc.DT_BOOL]
    assert (kernel.input_type(0), kernel.output_type(2)) == (cc.DT_INT64, cc.DT_BOOL)
    assert kernel.input_memory_types() == [cc.HOST_MEMORY, cc.DEVICE_MEMORY, cc.DEVICE_MEMORY]
    assert kernel.output_memory_types() == [cc.DEVICE_MEMORY] * 3
    assert (kernel.InputRange("items"), kernel.OutputRange("z")) == ((1, 3), (2, 3))
    assert kernel.IsExpensive()
    with pytest.raises(InvalidArgumentError, match="nope"):
        kernel.InputRange("nope")


def test_a_kernel_comes_back_as_itself():
    kernel = scale(Functions.of())
    assert (type(kernel), kernel.factor) == (Scale, 3)
    assert kernel.AsAsync() is kernel
    assert not kernel.IsExpensive()


def test_compute_waits_for_compute_async():
    functions = Functions.of()
    kernel = scale(functions)
    context = context_for(kernel, functions.runtime, floats(1, 2))
    kernel.Compute(context)
    assert context.status() is None
    assert context.mutable_output(0).numpy().tolist() == [3, 6]


def test_compute_async_of_a_native_kernel():
    functions = Functions.of(applying("Scale"))
    kernel = functions.kernel(protos.NodeDef(name="call", op="CallScale", input=["x"]))
    context, done = context_for(kernel, functions.runtime, floats(1, 2)), threading.Event()
    kernel.ComputeAsync(context, done.set)
    assert done.wait(30)
    assert context.mutable_output(0).numpy().tolist() == [2, 4]


def test_kernels_run_in_functions():
    functions = Functions.of(applying("Scale", factor={"f": 10}), applying("Flip"))
    assert functions.call("CallScale", floats(1, 2)) == [[10, 20]]
    assert functions.call("CallFlip", floats(1, 2)) == [[2, 1]]


def test_a_kernel_runs_eagerly():
    assert tf.OpType("Scale")(x=[1.0, 2.0], factor=5.0).numpy().tolist() == [5, 10]


def test_a_kernel_finishes_later_from_another_thread():
    runtime, errors = Functions.of(applying("Later")).runtime, queue.SimpleQueue()
    handle = runtime.Instantiate("CallLater", cc.AttrSlice())
    rets = runtime.Run(cc.FunctionLibraryRuntime.Options(), handle, [floats(1, 2)], done=errors.put)
    context, done = Later.started.get(timeout=30)
    x = context.input(0).numpy()
    assert errors.empty()

    def finish():
        context.set_output(0, cc.Tensor.from_numpy(x + 1))
        done()

    thread = threading.Thread(target=finish)
    thread.start()
    thread.join()
    assert errors.get(timeout=30) is None
    assert values(rets) == [[2, 3]]
    assert (x.tolist(), x.flags.writeable) == ([1, 2], False)
    with pytest.raises(ClosedError):
        context.input(0)
    with pytest.raises(ClosedError):
        done()


def test_a_kernel_lives_until_tensorflow_deletes_it():
    made = []

    class Watched(Flip):
        def __init__(self, context):
            super().__init__(context)
            made.append(weakref.ref(self))

    register(Watched)
    functions = Functions.of(applying("Watched"))
    assert functions.call("CallWatched", floats(1, 2)) == [[2, 1]]
    gc.collect()
    assert [each() is not None for each in made] == [True]
    functions.process.close()
    gc.collect()
    assert [each() for each in made] == [None]


def test_a_mistake_in_a_kernel_fails_the_op():
    script("""
        class Raises(cc.AsyncOpKernel):
            def ComputeAsync(self, context, done):
                raise errors.OutOfRangeError("too far")

        class Divides(cc.OpKernel):
            def Compute(self, context):
                1 / 0

        class Unborn(cc.OpKernel):
            def __init__(self, context):
                super().__init__(context)
                context.GetAttr("nope", int)

        class Silent(cc.OpKernel):
            def Compute(self, context):
                pass

        class Misreads(cc.OpKernel):
            def Compute(self, context):
                context.input(1)

        class Miswrites(cc.OpKernel):
            def Compute(self, context):
                context.set_output(-1, floats(1))

        class Repeats(cc.OpKernel):
            def Compute(self, context):
                context.set_output(0, floats(1))
                context.allocate_output(0, [1])

        class Mistypes(cc.OpKernel):
            def Compute(self, context):
                context.set_output(0, cc.Tensor.from_numpy([1]))

        for kernel, error, text in [
            (Raises, errors.OutOfRangeError, "too far"),
            (Divides, errors.StatusError, "ZeroDivisionError"),
            (Unborn, errors.NotFoundError, "nope"),
            (Silent, errors.InternalError, "Missing 0-th output"),
            (Misreads, errors.StatusError, "IndexError"),
            (Miswrites, errors.StatusError, "IndexError"),
            (Repeats, errors.StatusError, "already set"),
            (Mistypes, errors.StatusError, "is float, not int32"),
        ]:
            name = register(kernel).__name__
            with pytest.raises(error, match=text):
                Functions.of(applying(name)).call(f"Call{name}", floats(1))
    """)
