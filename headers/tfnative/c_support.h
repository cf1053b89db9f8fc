// What the guards of the C API share.
#pragma once

#include <mutex>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "tensorflow/c/tf_status.h"

namespace tfnative {

// Stands in for a deleter that must not run.
inline void free_nothing(const void*) {}

namespace c_detail {

inline bool succeeded(const TF_Status* status) { return TF_GetCode(status) == TF_OK; }

// A status for a guard's own calls, which must leave the caller's alone.
class LocalStatus {
 public:
  LocalStatus() = default;
  LocalStatus(const LocalStatus&) = delete;
  LocalStatus& operator=(const LocalStatus&) = delete;
  ~LocalStatus() { TF_DeleteStatus(status_); }

  operator TF_Status*() const { return status_; }

 private:
  TF_Status* status_ = TF_NewStatus();
};

// What a guard must know about an opaque object, and the C API will not say.
// An object made behind the bindings' back has no note, and goes unchecked.
template <class Object, class Note>
class Notes {
 public:
  static void put(const Object* object, Note note) {
    std::lock_guard lock(table().mutex);
    table().notes.insert_or_assign(object, std::move(note));
  }

  static std::optional<Note> get(const Object* object) {
    std::optional<Note> copy;
    edit(object, [&](const Note& note) { copy = note; });
    return copy;
  }

  static std::optional<Note> take(const Object* object) {
    std::lock_guard lock(table().mutex);
    auto entry = table().notes.extract(object);
    if (!entry) return std::nullopt;
    return std::move(entry.mapped());
  }

  static std::vector<Note> all() {
    std::lock_guard lock(table().mutex);
    std::vector<Note> copies;
    for (const auto& [object, note] : table().notes) copies.push_back(note);
    return copies;
  }

  // `change` runs under the table's lock, so it must not block.
  template <class Change>
  static void edit(const Object* object, Change change) {
    std::lock_guard lock(table().mutex);
    auto entry = table().notes.find(object);
    if (entry != table().notes.end()) change(entry->second);
  }

 private:
  struct Table {
    std::mutex mutex;
    std::unordered_map<const Object*, Note> notes;
  };

  // Never destroyed: TensorFlow's threads outlive static destructors.
  static Table& table() {
    static Table* const instance = new Table;
    return *instance;
  }
};

}  // namespace c_detail
}  // namespace tfnative
