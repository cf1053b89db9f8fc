"""The rest of `tfnative.c`: the example, memory, strings, files, statuses and missing symbols."""

import json
import re
import subprocess
import sys

import numpy as np
import pytest

import tfnative
from tensorbind import cli, errors, releases
from tensorbind.build import elf
from tensorbind.runtime import Array, addressof
from tests.preset.c.support import ROOT, script, tensor
from tfnative import c


def test_the_example():
    done = subprocess.run([sys.executable, ROOT / "examples/c_api.py"], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines() == [
        f"TensorFlow {tfnative.__version__}",
        "graph: [1.0, 4.0, 9.0]",
        "eager: [11.0, 22.0]",
        "SavedModel: [16.0]",
        "ran on another thread: True",
        "caught: InvalidArgumentError",
        "objects left: 0",
    ]


def test_every_function_is_bound_and_those_that_the_release_lacks_are_known(capsys):
    assert cli.main(["explain", "--json", "--modules", "c", "--tf", tfnative.__version__]) == 0
    outcomes = [
        each for each in json.loads(capsys.readouterr().out) if each["kind"] == "function" and each.get("symbol")
    ]
    exported = {name for library in releases.find(tfnative.__version__).libraries for name in elf.exported(library)}
    assert len(outcomes) >= 592
    assert [each["name"] for each in outcomes if not hasattr(c, each["name"].rpartition("::")[2])] == []
    assert {each["name"] for each in outcomes if each["status"] not in {"bound", "uncallable"}} == {
        each["name"] for each in outcomes if each["symbol"] not in exported
    }


def test_a_missing_symbol_fails_when_it_is_called():
    with pytest.raises(errors.MissingSymbolError, match=f"TF_InitKernel.*{re.escape(tfnative.__version__)}"):
        c.TF_InitKernel()


def test_an_export_that_three_releases_lost():
    lost = tfnative.__version__.startswith(("2.19.", "2.20.", "2.21."))
    message = f"TF_AssignVariable.*{re.escape(tfnative.__version__)}" if lost else "expected TF_OpKernelContext"
    with pytest.raises(errors.MissingSymbolError if lost else TypeError, match=message):
        c.TF_AssignVariable(None, 0, 1, False, print)


def test_tensor_data_is_shared_with_numpy():
    memory = Array(np.float32, 4)
    shared = c.TF_Tensor(c.TF_FLOAT, [2, 2], memory)
    assert addressof(shared.Data()) == addressof(memory) == shared.numpy().ctypes.data
    memory[3] = 5
    memory.close()
    assert (shared.numpy().tolist(), shared.Dim(1), shared.Type()) == ([[0, 0], [0, 5]], 2, c.TF_FLOAT)


def test_a_view_outlives_close():
    values = tensor([1, 2])
    view = values.numpy()
    values.close()
    assert view.tolist() == [1, 2]
    with pytest.raises(errors.ClosedError):
        values.numpy()


@pytest.mark.parametrize(
    "overwrite",
    ["c.TF_TensorBitcastFrom(tensor(3), c.TF_FLOAT, values, [])", "c.TF_TensorFromProto(b'\\x08\\x01', values)"],
)
def test_a_view_outlives_the_tensors_use_of_its_memory(overwrite):
    shown = script(f"""
        values = tensor([1, 2])
        view = values.numpy()
        {overwrite}
        others = [tensor([7, 7]) for _ in range(100)]
        print(view.tolist(), values.numpy().shape)
    """)
    assert shown == "[1.0, 2.0] ()"


def test_buffers():
    buffer = c.TF_Buffer(b"a\0b")
    assert (buffer.data, buffer.length, buffer.numpy().tolist(), c.TF_Buffer().data) == (b"a\0b", 3, [97, 0, 98], b"")


def test_the_inline_string_functions():
    text = c.TF_TString()
    text.Init()
    text.Copy(b"x\0" * 50)
    assert (text.GetDataPointer(), text.GetSize(), text.GetType()) == (b"x\0" * 50, 100, c.TF_TSTR_LARGE)
    text.Dealloc()


def test_a_status_as_an_object():
    status = c.TF_Status()
    c.TF_SetStatus(status, c.TF_NOT_FOUND, "gone")
    assert (status.GetCode(), status.Message()) == (c.TF_NOT_FOUND, "gone")


def test_files(tmp_path):
    with c.TF_NewWritableFile(tmp_path / "é.txt") as file:
        c.TF_AppendWritableFile(file, b"abc")
    names, statistics = c.TF_GetChildren(tmp_path), c.TF_FileStatistics()
    c.TF_FileStat(tmp_path / "é.txt", statistics)
    assert ([names.Next(), names.Next()], statistics.length) == ([(True, "é.txt"), (False, None)], 3)
    with pytest.raises(errors.NotFoundError):
        c.TF_GetChildren(tmp_path / "absent")


def test_a_table_of_functions():
    calls = []
    table = c.TF_WritableFileOps(append=lambda _, data: calls.append(data), tell=lambda _: 1 // 0)
    table.append(c.TF_WritableFile(), b"a\0")
    assert (calls, table.flush) == ([b"a\0"], None)
    with pytest.raises(errors.UnknownError, match="ZeroDivisionError"):
        table.tell(c.TF_WritableFile())


def test_docstrings_have_the_comment_the_owner_and_the_declaration():
    doc = c.TF_Graph.OperationByName.__doc__
    assert all(text in doc for text in ("Returns the operation", "borrowed from this object", "tensorflow/c/c_api.h"))


@pytest.mark.parametrize("first", ["tensorflow", "tfnative.c", "clang.cindex"])
def test_it_shares_a_process(first):
    if releases.find().version != tfnative.__version__:
        pytest.skip("the installed TensorFlow is another release")
    code = f"""import {first}, tensorflow, clang.cindex
from tests.preset.c.support import *
clang.cindex.Index.create()
[total] = execute(c.TFE_Context(c.TFE_ContextOptions()), "AddV2", tensor(2), tensor(3))
assert total.Resolve().numpy() == (tensorflow.constant(2.0) + 3).numpy() == 5"""
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=False).returncode == 0


@pytest.mark.parametrize(
    "call",
    [
        "c.TF_AllocateTensor(999, [], 4)",
        "c.TF_Tensor(c.TF_FLOAT, [], b'')",
        "c.TF_AllocateTensor(c.TF_FLOAT, [-5], 4)",
        "c.TF_AllocateTensor(c.TF_FLOAT, [1] * 255, 4)",
        "evaluate(c.TF_Graph(), constant(c.TF_Graph(), 'other', 1))",
    ],
)
def test_what_would_end_the_process_raises(call):
    script(f"with pytest.raises(ValueError): {call}")
