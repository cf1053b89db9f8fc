"""The namespace ``register_kernel``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._op_kernel import Name as Name
else:
    load_on_use(
        __name__,
        {
            "Name": "._op_kernel:Name",
        },
    )
