"""Writes the Python of a package."""

from .package import write

__all__ = ["write"]
