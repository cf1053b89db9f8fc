"""Ops, models and data, beside TensorFlow's own Python and plain C."""

import importlib
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import tensorflow
from tensorflow.python.client import pywrap_tf_session

import tfnative
from tensorbind import cli
from tensorbind.runtime import Array
from tfnative import c, ops, tf

from . import models
from .timing import BUILD, NATIVE, OURS, Row, compare

THEIRS, FLOOR = "TensorFlow's Python", "a C loop"
_TIMES = 100  # of the C loop, for each call to it


def rows() -> Iterator[Row]:
    """Time each piece of work."""
    if cli.main(
        ["bind", str(NATIVE / "loops.h"), "--tf", tfnative.__version__, "--name", "loops", "--out", str(BUILD)]
    ):
        sys.exit("loops.h does not bind")
    loops = importlib.import_module("loops")
    yield _getter()
    yield _eager(loops)
    yield from _converted()
    yield _dense(loops)
    yield from _convolutional()
    yield from _data()


def _per_pass(row: Row) -> Row:
    return Row(row.work, {name: cost / _TIMES if name == FLOOR else cost for name, cost in row.costs.items()})


def _getter() -> Row:
    ours = {"get": c.TF_NumDims, "x": c.TF_Tensor.from_numpy(1.0)}
    theirs = {"get": pywrap_tf_session.TF_GetCode, "x": pywrap_tf_session.TF_NewStatus()}
    assert ours["get"](ours["x"]) == int(theirs["get"](theirs["x"])) == 0  # type: ignore[operator]
    return compare(
        "`TF_NumDims`, against `TF_GetCode`", {OURS: ("get(x)", ours), THEIRS: ("get(x)", theirs)}, checked=False
    )


def _eager(loops: Any) -> Row:
    values = np.arange(1, 5, dtype=np.float32)
    ours = {"add": ops.AddV2, "x": tf.TensorHandle(values)}
    theirs = {"add": tensorflow.raw_ops.AddV2, "x": tensorflow.constant(values)}
    floor = {"add": loops.add, "context": tf.Context.default(), "x": ours["x"]}
    assert ops.AddV2(ours["x"], ours["x"]).numpy()[0] == loops.add(floor["context"], floor["x"], 1) == 2
    assert tensorflow.raw_ops.AddV2(x=theirs["x"], y=theirs["x"]).numpy().tolist() == (2 * values).tolist()
    ways = {
        OURS: ("add(x=x, y=x)", ours),
        THEIRS: ("add(x=x, y=x)", theirs),
        FLOOR: (f"add(context, x, {_TIMES})", floor),
    }
    return _per_pass(compare("eager `AddV2` on 4 floats", ways, checked=False))


def _converted() -> Iterator[Row]:
    values = np.arange(4, dtype=np.float32)
    sides = {OURS: (ops, tf.TensorHandle(values)), THEIRS: (tensorflow.raw_ops, tensorflow.constant(values))}
    calls = {"a Python number": "ops.AddV2(x=x, y=1.0)", "a list of tensors": "ops.AddN(inputs=[x, x])"}
    for work, call in calls.items():
        ways = {name: (call, {"ops": module, "x": x}) for name, (module, x) in sides.items()}
        yield compare(f"an eager op on {work}", ways)


def _signatures(name: str) -> tuple[tf.SavedModel, dict[str, Callable[[Any], Any]]]:
    folder = models.saved(name)
    model, loaded = tf.SavedModel.load(folder), tensorflow.saved_model.load(folder)
    ours = model.signatures["serving_default"]
    theirs = loaded.signatures["serving_default"]
    theirs.owner = loaded  # of its variables
    return model, {OURS: lambda x: ours(x=x)["y"], THEIRS: lambda x: theirs(x=tensorflow.constant(x))["y"].numpy()}


def _dense(loops: Any) -> Row:
    model, calls = _signatures("dense")
    x = np.linspace(0, 1, 32, dtype=np.float32)[None]
    np.testing.assert_allclose(calls[OURS](x), calls[THEIRS](x), rtol=1e-4, atol=1e-6)
    signature = model.signatures["serving_default"]
    ends = [model.graph.output(info.name).op for info in (signature.inputs["x"], signature.outputs["y"])]
    ways = {name: ("call(x)[0, 0]", {"call": call, "x": x}) for name, call in calls.items()}
    ways[FLOOR] = (f"call(*ends, x, {_TIMES})", {"call": loops.predict, "ends": [model.session, *ends], "x": x})
    return _per_pass(compare("a 32-64-10 SavedModel, batch 1", ways))


def _convolutional() -> Iterator[Row]:
    _, calls = _signatures("convolutional")
    x = np.random.default_rng(0).random((32, 28, 28, 1), np.float32)
    with ThreadPoolExecutor(2) as pool:
        for work, expression in (("", "call(x)"), (", four calls on two threads", "list(pool.map(call, [x] * 4))")):
            ways = {name: (expression, {"call": call, "x": x, "pool": pool}) for name, call in calls.items()}
            yield compare(f"a convolutional model, batch 32{work}", ways)


def _data() -> Iterator[Row]:
    aligned = Array(np.float32, 2**26 + 1).numpy()
    aligned[:] = 1
    assert np.shares_memory(tf.Tensor(aligned).numpy(), aligned)
    for work, values in (("aligned", aligned), ("unaligned", aligned[1:])):
        ways = {
            OURS: ("Tensor(x).numpy()[-1]", {"Tensor": tf.Tensor, "x": values}),
            "one copy": ("x.copy()[-1]", {"x": values}),
        }
        yield compare(f"256 MB from NumPy and back, {work}", ways, rounds=3)
    words = [b"word %d" % number for number in range(10**6)]
    makers = {OURS: tf.Tensor, THEIRS: tensorflow.constant}
    ways = {name: ("make(x).numpy()", {"make": make, "x": words}) for name, make in makers.items()}
    yield compare("a million short strings in and out", ways, rounds=15)
