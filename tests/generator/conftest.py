"""`test_NAME.py` tests the bindings of `headers/NAME.h`, under the rules in `headers/NAME.toml` if there are any.

A test that takes `lib` runs in a child process, which gets the imported package and must end owning nothing.
"""

import gc
import importlib
import multiprocessing
import sys
import traceback
from pathlib import Path

import pytest

from tensorbind import runtime

HEADERS = Path(__file__).parent / "headers"


@pytest.fixture(scope="module")
def std(request):
    return "c11" if request.path.stem.startswith("test_c_") else "c++17"


@pytest.fixture(scope="module")
def package(request, bind, std):
    name = request.path.stem.removeprefix("test_")
    header, rules = HEADERS / f"{name}.h", HEADERS / f"{name}.toml"
    return bind(
        header.read_text("utf-8"),
        name=f"bound_{name}",
        rules=rules.read_text("utf-8") if rules.exists() else "",
        std=std,
        arguments=["-I", HEADERS],
    )


@pytest.fixture
def lib(package):
    return package


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    if not {"lib", "package"} <= pyfuncitem.funcargs.keys():
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in pyfuncitem._fixtureinfo.argnames}
    context = multiprocessing.get_context("fork")
    failures = context.SimpleQueue()
    child = context.Process(target=_run, args=(pyfuncitem.obj, arguments, failures))
    child.start()
    child.join(120)
    child.kill()
    if not failures.empty():
        pytest.fail(failures.get(), pytrace=False)
    assert child.exitcode == 0
    return True


def _run(test, arguments, failures):
    unraisable = []
    sys.unraisablehook = lambda event: unraisable.append(event.exc_value)
    try:
        sys.path.insert(0, str(arguments["lib"].root / "out"))
        test(**arguments | {"lib": importlib.import_module(arguments["lib"].name)})
        gc.collect()
        assert unraisable == []
        assert runtime.live_objects() == 0
    except BaseException:
        failures.put(traceback.format_exc()[-20_000:])
