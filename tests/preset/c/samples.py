"""A valid argument for each parameter of the C API, by its annotation and its name."""

import inspect
from functools import cache
from typing import get_overloads

from tensorbind.runtime import Pointer
from tests.preset.c.support import constant, node, tensor
from tests.preset.sweeping import NoSampleError
from tfnative import c, ops

FUNCTIONS = {name: getattr(c, name) for name in dir(c) if name.startswith(("TF_", "TFE_", "TSL_"))}
FUNCTIONS = {name: each for name, each in FUNCTIONS.items() if inspect.isfunction(each)}


def _checkpoint(_):
    ops.SaveV2("checkpoint", ["x"], [""], [[1.0]])
    return c.TF_CheckpointReader("checkpoint")


_NAMES = {"op_type": "Identity", "op_or_function_name": "Identity", "attr_name": "T", "device_name": ""}
_RECIPES = {
    "int": lambda _: 0,
    "float": lambda _: 2.0,
    "bool": lambda _: False,
    "Pointer": lambda _: tensor([1.0]).Data(),
    "TF_DataType": lambda _: c.TF_FLOAT,
    "TF_Buffer": lambda _: c.TF_Buffer(),
    "TF_Tensor": lambda _: tensor([1.0]),
    "TF_Output": lambda get: node(get("TF_Graph"), "Identity", "copy", constant(get("TF_Graph"), "one", 1)),
    "TF_Operation": lambda get: get("TF_Output").oper,
    "TF_Input": lambda get: c.TF_Input(get("TF_Operation"), 0),
    "TF_Function": lambda get: c.TF_GraphToFunction(get("TF_Graph"), "F", False, None, [], [], None, None, None),
    "TF_FunctionOptions": lambda _: None,
    "TF_AbstractFunction": lambda _: c.TF_FinalizeFunction(c.TF_CreateFunction("F"), c.TF_OutputList()),
    "TF_CheckpointReader": _checkpoint,
    "TF_DeviceList": lambda get: get("TF_Session").ListDevices(),
    "TF_ImportGraphDefResults": lambda get: c.TF_GraphImportGraphDefWithResults(
        get("TF_Graph"), b"", get("TF_ImportGraphDefOptions")
    ),
    "TF_ShapeAndTypeList": lambda _: c.TF_NewShapeAndTypeList(1),
    "TF_StringStream": lambda _: c.TF_GetChildren("."),
    "TF_WritableFileHandle": lambda _: c.TF_NewWritableFile("file"),
    "TF_Thread": lambda _: c.TF_StartThread(c.TF_ThreadOptions(), "idle", lambda: None),
    "TF_ExecutionContext": lambda _: c.TF_CreateFunction("F"),
    "TF_AbstractTensor": lambda get: c.TF_CreateAbstractTensorFromEagerTensor(get("TFE_TensorHandle")),
    "TFE_TensorHandle": lambda get: c.TFE_TensorHandle(get("TF_Tensor")),
    "TFE_TensorDebugInfo": lambda get: c.TFE_TensorHandleTensorDebugInfo(get("TFE_TensorHandle")),
    "TFE_OpAttrs": lambda get: c.TFE_OpGetAttrs(get("TFE_Op")),
    "TFE_MonitoringBuckets": lambda _: c.TFE_MonitoringNewExponentialBuckets(1, 2, 3),
    "TSL_Status": lambda _: c.TF_NewStatus(),
}


@cache
def parameters(name):
    """Return the annotation of each parameter of a function, less all but its first alternative."""
    return {key: _first_alternative(each.annotation) for key, each in _signature(name).parameters.items()}


def _signature(name):
    return inspect.signature(next(iter(get_overloads(FUNCTIONS[name])), FUNCTIONS[name]))


def _first_alternative(annotation):
    return annotation[: annotation.rindex("]") + 1] if "[" in annotation else annotation.partition(" | ")[0]


@cache
def _maker(kind):
    makers = (name for name in FUNCTIONS if "New" in name or "GetCell" in name)
    return next((name for name in makers if _first_alternative(_signature(name).return_annotation) == kind), None)


class Samples:
    """One object of each class, so that the arguments of a call belong together."""

    def __init__(self, **given):
        self._made = given

    def arguments(self, name):
        """Return valid arguments for a function, by keyword."""
        return {
            key: _NAMES.get(key, "x") if kind == "str" else self.get(kind) for key, kind in parameters(name).items()
        }

    def get(self, kind):
        """Return the sample of a type."""
        if kind.startswith("Callable"):
            return lambda *_: None
        if kind.startswith("Sequence"):
            item = _first_alternative(kind.removeprefix("Sequence[").removesuffix("]"))
            return [{"int": 1, "str": "x"}.get(item) or self.get(item)]
        if kind not in self._made:
            self._made[kind] = self._make(kind)
        return self._made[kind]

    def _make(self, kind):
        if kind in _RECIPES:
            return _RECIPES[kind](self.get)
        if maker := _maker(kind):
            return FUNCTIONS[maker](**self.arguments(maker))
        found = getattr(c, kind, Pointer)
        try:
            return found() if issubclass(found, Pointer) else found(0)
        except TypeError:
            raise NoSampleError(kind) from None
