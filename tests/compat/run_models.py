"""`run_models.py FOLDER LIBRARY...` runs what `save_models.py` saved, and prints each result or error as JSON.

It calls the C API through ctypes, so that the truth which `check` is held to owes nothing to tensorbind.
"""

import ctypes
import json
import os
import sys
from ctypes import POINTER, byref, c_char_p, c_float, c_int, c_void_p
from pathlib import Path


class Output(ctypes.Structure):
    _fields_ = (("operation", c_void_p), ("index", c_int))


def run(api, folder):
    def new(name, *arguments):
        getattr(api, name).restype = c_void_p
        return c_void_p(getattr(api, name)(*arguments))

    api.TF_Message.restype = c_char_p
    status, graph, tags = new("TF_NewStatus"), new("TF_NewGraph"), (c_char_p * 1)(b"serve")
    options = new("TF_NewSessionOptions")
    session = new("TF_LoadSessionFromSavedModel", options, None, bytes(folder), tags, 1, graph, None, status)
    if api.TF_GetCode(status):
        return f"on loading: {api.TF_Message(status).decode()}"
    output, tensor = Output(new("TF_GraphOperationByName", graph, b"StatefulPartitionedCall"), 0), c_void_p()
    api.TF_SessionRun(session, None, None, None, 0, byref(output), byref(tensor), 1, None, 0, None, status)
    if api.TF_GetCode(status):
        return f"on running: {api.TF_Message(status).decode()}"
    return ctypes.cast(new("TF_TensorData", tensor), POINTER(c_float))[0]


def main(folder, libraries):
    *_, api = (ctypes.CDLL(path, os.RTLD_NOW | os.RTLD_NODELETE) for path in libraries)
    print(json.dumps({name: run(api, folder / name) for name in json.loads((folder / "models.json").read_text())}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
