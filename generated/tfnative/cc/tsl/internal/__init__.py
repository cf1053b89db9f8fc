"""The namespace ``internal``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._fingerprint import ShiftMix as ShiftMix
else:
    load_on_use(
        __name__,
        {
            "ShiftMix": "._fingerprint:ShiftMix",
        },
    )
