"""The namespace ``kernel_factory``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._op_kernel import (
        OpKernelFactory as OpKernelFactory,
        OpKernelRegistrar as OpKernelRegistrar,
    )
else:
    load_on_use(
        __name__,
        {
            "OpKernelFactory": "._op_kernel:OpKernelFactory",
            "OpKernelRegistrar": "._op_kernel:OpKernelRegistrar",
        },
    )
