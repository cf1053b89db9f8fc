"""`save_models.py FOLDER` saves models with TensorFlow's Python, and lists them in `FOLDER/models.json`.

Each takes no input and gives one float32. It starts from a variable, so that nothing is computed while it is traced.
One that this TensorFlow cannot express is left out.
"""

import json
import sys
from pathlib import Path

import numpy as np
import tensorflow as tf

WEBP = bytes.fromhex("524946461a000000574542505650384c0d0000002f00000010071011118888fe0700")


def dense(x):
    return tf.nn.relu(tf.matmul(x, x) + 1)


def convolution(x):
    image = tf.reshape(x, [1, 2, 2, 1])
    return tf.nn.max_pool2d(tf.nn.conv2d(image, tf.ones([2, 2, 1, 3]), 1, "SAME"), 2, 2, "SAME")


def gradient(x):
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = tf.matmul(x, x)
    return tape.gradient(y, x)


def loop(x):
    return tf.while_loop(lambda i, y: i < 3, lambda i, y: (i + 1, y * 2), (0, x))[1]


def strings(x):
    return tf.strings.length(tf.strings.upper(tf.strings.as_string(x)))


def top_k(x):
    return tf.math.top_k(x, 1).indices


def top_k_int64(x):
    return tf.math.top_k(x, 1, index_type=tf.int64).indices


def ragged_rows(x):
    rows = tf.raw_ops.RaggedFillEmptyRows(value_rowids=[0, 2], values=x[0], nrows=3, default_value=x[1, 1])
    return rows.output_values


def webp_in_a_branch(x):
    def decode():
        return tf.cast(tf.size(tf.raw_ops.DecodeWebP(contents=WEBP)), tf.float32)

    return tf.cond(x[0, 0] > 0, decode, lambda: 0.0)


def gather_int16(x):
    return tf.raw_ops.GatherV2(params=x, indices=tf.cast(x[0, :1], tf.int16), axis=0)


def range_of_halves(x):
    start, limit = tf.cast(x[0, 0], tf.half), tf.cast(x[1, 1], tf.half)
    return tf.raw_ops.Range(start=start, limit=limit, delta=start)


def ignored_bad_index(x):
    return tf.raw_ops.GatherNd(params=x, indices=tf.cast(x, tf.int32) - 1, bad_indices_policy="IGNORE")


def growing_list(x):
    items = tf.raw_ops.TensorListReserve(element_shape=[2, 2], num_elements=1, element_dtype=tf.float32)
    items = tf.raw_ops.TensorListSetItem(input_handle=items, index=2, item=x, resize_if_index_out_of_bounds=True)
    return tf.raw_ops.TensorListLength(input_handle=items)


def int4(x):
    return tf.cast(tf.cast(tf.cast(x, tf.int8), tf.dtypes.experimental.int4), tf.int8)


def compiled(x):
    return tf.function(dense, jit_compile=True)(x)


MODELS = (
    *(dense, convolution, gradient, loop, strings, top_k, top_k_int64, ragged_rows, webp_in_a_branch),
    *(gather_int16, range_of_halves, ignored_bad_index, growing_list, int4, compiled),
)


def save(compute, folder):
    module = tf.Module()
    module.x = tf.Variable(np.float32([[1, 2], [3, 4]]))
    function = tf.function(lambda: tf.reduce_sum(tf.cast(compute(module.x + 0), tf.float32)), input_signature=[])
    expected = float(function())
    tf.saved_model.save(module, str(folder), signatures=function)
    return expected


def main(folder):
    expected = {}
    for compute in MODELS:
        try:
            expected[compute.__name__] = save(compute, folder / compute.__name__)
        except (AttributeError, TypeError, tf.errors.OpError) as error:
            print(f"{compute.__name__} is left out: {error}", file=sys.stderr)
    (folder / "models.json").write_text(json.dumps(expected))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
