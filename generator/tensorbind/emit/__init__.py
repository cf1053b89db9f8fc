"""From a binding to text, with one writer for each output."""

from . import native, outcomes, python, report
from .templates import render

__all__ = ["native", "outcomes", "python", "render", "report"]
