"""The namespace ``shape_inference``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._shape_inference import (
        Dimension as Dimension,
        DimensionHandle as DimensionHandle,
        DimensionOrConstant as DimensionOrConstant,
        InferenceContext as InferenceContext,
        Shape as Shape,
        ShapeAndType as ShapeAndType,
        ShapeHandle as ShapeHandle,
    )
else:
    load_on_use(
        __name__,
        {
            "Dimension": "._shape_inference:Dimension",
            "DimensionHandle": "._shape_inference:DimensionHandle",
            "DimensionOrConstant": "._shape_inference:DimensionOrConstant",
            "InferenceContext": "._shape_inference:InferenceContext",
            "Shape": "._shape_inference:Shape",
            "ShapeAndType": "._shape_inference:ShapeAndType",
            "ShapeHandle": "._shape_inference:ShapeHandle",
        },
    )
