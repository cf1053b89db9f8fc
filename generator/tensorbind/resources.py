"""Where the files that ship with tensorbind lie, and where its cache is."""

import os
from pathlib import Path

_DATA = Path(__file__).parent / "data"
TEMPLATES = _DATA / "templates"
HEADERS = _DATA / "headers"
PRESET_RULES = HEADERS / "tfnative" / "rules"
PRESET_PYTHON = HEADERS / "tfnative" / "python"


def cache_dir() -> Path:
    """Return the folder for downloads and build products, which may not exist yet."""
    if chosen := os.environ.get("TENSORBIND_CACHE"):
        return Path(chosen).expanduser().absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tensorbind"
