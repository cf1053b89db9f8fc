"""Turns TensorFlow's informational logging off by default. `TF_CPP_MIN_LOG_LEVEL=0` brings all of it back."""

import ctypes
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

__all__ = ["quiet", "quiet_abseil"]

_STDERR = 2
_WARNING = 1
_NOTICE = re.compile(rb"I\d{4} [\d:.]+ +\d+ \S+:\d+\] |WARNING: All log messages before absl::InitializeLog")


@contextmanager
def quiet() -> Iterator[None]:
    """Set the default log level, and drop the notices of the libraries that are loaded meanwhile.

    Recent releases log from static initialisers, before they read the level. The only switch for those notices is
    `TF_ENABLE_ONEDNN_OPTS=0`, which also turns off the fast kernels. So they are filtered, and all else is passed on.
    """
    # The variable must stay set: parts of TensorFlow read it long after loading.
    if os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "1") == "0" or not _has_stderr():
        yield
        return
    memory = ctypes.CDLL(None).memfd_create(b"stderr", 0)  # The `os` of conda's Python does not have it.
    with os.fdopen(memory, "w+b") as held, os.fdopen(os.dup(_STDERR), "wb", buffering=0) as stderr:
        os.dup2(held.fileno(), _STDERR)
        try:
            yield
        finally:
            os.dup2(stderr.fileno(), _STDERR)
            held.seek(0)
            with suppress(OSError):
                stderr.writelines(line for line in held if not _NOTICE.match(line))


def quiet_abseil(framework: ctypes.CDLL) -> None:
    """Turn off the notices that parts of 2.19 and 2.20 log through Abseil, whose level those releases never set."""
    for abseil in ("20230802", "20250127"):
        set_level = getattr(framework, f"_ZN4absl12lts_{abseil}14SetMinLogLevelENS0_18LogSeverityAtLeastE", None)
        if set_level and os.environ["TF_CPP_MIN_LOG_LEVEL"] != "0":
            set_level(_WARNING)


def _has_stderr() -> bool:
    try:
        os.fstat(_STDERR)
    except OSError:
        return False
    return True
