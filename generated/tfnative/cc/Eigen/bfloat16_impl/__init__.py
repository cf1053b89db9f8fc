"""The namespace ``bfloat16_impl``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._BFloat16 import (
        __bfloat16_raw as __bfloat16_raw,
        bfloat16_base as bfloat16_base,
    )
else:
    load_on_use(
        __name__,
        {
            "__bfloat16_raw": "._BFloat16:__bfloat16_raw",
            "bfloat16_base": "._BFloat16:bfloat16_base",
        },
    )
