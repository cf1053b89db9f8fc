"""From a plan to a binding: all that Python will see, and the thunk behind each call."""

from .binding import Binding, Layout
from .lowering import bind, linked, without

__all__ = ["Binding", "Layout", "bind", "linked", "without"]
