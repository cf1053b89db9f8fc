"""From the start of a process to its first result."""

import importlib.util
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

import tfnative
from tensorbind import releases

from . import models
from .timing import OURS, Row

_EXAMPLES = Path(__file__).parents[1] / "examples"
_X = "import numpy; x = numpy.ones((1, 32), 'float32')"
_PRINT = "print(f'{y[0, 0]:.3f}')"


def rows() -> Iterator[Row]:
    """Time whole processes."""
    folder = str(models.saved("dense"))
    ours = f"from tfnative import tf; y = tf.SavedModel.load({folder!r}).signatures['serving_default'](x=x)['y']"
    theirs = f"import tensorflow as tf; model = tf.saved_model.load({folder!r})"
    theirs += "; y = model.signatures['serving_default'](x=tf.constant(x))['y']"
    scripts = {OURS: f"{_X}; {ours}; {_PRINT}", "TensorFlow's Python": f"{_X}; {theirs}; {_PRINT}"}
    seconds, peaks, printed = _best(scripts)
    assert len(set(printed.values())) == 1, printed
    yield Row("process start to first prediction", seconds)
    yield Row("its peak memory", peaks, "B")
    if importlib.util.find_spec("tfnative.cc"):
        scripts = {OURS: (_EXAMPLES / "cc_functions.py").read_text("utf-8")}
        if importlib.util.find_spec("cppyy"):
            scripts["cppyy, only to read the headers"] = _cppyy_headers()
        yield Row("process start to a Python `AsyncOpKernel` run", _best(scripts)[0])


def _cppyy_headers() -> str:
    release = releases.find(tfnative.__version__)
    lines = [
        "import cppyy",
        *(f"cppyy.add_include_path({str(folder)!r})" for folder in release.include_dirs),
        *(f"cppyy.load_library({str(library)!r})" for library in release.libraries),
        *(f"cppyy.cppdef('#define {define.replace('=', ' ')}')" for define in release.defines),
        "cppyy.include('tensorflow/core/common_runtime/process_function_library_runtime.h')",
    ]
    return "\n".join(lines)


def _best(scripts: Mapping[str, str]) -> tuple[dict[str, float], dict[str, float], dict[str, str]]:
    runs = [{name: _run(script) for name, script in scripts.items()} for _ in range(3)]
    best = {name: min(each[name] for each in runs) for name in scripts}
    return (
        {name: run[0] for name, run in best.items()},
        {name: run[1] for name, run in best.items()},
        {name: run[2] for name, run in best.items()},
    )


def _run(script: str) -> tuple[float, float, str]:
    """Return the seconds that a script takes, its peak memory and what it prints."""
    peak = "print(next(line.split()[1] for line in open('/proc/self/status') if line.startswith('VmHWM')))"
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", f"{script}\n{peak}"], capture_output=True, text=True, check=True)
    *printed, kibibytes = done.stdout.splitlines()
    return time.perf_counter() - start, 1024 * float(kibibytes), "\n".join(printed)
