"""The marker `requires_tfnative`, which skips a test where the release in use lacks a name.

pytest loads this wherever tensorbind is installed, so it does nothing until a test has the marker.
"""

import importlib
import importlib.util
import pkgutil
from collections.abc import Generator

import pytest

from . import history
from .api import MARKER, MODULES, PACKAGE


def pytest_configure(config: pytest.Config) -> None:
    """Declare the marker."""
    config.addinivalue_line(
        "markers", f"{MARKER}(*names): skip unless tfnative has these names, such as 'c.TF_INT4' or 'ops.FFTND'"
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item: pytest.Item) -> Generator[None, None, None]:
    """Mark the test as skipped, before pytest looks at its marks."""
    for marker in list(item.iter_markers(MARKER)):
        if not marker.args or not all(isinstance(name, str) for name in marker.args):
            pytest.fail(f"{MARKER} takes names as text, such as 'c.TF_INT4'.", pytrace=False)
        for name in marker.args:
            if reason := _lack(name.removeprefix(f"{PACKAGE}.")):
                item.add_marker(pytest.mark.skip(reason))
    yield


def _lack(name: str) -> str | None:
    """Say why a name cannot be used. Only the history knows of lost exports, and of the attributes of ops."""
    from .handwritten import is_handwritten  # It imports protobuf.

    version = importlib.import_module(PACKAGE).__version__
    module = name.partition(".")[0]
    is_built = module not in MODULES or importlib.util.find_spec(f"{PACKAGE}.{module}") is not None
    apis = {api.release: api for api in history.known_apis()}
    ever = [api for api in apis.values() if api.resolve(name)]
    if ever and version in apis:
        present = apis[version].offers(name)
    else:
        present = is_built and _is_there(name)
        if not (present or ever or (not is_built and any(is_handwritten(name, api) for api in apis.values()))):
            pytest.fail(f"{MARKER}: no known release has {PACKAGE}.{name}. Check its spelling.", pytrace=False)
    if not is_built:
        return f"{PACKAGE}.{module} was not built"
    return None if present else f"TensorFlow {version} lacks {PACKAGE}.{name}"


def _is_there(name: str) -> bool:
    try:
        pkgutil.resolve_name(f"{PACKAGE}:{name}")
    except (AttributeError, ValueError):
        return False
    return True
