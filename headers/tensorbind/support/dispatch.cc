// Entering a thunk from Python, and choosing among overloads.
#include <cstring>

#include "internal.h"

namespace tb {

Py shape_of(Function& function) {
  if (!function.shape) function.shape = call_runtime("describe", "(s)", function.signature);
  return function.shape;
}

Py invoke(Function& function, const Py* args) { return Call(&function, args).finish(); }

// Lays the arguments out as `function` takes them, with defaults filled in, and ranks the fit.
static Match arrange(Function& function, const Py* args, size_t count, Py kwargs, Py* arranged, bool by_type = true) {
  Py shape = shape_of(function), names = PyTuple_GET_ITEM(shape, 1), defaults = PyTuple_GET_ITEM(shape, 3);
  size_t total = PyTuple_GET_SIZE(names);
  if (count > total || total > kMostParameters || count > size_t(address_in(PyTuple_GET_ITEM(shape, 2)))) return kNoMatch;
  Py_ssize_t keywords = kwargs ? PyDict_GET_SIZE(kwargs) : 0;
  Match sum = kExact;
  for (size_t i = 0; i < total; ++i) {
    Py value = i < count ? args[i] : keywords ? PyDict_GetItem(kwargs, PyTuple_GET_ITEM(names, i)) : nullptr;
    keywords -= value && i >= count;
    if (value && value != Py_Ellipsis) {
      if (by_type && function.matchers && (sum += function.matchers[i](value)) >= kNoMatch) return kNoMatch;
    } else if ((value = PyTuple_GET_ITEM(defaults, i)) == Py_NotImplemented) {
      return kNoMatch;
    }
    arranged[i] = value;
  }
  return keywords ? kNoMatch : sum;
}

// The first of the best overloads, with its arguments in `chosen`.
Function* best_overload(Function* const* overloads, const Py* args, size_t count, Py kwargs, Py* chosen, Match& best) {
  Function* winner = nullptr;
  Py arranged[kMostParameters];
  for (best = kNoMatch; *overloads && best != kExact; ++overloads) {
    Match match = arrange(**overloads, args, count, kwargs, arranged);
    if (match < kNoMatch && (*overloads)->missing) ++match;  // a twin that is exported wins
    if (match >= best) continue;
    best = match, winner = *overloads;
    std::copy_n(arranged, PyTuple_GET_SIZE(PyTuple_GET_ITEM(winner->shape, 1)), chosen);
  }
  return winner;
}

// Where a method has static overloads, `object.method(x)` may mean one of those.
static Function* static_through_object(Function* const* overloads, Py args, Py kwargs, Py* chosen) {
  std::vector<Function*> statics;
  size_t count = 0;
  for (; overloads[count]; ++count) {
    if (!std::strstr(overloads[count]->signature, "(self")) statics.push_back(overloads[count]);
  }
  if (statics.empty() || statics.size() == count || !PyTuple_GET_SIZE(args) || !is_pointer(PyTuple_GET_ITEM(args, 0))) return nullptr;
  statics.push_back(nullptr);
  Match match;
  return best_overload(statics.data(), PySequence_Fast_ITEMS(args) + 1, PyTuple_GET_SIZE(args) - 1, kwargs, chosen, match);
}

// What to do if no overload suits: raise, give `NotImplemented`, or let the first say what is wrong.
enum Fallback { kRaise, kNotImplemented, kFirst };

extern "C" Py tb_choose(Function* const* overloads, Py args, Py kwargs, int fallback) try {
  Py chosen[kMostParameters];
  Match match;
  if (kwargs == Py_None) kwargs = nullptr;
  Function* winner = best_overload(overloads, PySequence_Fast_ITEMS(args), PyTuple_GET_SIZE(args), kwargs, chosen, match);
  if (!winner) winner = static_through_object(overloads, args, kwargs, chosen);
  if (!winner && fallback == kFirst) {
    winner = arrange(**overloads, PySequence_Fast_ITEMS(args), PyTuple_GET_SIZE(args), kwargs, chosen, false) < kNoMatch ? *overloads : nullptr;
  }
  if (winner) return invoke(*winner, chosen);
  if (fallback == kNotImplemented) Py_RETURN_NOTIMPLEMENTED;
  Object signatures(PyList_New(0));
  for (; *overloads; ++overloads) append(signatures, PyUnicode_FromString((*overloads)->signature));
  restore_exception(call_runtime("no_overload", "OOO", Py(signatures), args, kwargs ? kwargs : Py_None));
  return nullptr;
} catch (const Raised&) {
  return nullptr;
}

extern "C" Py tb_call(Function* function, const Py* args) { return invoke(*function, args); }
extern "C" Py tb_first(Py args) { return PyTuple_GET_ITEM(args, 0); }

extern "C" int tb_is_subclass(Py self) { return PyDict_GetItem(Py_TYPE(self)->tp_dict, runtime.native_key) == nullptr; }

// A thunk of one argument as a Python function.
Py callable_of(Function& function) {
  static PyMethodDef method{"thunk", [](Py self, Py value) { return invoke(*static_cast<Function*>(address_in(self)), &value); }, METH_O};
  if (!function.callable) function.callable = checked(PyCFunction_New(&method, Object(PyLong_FromVoidPtr(&function))));
  return function.callable;
}

// A thunk of any arguments as a new Python function.
Py variadic_callable(Function& function) {
  static PyCFunctionWithKeywords call = [](Py self, Py args, Py kwargs) {
    Function* only[] = {static_cast<Function*>(address_in(self)), nullptr};
    return tb_choose(only, args, kwargs, kRaise);
  };
  static PyMethodDef method{"thunk", reinterpret_cast<PyCFunction>(call), METH_VARARGS | METH_KEYWORDS};
  return checked(PyCFunction_New(&method, Object(PyLong_FromVoidPtr(&function))));
}

}  // namespace tb
