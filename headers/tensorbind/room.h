// For pointers whose length is in doubt: checks of what Python passes, and room for what native code writes.
#pragma once
#include <cstring>
#include <optional>

#include "tensorbind/arrays.h"

namespace tb {

// Raises unless an argument has this many items. With an `item_size` they are its memory, and else its elements.
void check_room(Call& call, int index, long long needed, size_t item_size);

// A place that is followed by unused address space, in case a call goes past it. To see reads there costs a system call.
class Probe {
 public:
  explicit Probe(bool sees_reads, size_t size = 0);
  Probe(const Probe&) = delete;
  ~Probe();
  template <class T> T* place(T value) { return ::new (end_ - sizeof(T)) T(value); }
  char* place(const void* data, size_t size) { return static_cast<char*>(std::memcpy(end_ - size, data, size)); }
  char* place_beyond(const char* text);  // after all that is watched; null if it does not fit
  bool is_overrun();
  void check(const char* name);

 private:
  char* end_;
  size_t lead_;
  bool sees_reads_;
  std::optional<bool> is_overrun_;
};

// Has a call work on a probed copy of an argument, if that has fewer items than the call may need.
class StandIn {
 public:
  template <class T> StandIn(Call& call, int index, T*& pointer, long long needed) : writes_(!std::is_const_v<T>) {
    using Item = std::conditional_t<std::is_void_v<T>, char, T>;
    pointer = static_cast<T*>(cover(call.select(index), const_cast<std::remove_cv_t<T>*>(pointer), needed, sizeof(Item)));
  }
  ~StandIn();
  void check(const char* name);

 private:
  void* cover(Py value, void* original, long long needed, size_t item_size);
  std::optional<Probe> probe_;
  void *original_ = nullptr, *copy_ = nullptr;
  size_t size_ = 0;
  bool writes_;
};

// Copies two texts to either side of a probe, in case a call takes them for the start and the end of one.
class TwoTexts {
 public:
  TwoTexts(const char*& first, const char*& second);
  void check(const char* name);

 private:
  std::optional<Probe> probe_;
};

// The length of text that came with one, which may count a final NUL or be negative for "up to the NUL".
inline long long text_length(const char* text, long long length) {
  if (length < 0) return std::strlen(text);
  return length - (length && static_cast<long long>(strnlen(text, length)) == length - 1);
}

// The same for a length that may be of something else.
inline long long length_to_nul(const char* text, long long length) { return length < 0 ? std::strlen(text) : strnlen(text, length); }

// The length of the rest of `source`, if that is where the text is. A negative `size` is "up to the NUL".
long long rest_or(const char* text, const char* source, long long size, long long otherwise);

template <bool AsBytes> struct SizedText {
  template <class T> static Py dump(Call& call, Sized<T> text) {
    return text.data ? Bytes<false, AsBytes>::dump(call, text) : Py_NewRef(Py_None);
  }
};

// Ranks a variant of a function after all its real overloads.
template <Matcher Plain> Match last_resort(Py value) { return Plain(value) + 50 * kImplicit; }

}  // namespace tb
