"""The namespace ``grappler``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._shape_inference import (
        GraphProperties as GraphProperties,
        SymbolicShapeManager as SymbolicShapeManager,
    )
else:
    load_on_use(
        __name__,
        {
            "GraphProperties": "._shape_inference:GraphProperties",
            "SymbolicShapeManager": "._shape_inference:SymbolicShapeManager",
        },
    )
