"""The namespace ``attr_value_util_internal``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._attr_value_util import TensorByteSize as TensorByteSize
else:
    load_on_use(
        __name__,
        {
            "TensorByteSize": "._attr_value_util:TensorByteSize",
        },
    )
