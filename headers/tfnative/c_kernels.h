// Guards kernels written against the C API: their inputs, their outputs, and how they end.
#pragma once

#include <array>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tensorflow/c/experimental/grappler/grappler.h"
#include "tensorflow/c/kernels.h"
#include "tfnative/c_sizes.h"
#include "tfnative/c_support.h"
#include "tfnative/c_tensors.h"

namespace tfnative {
namespace c_detail {

// Which outputs a running kernel has set. TensorFlow aborts on setting one twice, or reading one early.
using SetOutputs = Notes<TF_OpKernelContext, std::vector<bool>>;

inline void begin_compute(TF_OpKernelContext* context) {
  SetOutputs::put(context, std::vector<bool>(TF_NumOutputs(context)));
}

// The builders that have a label. TensorFlow aborts on a second one.
using Labelled = Notes<TF_KernelBuilder, bool>;

inline TF_KernelBuilder* unlabelled(TF_KernelBuilder* builder) {
  Labelled::take(builder);  // An earlier builder may have had its address.
  return builder;
}

// A reference to a tensor has the tensor's dtype plus this.
inline constexpr int kReferenceOffset = 100;

inline bool is_reference(TF_DataType dtype) { return static_cast<int>(dtype) > kReferenceOffset; }

inline void check_index(int index, int count, const char* kind) {
  if (index >= 0 && index < count) return;
  throw std::out_of_range(std::string("the kernel has no ") + kind + " " + std::to_string(index));
}

inline TF_DataType input_dtype(TF_OpKernelContext* context, int index) {
  check_index(index, TF_NumInputs(context), "input");
  return TF_InputDatatype(context, index);
}

inline TF_DataType output_dtype(TF_OpKernelContext* context, int index) {
  check_index(index, TF_NumOutputs(context), "output");
  return TF_ExpectedOutputDataType(context, index);
}

inline void require(bool holds, const char* kind, int index, const std::string& problem) {
  if (!holds) throw std::invalid_argument(kind + (" " + std::to_string(index)) + " " + problem);
}

template <class Context>
void fail(void (*report)(Context*, TF_Status*), Context* context, int code, std::string_view message) {
  LocalStatus status;
  TF_SetStatus(status, static_cast<TF_Code>(code), std::string(message).c_str());
  report(context, status);
}

// Makes a function pointer that calls `Around(inner, ...)`. A compute function has no user data to
// carry `inner`, so each one takes a slot with an entry point of its own.
template <auto Around>
class Wrapped;

template <class... Arguments, void (*Around)(void (*)(Arguments...), Arguments...)>
class Wrapped<Around> {
  using Function = void (*)(Arguments...);
  static constexpr size_t kSlots = 512;
  static inline std::array<Function, kSlots> inner_{};

  template <size_t Slot>
  static void enter(Arguments... arguments) {
    Around(inner_[Slot], arguments...);
  }

  template <size_t... Slots>
  static Function entry_point(size_t slot, std::index_sequence<Slots...>) {
    static constexpr Function kEntryPoints[] = {enter<Slots>...};
    return kEntryPoints[slot];
  }

