// TensorFlow's thread pools belong to the process, and start with its first session or context.
// A forked child has the pools but not their threads, so even a new session there would wait for ever.
#pragma once

#include <unistd.h>

#include <stdexcept>

namespace tfnative {

inline void claim_thread_pools() {
  static const pid_t owner = getpid();
  if (owner == getpid()) return;
  throw std::runtime_error(
      "TensorFlow cannot run in a forked child once its parent has made a session or a context: "
      "start processes with 'spawn'");
}

}  // namespace tfnative
