"""The devices of a session or an eager context."""

from typing import NamedTuple

from .. import c


class Device(NamedTuple):
    """A place where ops can run."""

    name: str
    """In full: `/job:localhost/replica:0/task:0/device:CPU:0`."""
    type: str
    memory_limit: int
    """In bytes."""


def read_devices(devices: c.TF_DeviceList) -> list[Device]:
    """Copy a native list, and free it."""
    with devices:
        return [
            Device(
                c.TF_DeviceListName(devices, index),
                c.TF_DeviceListType(devices, index),
                c.TF_DeviceListMemoryBytes(devices, index),
            )
            for index in range(c.TF_DeviceListCount(devices))
        ]
