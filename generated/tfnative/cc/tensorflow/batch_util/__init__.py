"""The namespace ``batch_util``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._tensor import (
        CopyContiguousSlices as CopyContiguousSlices,
        CopyElementToSlice as CopyElementToSlice,
        CopySliceToElement as CopySliceToElement,
        MaybeMoveContiguousSlices as MaybeMoveContiguousSlices,
        MaybeMoveSliceToElement as MaybeMoveSliceToElement,
    )
else:
    load_on_use(
        __name__,
        {
            "CopyContiguousSlices": "._tensor:CopyContiguousSlices",
            "CopyElementToSlice": "._tensor:CopyElementToSlice",
            "CopySliceToElement": "._tensor:CopySliceToElement",
            "MaybeMoveContiguousSlices": "._tensor:MaybeMoveContiguousSlices",
            "MaybeMoveSliceToElement": "._tensor:MaybeMoveSliceToElement",
        },
    )