 public:
  static Function wrap(Function inner) {
    static std::mutex mutex;
    std::lock_guard lock(mutex);
    size_t slot = 0;
    while (slot < kSlots && inner_[slot] && inner_[slot] != inner) ++slot;
    if (slot == kSlots) throw std::invalid_argument("a process can have 512 compute functions of each kind");
    if (!inner_[slot]) inner_[slot] = inner;
    return entry_point(slot, std::make_index_sequence<kSlots>());
  }
};

using CreateKernel = void* (*)(TF_OpKernelConstruction*);
using Compute = void (*)(void*, TF_OpKernelContext*);

inline void around_compute(Compute compute, void* kernel, TF_OpKernelContext* context) {
  begin_compute(context);
  compute(kernel, context);
  SetOutputs::take(context);
}

}  // namespace c_detail

inline TF_KernelBuilder* new_kernel_builder(const char* op, const char* device, c_detail::CreateKernel create,
                                            c_detail::Compute compute, void (*destroy)(void*)) {
  auto wrapped = c_detail::Wrapped<c_detail::around_compute>::wrap(compute);
  return c_detail::unlabelled(TF_NewKernelBuilder(op, device, create, wrapped, destroy));
}

inline void claim_label(const TF_KernelBuilder* builder) {
  if (c_detail::Labelled::get(builder)) throw std::invalid_argument("the kernel already has a label");
  c_detail::Labelled::put(builder, true);
}

inline void fail_kernel(TF_OpKernelConstruction* construction, int code, std::string_view message) {
  c_detail::fail(TF_OpKernelConstruction_Failure, construction, code, message);
}

inline void fail_kernel(TF_OpKernelContext* context, int code, std::string_view message) {
  c_detail::fail(TF_OpKernelContext_Failure, context, code, message);
}

// Inputs

inline void check_value_input(TF_OpKernelContext* context, int index) {
  c_detail::require(!c_detail::is_reference(c_detail::input_dtype(context, index)), "input", index,
                    "is a reference");
}

inline void check_reference_input(TF_OpKernelContext* context, int index) {
  c_detail::require(c_detail::is_reference(c_detail::input_dtype(context, index)), "input", index,
                    "is not a reference");
}

inline TF_DataType referenced_dtype(TF_OpKernelContext* context, int index) {
  check_reference_input(context, index);
  return static_cast<TF_DataType>(TF_InputDatatype(context, index) - c_detail::kReferenceOffset);
}

inline void check_resource_input(TF_OpKernelContext* context, int index) {
  c_detail::require(c_detail::input_dtype(context, index) == TF_RESOURCE, "input", index, "is not a resource");
}

inline void check_variable_inputs(TF_OpKernelContext* context, const int* indexes, size_t count) {
  for (size_t i = 0; i < count; ++i) {
    TF_DataType dtype = c_detail::input_dtype(context, indexes[i]);
    c_detail::require(dtype == TF_RESOURCE || c_detail::is_reference(dtype), "input", indexes[i],
                      "is not a variable");
  }
}

inline void check_value_inputs(TF_OpKernelContext* context, const int* indexes, int count) {
  for (int i = 0; i < count; ++i) check_value_input(context, indexes[i]);
}

// TF_InputRange reports to a status inside its arguments, which must be there.
inline void input_range(TF_OpKernelContext* context, const char* name, TF_InputRange_Args* range) {
  c_detail::LocalStatus status;
  TF_InputRange_Args found = *range;
  found.status = status;
  TF_InputRange(context, name, &found);
  if (!c_detail::succeeded(status)) throw std::invalid_argument(TF_Message(status));
  range->start = found.start;
  range->stop = found.stop;
}

// Outputs

// Call last among a function's checks: it counts the output as set.
inline void claim_output(TF_OpKernelContext* context, int index, TF_DataType dtype) {
  TF_DataType expected = c_detail::output_dtype(context, index);
  c_detail::require(!c_detail::is_reference(expected), "output", index, "is a reference");
  if (dtype != expected) {
    c_detail::require(false, "output", index,
                      "has dtype " + std::to_string(expected) + ", not " + std::to_string(dtype));
  }
  c_detail::SetOutputs::edit(context, [&](std::vector<bool>& is_set) {
    c_detail::require(!is_set[index], "output", index, "is already set");
    is_set[index] = true;
  });
}

inline void claim_output(TF_OpKernelContext* context, int index, const int64_t* dims, int rank) {
  TF_DataType dtype = c_detail::output_dtype(context, index);
  check_layout(dtype, dims, rank);
  claim_output(context, index, dtype);
}

inline void check_output_set(TF_OpKernelContext* context, int index) {
  c_detail::check_index(index, TF_NumOutputs(context), "output");
  c_detail::SetOutputs::edit(context, [&](const std::vector<bool>& is_set) {
    c_detail::require(is_set[index], "output", index, "is not set");
  });
}

inline void check_reference_output(TF_OpKernelContext* context, int index) {
  c_detail::require(c_detail::is_reference(c_detail::output_dtype(context, index)), "output", index,
                    "is not a reference");
}

// A resource has nothing to forward, and TensorFlow ignores the output's index.
inline void check_forwardable(TF_OpKernelContext* context, int input, int output) {
  if (c_detail::input_dtype(context, input) == TF_RESOURCE) return;
  check_reference_input(context, input);
  check_reference_output(context, output);
}

// A kernel that makes its one variant output from variant inputs.
inline void claim_variant_output(TF_OpKernelContext* context) {
  for (int i = 0; i == 0 || i < TF_NumInputs(context); ++i) {
    c_detail::require(c_detail::input_dtype(context, i) == TF_VARIANT, "input", i, "is not a variant");
  }
  claim_output(context, 0, TF_VARIANT);
}

// Asynchronous kernels

#if TFNATIVE_MINOR >= 13
namespace c_detail {

using ComputeAsync = void (*)(void*, TF_OpKernelContext*, TF_AsyncOpKernelDoneCallback*);

// How to end each op that is under way. Whoever takes the note ends the op, so it ends once.
using Endings = Notes<TF_AsyncOpKernelDoneCallback, std::function<void()>>;

inline void around_compute_async(ComputeAsync compute, void* kernel, TF_OpKernelContext* context,
                                 TF_AsyncOpKernelDoneCallback* done) {
  auto end = [context, done] {
    SetOutputs::take(context);
    TF_RunAsyncOpKernelDoneCallback(done);
  };
  begin_compute(context);
#if TFNATIVE_MINOR >= 22
  Endings::put(done, end);
  compute(kernel, context, done);
#else
  // `done` lives on the caller's stack, so this call must last as long as the op.
  auto ended = std::make_shared<std::promise<void>>();
  std::future<void> ending = ended->get_future();
  Endings::put(done, [ended] { ended->set_value(); });
  compute(kernel, context, done);
  ending.wait();
  end();
#endif
}

}  // namespace c_detail

inline TF_KernelBuilder* new_async_kernel_builder(const char* op, const char* device, c_detail::CreateKernel create,
                                                  c_detail::ComputeAsync compute, void (*destroy)(void*)) {
  auto wrapped = c_detail::Wrapped<c_detail::around_compute_async>::wrap(compute);
  return c_detail::unlabelled(TF_NewAsyncKernelBuilder(op, device, create, wrapped, destroy));
}

inline void end_async_kernel(TF_AsyncOpKernelDoneCallback* done) {
  auto end = c_detail::Endings::take(done);
  if (!end) throw std::invalid_argument("the op has already ended");
  (*end)();
}

// Fails the op and ends it, unless it has ended and its context is gone.
inline void fail_async_kernel(TF_OpKernelContext* context, TF_AsyncOpKernelDoneCallback* done, int code,
                              std::string_view message) {
  auto end = c_detail::Endings::take(done);
  if (!end) return;
  fail_kernel(context, code, message);
  (*end)();
}
#endif

// Sizes of outputs, as in c_sizes.h.

inline ListSize attr_size(TF_OpKernelConstruction* construction, const char* name) {
  int32_t items = 0, total = 0;
  TF_OpKernelConstruction_GetAttrSize(construction, name, &items, &total, c_detail::LocalStatus());
  return {std::max(items, 0), std::max(total, 0)};
}

inline ListSize nodes_size(const TF_GrapplerItem* item, decltype(&TF_GetFetchNodesListSize) measure) {
  int items = 0;
  size_t total = 0;
  measure(item, &items, &total, c_detail::LocalStatus());
  return {items, static_cast<int64_t>(total)};
}

}  // namespace tfnative
