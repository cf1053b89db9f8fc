// C arrays: a pointer and a length on the native side, one sequence or buffer in Python.
#pragma once
#include <new>

#include "tensorbind/objects.h"
#include "tensorbind/scalars.h"

namespace tb {

// The items of a Python sequence, which stay alive and unchanged for the whole call.
class Items {
 public:
  static constexpr size_t kAnySize = -1;
  Items(Call& call, Py value, size_t size = kAnySize, bool or_set = false);
  Py* begin() const { return PySequence_Fast_ITEMS(tuple_); }
  Py* end() const { return begin() + size(); }
  size_t size() const { return PyTuple_GET_SIZE(tuple_); }

 private:
  Py tuple_;
};

Match match_items(Py value, Matcher item, bool or_set = false);
void append(Py list, Py item);
void* load_matching_buffer(Call& call, Py value, char kind, size_t item_size, bool writes, size_t& size);
void* load_buffer(Call& call, Py value, bool writes, size_t& size);
Match match_buffer(Py value);
void check_in_place(Call& call, Py value);
Py dump_view(Call& call, const void* data, long long size, char kind, size_t item_size, bool is_const);
Py dump_structs(Call& call, const void* data, long long size, Name& name, bool is_const);
void check_size(Call& call, size_t size, long long needed, bool exactly);

template <class T> constexpr char kKind = std::is_same_v<T, bool> ? 'b' : std::is_floating_point_v<T> ? 'f' : std::is_signed_v<T> ? 'i' : 'u';

// The memory of a buffer that already holds T's; else null.
template <class T> T* load_numbers(Call& call, Py value, size_t& size) {
  using Number = std::remove_const_t<T>;
  return static_cast<T*>(load_matching_buffer(call, value, kKind<Number>, sizeof(T), !std::is_const_v<T>, size));
}

template <class T> struct Block {
  explicit Block(size_t capacity) : items(static_cast<T*>(::operator new(sizeof(T) * (capacity + 1), kAlignment))) {}
  ~Block() {
    std::destroy_n(items, size);
    ::operator delete(items, kAlignment);
  }
  static constexpr std::align_val_t kAlignment{alignof(T)};
  T* items;
  size_t size = 0;
};

template <class Item, class T> T* load_array(Call& call, Py value, size_t& size) {
  using Element = std::remove_cv_t<T>;
  if constexpr (std::is_arithmetic_v<Element>) {
    if (T* numbers = load_numbers<T>(call, value, size)) return numbers;
  }
  if constexpr (!std::is_const_v<T>) check_in_place(call, value);
  Items items(call, value);
  auto& block = call.keep<Block<Element>>(size = items.size());
  for (Py item : items) {
    ::new (block.items + block.size) Element(Item::load(call, item));
    ++block.size;
  }
  if constexpr (std::is_pointer_v<Element>) block.items[size] = nullptr;  // for functions that take no length
  return block.items;
}

// A pointer with the length of what it points to.
template <class T> struct Sized {
  T* data;
  long long size;
};
template <class T> Sized<T> sized(T* data, long long size) { return {data, size < 0 ? 0 : size}; }
template <class T> Sized<T> sized(T* data, long long size, long long most) { return sized(data, size < most ? size : most); }

// A length in the type of its parameter.
template <class T> T narrow(long long size) {
  if (size > 0 && static_cast<unsigned long long>(size) > std::numeric_limits<T>::max()) {
    raise(PyExc_OverflowError, "a length of %lld is too great for this function", size);
  }
  return static_cast<T>(size);
}

// `T` is const unless native code writes to the caller's array.
template <class T, class Item> struct Array {
  static Match match(Py value) { return match_items(value, Item::match); }
  static Sized<std::remove_const_t<T>> load(Call& call, Py value) {
    size_t size;
    T* items = load_array<Item, T>(call, value, size);
    return sized(const_cast<std::remove_const_t<T>*>(items), size);
  }
  template <class U> static Py dump(Call& call, Sized<U> array) {
    Object list(PyList_New(0));
    for (long long i = 0; array.data && i < array.size; ++i) append(list, Item::dump(call, array.data[i]));
    return list.release();
  }
  // A list was copied, so the changes are copied back.
  template <class U> static void update(Call& call, int index, Sized<U> array) {
    Py list = call.argument(index);
    if (PyList_Check(list) && PyList_SetSlice(list, 0, PY_SSIZE_T_MAX, Object(dump(call, array))) < 0) throw Raised();
  }
};

// An array whose length the function is not told.
template <class P, class Codec> struct Unsized : Codec {
  static P load(Call& call, Py value) { return Codec::load(call, value).data; }
};

// Untyped memory, or text with a length.
template <bool Writes, bool AsBytes = true> struct Bytes {
  static Match match(Py value) { return match_buffer(value); }
  static Sized<char> load(Call& call, Py value) {
    size_t size;
    void* data = load_buffer(call, value, Writes, size);
    return sized(static_cast<char*>(data), size);
  }
  template <class U> static Py dump(Call&, Sized<U> array) {
    return dump_text(static_cast<const char*>(static_cast<const void*>(array.data)), array.data ? array.size : 0, AsBytes);
  }
};

// Text in a buffer, up to its first NUL.
struct Terminated {
  template <class U> static Py dump(Call&, Sized<U> array) {
    std::string_view text(static_cast<const char*>(static_cast<const void*>(array.data)), array.size);
    return dump_text(text.data(), text.substr(0, text.find('\0')).size(), false);
  }
};

// Native numbers as a `runtime.Array` over the same memory.
template <class T> struct View {
  template <class U> static Py dump(Call& call, Sized<U> array) {
    return dump_view(call, array.data, array.size, kKind<T>, sizeof(T), std::is_const_v<U>);
  }
};

template <class T> struct StructView {
  template <class U> static Py dump(Call& call, Sized<U> array) {
    return dump_structs(call, array.data, array.size, bound<T>, std::is_const_v<U>);
  }
};

// An array of arrays, with their lengths in a second array.
template <class Row, class Length> struct Rows {
  Row* data;
  Length* lengths;
  long long size;
};
template <class Row, class Length> Rows<Row, Length> rows(Row* data, Length* lengths, long long size) { return {data, lengths, size}; }

template <class Row, class Length, class Item> struct Jagged {
  static Match match(Py value) { return match_items(value, Item::match); }
  static Rows<Row, Length> load(Call& call, Py value) {
    Items items(call, value);
    auto loaded = rows(call.scratch<Row>(items.size()), call.scratch<Length>(items.size()), 0);
    for (Py item : items) {
      auto row = Item::load(call, item);
      loaded.data[loaded.size] = (Row)row.data;
      loaded.lengths[loaded.size++] = narrow<Length>(row.size);
    }
    return loaded;
  }
  template <class R, class L> static Py dump(Call& call, Rows<R, L> value) {
    Object list(PyList_New(0));
    for (long long i = 0; i < value.size; ++i) {
      long long length = value.lengths[i];
      append(list, length < 0 ? Py_NewRef(Py_None) : Item::dump(call, sized(value.data[i], length)));
    }
    return list.release();
  }
};

// `None` for a null array of this length.
template <class Codec, long long Length> struct OrNull : Codec {
  static Match match(Py value) { return value == Py_None ? kExact : Codec::match(value); }
  static auto load(Call& call, Py value) {
    return value == Py_None ? decltype(Codec::load(call, value)){nullptr, Length} : Codec::load(call, value);
  }
};

// Copies of a callback's results, for native code to `free`.
inline char* duplicate(const char* text) { return text ? strdup(text) : nullptr; }
template <class T> T* duplicate(Sized<T> array) {
  T* copy = static_cast<T*>(calloc(array.size + 1, sizeof(T)));
  for (long long i = 0; copy && i < array.size; ++i) {
    if constexpr (std::is_convertible_v<T, const char*>) copy[i] = duplicate(array.data[i]);
    else copy[i] = array.data[i];
  }
  return copy;
}

// Fills an array field, or a callback's output array. What is left over is zeroed.
template <class T, class U> void copy_into(Call& call, T* target, long long capacity, Sized<U> source, bool exactly) {
  if (exactly) check_size(call, source.size, capacity, true);
  if (source.size > capacity) call.fail(PyExc_ValueError, "%lld items do not fit in %lld", source.size, capacity);
  for (long long i = 0; i < capacity; ++i) target[i] = i < source.size ? T(source.data[i]) : T{};
}

}  // namespace tb
