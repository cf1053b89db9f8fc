"""The namespace ``cpp``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._message_lite import MessageTableTester as MessageTableTester
else:
    load_on_use(
        __name__,
        {
            "MessageTableTester": "._message_lite:MessageTableTester",
        },
    )
