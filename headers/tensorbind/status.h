// Statuses: raised when they are outputs, and `StatusError | None` anywhere else.
#pragma once
#include <string>

#include "tensorbind/objects.h"

namespace tb {

constexpr int kUnknownCode = 2;

struct Failure {
  int code = 0;
  std::string message;
};

Match match_failure(Py value);
Failure load_failure(Call& call, Py value);
Py dump_failure(int code, std::string_view message);
[[noreturn]] void raise_failure(int code, std::string_view message);

// A C status object. `Functions` has its `make`, `destroy`, `code`, `message` and `set`.
template <class T, class Functions> struct CStatus {
  static T* make(Call& call) {
    T* status = Functions::make();
    call.keep(status, [](void* kept) { Functions::destroy(static_cast<T*>(kept)); });
    return status;
  }
  static bool failed(T* status) { return Functions::code(status); }
  static void check(T* status) {
    if (int code = Functions::code(status)) raise_failure(code, Functions::message(status));
  }
  static void report(T* status, const Failure& failure) {
    if (status) Functions::set(status, failure.code, failure.message.c_str());
  }

  static Match match(Py value) { return std::min(match_failure(value), Self<const T>::match(value)); }
  static T* load(Call& call, Py value) {
    if (match_failure(value) == kNoMatch) return const_cast<T*>(Self<const T>::load(call, value));
    T* status = make(call);
    report(status, load_failure(call, value));
    return status;
  }
  static Py dump(Call&, const T* value) {
    T* status = const_cast<T*>(value);
    return status ? dump_failure(Functions::code(status), Functions::message(status)) : Py_NewRef(Py_None);
  }
};

template <class T> auto message_of(const T& status, int) -> decltype(std::string(status.message())) {
  return std::string(status.message());
}
template <class T> std::string message_of(const T& status, long) { return status.error_message(); }

// A class like `absl::Status`.
template <class T> struct Status {
  static bool failed(const T& status) { return !status.ok(); }
  static void report(T* status, const Failure& failure) {
    if (status) *status = make(failure);
  }
  static void check(const T& status) {
    if (!status.ok()) raise_failure(static_cast<int>(status.code()), message_of(status, 0));
  }
  static T make(const Failure& failure) {
    using Code = decltype(std::declval<T>().code());
    return failure.code ? T(static_cast<Code>(failure.code), failure.message) : T();
  }
  static Match match(Py value) { return match_failure(value); }
  static T load(Call& call, Py value) { return make(load_failure(call, value)); }
  static Py dump(Call&, const T& status) { return dump_failure(static_cast<int>(status.code()), message_of(status, 0)); }
};

// A class like `absl::StatusOr`, as its value or a `StatusError`.
template <class T, class Item> struct StatusOr {
  using Inner = Status<std::decay_t<decltype(std::declval<T>().status())>>;
  static Match match(Py value) { return is_error(value) ? kExact : Item::match(value); }
  static T load(Call& call, Py value) { return is_error(value) ? T(Inner::load(call, value)) : T(Item::load(call, value)); }
  template <class From> static Py dump(Call& call, From&& value) {
    return value.ok() ? Item::dump(call, *std::forward<From>(value)) : Inner::dump(call, value.status());
  }

 private:
  static bool is_error(Py value) { return value != Py_None && match_failure(value) == kExact; }
};

}  // namespace tb
