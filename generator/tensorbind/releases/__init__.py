"""Finds or downloads a TensorFlow release, and reads its ops and descriptors."""

from .cache import cached, remove
from .locate import find
from .release import Release
from .versions import KNOWN, PINNED

__all__ = ["KNOWN", "PINNED", "Release", "cached", "find", "remove"]
