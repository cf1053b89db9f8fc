"""How generating and compiling grow with the headers."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from .timing import OURS, Row

_C_API = 650  # functions, about as many as TensorFlow's C API has


def rows() -> Iterator[Row]:
    """Bind a made-up C API at two sizes, and then change one rule. Its functions are only declared."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _bind(folder, 10)  # Compiles the support library.
        tiny, small, large = (_bind(folder, count) for count in (20, _C_API, 10 * _C_API))
        yield Row("binding 6,500 functions", {OURS: large, "the line through 20 and 650": tiny + 10 * (small - tiny)})
        changed = _bind(folder, 10 * _C_API, '[function.thing7_add1]\nrequires = { "x > 0" = "x must be positive" }')
        yield Row("the same, after changing one rule", {OURS: changed, "from nothing": large})


def _bind(folder: Path, count: int, rules: str = "") -> float:
    lines = []
    for thing in range(count // 10):
        lines += [f"typedef struct thing{thing} thing{thing};", f"thing{thing}* thing{thing}_new(const char* name);"]
        lines += [f"void thing{thing}_free(thing{thing}* thing);"]
        lines += [
            f"int thing{thing}_add{n}(thing{thing}* thing, int x, const float* data, int size);" for n in range(8)
        ]
    header = folder / f"api{count}.h"
    if not header.exists():
        header.write_text("\n".join(lines), encoding="utf-8")
    (folder / "rules.toml").write_text(f"format = 1\n{rules}", encoding="utf-8")
    options = ["--std", "c11", "--rules", "rules.toml", "--name", "api", "--out", "out"]
    command = [sys.executable, "-m", "tensorbind.cli", "bind", str(header), *options]
    start = time.perf_counter()
    subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"TENSORBIND_CACHE": str(folder / "cache")},
        capture_output=True,
        check=True,
    )
    return time.perf_counter() - start
