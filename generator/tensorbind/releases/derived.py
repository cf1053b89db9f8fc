"""Remembers what was read from a release's files, so that a rerun need not read it again."""

import contextlib
import hashlib
import os
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from tensorbind import resources


def remember(name: str, sources: Iterable[Path], compute: Callable[[], bytes]) -> bytes:
    """Return `compute()`, from the cache for as long as no file in `sources` changes."""
    stamps = [(str(source), (stat := source.stat()).st_size, stat.st_mtime_ns) for source in sources]
    path = resources.cache_dir() / "derived" / f"{name}-{hashlib.sha256(repr(stamps).encode()).hexdigest()[:16]}"
    with contextlib.suppress(OSError):
        return path.read_bytes()
    data = compute()
    # A cache that cannot be written costs only time.
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor, scratch = tempfile.mkstemp(dir=path.parent)
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
        Path(scratch).replace(path)
    return data
