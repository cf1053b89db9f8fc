"""Typed Python bindings from C and C++ headers, with TensorFlow as the first preset."""

__version__ = "0.1.0"
