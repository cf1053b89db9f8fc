"""The namespace ``google``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from . import protobuf as protobuf
else:
    load_on_use(
        __name__,
        {
            "protobuf": ".protobuf",
        },
    )
