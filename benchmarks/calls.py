"""The cost of one call, on one small C++ class."""

import importlib
import importlib.util
import subprocess
import sys
import sysconfig
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tensorbind import cli

from .timing import BUILD, NATIVE, OURS, Row, compare


def rows() -> Iterator[Row]:
    """Time each tool that is installed."""
    classes = {OURS: _ours()} | {name: make() for name, make in _PEERS.items() if importlib.util.find_spec(name)}
    names = {name: {"Small": cls, "small": cls(7)} for name, cls in classes.items()}
    yield compare("getter", {name: ("small.get()", each) for name, each in names.items()})
    yield compare("construct and destroy", {name: ("Small(7)", each) for name, each in names.items()}, checked=False)
    overloads = "small.pick(1), small.pick(1.5), small.pick('a')"
    three = compare("", {name: (overloads, each) for name, each in names.items()})
    yield Row("three-way overload", {name: cost / 3 for name, cost in three.costs.items()})
    yield _beside_a_busy_thread(names[OURS])


def _beside_a_busy_thread(names: dict[str, Any]) -> Row:
    """Time runs that are long enough for the GIL to change hands many times."""
    many = {OURS: ("for_a_while()", {"for_a_while": lambda: [names["small"].get() for _ in range(10**6)][-1]})}
    alone = compare("", many, rounds=3).costs[OURS]
    stop = threading.Event()

    def spin() -> None:
        while not stop.is_set():
            pass

    threading.Thread(target=spin).start()
    try:
        beside = compare("", many, rounds=3).costs[OURS]
    finally:
        stop.set()
    return Row("getter beside a busy thread", {OURS: beside / 10**6, "itself, alone": alone / 10**6})


def _ours() -> Any:
    if cli.main(["bind", str(NATIVE / "small.h"), "--name", "with_tensorbind", "--out", str(BUILD)]):
        sys.exit("small.h does not bind")
    return importlib.import_module("with_tensorbind").Small


def _compiled(name: str, *flags: object) -> Any:
    module = BUILD / f"{name}{sysconfig.get_config_var('EXT_SUFFIX')}"
    if not module.exists():
        common = ["g++", "-O2", "-DNDEBUG", "-std=c++17", "-shared", "-fPIC", "-fvisibility=hidden", "-o", module]
        subprocess.run(
            list(map(str, [*common, f"-I{sysconfig.get_path('include')}", NATIVE / "peer.cc", *flags])), check=True
        )
        importlib.invalidate_caches()
    return importlib.import_module(name).Small


def _pybind11() -> Any:
    return _compiled("with_pybind11", f"-I{importlib.import_module('pybind11').get_include()}")


def _nanobind() -> Any:
    root = Path(importlib.import_module("nanobind").include_dir()).parent
    includes = (f"-I{root / 'include'}", f"-I{root / 'ext/robin_map/include'}")
    return _compiled(
        "with_nanobind", "-DWITH_NANOBIND", "-fno-strict-aliasing", *includes, root / "src/nb_combined.cpp"
    )


def _cppyy() -> Any:
    cppyy = importlib.import_module("cppyy")
    cppyy.include(str(NATIVE / "small.h"))
    return cppyy.gbl.Small


_PEERS = {"pybind11": _pybind11, "nanobind": _nanobind, "cppyy": _cppyy}
