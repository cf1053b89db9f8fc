// For pointers whose length is in doubt: checks of what Python passes, and room for what native code writes.
#pragma once
#include <cstring>

#include "tensorbind/arrays.h"

namespace tb {

// Raises unless an argument has this many items. With an `item_size` they are its memory, and else its elements.
void check_room(Call& call, int index, long long needed, size_t item_size);

// The place for one value that a call writes. It is followed by unused address space, in case the call writes an array.
class Probe {
 public:
  Probe();
  Probe(const Probe&) = delete;
  ~Probe();
  template <class T> T* place(T value) { return ::new (end_ - sizeof(T)) T(value); }
  void check(const char* name) const;

 private:
  bool is_intact() const;
  char* end_;
};

// The length of text that came with one, which may count a final NUL or be negative for "up to the NUL".
inline long long text_length(const char* text, long long length) {
  if (length < 0) return std::strlen(text);
  return length - (length && static_cast<long long>(strnlen(text, length)) == length - 1);
}

template <bool AsBytes> struct SizedText {
  template <class T> static Py dump(Call& call, Sized<T> text) {
    return text.data ? Bytes<false, AsBytes>::dump(call, text) : Py_NewRef(Py_None);
  }
};

// Ranks a variant of a function after all its real overloads.
template <Matcher Plain> Match last_resort(Py value) { return Plain(value) + 50 * kImplicit; }

}  // namespace tb
