"""What the tests of `tfnative.c` share."""

import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np

from tfnative import c

ROOT = Path(__file__).parents[3]


def script(code):
    """Run code in a new process, where it must succeed in silence on stderr. Return what it printed."""
    prelude = "import gc, numpy as np, pytest\nfrom tensorbind import errors\nfrom tests.preset.c.support import *\n"
    command = [sys.executable, "-X", "faulthandler", "-c", prelude + textwrap.dedent(code)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def tensor(value, dtype=np.float32):
    return c.TF_Tensor.from_numpy(value, dtype)


def node(graph, op, name, *inputs, **types):
    """Add an operation, and return its first output."""
    description = c.TF_OperationDescription(graph, op, name)
    for each in inputs:
        description.AddInput(each)
    for attribute, dtype in types.items():
        description.SetAttrType(attribute, dtype)
    return c.TF_Output(description.FinishOperation(), 0)


def placeholder(graph, name):
    return node(graph, "Placeholder", name, dtype=c.TF_FLOAT)


def constant(graph, name, value):
    description = c.TF_OperationDescription(graph, "Const", name)
    description.SetAttrType("dtype", c.TF_FLOAT)
    description.SetAttrTensor("value", tensor(value))
    return c.TF_Output(description.FinishOperation(), 0)


def evaluate(graph, output, *feeds):
    """Run a graph. Each feed is an output and its value."""
    with c.TF_Session(graph, c.TF_SessionOptions()) as session:
        inputs, values = [each for each, _ in feeds], [tensor(value) for _, value in feeds]
        return session.Run(None, inputs, values, [output], [], None)[0].numpy().tolist()


def execute(context, name, *tensors):
    op = c.TFE_Op(context, name)
    for each in tensors:
        op.AddInput(c.TFE_TensorHandle(each))
    return op.Execute()
