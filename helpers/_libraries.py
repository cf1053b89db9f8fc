"""Finds and loads the TensorFlow libraries that these bindings were built for.

This runs at every start, so it imports nothing of the generator, and repeats the little it needs to know of layouts.
"""

import ctypes
import importlib.machinery
import os
import re
import threading
from collections.abc import Iterator
from pathlib import Path

from _cffi_backend import FFI

from tensorbind.runtime.abi import cache_dir

from ._notices import quiet, quiet_abseil
from ._release import LIBRARIES, VERSION

__all__ = ["load"]

# Unloading TensorFlow crashes at exit. Extensions and op libraries find it by its soname, so it need not be global.
# Binding all its symbols at once would take a third of the time to load it.
_MODE = os.RTLD_LAZY | os.RTLD_LOCAL | os.RTLD_NODELETE
_API_SONAMES = ("libtensorflow_cc.so.2", "libtensorflow.so.2")
_SONAMES = ("libtensorflow_framework.so.2", *_API_SONAMES)
_MAPPED = re.compile(rb" (/.*)/libtensorflow(?:_framework|_cc)?\.so[.\d]*(?: \(deleted\))?$", re.MULTILINE)
_RECORD = re.compile(r"(?:tensorflow|tf_nightly)(?:_cpu|_cpu_aws)?-(.+)\.dist-info")

_SETTING = "TENSORBIND_TF names"

_lock = threading.Lock()
_handles: list[ctypes.CDLL] = []


def load() -> None:
    """Load TensorFlow's libraries, once. Raise `ImportError` if there are none of the right release."""
    with _lock:
        if _handles:
            return
        folder, origin = _choose()
        with quiet():
            handles = [_open(folder, name) for name in LIBRARIES]
        _require(_version(handles[-1]), folder, origin)
        quiet_abseil(handles[0])
        _handles.extend(handles)


def _choose() -> tuple[Path, str]:
    """Return the folder to load from, and how to name it in an error."""
    if folder := _loaded_folder():
        origin = "this process has already loaded"
        # Loading more of another release could end the process, so ask first.
        _require(_loaded_version() or _stated_version(folder), folder, origin)
        return folder, origin
    if setting := os.environ.get("TENSORBIND_TF"):
        folder, origin = _from_setting(setting), _SETTING
        _require(_stated_version(folder), folder, origin)
        return folder, origin

    folders = [folder for folder in _usual_folders() if _has_libraries(folder)]
    for folder in folders:
        if _matches(_stated_version(folder)):
            return folder, "found"
    if folders:
        _require(_stated_version(folders[0]), folders[0], "found only")
    raise ImportError(f"tfnative needs the libraries of TensorFlow {VERSION}, and found none. {_how_to_get()}")


def _loaded_folder() -> Path | None:
    if not any(map(_if_loaded, _SONAMES)):
        return None
    mapped = _MAPPED.search(Path("/proc/self/maps").read_bytes())
    return Path(os.fsdecode(mapped[1])) if mapped else None


def _from_setting(setting: str) -> Path:
    path = Path(setting).expanduser()
    choices = [path, path / "tensorflow", path / "lib", path / "lib64"]
    if re.fullmatch(r"\d+\.\d+(\.\w+)*", setting):
        if not f"{VERSION}.".startswith(f"{setting}."):
            _require(setting, None, _SETTING)
        choices = [folder for folder in _usual_folders() if _matches(_stated_version(folder))]
    for folder in filter(_has_libraries, choices):
        return folder.absolute()
    raise ImportError(
        f"TENSORBIND_TF is {setting!r}, where tfnative finds no {' and '.join(LIBRARIES)}. Unset it, or set it to "
        f"an installed tensorflow folder or a prefix with lib/ that holds TensorFlow {VERSION}."
    )


def _usual_folders() -> Iterator[Path]:
    if installed := importlib.machinery.PathFinder.find_spec("tensorflow"):
        yield from map(Path, installed.submodule_search_locations or ())
    yield cache_dir() / "releases" / VERSION / "tensorflow"
    built_from = Path(__file__).with_name("built_from.txt")
    if built_from.is_file():
        yield Path(os.fsdecode(built_from.read_bytes().rstrip(b"\n")))


def _has_libraries(folder: Path) -> bool:
    return all(os.access(folder / name, os.R_OK) for name in LIBRARIES)


def _stated_version(folder: Path) -> str | None:
    """Read a folder's release without loading it, if the cache or an installer has said which it is."""
    if (folder / "VERSION").is_file():
        return (folder / "VERSION").read_text(encoding="utf-8").strip()
    if folder.name != "tensorflow":
        return None
    records = (_RECORD.fullmatch(path.name) for path in folder.parent.glob("t*.dist-info"))
    stated = {record[1] for record in records if record}
    return stated.pop() if len(stated) == 1 else None


def _loaded_version() -> str | None:
    for name in _API_SONAMES:
        if library := _if_loaded(name):
            return _version(library)
    return None


def _version(library: ctypes.CDLL) -> str:
    library.TF_Version.restype = ctypes.c_char_p
    return str(library.TF_Version().decode())


def _if_loaded(name: str) -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL(name, _MODE | os.RTLD_NOLOAD)
    except OSError:
        return None


def _open(folder: Path, name: str) -> ctypes.CDLL:
    try:
        if library := _if_loaded(name):
            return library
        FFI().dlopen(str(folder / name), _MODE)  # ctypes would not bind lazily
        return ctypes.CDLL(str(folder / name), _MODE)
    except OSError as error:
        raise ImportError(f"tfnative cannot load TensorFlow {VERSION}: {error}. {_how_to_get()}") from None


def _matches(version: str | None) -> bool:
    """Tell whether `version` may be ours. The library spells `2.16.0rc0` as `2.16.0-rc0`."""
    if version is None:
        return True
    found, ours = (re.findall(r"\d+|[a-z]+", text.partition("+")[0]) for text in (version, VERSION))
    return found == ours


def _require(version: str | None, folder: Path | None, origin: str) -> None:
    if _matches(version):
        return
    cure = f"Unset TENSORBIND_TF, or set it to {VERSION}" if origin == _SETTING else _how_to_get()
    raise ImportError(
        f"tfnative was built for TensorFlow {VERSION}, but {origin} {version}{f' in {folder}' if folder else ''}. "
        f"{cure}. Or build it for that release: tensorbind install --tf {version}"
    )


def _how_to_get() -> str:
    package = "tensorflow-cpu" if os.uname().machine == "x86_64" else "tensorflow"
    compiling = f"tensorbind install --tf {VERSION}"
    return f"To get {VERSION}, run: pip install {package}=={VERSION} (or, with a compiler: {compiling})"
