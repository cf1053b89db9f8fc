"""Rule files and inference: from a model of the headers to a plan of the bindings."""

from .classes import Class, Classes
from .guesses import Guess, Risk
from .likes import Like
from .loading import Rules, load
from .plan import DataPlan, FunctionPlan, Plan, Shape
from .planner import make_plan
from .signatures import Effect, Holder, Mode, Ownership, Role, Signature, Slot

__all__ = [
    "Class",
    "Classes",
    "DataPlan",
    "Effect",
    "FunctionPlan",
    "Guess",
    "Holder",
    "Like",
    "Mode",
    "Ownership",
    "Plan",
    "Risk",
    "Role",
    "Rules",
    "Shape",
    "Signature",
    "Slot",
    "load",
    "make_plan",
]
