"""Rule files and inference: from a model of the headers to a plan of the bindings."""

from .classes import Class, Classes
from .guesses import Guess, Risk
from .loading import Rules, load
from .plan import DataPlan, FunctionPlan, Plan
from .signatures import Role, Signature, Slot

__all__ = [
    "Class",
    "Classes",
    "DataPlan",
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
