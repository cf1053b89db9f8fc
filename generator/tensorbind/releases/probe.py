"""The script behind `library`: `probe.py version|ops|kernels LIBRARY...` writes the answer to stdout."""

import ctypes
import os
import sys


class _Buffer(ctypes.Structure):
    """The leading fields of `TF_Buffer`."""

    _fields_ = (("data", ctypes.c_void_p), ("length", ctypes.c_size_t))


def _answer(question: str, paths: list[str]) -> bytes:
    *_, api = (ctypes.CDLL(path, os.RTLD_NOW | os.RTLD_NODELETE) for path in paths)
    if question == "version":
        api.TF_Version.restype = ctypes.c_char_p
        return bytes(api.TF_Version())
    api.TF_NewStatus.restype = ctypes.c_void_p
    api.TF_GetAllOpList.restype = api.TF_GetAllRegisteredKernels.restype = ctypes.POINTER(_Buffer)
    status = ctypes.c_void_p(api.TF_NewStatus())
    buffer = (api.TF_GetAllOpList() if question == "ops" else api.TF_GetAllRegisteredKernels(status)).contents
    return ctypes.string_at(buffer.data, buffer.length)


if __name__ == "__main__":
    sys.stdout.buffer.write(_answer(sys.argv[1], sys.argv[2:]))
