"""TensorFlow's own Python, as a program: `write FOLDER` makes files to read, and `read FOLDER` reads ours.

Each prints what it computed, as JSON.
"""

import json
import sys
from pathlib import Path

import tensorflow as tf


class Model(tf.Module):
    def __init__(self):
        self.kernel = tf.Variable([[1.0, -2.0], [0.5, 4.0], [-1.0, 0.25]])
        self.bias = tf.Variable([0.25, -8.0])

    @tf.function(input_signature=[tf.TensorSpec([None, 3])])
    def serve(self, x):
        logits = x @ self.kernel + self.bias
        return {"logits": logits, "relu": tf.nn.relu(logits)}


def write(folder):
    model = Model()
    tf.saved_model.save(model, str(folder / "model"), signatures=model.serve)
    checkpoint = tf.train.load_checkpoint(str(folder / "model/variables/variables"))
    names = sorted(name for name, dtype in checkpoint.get_variable_to_dtype_map().items() if dtype != tf.string)

    with tf.io.TFRecordWriter(str(folder / "theirs.tfrecord"), "GZIP") as writer:
        for record in (b"", b"\xff\0", b"x" * 100_000):
            writer.write(record)

    cube = tf.function(lambda x: x * x * x).get_concrete_function(tf.TensorSpec([None]))
    (folder / "cube.pb").write_bytes(cube.function_def.SerializeToString())

    x = tf.constant([[1.0, -2.0]])
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = tf.square(tf.matmul(x, [[1.0, 2.0], [3.0, 4.0]], transpose_b=True) + 1)
    return {
        "outputs": {name: value.numpy().tolist() for name, value in model.serve(tf.ones([1, 3])).items()},
        "variables": {name: checkpoint.get_tensor(name).tolist() for name in names},
        "cube": cube(tf.constant([1.0, 2.0, 3.0])).numpy().tolist(),
        "graph": [y.numpy().tolist(), tape.gradient(y, x).numpy().tolist()],
    }


def read(folder):
    records = tf.data.TFRecordDataset(str(folder / "ours.tfrecord")).as_numpy_iterator()
    checkpoint = tf.train.load_checkpoint(str(folder / "ours"))
    with tf.Graph().as_default(), tf.compat.v1.Session() as session:
        tf.import_graph_def(tf.compat.v1.GraphDef.FromString((folder / "graph.pb").read_bytes()), name="")
        joined = session.run("joined:0").tolist()
    return {
        "records": [
            list(tf.train.Example.FromString(each).features.feature["powers"].int64_list.value) for each in records
        ],
        "counts": checkpoint.get_tensor("counts").tolist(),
        "words": [word.decode() for word in checkpoint.get_tensor("words")],
        "joined": joined,
    }


if __name__ == "__main__":
    print(json.dumps({"write": write, "read": read}[sys.argv[1]](Path(sys.argv[2]))))
