"""TensorFlow's dtype numbers as NumPy dtypes, and back.

A string is an `object`. The dtypes that NumPy lacks are records with one field, named as in TensorFlow.
"""

import importlib
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike

__all__ = ["ARRAY_DTYPES", "RESOURCE", "STRING", "VARIANT", "DType", "DTypeSpec", "from_number", "name_of", "to_number"]

DType: TypeAlias = np.dtype[Any]
DTypeSpec: TypeAlias = DTypeLike | int
"""A NumPy dtype, a name such as `"qint8"`, `bytes` or `str` for strings, or TensorFlow's number."""

STRING, RESOURCE, VARIANT = 7, 20, 21
_REFERENCE = 100  # added to the dtype of a mutable reference

_NAMES = (
    *("invalid", "float32", "float64", "int32", "uint8", "int16", "int8", "string", "complex64", "int64", "bool"),
    *("qint8", "quint8", "qint32", "bfloat16", "qint16", "quint16", "uint16", "complex128", "float16", "resource"),
    *("variant", "uint32", "uint64", "float8_e5m2", "float8_e4m3fn", "float8_e4m3fnuz", "float8_e4m3b11fnuz"),
    *("float8_e5m2fnuz", "int4", "uint4", "int2", "uint2", "float4_e2m1fn"),
)
_NUMBERS = {name: number for number, name in enumerate(_NAMES) if number}
_dtypes: dict[int, DType] = {}
_numbers: dict[object, int] = {}


def from_number(number: int) -> DType:
    """Return the NumPy dtype that stands for one of TensorFlow's. A reference has the dtype of what it refers to."""
    if number not in _dtypes:
        _dtypes[number] = _make(name_of(number))
    return _dtypes[number]


def name_of(number: int) -> str:
    """Return a dtype's name, such as `float32`, or raise `ValueError`."""
    index = number - _REFERENCE if number > _REFERENCE else number
    if not 0 < index < len(_NAMES):
        raise ValueError(f"unknown dtype {number}")
    return _NAMES[index]


def to_number(dtype: DTypeSpec) -> int:
    """Return TensorFlow's number for a dtype. Raise `TypeError` if it has none, or `ValueError` for a wrong number."""
    if type(dtype) is int and 0 < dtype < len(_NAMES):
        return dtype
    if dtype is None or isinstance(dtype, bool):
        raise TypeError(f"expected a dtype, got {dtype}")
    if isinstance(dtype, int):
        return _NUMBERS[name_of(dtype)]
    if isinstance(dtype, str) and dtype in _NUMBERS:
        return _NUMBERS[dtype]
    found = np.dtype(dtype)
    if found not in _numbers:
        _numbers[found] = _identify(found)
    return _numbers[found]


def _identify(dtype: DType) -> int:
    if dtype.kind in "OSUT":
        return STRING
    number = _NUMBERS.get(dtype.names[0] if dtype.names else dtype.name)
    if number is None or (dtype.names and dtype != from_number(number)):
        raise TypeError(f"TensorFlow has no dtype like {dtype}")
    return number


def _make(name: str) -> DType:
    if name == "string":
        return np.dtype(object)
    if name in {"resource", "variant"}:
        return np.dtype([(name, np.uint8)])
    if name.startswith("q"):
        return np.dtype([(name, name[1:])])
    if name in np.sctypeDict:
        return np.dtype(name)
    scalar = getattr(importlib.import_module("ml_dtypes"), name, None)  # few programs need it, so none waits for it
    if scalar is None:
        raise TypeError(f"the installed ml_dtypes has no {name}: upgrade it")
    dtype: DType = np.dtype(scalar)
    return dtype


class _ArrayDTypes(dict[int, DType]):
    def __missing__(self, number: int) -> DType:
        if number in {RESOURCE, VARIANT}:
            raise TypeError(f"a {name_of(number)} tensor has no NumPy form")
        dtype = from_number(number)
        return self.setdefault(number, dtype[0] if dtype.names else dtype)


ARRAY_DTYPES: dict[int, DType] = _ArrayDTypes()
"""The dtype of the arrays that hold each kind of tensor. Quantised ones are plain integers there."""
