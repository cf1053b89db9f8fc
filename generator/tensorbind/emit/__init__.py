"""From a plan to files: typed Python, C++ thunks, and a record of every declaration."""

from .bindings import Bindings, bind
from .products import Layout, Native, Piece, Record
from .rendering import render
from .reports import count_guesses, report

__all__ = ["Bindings", "Layout", "Native", "Piece", "Record", "bind", "count_guesses", "render", "report"]
