"""The namespace ``monitoring``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from tfnative.cc.tsl.monitoring._counter import CounterCell as CounterCell
    from tfnative.cc.tsl.monitoring._sampler import (
        Buckets as Buckets,
        SamplerCell as SamplerCell,
    )
else:
    load_on_use(
        __name__,
        {
            "Buckets": "tfnative.cc.tsl.monitoring._sampler:Buckets",
            "CounterCell": "tfnative.cc.tsl.monitoring._counter:CounterCell",
            "SamplerCell": "tfnative.cc.tsl.monitoring._sampler:SamplerCell",
        },
    )
