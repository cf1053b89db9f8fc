// Deletes a context only after every executor that it has ever used.
//
// An executor's destructor calls into each context that it was set on, and a context cancels that only for the
// executors that are still set when it goes.
#pragma once

#include <memory>
#include <mutex>
#include <set>

#include "tensorflow/c/eager/c_api.h"
#include "tensorflow/c/eager/c_api_experimental.h"
#include "tfnative/c_support.h"

namespace tfnative {
namespace c_detail {

using SharedContext = std::shared_ptr<TFE_Context>;
using ContextShares = Notes<TFE_Context, SharedContext>;
using ExecutorContexts = Notes<TFE_Executor, std::set<SharedContext>>;

}  // namespace c_detail

inline void set_executor(TFE_Context* context, TFE_Executor* executor) {
  static std::mutex mutex;
  std::lock_guard lock(mutex);
  auto share = c_detail::ContextShares::get(context);
  if (!share) c_detail::ContextShares::put(context, share.emplace(context, TFE_DeleteContext));
  auto contexts = c_detail::ExecutorContexts::get(executor).value_or(std::set<c_detail::SharedContext>());
  contexts.insert(*share);
  c_detail::ExecutorContexts::put(executor, std::move(contexts));
  TFE_ContextSetExecutorForThread(context, executor);
}

inline void delete_context(TFE_Context* context) {
  if (!c_detail::ContextShares::take(context)) TFE_DeleteContext(context);
}

inline void delete_executor(TFE_Executor* executor) {
  auto contexts = c_detail::ExecutorContexts::take(executor);
  TFE_DeleteExecutor(executor);
}

}  // namespace tfnative
