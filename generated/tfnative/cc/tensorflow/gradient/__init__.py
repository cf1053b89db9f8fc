"""The namespace ``gradient``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._function import (
        GetOpGradientCreator as GetOpGradientCreator,
        RegisterOp as RegisterOp,
    )
else:
    load_on_use(
        __name__,
        {
            "GetOpGradientCreator": "._function:GetOpGradientCreator",
            "RegisterOp": "._function:RegisterOp",
        },
    )
