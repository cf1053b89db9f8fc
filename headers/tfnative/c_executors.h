// Deletes contexts and executors in an order that TensorFlow survives, and ends their work before the process exits.
//
// A context and an op point at an executor without owning it. An executor's destructor calls into each context that it
// was ever set on. So both are shared here, and Python's object is only one of the holders.
#pragma once

#include <unistd.h>

#include <atomic>
#include <map>
#include <memory>
#include <set>
#include <thread>

#include "tensorbind/callbacks.h"
#include "tensorflow/c/eager/c_api.h"
#include "tensorflow/c/eager/c_api_experimental.h"
#include "tfnative/c_support.h"

namespace tfnative {
namespace c_detail {

struct Queue;
using SharedQueue = std::shared_ptr<Queue>;
using SharedContext = std::shared_ptr<TFE_Context>;
using AllQueues = Notes<Queue, std::weak_ptr<Queue>>;

// An executor, and the contexts that must outlive it.
struct Queue {
  TFE_Executor* executor = nullptr;
  std::set<SharedContext> contexts;  // guarded by the lock of `ExecutorQueues`
  const pid_t process = getpid();

  ~Queue() {
    AllQueues::take(this);
    TFE_DeleteExecutor(executor);
  }
};

struct ContextNote {
  SharedContext context;
  SharedQueue own;
  std::map<std::thread::id, SharedQueue> by_thread;
};

using ContextNotes = Notes<TFE_Context, ContextNote>;
using ExecutorQueues = Notes<TFE_Executor, SharedQueue>;

// Lets every queued op end, however it does. A forked child has none of its parent's threads to run them.
inline PyObject* wait_for_all(PyObject*, PyObject*) {
  Py_BEGIN_ALLOW_THREADS
  for (const auto& each : AllQueues::all()) {
    SharedQueue queue = each.lock();
    if (queue && queue->process == getpid()) TFE_ExecutorWaitForAllPendingNodes(queue->executor, LocalStatus());
  }
  Py_END_ALLOW_THREADS
  Py_RETURN_NONE;
}

// An op that is still running when the libraries' statics are destroyed would crash the process.
inline void wait_at_exit() {
  static PyMethodDef method{"wait_for_all", wait_for_all, METH_NOARGS, nullptr};
  static std::atomic_flag registered;
  if (registered.test_and_set()) return;
  tb::Gil gil;
  tb::Object atexit(PyImport_ImportModule("atexit"));
  tb::Object registration(PyObject_CallMethod(atexit, "register", "N", PyCFunction_New(&method, nullptr)));
}

inline SharedQueue share(TFE_Executor* executor, std::set<SharedContext> contexts) {
  wait_at_exit();
  SharedQueue queue(new Queue{executor, std::move(contexts)});
  AllQueues::put(queue.get(), queue);
  return queue;
}

inline TFE_Context* share(TFE_Context* context) {
  if (!context) return nullptr;
  SharedContext shared(context, TFE_DeleteContext);
  ContextNotes::put(context, {shared, share(TFE_ContextGetExecutorForThread(context), {shared}), {}});
  return context;
}

// Where this thread's ops go.
inline SharedQueue current_queue(const TFE_Context* context) {
  SharedQueue queue;
  ContextNotes::edit(context, [&](const ContextNote& note) {
    auto found = note.by_thread.find(std::this_thread::get_id());
    queue = found == note.by_thread.end() ? note.own : found->second;
  });
  return queue;
}

}  // namespace c_detail

inline TFE_Context* new_context(const TFE_ContextOptions* options, TF_Status* status) {
  return c_detail::share(TFE_NewContext(options, status));
}

inline void delete_context(TFE_Context* context) {
  if (!c_detail::ContextNotes::take(context)) TFE_DeleteContext(context);
}

inline TFE_Executor* new_executor(bool is_async, bool enable_streaming_enqueue, int in_flight_nodes_limit) {
  TFE_Executor* executor = TFE_NewExecutor(is_async, enable_streaming_enqueue, in_flight_nodes_limit);
  c_detail::ExecutorQueues::put(executor, c_detail::share(executor, {}));
  return executor;
}

// Returns a new wrapper, which only points at the executor.
inline TFE_Executor* get_executor(TFE_Context* context) {
  TFE_Executor* wrapper = TFE_ContextGetExecutorForThread(context);
  if (auto queue = c_detail::current_queue(context)) c_detail::ExecutorQueues::put(wrapper, queue);
  return wrapper;
}

inline void delete_executor(TFE_Executor* executor) {
  auto queue = c_detail::ExecutorQueues::take(executor);
  if (!queue || (*queue)->executor != executor) TFE_DeleteExecutor(executor);
}

inline void set_executor(TFE_Context* context, TFE_Executor* executor) {
  TFE_ContextSetExecutorForThread(context, executor);
  auto queue = c_detail::ExecutorQueues::get(executor).value_or(nullptr);
  if (!c_detail::current_queue(context)) new c_detail::SharedQueue(queue);  // We will not see this context's end.
  c_detail::ContextNotes::edit(context, [&](c_detail::ContextNote& note) {
    c_detail::ExecutorQueues::edit(executor, [&](const auto& each) { each->contexts.insert(note.context); });
    queue.swap(note.by_thread[std::this_thread::get_id()]);  // The one that it replaces ends outside the lock.
  });
}

}  // namespace tfnative
