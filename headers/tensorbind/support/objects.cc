// Objects in and out: upcasts, implicit conversions, and new `Pointer`s with their ownership.
#include "internal.h"

namespace tb {

static thread_local Py converting = nullptr;  // at most one implicit conversion applies to it; its items have their own

static const Base* find_base(const Class* cls, const Name& name) {
  for (const Base* base = cls->bases; base && base->name; ++base) {
    if (base->name->id == name.id) return base;
  }
  return nullptr;
}

// How far the class of `value` is from the named one; `base` is set if it is a subclass.
static Match distant_kinship(Py value, Name& name, const Base*& base) {
  Class* cls = is_pointer(value) ? class_of(Py_TYPE(value)) : nullptr;
  if (!cls) return kNoMatch;
  finalize_natively(Py_TYPE(value));  // it may be a Python subclass
  if (cls->name->id == name.id) {
    if (cls->name == &name) class_of(name);  // for the quick test above
    return kExact;
  }
  base = find_base(cls, name);
  return base ? std::min(2 * base->depth, kOutOfRange - 1) : kNoMatch;
}

static inline Match kinship(Py value, Name& name, const Base*& base) {
  base = nullptr;
  return Py_TYPE(value) == name.type ? kExact : distant_kinship(value, name, base);
}

// One way to make a temporary object of a class from a value.
struct Converter {
  Match match = kNoMatch;
  Function* constructor = nullptr;
  Function* conversion = nullptr;
  Py args[kMostParameters];
};

static Converter find_converter(Py value, Name& name, unsigned access) {
  Converter found;
  if (!(access & kConvert) || value == Py_None) return found;
  Py type = reinterpret_cast<Py>(type_of(name));
  if (PyObject_HasAttrString(type, "_accepts") && (!(access & kWrite) || PyObject_HasAttrString(type, "_write_back")) &&
      Py(Object(PyObject_CallMethod(type, "_accepts", "(O)", value))) == Py_True) {
    found.match = kPromoted;
    return found;
  }
  if (converting == value || access & kWrite) return found;
  Class* source = is_pointer(value) ? class_of(Py_TYPE(value)) : nullptr;
  for (const Conversion* each = source ? source->conversions : nullptr; each && each->target; ++each) {
    if (each->target->id != name.id) continue;
    found.match = kImplicit, found.conversion = each->function;
    return found;
  }
  if (Function* const* constructors = class_of(name)->constructors) {
    struct Guard {
      Py outer;
      ~Guard() { converting = outer, Py_LeaveRecursiveCall(); }
    };
    if (Py_EnterRecursiveCall(" while converting an argument")) throw Raised();
    Guard guard{std::exchange(converting, value)};
    Py args[] = {Py_None, value};
    found.constructor = best_overload(constructors, args, 2, nullptr, found.args, found.match);
    if (found.constructor) found.match += kImplicit;
  }
  return found;
}

// Returns a temporary of the named class.
[[gnu::noinline]] static Py convert(Call& call, Py value, Name& name, unsigned access, const Base*& base) {
  Converter converter = find_converter(value, name, access);
  if (converter.match >= kNoMatch) call.mismatch(name.path, value);
  PyTypeObject* type = type_of(name);
  Py temporary;
  if (converter.conversion) {
    temporary = call.keep(invoke(*converter.conversion, &value));
  } else if (converter.constructor) {
    temporary = converter.args[0] = call.keep(type->tp_alloc(type, 0));
    Object(invoke(*converter.constructor, converter.args));
  } else {
    temporary = call.keep(PyObject_CallMethod(reinterpret_cast<Py>(type), "_convert", "(O)", value));
    if (access & kWrite && !call.rehearsing) call.write_back(temporary, value);
  }
  if (kinship(temporary, name, base) >= kNoMatch) call.mismatch(name.path, temporary);
  return temporary;
}

static Py coerce(Call& call, Py value, Name& name, unsigned access, const Base*& base) {
  return kinship(value, name, base) < kNoMatch ? value : convert(call, value, name, access, base);
}

static void* hold_as(Call& call, Py pointer, const Base* base, unsigned access) {
  void* address = call.hold(pointer);
  if (access & kWrite && slot(pointer, kConst) == Py_True) call.fail(PyExc_TypeError, "this %s is const", type_name(pointer));
  if (slot(pointer, kProcess) != slot(kThisProcess) && class_of(Py_TYPE(pointer))->traits & kForkUnsafe) {
    call.fail(PyExc_RuntimeError, "this %s was made before a fork, and cannot be used after it: start processes with 'spawn'", type_name(pointer));
  }
  return base ? base->upcast(address) : address;
}

Match match_object(Py value, Name& name, unsigned access) {
  const Base* base;
  Match match = kinship(value, name, base);
  if (match >= kNoMatch) return find_converter(value, name, access).match;
  bool is_const = slot(value, kConst) == Py_True;
  if (access & kWrite) return is_const ? kNoMatch : match;
  return is_const ? match : match + kClose;
}

void* load_object(Call& call, Py value, Name& name, unsigned access) {
  const Base* base;
  value = coerce(call, value, name, access, base);
  return hold_as(call, value, base, access);
}

void* take_object(Call& call, Py value, Name& name, bool keep_storage, bool at_once, unsigned access) {
  const Base* base;
  value = coerce(call, value, name, kConvert, base);
  void* address = hold_as(call, value, base, access);
  if (is_shared_now(value)) call.fail(PyExc_ValueError, "the call takes over this %s, but it is shared", type_name(value));
  if (bool is_unique = at_once && !keep_storage; is_unique && base && !(class_of(name)->traits & kPolymorphic)) {
    call.fail(PyExc_TypeError, "the call would free this %s as a %s, which has no virtual destructor", type_name(value), name.path);
  }
  call.take(value, keep_storage, at_once);
  if (!call.rehearsing) unshare(value);
  return address;
}

void* load_shared(Call& call, Py& value, Name& name, unsigned access) {
  const Base* base;
  value = coerce(call, value, name, access, base);
  return hold_as(call, value, base, access);
}

Py new_pointer(PyTypeObject* type, Py blank, const void* address, Py owners, bool is_const) {
  Object all_owners(owners ? owners : Py_NewRef(runtime.empty));
  Object pointer(blank ? Py_NewRef(blank) : type->tp_alloc(type, 0));
  slot(pointer, kAddress) = checked(PyLong_FromVoidPtr(const_cast<void*>(address)));
  slot(pointer, kOwners) = all_owners.release();
  slot(pointer, kConst) = Py_NewRef(is_const ? Py_True : Py_False);
  slot(pointer, kClosed) = Py_NewRef(Py_False);
  slot(pointer, kProcess) = Py_NewRef(slot(kThisProcess));
  for (Slot each : {kBlock, kDeleter, kRetained}) slot(pointer, each) = Py_NewRef(Py_None);
  for (Slot each : {kHolds, kSize}) slot(pointer, each) = Py_NewRef(runtime.zero);
  return pointer.release();
}

void own(Py pointer, Function& deleter, void* block, size_t size) {
  if (deleter.missing) return;  // it cannot be freed
  bool same = block == address_in(slot(pointer, kAddress));
  set(slot(pointer, kBlock), same ? Py_NewRef(slot(pointer, kAddress)) : PyLong_FromVoidPtr(block));
  set(slot(pointer, kDeleter), Py_NewRef(callable_of(deleter)));
  set(slot(pointer, kSize), from_count(size));
  add_to(slot(kCount), 1);
  add_to(slot(kBytes), size);
  if (PyList_GET_SIZE(slot(kWatchers))) tell_runtime("announce", "(O)", pointer);
}

// `Pointer.__del__`, with its two commonest cases done here.
static void finalize(Py pointer) {
  if (!slot(pointer, kBlock) || slot(pointer, kBlock) == Py_None) return;
  Py pending = take_exception(), deleter = slot(pointer, kDeleter), result;
  bool is_plain = deleter != Py_None && slot(pointer, kHolds) == runtime.zero && slot(pointer, kRetained) == Py_None &&
                  slot(pointer, kProcess) == slot(kThisProcess) && !PyDict_GET_SIZE(slot(kSites));
  if (is_plain) {
    set(slot(pointer, kClosed), Py_NewRef(Py_True));
    slot(pointer, kDeleter) = Py_NewRef(Py_None);
    add_to(slot(kCount), -1);
    add_to(slot(kBytes), -reinterpret_cast<Py_ssize_t>(address_in(slot(pointer, kSize))));
    result = PyObject_CallOneArg(deleter, slot(pointer, kBlock));
    Py_DECREF(deleter);
  } else {
    result = spare_subclass(pointer) ? Py_NewRef(Py_None) : PyObject_CallMethod(pointer, "__del__", nullptr);
  }
  if (!result) PyErr_WriteUnraisable(reinterpret_cast<Py>(Py_TYPE(pointer)));
  Py_XDECREF(result);
  restore_exception(pending);
}

bool finalize_natively(PyTypeObject* type) {
  static Py del = PyUnicode_InternFromString("__del__"), blocks = PyUnicode_InternFromString("_blocks");
  if (type->tp_finalize == finalize) return true;
  if (_PyType_Lookup(type, blocks) != Py_False || _PyType_Lookup(type, del) != _PyType_Lookup(runtime.pointer, del)) return false;
  type->tp_finalize = finalize;
  return true;
}

static size_t measure(Class* cls, Py pointer) {
  if (!cls || !cls->measure || cls->measure->missing) return cls ? cls->size : 0;
  return PyLong_AsSize_t(Object(invoke(*cls->measure, &slot(pointer, kAddress))));
}

// Wraps an object in its most derived bound class, or finds the Python subclass that it is.
static Py wrap(Call& call, void* address, Class* cls, bool exact, Py owners, bool is_const, Function* deleter, void* block) {
  if (cls && cls->traits & kPolymorphic && !exact && !call.target) {
    Dynamic whole = dynamic_type(address, *cls);
    if (whole.subclass && whole.subclass->tb_self && deleter != &kFreeShared) {
      Py_XDECREF(owners);
      return return_subclass(*whole.subclass, deleter != nullptr);
    }
    if (whole.cls) cls = whole.cls, address = whole.address;
  }
  Object pointer(new_pointer(cls ? type_of(*cls->name) : runtime.pointer, std::exchange(call.target, nullptr), address, owners, is_const));
  if (deleter) own(pointer, *deleter, block, measure(cls, pointer));
  return pointer.release();
}

Py dump_object(Call& call, void* address, Name& name, Origin origin, bool is_const) {
  if (!address) return Py_NewRef(Py_None);
  Class* cls = class_of(name);
  Function* deleter = origin == kBorrowed ? nullptr : origin >= kLibrary ? cls->deleter : cls->destroy;
  Py owners = origin == kNew || origin == kLibrary ? nullptr : call.owners(origin == kNewView);
  is_const |= origin == kBorrowed && call.in_const;
  return wrap(call, address, cls, origin == kNew || origin == kNewView, owners, is_const, deleter, address);
}

Py dump_with_deleter(Call& call, void* address, Name* name, Function& deleter, void* block, bool is_const) {
  if (!address) return Py_NewRef(Py_None);
  return wrap(call, address, name ? class_of(*name) : nullptr, false, nullptr, is_const, &deleter, block);
}

Py dump_shared(Call& call, std::shared_ptr<const void> value, Name& name, bool is_const) {
  void* address = const_cast<void*>(value.get());
  if (!address) return Py_NewRef(Py_None);
  Class* cls = class_of(name);
  Subclass* subclass = cls->traits & kPolymorphic ? dynamic_type(address, *cls).subclass : nullptr;
  if (subclass && subclass->tb_self) return return_subclass(*subclass, false);
  offer_watch();
  return dump_with_deleter(call, address, &name, kFreeShared, new std::shared_ptr<const void>(std::move(value)), is_const);
}

void begin_construction(Call& call, Name& name) {
  const Base* base;
  Py self = call.select(0);
  if (kinship(self, name, base) != kExact) call.mismatch(name.path, self);
  if (slot(self, kAddress)) call.fail(PyExc_TypeError, "this %s is already constructed", type_name(self));
  call.target = self;
}

void begin_subclass(Call& call, Name& name) {
  begin_construction(call, name);
  call.select(0);
  if (!tb_is_subclass(call.target)) raise(PyExc_TypeError, "only a subclass of %s can be constructed this way", name.path);
}

// A C deleter, which does no more than `close()`.
void close_object(Call& call, Name& name, Function& deleter) {
  const Base* base;
  if (deleter.missing) raise(Object(PyObject_GetAttrString(runtime.abi, "MissingSymbolError")), "%s", deleter.missing);
  if (Py value = call.select(0); kinship(value, name, base) >= kNoMatch) call.mismatch(name.path, value);
  call.close_argument(0);
}

bool is_const_object(Py pointer) { return slot(pointer, kConst) == Py_True; }

void* take_address(Call& call, Py value) {
  if (!is_pointer(value)) call.mismatch("a Pointer", value);
  void* address = call.hold(value);
  // Memory that Python does not own, it can only stop using.
  if (slot(value, kDeleter) == Py_None) return address;
  if (is_shared_now(value)) call.fail(PyExc_ValueError, "the call takes over this %s, but it is shared", type_name(value));
  call.take(value, false, false);
  unshare(value);
  return address;
}

Match match_address(Py value) { return is_pointer(value) || PyObject_CheckBuffer(value) ? kConverted : kNoMatch; }

void* load_address(Call& call, Py value, bool writes) {
  if (match_address(value) == kNoMatch) call.mismatch("a Pointer or a buffer", value);
  if (size_t size; !is_pointer(value)) return load_buffer(call, value, writes, size);
  void* address = call.hold(value);
  if (writes && slot(value, kConst) == Py_True) call.fail(PyExc_TypeError, "this %s is const", type_name(value));
  return address;
}

Py dump_address(Call& call, const volatile void* address, bool is_const) {
  if (!address) return Py_NewRef(Py_None);
  return new_pointer(runtime.pointer, nullptr, const_cast<void*>(address), call.owners(false), is_const);
}

// `T.cast(pointer)`: the address of the T in an object. Only unrelated C++ classes are known to be wrong.
Py locate(Py capsule, Py pointer) {
  Class* wanted = static_cast<Class*>(PyCapsule_GetPointer(capsule, nullptr));
  Class* given = class_of(Py_TYPE(pointer));
  void* address = address_in(slot(pointer, kAddress));
  if (!given || given->name->id == wanted->name->id) return PyLong_FromVoidPtr(address);
  if (const Base* base = find_base(given, *wanted->name)) return PyLong_FromVoidPtr(base->upcast(address));
  void* part = nullptr;
  Found found = given->traits & kPolymorphic ? find_part(address, *wanted, part) : Found::kUnknown;
  if (found == Found::kUnknown) {
    if (const Base* base = find_base(wanted, *given->name)) {
      part = base->downcast ? base->downcast(address) : nullptr;
    } else if ((wanted->traits & kPlain || !wanted->size) && (given->traits & kPlain || !given->size)) {
      part = address;
    }
  }
  return part ? PyLong_FromVoidPtr(part) : PyErr_Format(PyExc_TypeError, "this %s is no %s", type_name(pointer), wanted->name->path);
}

}  // namespace tb
