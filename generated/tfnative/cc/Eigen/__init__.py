"""The namespace ``Eigen``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from . import (
        bfloat16_impl as bfloat16_impl,
        half_impl as half_impl,
    )
    from ._BFloat16 import bfloat16 as bfloat16
    from ._Half import half as half
    from ._TensorForwardDeclarations import (
        GpuDevice as GpuDevice,
        ThreadPoolDevice as ThreadPoolDevice,
    )
    from ._ThreadPoolInterface import ThreadPoolInterface as ThreadPoolInterface
    from ._fixedpoint_types import (
        QInt16 as QInt16,
        QInt32 as QInt32,
        QInt8 as QInt8,
        QUInt16 as QUInt16,
        QUInt8 as QUInt8,
    )
    from ._threadpool import Allocator as Allocator
else:
    load_on_use(
        __name__,
        {
            "Allocator": "._threadpool:Allocator",
            "GpuDevice": "._TensorForwardDeclarations:GpuDevice",
            "QInt16": "._fixedpoint_types:QInt16",
            "QInt32": "._fixedpoint_types:QInt32",
            "QInt8": "._fixedpoint_types:QInt8",
            "QUInt16": "._fixedpoint_types:QUInt16",
            "QUInt8": "._fixedpoint_types:QUInt8",
            "ThreadPoolDevice": "._TensorForwardDeclarations:ThreadPoolDevice",
            "ThreadPoolInterface": "._ThreadPoolInterface:ThreadPoolInterface",
            "bfloat16": "._BFloat16:bfloat16",
            "bfloat16_impl": ".bfloat16_impl",
            "half": "._Half:half",
            "half_impl": ".half_impl",
        },
    )
