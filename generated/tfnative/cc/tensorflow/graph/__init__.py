"""The namespace ``graph``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._default_device import SetDefaultDevice as SetDefaultDevice
else:
    load_on_use(
        __name__,
        {
            "SetDefaultDevice": "._default_device:SetDefaultDevice",
        },
    )
