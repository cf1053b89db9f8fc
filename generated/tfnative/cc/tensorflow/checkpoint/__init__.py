"""The namespace ``checkpoint``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._tensor_slice_reader import (
        OpenTableTensorSliceReader as OpenTableTensorSliceReader,
        TensorSliceReader as TensorSliceReader,
    )
    from ._tensor_slice_reader_cache import TensorSliceReaderCacheWrapper as TensorSliceReaderCacheWrapper
    from ._tensor_slice_set import (
        RegisterTensorSlice as RegisterTensorSlice,
        TensorSliceSet as TensorSliceSet,
    )
else:
    load_on_use(
        __name__,
        {
            "OpenTableTensorSliceReader": "._tensor_slice_reader:OpenTableTensorSliceReader",
            "RegisterTensorSlice": "._tensor_slice_set:RegisterTensorSlice",
            "TensorSliceReader": "._tensor_slice_reader:TensorSliceReader",
            "TensorSliceReaderCacheWrapper": "._tensor_slice_reader_cache:TensorSliceReaderCacheWrapper",
            "TensorSliceSet": "._tensor_slice_set:TensorSliceSet",
        },
    )
