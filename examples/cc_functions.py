"""A function runtime, put together by hand, runs a function whose kernel is written in Python."""

from collections.abc import Callable

import numpy as np

from tfnative import protos, tf
from tfnative.cc import tensorflow as cc

TASK = "/job:localhost/replica:0/task:0"


class Twice(cc.AsyncOpKernel):
    """Doubles its input."""

    def ComputeAsync(self, context: cc.OpKernelContext, done: Callable[[], object]) -> None:
        """Set the output. `done` may also be called later, from any thread."""
        x = context.input(0)
        context.allocate_output(0, x.shape()).numpy()[...] = 2 * x.numpy()
        done()


def function(name: str, *nodes: protos.NodeDef, result: str) -> protos.FunctionDef:
    x, y = (protos.OpDef.ArgDef(name=each, type=protos.DT_FLOAT) for each in "xy")
    signature = protos.OpDef(name=name, input_arg=[x], output_arg=[y])
    return protos.FunctionDef(signature=signature, node_def=nodes, ret={"y": result})


tf.register_op("Twice", inputs=["x: float"], outputs=["y: float"])
cc.kernel_factory.OpKernelRegistrar(cc.KernelDefBuilder("Twice").Device("CPU").Build(), "Twice", Twice)

floats = {"T": protos.AttrValue(type=protos.DT_FLOAT)}
cube = function(
    "Cube",
    protos.NodeDef(name="square", op="Square", input=["x"], attr=floats),
    protos.NodeDef(name="cube", op="Mul", input=["square:y:0", "x"], attr=floats),
    result="cube:z:0",
)
double = function("Double", protos.NodeDef(name="twice", op="Twice", input=["x"]), result="twice:y:0")

devices = cc.DeviceFactory.AddDevices(cc.SessionOptions(), TASK)
manager = cc.StaticDeviceMgr(devices)  # consumes the devices
library = cc.FunctionLibraryDefinition(cc.OpRegistry.Global(), protos.FunctionDefLibrary(function=[cube, double]))
pool = cc.thread.ThreadPool(cc.Env.Default(), "functions", 2)
process = cc.ProcessFunctionLibraryRuntime(
    manager, cc.Env.Default(), None, cc.TF_GRAPH_DEF_VERSION, library, cc.OptimizerOptions(), thread_pool=pool
)
runtime = process.GetFLR(f"{TASK}/device:CPU:0")
assert runtime is not None

x = cc.Tensor.from_numpy(np.array([1, 2, 3], np.float32))
for name in ("Cube", "Double"):
    handle = runtime.Instantiate(name, cc.AttrSlice())
    [y] = runtime.RunSync(cc.FunctionLibraryRuntime.Options(), handle, [x])
    print(name, y.numpy().tolist())
