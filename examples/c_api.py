"""TensorFlow's C API by itself: a graph, an eager op, a SavedModel, a thread and an error. Nothing is freed by hand."""

import tempfile
import threading
from pathlib import Path

import numpy as np

from tensorbind.errors import InvalidArgumentError
from tensorbind.runtime import live_objects
from tfnative import c


def square_graph() -> c.TF_Graph:
    graph = c.TF_Graph()
    placeholder = c.TF_OperationDescription(graph, "Placeholder", "x")
    placeholder.SetAttrType("dtype", c.TF_FLOAT)
    x = placeholder.FinishOperation()
    square = c.TF_OperationDescription(graph, "Square", "y")
    square.AddInput(c.TF_Output(oper=x, index=0))
    square.FinishOperation()
    return graph


def run(session: c.TF_Session, graph: c.TF_Graph, values: list[float]) -> list[float]:
    x, y = (c.TF_Output(oper=graph.OperationByName(name), index=0) for name in ("x", "y"))
    [result] = session.Run(None, [x], [c.TF_Tensor.from_numpy(values, np.float32)], [y], [], None)
    return list(map(float, result.numpy()))


def eager(context: c.TFE_Context, name: str, *values: list[float]) -> list[float]:
    op = c.TFE_Op(context, name)
    for value in values:
        op.AddInput(c.TFE_TensorHandle(c.TF_Tensor.from_numpy(value, np.float32)))
    [result] = op.Execute()
    return list(map(float, result.Resolve().numpy()))


def save(graph: c.TF_Graph, folder: Path) -> None:
    """Write the least SavedModel that there can be. `tfnative.protos` would spare us the encoding."""

    def field(number: int, data: bytes) -> bytes:
        return bytes([number << 3 | 2, len(data) & 127 | 128, len(data) >> 7]) + data

    graph_def = c.TF_Buffer()
    graph.ToGraphDef(graph_def)
    meta_graph = field(1, field(4, b"serve")) + field(2, graph_def.data)
    (folder / "saved_model.pb").write_bytes(field(2, meta_graph))


def main() -> None:
    graph = square_graph()
    print("graph:", run(c.TF_Session(graph, c.TF_SessionOptions()), graph, [1, 2, 3]))

    context = c.TFE_Context(c.TFE_ContextOptions())
    print("eager:", eager(context, "AddV2", [1, 2], [10, 20]))

    with tempfile.TemporaryDirectory() as folder:
        save(graph, Path(folder))
        loaded = c.TF_Graph()
        session = c.TF_LoadSessionFromSavedModel(c.TF_SessionOptions(), None, folder, ["serve"], loaded, None)
    print("SavedModel:", run(session, loaded, [4]))

    workers: list[int] = []
    with c.TF_StartThread(c.TF_ThreadOptions(), "worker", lambda: workers.append(threading.get_ident())):
        pass  # Leaving the block joins the thread.
    print("ran on another thread:", workers[0] != threading.get_ident())

    try:
        eager(context, "AddV2", [1, 2], [1, 2, 3])
    except InvalidArgumentError as error:
        print("caught:", type(error).__name__)


if __name__ == "__main__":
    before = live_objects()
    print("TensorFlow", c.TF_Version())
    main()
    print("objects left:", live_objects() - before)
