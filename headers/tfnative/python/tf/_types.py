"""The release, and its dtypes. A dtype is NumPy's wherever this package gives one."""

from .. import c
from .._dtypes import DType, DTypeSpec, from_number, to_number


def version() -> str:
    """Return the release of the libraries that are loaded."""
    return c.TF_Version()


def as_dtype(dtype: DTypeSpec) -> DType:
    """Return the NumPy dtype for a name such as `"bfloat16"`, a NumPy type, or a `TF_DataType`."""
    return from_number(to_number(dtype))


def data_type(dtype: DTypeSpec) -> c.TF_DataType:
    """Return the `TF_DataType` for a dtype."""
    return c.TF_DataType(to_number(dtype))


def dtypes() -> list[DType]:
    """Return every dtype that this release's C API has."""
    return [from_number(number) for number in sorted(set(c.TF_DataType))]
