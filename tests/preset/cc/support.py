"""What the tests of `tfnative.cc` share. They use the `tfnative` that can be imported, whatever its release."""

import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tfnative import protos, tf
from tfnative.cc import tensorflow as cc

ROOT = Path(__file__).parents[3]
TASK = "/job:localhost/replica:0/task:0"
CPU = f"{TASK}/device:CPU:0"
FLOATS = {"T": protos.AttrValue(type=protos.DT_FLOAT)}
_PRELUDE = """\
import numpy as np
import pytest
from tensorbind import errors
from tests.preset.cc.support import *
"""


def run(*arguments):
    """Run Python in a new process, which must succeed, and return the lines that it printed."""
    command = [sys.executable, "-X", "faulthandler", *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=200, check=False)
    assert done.returncode == 0, f"status {done.returncode}\n{done.stdout[-2000:]}{done.stderr[-4000:]}"
    return done.stdout.splitlines()


def script(code):
    """Run code that might crash, with this module's names at hand."""
    return run("-c", _PRELUDE + textwrap.dedent(code))


def floats(*values):
    return cc.Tensor.from_numpy(np.array(values, np.float32))


def values(tensors):
    return [tensor.numpy().tolist() for tensor in tensors]


def function(name, *nodes, result):
    """Define a function from a float `x` to a float `y`."""
    x, y = (protos.OpDef.ArgDef(name=each, type=protos.DT_FLOAT) for each in "xy")
    signature = protos.OpDef(name=name, input_arg=[x], output_arg=[y])
    return protos.FunctionDef(signature=signature, node_def=nodes, ret={"y": result})


def applying(op, **attrs):
    """Define the function `Call<op>`, whose only node is that op."""
    return function(f"Call{op}", protos.NodeDef(name="node", op=op, input=["x"], attr=attrs), result="node:y:0")


CUBE = function(
    "Cube",
    protos.NodeDef(name="square", op="Square", input=["x"], attr=FLOATS),
    protos.NodeDef(name="cube", op="Mul", input=["square:y:0", "x"], attr=FLOATS),
    result="cube:z:0",
)


@dataclass
class Functions:
    """A function runtime on the CPU, with all that it is made of."""

    manager: object
    library: object
    process: object
    runtime: object

    @classmethod
    def of(cls, *functions, threads=2):
        env = cc.Env.Default()
        manager = cc.StaticDeviceMgr(cc.DeviceFactory.AddDevices(cc.SessionOptions(), TASK))
        library = cc.FunctionLibraryDefinition(cc.OpRegistry.Global(), protos.FunctionDefLibrary(function=functions))
        pool = cc.thread.ThreadPool(env, "functions", threads) if threads else None
        process = cc.ProcessFunctionLibraryRuntime(
            manager, env, None, cc.TF_GRAPH_DEF_VERSION, library, cc.OptimizerOptions(), thread_pool=pool
        )
        return cls(manager, library, process, process.GetFLR(CPU))

    def call(self, name, *arguments):
        handle = self.runtime.Instantiate(name, cc.AttrSlice())
        return values(self.runtime.RunSync(cc.FunctionLibraryRuntime.Options(), handle, arguments))

    def kernel(self, node):
        return self.runtime.CreateKernel(cc.NodeProperties.CreateFromNodeDef(node, self.library))


def register(kernel, *attrs):
    """Register a kernel class, and an op of its name from a float `x` to a float `y`."""
    name = kernel.__name__
    tf.register_op(name, inputs=["x: float"], outputs=["y: float"], attrs=attrs)
    cc.kernel_factory.OpKernelRegistrar(cc.KernelDefBuilder(name).Device("CPU").Build(), name, kernel)
    return kernel
