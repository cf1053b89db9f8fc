"""The namespace ``half_impl``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._Half import (
        __half_raw as __half_raw,
        half_base as half_base,
    )
else:
    load_on_use(
        __name__,
        {
            "__half_raw": "._Half:__half_raw",
            "half_base": "._Half:half_base",
        },
    )
