// TensorFlow's thread pools belong to the process, and start with its first device, session or context.
// A forked child has the pools but not their threads, so even a new session there would wait for ever.
#pragma once

#include <unistd.h>

#include <stdexcept>

#include "tensorbind/callbacks.h"

namespace tfnative {

// The interpreter remembers the owner, since each extension module would have a static of its own.
inline void claim_thread_pools() {
  tb::Gil gil;
  tb::Object key(PyUnicode_FromString("tfnative.thread_pools")), process(PyLong_FromLong(getpid()));
  PyObject* owner = tb::checked(PyDict_SetDefault(PyInterpreterState_GetDict(PyInterpreterState_Get()), key, process));
  if (PyLong_AsLong(owner) == getpid()) return;
  throw std::runtime_error(
      "TensorFlow cannot run in a forked child once its parent has made a session or a context: "
      "start processes with 'spawn'");
}

}  // namespace tfnative
