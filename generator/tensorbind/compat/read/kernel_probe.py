"""`kernel_probe.py LIBRARY...` writes the serialized `KernelList` to stdout. Each release needs its own process."""

import ctypes
import os
import sys


def _kernel_list(paths: list[str]) -> bytes:
    *_, api = (ctypes.CDLL(path, os.RTLD_NOW | os.RTLD_NODELETE) for path in paths)
    api.TF_NewStatus.restype = ctypes.c_void_p
    api.TF_GetAllRegisteredKernels.restype = ctypes.POINTER(ctypes.c_size_t)
    data, length = api.TF_GetAllRegisteredKernels(ctypes.c_void_p(api.TF_NewStatus()))[:2]
    return ctypes.string_at(data, length)


if __name__ == "__main__":
    sys.stdout.buffer.write(_kernel_list(sys.argv[1:]))
