"""The same ops, eagerly and in a graph."""

import numpy as np

from tfnative import ops, protos, tf

print("TensorFlow", tf.version())

a = tf.TensorHandle([[1.0, 2.0], [3.0, 4.0]])
print(ops.MatMul(a, a, transpose_b=True))

graph = tf.Graph()
with graph.as_default():
    x = ops.Placeholder(dtype=np.float32, name="x")
    y = ops.Square(x)
[dy] = graph.add_gradients([y], [x])

with tf.Session(graph, config=protos.ConfigProto(intra_op_parallelism_threads=1)) as session:
    value, slope = session.run([y, dy], {x: 3.0})
print(f"y = {value}, dy/dx = {slope}")
