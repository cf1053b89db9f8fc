"""The namespace ``expr``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._message import (
        CelMapReflectionFriend as CelMapReflectionFriend,
        SudoMapReflectionFriend as SudoMapReflectionFriend,
    )
else:
    load_on_use(
        __name__,
        {
            "CelMapReflectionFriend": "._message:CelMapReflectionFriend",
            "SudoMapReflectionFriend": "._message:SudoMapReflectionFriend",
        },
    )
