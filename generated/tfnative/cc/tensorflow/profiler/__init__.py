"""The namespace ``profiler``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._xplane_pb import XSpace as XSpace
else:
    load_on_use(
        __name__,
        {
            "XSpace": "._xplane_pb:XSpace",
        },
    )
