// Guards eager ops and handles.
//
// As inputs are added to a TFE_Op, TensorFlow walks the op's arguments to infer attributes, and indexes
// past the end of both lists. So each op has a note of where that walk stands.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstring>
#include <stdexcept>
#include <string>

#include "tensorflow/c/c_api_experimental.h"
#include "tensorflow/c/eager/c_api.h"
#include "tensorflow/c/eager/c_api_experimental.h"
#include "tfnative/c_executors.h"
#include "tfnative/c_signatures.h"
#include "tfnative/c_support.h"
#include "tfnative/c_tensors.h"

namespace tfnative {
namespace c_detail {

struct OpNote {
  const OpSignature* walked = nullptr;  // null once TensorFlow has stopped inferring
  int arguments = 0;                    // how many arguments have their inputs
  int inputs = 0;
  bool reset_failed = false;
  bool in_use = false;
};

using OpNotes = Notes<TFE_Op, OpNote>;
using OpQueues = Notes<TFE_Op, SharedQueue>;  // An op stays with the executor of its making, or of its last reset.

// Gives one thread an op and its note for the length of a call.
class OpInUse {
 public:
  explicit OpInUse(const TFE_Op* op) : op_(op) {
    OpNotes::edit(op, [this](OpNote& stored) {
      if (stored.in_use) throw std::invalid_argument("the TFE_Op is in use: give each thread its own");
      note = stored;
      stored.in_use = true;
    });
  }
  OpInUse(const OpInUse&) = delete;
  OpInUse& operator=(const OpInUse&) = delete;
  ~OpInUse() {
    OpNotes::edit(op_, [this](OpNote& stored) { stored = note; });
  }

  OpNote note;

