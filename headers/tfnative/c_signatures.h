// The inputs and outputs of an op, read from its serialized OpDef: the C API has no accessors for them.
#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "tensorflow/c/c_api.h"
#include "tfnative/c_support.h"

namespace tfnative::c_detail {

struct OpArgument {
  std::string name;
  bool has_type_attr = false;
  bool has_number_attr = false;
  bool has_type_list_attr = false;

  bool is_list() const { return has_number_attr || has_type_list_attr; }
};

struct OpSignature {
  std::vector<OpArgument> inputs;
  std::vector<OpArgument> outputs;
};

inline uint64_t read_varint(std::string_view& bytes) {
  uint64_t value = 0;
  for (int shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
    auto byte = static_cast<uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    value |= uint64_t{byte & 0x7Fu} << shift;
    if (byte < 0x80) break;
  }
  return value;
}

// Calls `visit(number, bytes)` for each string or message field of a serialized message.
template <class Visit>
void visit_fields(std::string_view message, Visit visit) {
  enum WireType { kVarint = 0, kFixed64 = 1, kDelimited = 2 };
  while (!message.empty()) {
    uint64_t tag = read_varint(message);
    uint64_t type = tag & 7;
    if (type == kVarint) {
      read_varint(message);
      continue;
    }
    uint64_t size = type == kDelimited ? read_varint(message) : type == kFixed64 ? 8 : 4;
    std::string_view field = message.substr(0, size);
    message.remove_prefix(field.size());
    if (type == kDelimited) visit(tag >> 3, field);
  }
}

inline OpArgument parse_argument(std::string_view arg_def) {
  enum Field { kName = 1, kTypeAttr = 4, kNumberAttr = 5, kTypeListAttr = 6 };
  OpArgument argument;
  visit_fields(arg_def, [&](uint64_t field, std::string_view text) {
    if (field == kName) argument.name = text;
    if (field == kTypeAttr) argument.has_type_attr = true;
    if (field == kNumberAttr) argument.has_number_attr = true;
    if (field == kTypeListAttr) argument.has_type_list_attr = true;
  });
  return argument;
}

inline OpSignature parse_signature(std::string_view op_def) {
  enum Field { kInputArg = 2, kOutputArg = 3 };
  OpSignature signature;
  visit_fields(op_def, [&](uint64_t field, std::string_view arg_def) {
    if (field == kInputArg) signature.inputs.push_back(parse_argument(arg_def));
    if (field == kOutputArg) signature.outputs.push_back(parse_argument(arg_def));
  });
  return signature;
}

// A buffer for a guard's own calls.
struct LocalBuffer : TF_Buffer {
  LocalBuffer() : TF_Buffer{} {}
  LocalBuffer(const LocalBuffer&) = delete;
  LocalBuffer& operator=(const LocalBuffer&) = delete;
  ~LocalBuffer() {
    if (data_deallocator) data_deallocator(const_cast<void*>(data), length);
  }

  std::string_view bytes() const { return {static_cast<const char*>(data), length}; }
};

// The signature of a registered op, which lasts as long as the process. Null for any other name.
inline const OpSignature* find_signature(const char* name) {
  static std::mutex mutex;
  static auto* const known = new std::unordered_map<std::string, OpSignature>;
  static TF_Graph* const registry = TF_NewGraph();
  std::lock_guard lock(mutex);
  if (auto entry = known->find(name); entry != known->end()) return &entry->second;
  LocalBuffer op_def;
  LocalStatus status;
  TF_GraphGetOpDef(registry, name, &op_def, status);
  if (!succeeded(status)) return nullptr;
  return &known->emplace(name, parse_signature(op_def.bytes())).first->second;
}

}  // namespace tfnative::c_detail
