"""Saves the models that the benchmarks run, with TensorFlow's own Python."""

from pathlib import Path

from .timing import BUILD


def saved(name: str) -> Path:
    """Return the folder of the model `dense` or `convolutional`, each with the input `x` and the output `y`."""
    folder = BUILD / name
    if not folder.exists():
        import keras
        import tensorflow

        layers = keras.layers
        if name == "dense":
            shape, stack = (32,), [layers.Dense(64, "relu"), layers.Dense(10)]
        else:
            convolutions = [layers.Conv2D(32, 3, activation="relu"), layers.MaxPool2D(), layers.Conv2D(64, 3)]
            shape, stack = (28, 28, 1), [*convolutions, layers.Flatten(), layers.Dense(10)]
        model = keras.Sequential([keras.Input(shape), *stack])
        module = tensorflow.Module()
        module.weights = [each.value for each in model.variables]
        serve = tensorflow.function(lambda x: {"y": model(x)}, input_signature=[tensorflow.TensorSpec((None, *shape))])
        tensorflow.saved_model.save(module, folder, signatures=serve)
    return folder
