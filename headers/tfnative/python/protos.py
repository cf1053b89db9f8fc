"""TensorFlow's protocol buffer messages and enums, as this release defines them.

`tensorflow.ConfigProto` is `protos.ConfigProto`, and `tensorflow.eager.EnqueueRequest` is
`protos.eager.EnqueueRequest`. The classes are distinct from those of an imported `tensorflow`, which may be of another
release: cross with `SerializeToString` and `FromString`. `protos.pyi` declares them all.
"""

from . import _messages
from ._messages import message_class

__all__ = ["message_class"]

_root = _messages.Package("")


def __getattr__(name: str) -> object:
    value = globals()[name] = getattr(_root, name)
    return value


def __dir__() -> list[str]:
    return [*__all__, *dir(_root)]
