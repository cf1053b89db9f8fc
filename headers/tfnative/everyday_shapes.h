// Shape functions, with shapes as lists in which -1 is an unknown size. An absent list is an unknown rank.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "tensorflow/c/ops.h"
#include "tfnative/c_support.h"
#include "tfnative/everyday_numpy.h"

namespace tfnative {

// Gives an op outputs of unknown shape, with no call into Python.
inline void leave_shapes_unknown(TF_OpDefinitionBuilder* builder) {
  TF_OpDefinitionBuilderSetShapeInferenceFunction(builder, TF_ShapeInferenceContextSetUnknownShape);
}

// Returns what is known of each input's shape.
inline std::vector<std::optional<std::vector<int64_t>>> input_shapes(TF_ShapeInferenceContext* context) {
  everyday::Owned<TF_ShapeHandle, TF_DeleteShapeHandle> shape(TF_NewShapeHandle());
  everyday::Owned<TF_DimensionHandle, TF_DeleteDimensionHandle> size(TF_NewDimensionHandle());
  std::vector<std::optional<std::vector<int64_t>>> shapes(TF_ShapeInferenceContextNumInputs(context));
  for (size_t input = 0; input < shapes.size(); ++input) {
    TF_ShapeInferenceContextGetInput(context, input, shape.get(), c_detail::LocalStatus());
    if (!TF_ShapeInferenceContextRankKnown(context, shape.get())) continue;
    auto& dims = shapes[input].emplace(TF_ShapeInferenceContextRank(context, shape.get()));
    for (size_t i = 0; i < dims.size(); ++i) {
      TF_ShapeInferenceContextDim(context, shape.get(), i, size.get());
      dims[i] = TF_DimensionHandleValue(size.get());
    }
  }
  return shapes;
}

// Sets an output's shape. The C API can make one only by joining vectors.
inline void set_output_shape(TF_ShapeInferenceContext* context, int index, const std::vector<int64_t>& dims,
                             TF_Status* status) {
  using Shape = everyday::Owned<TF_ShapeHandle, TF_DeleteShapeHandle>;
  check_partial_shape(dims.data(), dims.size());
  Shape shape(TF_ShapeInferenceContextScalar(context));
  for (int64_t size : dims) {
    Shape vector(TF_ShapeInferenceContextVectorFromSize(context, size));
    TF_ShapeInferenceContextConcatenateShapes(context, shape.get(), vector.get(), shape.get(), status);
  }
  if (c_detail::succeeded(status)) TF_ShapeInferenceContextSetOutput(context, index, shape.get(), status);
}

}  // namespace tfnative
