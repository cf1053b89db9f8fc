// What the files of the support library share.
#pragma once
#include <cxxabi.h>
#include <unistd.h>

#include "tensorbind/thunks.h"

namespace tb {

constexpr size_t kMostParameters = 128, kCachedCounts = 257;

// The slots of `runtime.Pointer` and of the ledger, by their offsets.
enum Slot { kAddress, kBlock, kClosed, kConst, kDeleter, kHolds, kOwners, kProcess, kRetained, kSize, kSlots };
enum LedgerSlot { kBytes, kCount, kExiting, kThisProcess, kSites, kWatchers, kLedgerSlots };

struct Runtime {
  Py abi, ledger, native_key, zero, empty;
  Py counts[kCachedCounts];
  PyTypeObject *pointer, *array, *held, *function, *enumeration;
  Py closed_error, status_error;
  Py_ssize_t slots[kSlots], ledger_slots[kLedgerSlots];
  Class* const* classes;
};
extern Runtime runtime;

inline Py& slot(Py pointer, Slot which) { return *reinterpret_cast<Py*>(reinterpret_cast<char*>(pointer) + runtime.slots[which]); }
inline Py& slot(LedgerSlot which) { return *reinterpret_cast<Py*>(reinterpret_cast<char*>(runtime.ledger) + runtime.ledger_slots[which]); }
inline void set(Py& slot, Py stolen) { Py_XSETREF(slot, checked(stolen)); }

// Reads an int that is not negative and has at most two digits, as every address and count is, without a call.
inline bool peek(Py integer, size_t& value) {
  auto* number = reinterpret_cast<PyLongObject*>(integer);
#if PY_VERSION_HEX < 0x030C0000
  size_t size = Py_SIZE(number);
  auto* digits = number->ob_digit;
#else
  size_t tag = number->long_value.lv_tag, size = tag & 2 ? -1 : tag >> 3;
  auto* digits = number->long_value.ob_digit;
#endif
  value = size == 2 ? digits[0] | size_t(digits[1]) << PyLong_SHIFT : size == 1 ? digits[0] : 0;
  return size <= 2;
}
inline void* address_in(Py integer) {
  size_t value;
  return peek(integer, value) ? reinterpret_cast<void*>(value) : PyLong_AsVoidPtr(integer);
}
inline Py from_count(Py_ssize_t count) { return size_t(count) < kCachedCounts ? Py_NewRef(runtime.counts[count]) : PyLong_FromSsize_t(count); }
inline void add_to(Py& slot, Py_ssize_t amount) {
  size_t value;
  set(slot, from_count((peek(slot, value) ? value : PyLong_AsSsize_t(slot)) + amount));
}
inline bool is_pointer(Py value) { return PyObject_TypeCheck(value, runtime.pointer); }
inline const char* type_name(Py value) { return value == Py_None ? "None" : Py_TYPE(value)->tp_name; }

// Calls a function of `tensorbind.runtime.abi`, with arguments as for `Py_BuildValue`.
template <class... Args> Py call_runtime(const char* name, const char* format, Args... args) {
  return checked(PyObject_CallMethod(runtime.abi, name, format, args...));
}
template <class... Args> void tell_runtime(const char* name, const char* format, Args... args) {
  Py_DECREF(call_runtime(name, format, args...));
}

// Python ends a thread that wants the GIL during shutdown, by an unwinding that C++ frames would not survive.
[[noreturn]] inline void park() {
  for (;;) pause();
}

PyTypeObject* type_of(Name& name);
Class* class_of(Name& name);
Class* class_of(PyTypeObject* type);
Py shape_of(Function& function);
Py callable_of(Function& function);
Py variadic_callable(Function& function);
extern "C" int tb_is_subclass(Py self);
Py invoke(Function& function, const Py* args);
Function* best_overload(Function* const* overloads, const Py* args, size_t count, Py kwargs, Py* chosen, Match& match);
void translate_exception();
Py take_exception();
void restore_exception(Py exception);

Py new_pointer(PyTypeObject* type, Py blank, const void* address, Py owners, bool is_const);
void own(Py pointer, Function& deleter, void* block, size_t size);
bool finalize_natively(PyTypeObject* type);
Py locate(Py capsule, Py pointer);

extern Function kFreeShared;  // the deleter of a wrapper that has a copy of a `shared_ptr`
void offer_watch();
bool is_shared_now(Py pointer);
bool spare_subclass(Py pointer);
void reclaim(Py pointer);
void unshare(Py pointer);

// The whole object around a polymorphic pointer.
struct Dynamic {
  Class* cls = nullptr;  // its most derived bound class
  void* address = nullptr;
  Subclass* subclass = nullptr;
};
Dynamic dynamic_type(void* address, Class& declared);
enum class Found { kYes, kNo, kUnknown };
Found find_part(void* address, Class& wanted, void*& part);
Subclass* subclass_of(Py pointer);
Py return_subclass(Subclass& subclass, bool owned);

}  // namespace tb
