"""The namespace ``register_op``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._op import OpDefBuilderWrapper as OpDefBuilderWrapper
else:
    load_on_use(
        __name__,
        {
            "OpDefBuilderWrapper": "._op:OpDefBuilderWrapper",
        },
    )
