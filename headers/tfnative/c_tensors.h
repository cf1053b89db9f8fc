// Validates dtypes, shapes and sizes, where TensorFlow would abort or read past a buffer.
#pragma once

#include <sys/mman.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <stdexcept>
#include <string>

#include "tensorflow/c/tf_datatype.h"
#include "tensorflow/c/tf_tensor.h"
#include "tensorflow/c/tf_tstring.h"

namespace tfnative {
namespace c_detail {

inline constexpr int kMaxRank = 254;
inline constexpr size_t kAlignment = 64;

inline bool is_aligned(const void* data) {
  return reinterpret_cast<uintptr_t>(data) % kAlignment == 0;
}

// Asks for huge pages, as NumPy does. Without them, the first write to a large buffer is mostly page faults.
inline void* about_to_fill(void* data, size_t size) {
  constexpr uintptr_t kHugePage = 2 << 20;
  uintptr_t skipped = -reinterpret_cast<uintptr_t>(data) % kHugePage;
  if (size >= 2 * kHugePage) madvise(static_cast<char*>(data) + skipped, size - skipped, MADV_HUGEPAGE);
  return data;
}

// Memory that Eigen accepts. `std::free` releases it.
inline void* allocate_aligned(size_t size) {
  void* data = nullptr;
  if (posix_memalign(&data, kAlignment, std::max<size_t>(size, 1)) != 0) throw std::bad_alloc();
  return about_to_fill(data, size);
}

inline void* copy_aligned(const void* data, size_t size) {
  return std::memcpy(allocate_aligned(size), data, size);
}

// Whether the elements are C++ objects rather than plain bytes.
inline bool holds_objects(TF_DataType dtype) {
  return dtype == TF_STRING || dtype == TF_RESOURCE || dtype == TF_VARIANT;
}

inline int64_t checked_product(int64_t a, int64_t b) {
  int64_t product;
  if (__builtin_mul_overflow(a, b, &product)) throw std::invalid_argument("the shape is too large");
  return product;
}

// The product of the known dimensions, each of which must be at least `least`.
inline int64_t count_elements(const int64_t* dims, int rank, int64_t least) {
  if (rank < 0 || rank > kMaxRank) {
    throw std::invalid_argument("a shape has 0 to 254 dimensions, not " + std::to_string(rank));
  }
  int64_t count = 1;
  for (int i = 0; i < rank; ++i) {
    if (dims[i] < least) {
      throw std::invalid_argument("dimension " + std::to_string(i) + " is " + std::to_string(dims[i]) +
                                  ", but must be at least " + std::to_string(least));
    }
    if (dims[i] >= 0) count = checked_product(count, dims[i]);
  }
  return count;
}

inline void check_fits(size_t needed, size_t size) {
  if (size >= needed) return;
  throw std::invalid_argument("the dtype and shape need " + std::to_string(needed) +
                              " bytes, but there are " + std::to_string(size));
}

inline void free_strings(void* data, size_t size, void*) {
  auto* strings = static_cast<TF_TString*>(data);
  for (size_t i = 0; i < size / sizeof(TF_TString); ++i) TF_StringDealloc(strings + i);
  std::free(data);
}

}  // namespace c_detail

inline void check_dtype(TF_DataType dtype) {
  if (c_detail::holds_objects(dtype) || TF_DataTypeSize(dtype) > 0) return;
  throw std::invalid_argument("unknown dtype " + std::to_string(static_cast<int>(dtype)));
}

inline void check_dtypes(const TF_DataType* dtypes, int count) {
  std::for_each(dtypes, dtypes + count, check_dtype);
}

// Returns the number of elements.
inline int64_t check_shape(const int64_t* dims, int rank) {
  return c_detail::count_elements(dims, rank, 0);
}

// A shape in which -1 is an unknown rank or dimension.
inline void check_partial_shape(const int64_t* dims, int rank) {
  if (rank > 0 && !dims) throw std::invalid_argument("the shape has a rank but no dimensions");
  if (rank != -1) c_detail::count_elements(dims, rank, -1);
}

inline void check_partial_shapes(const int64_t* const* dims, const int* ranks, int count) {
  if (count < 0) throw std::invalid_argument("a list of shapes is required");
  for (int i = 0; i < count; ++i) check_partial_shape(dims[i], ranks[i]);
}

// A tensor that TensorFlow allocates. Returns its size in bytes, which for resources and variants is a bound.
inline size_t check_layout(TF_DataType dtype, const int64_t* dims, int rank) {
  constexpr size_t kLargestObject = 256;
  check_dtype(dtype);
  size_t item = dtype == TF_STRING ? sizeof(TF_TString) : TF_DataTypeSize(dtype);
  return c_detail::checked_product(check_shape(dims, rank), item ? item : kLargestObject);
}

// A tensor over `size` bytes that the caller provides.
inline void check_raw_tensor(TF_DataType dtype, const int64_t* dims, int rank, size_t size) {
  size_t needed = check_layout(dtype, dims, rank);
  if (needed > 0 && c_detail::holds_objects(dtype)) {
    throw std::invalid_argument(
        "a string, resource or variant tensor cannot be made of raw bytes; "
        "TF_AllocateTensor makes string tensors");
  }
  c_detail::check_fits(needed, size);
}

inline void check_scalar(TF_DataType dtype, size_t size) {
  check_raw_tensor(dtype, nullptr, 0, size);
  if (size > TF_DataTypeSize(dtype)) throw std::invalid_argument("the data is longer than one element");
}

// For functions that write through the result of `malloc` unchecked.
inline void check_allocatable(size_t size) {
  void* volatile data = c_detail::allocate_aligned(size);
  std::free(data);
}

// A tensor without elements may have no buffer, which TensorFlow's accessors dereference.
inline size_t tensor_byte_size(const TF_Tensor* tensor) {
  return TF_TensorElementCount(tensor) == 0 ? 0 : TF_TensorByteSize(tensor);
}

inline void* tensor_data(const TF_Tensor* tensor) {
  alignas(c_detail::kAlignment) static char nothing;
  return TF_TensorElementCount(tensor) == 0 ? &nothing : TF_TensorData(tensor);
}

inline TF_Tensor* tensor_maybe_move(TF_Tensor* tensor) {
  return TF_TensorElementCount(tensor) == 0 ? nullptr : TF_TensorMaybeMove(tensor);
}

inline void check_reshape(const TF_Tensor* tensor, const int64_t* dims, int rank) {
  TF_DataType dtype = TF_TensorType(tensor);
  if (!c_detail::holds_objects(dtype)) {
    c_detail::check_fits(check_layout(dtype, dims, rank), tensor_byte_size(tensor));
  } else if (check_shape(dims, rank) != TF_TensorElementCount(tensor)) {
    throw std::invalid_argument("a string, resource or variant tensor must keep its number of elements");
  }
}

// Turns a tensor whose allocation failed into an exception.
inline TF_Tensor* allocated(TF_Tensor* tensor) {
  if (!tensor || tensor_data(tensor)) return tensor;
  TF_DeleteTensor(tensor);
  throw std::bad_alloc();
}

// Strings start empty, and are freed with the buffer: TensorFlow frees them only if the
// TF_Tensor is the buffer's last holder.
inline TF_Tensor* allocate_tensor(TF_DataType dtype, const int64_t* dims, int rank, size_t size) {
  if (dtype != TF_STRING) {
    check_raw_tensor(dtype, dims, rank, size);
    // Given more than there is, TensorFlow's allocator waits for memory to be freed, or loops for ever.
    constexpr size_t kLarge = size_t{1} << 30;
    if (size > kLarge) check_allocatable(size);
    return allocated(TF_AllocateTensor(dtype, dims, rank, size));
  }
  size_t needed = check_layout(dtype, dims, rank);
  c_detail::check_fits(needed, size);
  auto* strings = static_cast<TF_TString*>(c_detail::allocate_aligned(needed));
  for (size_t i = 0; i < needed / sizeof(TF_TString); ++i) TF_StringInit(strings + i);
  return TF_NewTensor(dtype, dims, rank, strings, needed, c_detail::free_strings, nullptr);
}

}  // namespace tfnative
