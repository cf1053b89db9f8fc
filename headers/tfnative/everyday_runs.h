// Eager ops and session runs. Each is planned once, and then takes one crossing.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tfnative/everyday_eager.h"
#include "tfnative/everyday_sessions.h"

namespace tfnative {

// Plans an op. `attributes` pairs each name with a serialized AttrValue. The counts include the items of lists.
inline PyObject* plan_op(std::string name, std::vector<std::pair<std::string, std::string>> attributes,
                         unsigned inputs, unsigned outputs) {
  return everyday::to_capsule(everyday::OpPlan(std::move(name), std::move(attributes), inputs, outputs));
}

// Runs a planned op on a device, or where TensorFlow likes if that is empty.
inline std::vector<TFE_TensorHandle*> run_op(PyObject* plan, TFE_Context* context, const char* device,
                                             const std::vector<TFE_TensorHandle*>& inputs, TF_Status* status) {
  return everyday::from_capsule<everyday::OpPlan>(plan).run(context, device, inputs, status);
}

// Runs a planned op that has one result, in a context that is never freed.
inline TFE_TensorHandle* run_op_for_one(PyObject* plan, TFE_Context* context,
                                        const std::vector<TFE_TensorHandle*>& inputs, TF_Status* status) {
  return everyday::from_capsule<everyday::OpPlan>(plan).run_one(context, inputs, status);
}

// Plans a run. Each feed has a dtype and a shape, in which -1 is any size. A shape that is absent has any rank.
// With `any_thread`, a brief run may stay on the calling thread.
inline PyObject* plan_run(std::vector<TF_Output> feeds, std::vector<int> dtypes,
                          std::vector<std::optional<std::vector<int64_t>>> shapes, std::vector<TF_Output> fetches,
                          std::vector<TF_Operation*> targets, bool any_thread) {
  return everyday::to_capsule(everyday::RunPlan(std::move(feeds), std::move(dtypes), std::move(shapes),
                                                std::move(fetches), std::move(targets), any_thread));
}

// Makes a planned run in a session of the plan's graph, and returns a list of arrays. It returns None, and runs
// nothing, unless `values` is a tuple of contiguous arrays that suit the feeds exactly.
inline PyObject* run_session(PyObject* plan, TF_Session* session, PyObject* values, PyObject* dtypes,
                             const TF_Buffer* options, TF_Buffer* metadata, TF_Status* status) {
  return everyday::from_capsule<everyday::RunPlan>(plan).run(session, values, dtypes, options, metadata, status);
}

}  // namespace tfnative
