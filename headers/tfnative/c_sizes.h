// Sizes the arrays that TensorFlow fills for its caller.
// A failed query gives 0, and leaves the error to the call that follows.
#pragma once

#include <algorithm>
#include <cstdint>

#include "tensorflow/c/c_api.h"
#include "tfnative/c_support.h"

namespace tfnative {

struct ListSize {
  int items = 0;
  int64_t total = 0;  // the bytes of all strings, or the dimensions of all shapes
};

// The lesser of the room that the caller gave and what there is to put in it.
inline int64_t written(int64_t room, int64_t available) {
  return std::max<int64_t>(0, std::min(room, available));
}

// An attribute of another type counts as empty: the list getters then write nothing, and report nothing.
inline ListSize attr_size(TF_Operation* oper, const char* name, TF_AttrType type) {
  c_detail::LocalStatus status;
  TF_AttrMetadata found = TF_OperationGetAttrMetadata(oper, name, status);
  if (!c_detail::succeeded(status) || found.list_size == 0 || found.type != type) return {};
  return {static_cast<int>(std::max<int64_t>(found.list_size, 0)), std::max<int64_t>(found.total_size, 0)};
}

// The rank of a shape attribute, or -1 if it is unknown.
inline int attr_rank(TF_Operation* oper, const char* name) {
  c_detail::LocalStatus status;
  TF_AttrMetadata found = TF_OperationGetAttrMetadata(oper, name, status);
  bool is_shape = c_detail::succeeded(status) && !found.is_list && found.type == TF_ATTR_SHAPE;
  return is_shape ? static_cast<int>(found.total_size) : 0;
}

// The arguments of TF_InitMain for an empty command line.
inline int* no_argc() {
  static int count = 0;
  return &count;
}

inline char*** no_argv() {
  static char* end = nullptr;
  static char** arguments = &end;
  return &arguments;
}

}  // namespace tfnative
