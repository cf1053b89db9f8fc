"""Repeats everyday work on eight threads, and fails if objects or memory pile up. Run it with `make test-soak`.

Each kind of work runs in ten rounds, with collections and closes among the calls. Allocators grow during the first
three, so memory counts from there. With `PYTHONMALLOC=malloc`, the heap has Python's objects too.
"""

import ctypes
import gc
import resource
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from tensorbind.errors import InvalidArgumentError
from tensorbind.runtime import live_objects
from tests.preset.cc.support import CUBE, Functions, floats
from tfnative import c, ops, tf

THREADS, ROUNDS, WARM_ROUNDS = 8, 10, 3
MOST_HEAP_GROWTH = 1 << 20  # 15 bytes for each of 70,000 repeats, and so less than one allocation
MOST_RESIDENT_GROWTH = 8 << 20  # It wanders by a few MB.
SAVE_MODEL = """
import sys, tensorflow as tf
model = tf.Module()
model.weights = tf.Variable(tf.ones((256, 256)))
serve = tf.function(lambda x: {"y": x @ model.weights}, input_signature=[tf.TensorSpec((None, 256))])
tf.saved_model.save(model, sys.argv[1], signatures=serve)
"""
ROW = np.ones((1, 256), np.float32)


def eager_op(x, count):
    total = ops.AddV2(x, x)
    if count % 2:
        total.close()


def model_call(model, count):
    assert model.signatures["serving_default"](x=ROW * (count % 7))["y"][0, 0] == 256 * (count % 7)


def string_tensor(count):
    words = [b"%d" % count * 100, b"", b"a\0b"]
    with tf.Tensor(words) as tensor:
        copy = ops.Identity(tensor)
    assert copy.numpy().tolist() == words


def failing_call(x, count):
    with pytest.raises(InvalidArgumentError):
        ops.MatMul(x, x) if count % 2 else c.TF_GraphImportGraphDef(c.TF_Graph(), b"?", c.TF_ImportGraphDefOptions())


def callback(twice, count):
    if count % 10:
        assert twice(np.float32(count)).numpy() == 2 * count
    else:
        seen = []
        c.TF_StartThread(c.TF_ThreadOptions(), "soak", lambda: seen.append(count)).close()
        assert seen == [count]


def executor(x, count):
    with tf.Executor() as queue, tf.Context.default().using(queue):
        eager_op(x, count)


def cc_call(functions, count):
    assert functions.call("Cube", floats(count % 7)) == [[(count % 7) ** 3]]


def model_load(folder, count):
    model = tf.SavedModel.load(folder)
    model_call(model, count)
    if count % 2:
        model.close()


class MallocInfo(ctypes.Structure):
    _fields_ = (("counts", ctypes.c_size_t * 10),)


def in_use():
    """Return the live objects, and the bytes on the heap and resident, once all that can be freed is."""
    gc.collect()
    libc = ctypes.CDLL(None)
    libc.malloc_trim(0)
    libc.mallinfo2.restype = MallocInfo
    _, _, _, _, mapped, _, _, allocated, _, _ = libc.mallinfo2().counts
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return live_objects(), mapped + allocated, pages * resource.getpagesize()


def soak(pool, name, work, times):
    def share(first):
        for count in range(first, times // ROUNDS, THREADS):
            work(count)
            if count % 1000 == 0:
                gc.collect(1)

    marks = []
    for _ in range(ROUNDS):
        list(pool.map(share, range(THREADS)))
        marks.append(in_use())
    objects, heap, resident = np.subtract(marks[-1], marks[WARM_ROUNDS - 1])
    print(f"| {name} | {times:,} | {objects:+} | {heap / 1e6:+.2f} MB | {resident / 1e6:+.1f} MB |", flush=True)
    return objects == 0 and heap < MOST_HEAP_GROWTH and resident < MOST_RESIDENT_GROWTH


def main(folder):
    subprocess.run([sys.executable, "-c", SAVE_MODEL, folder], capture_output=True, check=True)
    x = tf.TensorHandle([1.0, 2.0, 3.0, 4.0])
    twice = tf.register_op("Twice", inputs=["x: float"], outputs=["y: float"])
    tf.register_kernel(twice, lambda x: 2 * x)
    kinds = [
        ("eager ops", partial(eager_op, x), 1_000_000),
        ("model calls", partial(model_call, tf.SavedModel.load(folder)), 100_000),
        ("string tensors", string_tensor, 100_000),
        ("failing calls", partial(failing_call, x), 100_000),
        ("callbacks", partial(callback, twice), 100_000),
        ("executors", partial(executor, x), 100_000),
        ("C++ function calls", partial(cc_call, Functions.of(CUBE)), 100_000),
        ("model loads", partial(model_load, folder), 200),
    ]
    print("| work | times | live objects | heap | resident |\n| --- | ---: | ---: | ---: | ---: |")
    with ThreadPoolExecutor(THREADS) as pool:
        flat = [soak(pool, *kind) for kind in kinds]
    return 0 if all(flat) else 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(scratch))
