// Guards the unified API, which runs an op eagerly or traces it into a function.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "tensorflow/c/eager/c_api_unified_experimental.h"
#include "tfnative/c_signatures.h"
#include "tfnative/c_support.h"
#include "tfnative/c_tensors.h"

namespace tfnative {
namespace c_detail {

struct AbstractOpNote {
  bool traced = false;
  bool typed = false;
  bool named = false;
  const OpSignature* signature = nullptr;
};

using AbstractOpNotes = Notes<TF_AbstractOp, AbstractOpNote>;

// The tensors that executing put in a list. TensorFlow counts no references for a list, and frees none.
using ListResults = Notes<TF_OutputList, std::vector<TF_AbstractTensor*>>;

inline bool is_tracing(TF_ExecutionContext* context) {
  return !TF_ExecutionContextGetTFEContext(context, LocalStatus());
}

inline void check_executable(const AbstractOpNote& op, size_t inputs, size_t outputs) {
  if (!op.typed) throw std::invalid_argument("call TF_AbstractOpSetOpType first");
  if (op.traced && !op.named) throw std::invalid_argument("call TF_AbstractOpSetOpName first");
  if (!op.signature) return;
  const std::vector<OpArgument>& arguments = op.signature->inputs;
  bool takes_list = std::any_of(arguments.begin(), arguments.end(), [](auto& a) { return a.is_list(); });
  if (inputs > arguments.size() && !takes_list) {
    throw std::invalid_argument("too many inputs: the op takes " + std::to_string(arguments.size()));
  }
  if (outputs < op.signature->outputs.size()) {
    throw std::invalid_argument("make room for the outputs with TF_OutputListSetNumOutputs");
  }
}

}  // namespace c_detail

inline TF_AbstractOp* new_abstract_op(TF_ExecutionContext* context) {
  TF_AbstractOp* op = TF_NewAbstractOp(context);
  c_detail::AbstractOpNotes::put(op, {c_detail::is_tracing(context)});
  return op;
}

inline void delete_abstract_op(TF_AbstractOp* op) {
  c_detail::AbstractOpNotes::take(op);
  TF_DeleteAbstractOp(op);
}

inline void set_abstract_op_type(TF_AbstractOp* op, const char* type, TF_Status* status) {
  TF_AbstractOpSetOpType(op, type, status);
  const c_detail::OpSignature* signature = c_detail::find_signature(type);
  c_detail::AbstractOpNotes::edit(op, [&](auto& note) {
    note.typed = c_detail::succeeded(status);
    note.signature = signature;
  });
}

inline void set_abstract_op_name(TF_AbstractOp* op, const char* name, TF_Status* status) {
  TF_AbstractOpSetOpName(op, name, status);
  c_detail::AbstractOpNotes::edit(op, [&](auto& note) { note.named |= c_detail::succeeded(status); });
}

inline void execute_abstract_op(TF_AbstractOp* op, int count, TF_AbstractTensor* const* inputs,
                                TF_OutputList* outputs, TF_Status* status) {
  int room = TF_OutputListNumOutputs(outputs);
  c_detail::AbstractOpNotes::edit(op, [&](auto& note) {
    c_detail::check_executable(note, count, room);
    note.typed = note.named = false;
  });
  // Empties the list, so that whatever it holds afterwards is new.
  TF_OutputListSetNumOutputs(outputs, room, status);
  TF_ExecuteOperation(op, count, inputs, outputs, status);
  if (!c_detail::succeeded(status)) return TF_OutputListSetNumOutputs(outputs, room, c_detail::LocalStatus());
  auto results = c_detail::ListResults::take(outputs).value_or(std::vector<TF_AbstractTensor*>());
  for (int i = 0; i < room; ++i) {
    if (TF_AbstractTensor* tensor = TF_OutputListGet(outputs, i)) results.push_back(tensor);
  }
  c_detail::ListResults::put(outputs, std::move(results));
}

inline void delete_output_list(TF_OutputList* list) {
  if (auto results = c_detail::ListResults::take(list)) {
    std::for_each(results->begin(), results->end(), TF_DeleteAbstractTensor);
  }
  TF_DeleteOutputList(list);
}

// TF_AddFunctionParameter and TF_FinalizeFunction can fail with an uninitialised result.
inline TF_AbstractTensor* add_function_parameter(TF_ExecutionContext* context, TF_DataType dtype, TF_Shape shape,
                                                 TF_Status* status) {
  check_dtype(dtype);
  check_partial_shape(shape.dim_sizes, shape.num_dims);
  TF_AbstractTensor* tensor = TF_AddFunctionParameter(context, dtype, shape, status);
  return c_detail::succeeded(status) ? tensor : nullptr;
}

inline TF_AbstractFunction* finalize_function(TF_ExecutionContext* context, TF_OutputList* outputs,
                                              TF_Status* status) {
  TF_AbstractFunction* function = TF_FinalizeFunction(context, outputs, status);
  return c_detail::succeeded(status) ? function : nullptr;
}

inline void check_finalizable(TF_ExecutionContext* context, TF_OutputList* outputs) {
  if (!c_detail::is_tracing(context)) throw std::invalid_argument("an eager context cannot become a function");
  for (int i = 0; i < TF_OutputListNumOutputs(outputs); ++i) {
    if (!TF_OutputListGet(outputs, i)) throw std::invalid_argument("output " + std::to_string(i) + " is not set");
  }
}

}  // namespace tfnative
