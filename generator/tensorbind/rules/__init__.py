"""Rule files and inference: from a model of the headers to a plan of the bindings."""

from .classes import Class, Classes
from .guesses import Guess, Risk
from .loading import Rules, load
from .plan import DataPlan, FunctionPlan, Plan
from .signatures import Effect, Role, Signature, Slot

__all__ = [
    "Class",
    "Classes",
    "DataPlan",
    "Effect",
    "FunctionPlan",
    "Guess",
    "Plan",
    "Risk",
    "Role",
    "Rules",
    "Signature",
    "Slot",
    "load",
]
