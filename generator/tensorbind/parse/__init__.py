"""Reads headers with libclang, into the model."""

from .process import parse
from .source import Source

__all__ = ["Source", "parse"]
