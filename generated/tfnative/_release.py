"""The TensorFlow release that this package was generated for."""

VERSION: str = "2.22.0"
LIBRARIES: tuple[str, ...] = ("libtensorflow_framework.so.2", "libtensorflow_cc.so.2")
