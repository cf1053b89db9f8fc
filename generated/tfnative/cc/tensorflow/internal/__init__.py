"""The namespace ``internal``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._context import EagerContextDeleter as EagerContextDeleter
    from ._resource_mgr import ValidateDevice as ValidateDevice
    from ._tensor_interface import AbstractTensorInterfaceDeleter as AbstractTensorInterfaceDeleter
else:
    load_on_use(
        __name__,
        {
            "AbstractTensorInterfaceDeleter": "._tensor_interface:AbstractTensorInterfaceDeleter",
            "EagerContextDeleter": "._context:EagerContextDeleter",
            "ValidateDevice": "._resource_mgr:ValidateDevice",
        },
    )
