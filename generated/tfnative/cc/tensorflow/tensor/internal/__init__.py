"""The namespace ``internal``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._tensor_util import SetTensorProtoShape as SetTensorProtoShape
else:
    load_on_use(
        __name__,
        {
            "SetTensorProtoShape": "._tensor_util:SetTensorProtoShape",
        },
    )
