"""The namespace ``io``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._coded_stream import (
        CodedInputStream as CodedInputStream,
        CodedOutputStream as CodedOutputStream,
        EpsCopyOutputStream as EpsCopyOutputStream,
    )
    from ._zero_copy_stream import (
        ZeroCopyInputStream as ZeroCopyInputStream,
        ZeroCopyOutputStream as ZeroCopyOutputStream,
    )
else:
    load_on_use(
        __name__,
        {
            "CodedInputStream": "._coded_stream:CodedInputStream",
            "CodedOutputStream": "._coded_stream:CodedOutputStream",
            "EpsCopyOutputStream": "._coded_stream:EpsCopyOutputStream",
            "ZeroCopyInputStream": "._zero_copy_stream:ZeroCopyInputStream",
            "ZeroCopyOutputStream": "._zero_copy_stream:ZeroCopyOutputStream",
        },
    )
