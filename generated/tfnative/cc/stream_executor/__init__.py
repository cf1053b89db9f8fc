"""The namespace ``stream_executor``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._device_base import Stream as Stream
else:
    load_on_use(
        __name__,
        {
            "Stream": "._device_base:Stream",
        },
    )