 private:
  const TFE_Op* op_;
};

// The argument that the next input goes to, or null if TensorFlow will not look.
inline const OpArgument* next_argument(const TFE_Op* op, OpNote& note, TF_Status* status) {
  // Executing drops the inputs, and ends the walk.
  if (TFE_OpGetFlatInputCount(op, status) != note.inputs) note.walked = nullptr;
  if (!note.walked) return nullptr;
  if (note.arguments < static_cast<int>(note.walked->inputs.size())) return &note.walked->inputs[note.arguments];
  throw std::invalid_argument(std::string("too many inputs: ") + TFE_OpGetName(op, status) + " takes " +
                              std::to_string(note.arguments));
}

inline void free_copy(void* data, size_t, void*) { std::free(data); }

}  // namespace c_detail

// A device aborts unless its name parses. An empty name stands for this process's task.
inline void check_task_name(const char* name) {
  if (!name || !*name) return;
  int end = 0;
  char initial = 0;
  std::sscanf(name, "/job:%c", &initial);
  std::sscanf(name, "/job:%*[A-Za-z0-9_]/replica:%*9[0-9]/task:%*9[0-9]%n", &end);
  if (end > 0 && !name[end] && std::isalpha(static_cast<unsigned char>(initial))) return;
  throw std::invalid_argument(std::string("'") + name + "' is not like '/job:localhost/replica:0/task:0'");
}

inline TFE_Op* new_op(TFE_Context* context, const char* name, TF_Status* status) {
  TFE_Op* op = TFE_NewOp(context, name, status);
  if (!op) return nullptr;
  c_detail::OpNotes::put(op, {c_detail::find_signature(name)});
  c_detail::OpQueues::put(op, c_detail::current_queue(context));
  return op;
}

inline void delete_op(TFE_Op* op) {
  c_detail::OpNotes::take(op);
  auto queue = c_detail::OpQueues::take(op);
  TFE_DeleteOp(op);
}

inline void reset_op(TFE_Op* op, const char* name, const char* device, TF_Status* status) {
  c_detail::OpInUse use(op);
  auto last_queue = c_detail::OpQueues::take(op);
  c_detail::OpQueues::put(op, c_detail::current_queue(TFE_OpGetContext(op, status)));
  TFE_OpReset(op, name, device, status);
  use.note = {};
  use.note.reset_failed = !c_detail::succeeded(status);
  if (!use.note.reset_failed) use.note.walked = c_detail::find_signature(name);
}

inline void add_op_input(TFE_Op* op, TFE_TensorHandle* input, TF_Status* status) {
  c_detail::OpInUse use(op);
  const c_detail::OpArgument* argument = c_detail::next_argument(op, use.note, status);
  TFE_OpAddInput(op, input, status);
  // A list given item by item has no visible end, so TensorFlow stops inferring there.
  if (argument && argument->is_list()) use.note.walked = nullptr;
  ++use.note.arguments;
  ++use.note.inputs;
}

inline void add_op_input_list(TFE_Op* op, TFE_TensorHandle** inputs, int count, TF_Status* status) {
  c_detail::OpInUse use(op);
  if (const c_detail::OpArgument* argument = c_detail::next_argument(op, use.note, status)) {
    // TensorFlow reads dtypes from the inputs, starting at the argument's position rather than the list's.
    int read = argument->has_type_list_attr ? count : argument->has_number_attr && argument->has_type_attr;
    if (read > 0 && use.note.arguments + read > use.note.inputs + count) {
      throw std::invalid_argument("cannot infer the dtype of '" + argument->name +
                                  "' from or after an empty list: set the attributes, and use TFE_OpAddInput");
    }
  }
  TFE_OpAddInputList(op, inputs, count, status);
  ++use.note.arguments;
  use.note.inputs += count;
}

// A reference of its own, because executing or resetting the op drops the op's.
inline TFE_TensorHandle* op_input(const TFE_Op* op, int index, TF_Status* status) {
  return TFE_TensorHandleCopySharingTensor(TFE_OpGetFlatInput(op, index, status), status);
}

// How many results executing the op gives. If its attributes do not say, executing reports why.
inline int count_op_outputs(TFE_Op* op) {
  c_detail::OpInUse use(op);
  c_detail::LocalStatus status;
  const char* name = TFE_OpGetName(op, status);
  const c_detail::OpSignature* signature = c_detail::find_signature(name);
  c_detail::OpSignature of_function;
  if (!signature) {
    constexpr int kSignatureField = 1;
    c_detail::LocalBuffer function_def;
    TFE_ContextGetFunctionDef(TFE_OpGetContext(op, status), name, &function_def, status);
    c_detail::visit_fields(function_def.bytes(), [&](uint64_t field, std::string_view op_def) {
      if (field == kSignatureField) of_function = c_detail::parse_signature(op_def);
    });
    signature = &of_function;
  }
  int count = 0;
  for (const c_detail::OpArgument& output : signature->outputs) {
    count += output.is_list() ? std::max(TFE_OpGetOutputLength(op, output.name.c_str(), status), 0) : 1;
  }
  return count;
}

inline void execute_op(TFE_Op* op, TFE_TensorHandle** results, int* count, TF_Status* status) {
  c_detail::OpInUse use(op);
  if (use.note.reset_failed) throw std::invalid_argument("the last TFE_OpReset of this op failed");
  int room = *count;
  TFE_Execute(op, results, count, status);
  if (c_detail::succeeded(status)) return;
  // TensorFlow has already dropped whatever it made.
  std::fill_n(results, room, nullptr);
  *count = 0;
}

inline void check_plain_bytes(TFE_TensorHandle* handle) {
  if (!c_detail::holds_objects(TFE_TensorHandleDataType(handle))) return;
  throw std::invalid_argument("the elements of a string, resource or variant tensor are not plain bytes");
}

inline int64_t handle_dim(TFE_TensorHandle* handle, int index, TF_Status* status) {
  int rank = TFE_TensorHandleNumDims(handle, status);
  if (!c_detail::succeeded(status)) return -1;
  if (index >= 0 && index < rank) return TFE_TensorHandleDim(handle, index, status);
  throw std::out_of_range("a tensor of rank " + std::to_string(rank) + " has no dimension " + std::to_string(index));
}

inline TF_Tensor* allocate_host_tensor(TFE_Context* context, TF_DataType dtype, const int64_t* dims, int rank,
                                       TF_Status* status) {
  check_layout(dtype, dims, rank);
  return allocated(TFE_AllocateHostTensor(context, dtype, dims, rank, status));
}

// Copies host memory that is unaligned, on which kernels abort.
inline TFE_TensorHandle* handle_from_memory(TFE_Context* context, const char* device, TF_DataType dtype,
                                            const int64_t* dims, int rank, void* data, size_t size,
                                            void (*release)(void*, size_t, void*), void* release_argument,
                                            TF_Status* status) {
  bool on_host = !*device || std::strstr(device, "CPU") || std::strstr(device, "cpu");
  if (on_host && !c_detail::is_aligned(data)) {
    void* copy = c_detail::copy_aligned(data, size);
    release(data, size, release_argument);
    data = copy;
    release = c_detail::free_copy;
  }
  return TFE_NewTensorHandleFromDeviceMemory(context, device, dtype, dims, rank, data, size, release,
                                             release_argument, status);
}

// TF_DeleteShapeAndTypeListArray would also free the array, which the bindings made for the call.
inline void delete_shape_lists(TF_ShapeAndTypeList** lists, int count) {
  std::for_each(lists, lists + count, TF_DeleteShapeAndTypeList);
}

}  // namespace tfnative
