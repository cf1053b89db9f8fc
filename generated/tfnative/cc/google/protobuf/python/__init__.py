"""The namespace ``python``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._message import (
        MapReflectionFriend as MapReflectionFriend,
        MessageReflectionFriend as MessageReflectionFriend,
    )
else:
    load_on_use(
        __name__,
        {
            "MapReflectionFriend": "._message:MapReflectionFriend",
            "MessageReflectionFriend": "._message:MessageReflectionFriend",
        },
    )
