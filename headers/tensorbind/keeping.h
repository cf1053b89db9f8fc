// For calls that free, count or may take over an argument. `runtime/precautions.py` has the other half.
#pragma once
#include "tensorbind/objects.h"

namespace tb {

bool is_closed(Py value);
bool is_unowned(Py value);
bool surrender(Call& call, int index, bool is_sure);  // before a call that may free it; false if the object will outlast it
void free_object(Call& call, Name& name, Function& deleter);
void add_reference(Call& call, int index, Name& name);
void leave_unclaimed(Py result);
void pin(Py result, Py memory);

// A pointer whose ownership moves, if it is Python's to give.
template <class T, Origin From = kLibrary> struct Given : Owned<T, From> {
  static T* load(Call& call, Py value) { return is_unowned(value) ? Ptr<T>::load(call, value) : Owned<T, From>::load(call, value); }
};

// Points a view of text at a copy, and returns that.
template <class View> Py detach(Call& call, View& view) {
  Py copy = call.keep(PyBytes_FromStringAndSize(view.size() ? view.data() : "", view.size()));
  view = View(PyBytes_AS_STRING(copy), view.size());
  return copy;
}

}  // namespace tb
