"""A graph built with `Scope` and the op classes, and run in a C++ `Session`, with its gradient."""

import numpy as np

from tfnative.cc import tensorflow as cc
from tfnative.cc.tensorflow import ops

root = cc.Scope.NewRootScope()
x = ops.Placeholder(root.WithOpName("x"), cc.DT_FLOAT)
weights = ops.Const(root, cc.Tensor.from_numpy([[1.0, 2.0], [3.0, 4.0]]))
product = ops.MatMul(root, x, weights, ops.MatMul.TransposeB(True))
y = ops.Square(root.WithOpName("y"), ops.Add(root, product, 1.0))
[slope] = cc.AddSymbolicGradients(root, [y.y], [x.output])

graph = cc.GraphDef()
root.ToGraphDef(graph)  # raises the first error of any op above

with cc.NewSession(cc.SessionOptions()) as session:
    session.Create(graph)
    feed = cc.Tensor.from_numpy(np.array([[1, -2]], np.float32))
    for tensor in session.Run([("x", feed)], ["y", slope.name()], []):
        print(tensor.numpy().tolist())
