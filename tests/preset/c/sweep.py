"""Calls each C function twice, with one wrong argument at a time. `sweeping.findings_of` runs it."""

import re
from contextlib import suppress
from functools import cache

from tensorbind.errors import StatusError
from tensorbind.runtime import Pointer
from tests.preset.c.samples import FUNCTIONS, Samples, parameters
from tests.preset.c.support import execute, node, placeholder, tensor
from tests.preset.sweeping import NUMBERS, NoSampleError, note, refusals, sweep
from tfnative import c, ops, tf

LEFT_OUT = {
    "starts a server or opens a socket": "Server|Collective|Cluster|Barrier|ConfigKeyValue|LocalOnly|UnusedPort",
    "reaches outside the folder": "Load.*Library|FromLibrary|Temp(Directories|FileName)|RegisterFilesystemPlugin",
    "takes a void* that nothing can check": "CallDLManagedTensorDeleter|HandleFromDLPack",
}
ODD_TENSORS = {
    "strings": lambda: tf.TensorHandle([b"x" * 100]),
    "no elements": lambda: tf.TensorHandle([]),
    "a resource": lambda: ops.VarHandleOp(c.TF_FLOAT, []),
    "a variant": lambda: ops.EmptyTensorList([1], -1, c.TF_FLOAT),
}
CALLBACK_CLASSES = ("TF_OpKernelContext", "TF_OpKernelConstruction", "TF_ShapeInferenceContext")
_waiting = {}


def mistakes(kind):
    """Return the wrong values for a type. "closed", "stranger" and the keys of `ODD_TENSORS` stand for objects."""
    if kind in {"int", "float", "TF_DataType"}:
        return [None, "stranger", *NUMBERS]
    if kind == "Sequence[int]":
        return [None, "stranger", [], *([number] for number in NUMBERS)]
    if kind.startswith("Sequence"):
        return [None, "stranger", [], [None]]
    if kind in {"TF_Tensor", "TFE_TensorHandle"}:
        return [None, "stranger", "closed", *ODD_TENSORS]
    if kind == "str":
        return [None, 0, "", "a\0b"]
    return [None, "stranger", "closed"] if kind.startswith(("TF", "TSL")) else [None, "stranger"]


def all_calls():
    for name in FUNCTIONS:
        if not re.search("|".join(LEFT_OUT.values()), name):
            yield name, None, None
            yield from ((name, key, wrong) for key, kind in parameters(name).items() for wrong in mistakes(kind))


def describe(name, key, wrong):
    return f"{name}({key}={wrong!r})" if key else f"{name}()"


def attempt(name, key, wrong, **given):
    try:
        arguments = Samples(**given).arguments(name)
    except (NoSampleError, StatusError):
        return note("unsampled", name)
    must_raise = wrong == "stranger" and parameters(name)[key] != "Pointer"
    if wrong == "closed" and isinstance(arguments[key], Pointer):
        arguments[key].close()
        must_raise = not re.search("Delete|Close|Done|Join|Abort|Release", name)
    elif isinstance(wrong, str) and wrong in ODD_TENSORS:
        handle = ODD_TENSORS[wrong]()
        arguments[key] = handle.to_tensor() if parameters(name)[key] == "TF_Tensor" else handle
    elif key:
        arguments[key] = c.SP_TimerFns() if wrong == "stranger" else wrong
    with refusals(describe(name, key, wrong)):
        FUNCTIONS[name](*arguments.values())
        if must_raise:
            note("accepted", describe(name, key, wrong))
        FUNCTIONS[name](*arguments.values())  # Some functions can be called only once.
    return None


@cache
def register_host():
    """Register an op whose three callbacks each make the call that waits for their kind of context."""

    def callback(*arguments):
        kind = type(arguments[-1]).__name__
        if call := _waiting.pop(kind, None):
            attempt(*call, **{kind: arguments[-1]})

    op = c.TF_OpDefinitionBuilder("Host")
    op.AddInput("x: T")
    op.AddOutput("y: T")
    op.AddAttr("T: type")
    op.SetShapeInferenceFunction(callback)
    c.TF_RegisterOpDefinition(op)
    c.TF_RegisterKernelBuilder("Host", c.TF_NewKernelBuilder("Host", "CPU", callback, callback, None))


def attempt_in_callback(kind, call):
    register_host()
    _waiting[kind] = call
    with suppress(StatusError, ValueError):
        if kind == "TF_ShapeInferenceContext":
            graph = c.TF_Graph()
            node(graph, "Host", "host", placeholder(graph, "x"))
        else:
            execute(c.TFE_Context(c.TFE_ContextOptions()), "Host", tensor([1.0]))
    assert not _waiting


def attempt_anywhere(*call):
    if kinds := [kind for kind in CALLBACK_CLASSES if kind in parameters(call[0]).values()]:
        attempt_in_callback(kinds[0], call)
    else:
        attempt(*call)


if __name__ == "__main__":
    sweep(list(all_calls()), attempt_anywhere, describe)
