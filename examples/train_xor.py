"""Trains a network with one hidden layer to compute XOR, by gradient descent in a graph."""

import numpy as np

from tfnative import ops, tf

INPUTS = [[0, 0], [0, 1], [1, 0], [1, 1]]
LABELS = [[0], [1], [1], [0]]
SHAPES = {"w1": (2, 8), "b1": (8,), "w2": (8, 1), "b2": (1,)}

random = np.random.default_rng(0)
graph = tf.Graph()
with graph.as_default():
    variables = [ops.VarHandleOp(np.float32, shape, shared_name=name) for name, shape in SHAPES.items()]
    initialise = [
        ops.AssignVariableOp(variable, random.normal(size=shape).astype(np.float32))
        for variable, shape in zip(variables, SHAPES.values(), strict=True)
    ]
    w1, b1, w2, b2 = weights = [ops.ReadVariableOp(variable, np.float32) for variable in variables]

    x = ops.Placeholder(np.float32, [None, 2], name="x")
    prediction = ops.Sigmoid(ops.MatMul(ops.Tanh(ops.MatMul(x, w1) + b1), w2) + b2)
    loss = ops.Mean(ops.Square(prediction - LABELS), axis=[0, 1])

    gradients = graph.add_gradients([loss], weights)
    with tf.control_dependencies([loss, *gradients]):  # Read every weight before any changes.
        step = [ops.ResourceApplyGradientDescent(v, 2.0, dv) for v, dv in zip(variables, gradients, strict=True)]

with tf.Session(graph) as session:
    session.run(targets=initialise)
    losses = [session.run(loss, {x: INPUTS}, targets=step) for _ in range(500)]
    predictions = session.run(prediction, {x: INPUTS})

print(f"loss: {losses[0]:.4f} at first, {losses[-1]:.4f} after {len(losses)} steps")
assert losses[-1] < 0.01 < losses[0]
print("predictions:", [round(float(each)) for each in predictions.flat])
