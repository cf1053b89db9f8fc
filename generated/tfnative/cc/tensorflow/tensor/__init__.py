"""The namespace ``tensor``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from . import internal as internal
    from ._tensor_util import (
        CompressTensorProtoInPlace as CompressTensorProtoInPlace,
        Concat as Concat,
        DeepCopy as DeepCopy,
        MakeShape as MakeShape,
        Split as Split,
    )
else:
    load_on_use(
        __name__,
        {
            "CompressTensorProtoInPlace": "._tensor_util:CompressTensorProtoInPlace",
            "Concat": "._tensor_util:Concat",
            "DeepCopy": "._tensor_util:DeepCopy",
            "MakeShape": "._tensor_util:MakeShape",
            "Split": "._tensor_util:Split",
            "internal": ".internal",
        },
    )
