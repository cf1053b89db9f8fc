"""Loads a SavedModel with `LoadSavedModel`, runs it on ones, and reads its checkpoint with `BundleReader`.

Usage: python cc_saved_model.py FOLDER
"""

import sys
from collections.abc import Iterator

import numpy as np

from tfnative.cc import tensorflow as cc


def ones(info: cc.TensorInfo) -> cc.Tensor:
    """Make an input, with 1 for each unknown dimension."""
    shape = [abs(dim.size()) for dim in info.tensor_shape().dim()]
    return cc.Tensor.from_numpy(np.ones(shape), info.dtype())


def variables(prefix: str) -> Iterator[tuple[str, cc.Tensor]]:
    with cc.BundleReader(cc.Env.Default(), prefix) as reader:
        reader.Seek("")  # the header, which every other entry follows
        reader.Next()
        while reader.Valid():
            tensor = cc.Tensor()
            reader.ReadCurrent(tensor)
            yield reader.key(), tensor
            reader.Next()


[folder] = sys.argv[1:]
with cc.SavedModelBundle() as bundle:
    cc.LoadSavedModel(cc.SessionOptions(), cc.RunOptions(), folder, {"serve"}, bundle)
    signature = bundle.GetSignatures()["serving_default"]
    feeds = [(info.name(), ones(info)) for info in signature.inputs().values()]
    session = bundle.GetSession()
    assert session is not None
    for name, info in sorted(signature.outputs().items()):
        [output] = session.Run(feeds, [info.name()], [])
        print(name, output.numpy().tolist())

for name, variable in variables(f"{folder}/variables/variables"):
    if variable.dtype() != cc.DT_STRING:
        print(name, variable.numpy().tolist())
