"""What the headers declare, as frozen data."""

from .declarations import (
    Alias,
    Base,
    Constant,
    Declaration,
    Enum,
    Enumerator,
    Field,
    Function,
    FunctionKind,
    Model,
    Record,
    Traits,
    Unsupported,
)
from .types import VOID, Default, Kind, Marks, Parameter, Type, Value

__all__ = [
    "VOID",
    "Alias",
    "Base",
    "Constant",
    "Declaration",
    "Default",
    "Enum",
    "Enumerator",
    "Field",
    "Function",
    "FunctionKind",
    "Kind",
    "Marks",
    "Model",
    "Parameter",
    "Record",
    "Traits",
    "Type",
    "Unsupported",
    "Value",
]
