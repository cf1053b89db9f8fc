"""Puts together `tfnative`, the package for one TensorFlow release."""

from .assembly import built, distribution, sources
from .modules import linked_to, packages, survey

__all__ = ["built", "distribution", "linked_to", "packages", "sources", "survey"]
