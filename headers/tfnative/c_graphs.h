// Checks that an operation, input or output exists, and belongs to the graph it is used with.
// Sessions and imports go by name, so one of another graph would silently stand for its namesake.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>

#include "tensorflow/c/c_api.h"
#include "tensorflow/c/c_api_experimental.h"
#include "tfnative/c_support.h"

namespace tfnative {
namespace c_detail {

using DescriptionGraphs = Notes<TF_OperationDescription, TF_Graph*>;
using SessionGraphs = Notes<TF_Session, TF_Graph*>;

inline void check_port(TF_Operation* oper, int index, int (*count)(TF_Operation*), const char* kind) {
  if (!oper) throw std::invalid_argument(std::string("the ") + kind + " has no operation");
  if (index >= 0 && index < count(oper)) return;
  throw std::out_of_range(std::string("operation '") + TF_OperationName(oper) + "' has no " + kind + " " +
                          std::to_string(index));
}

inline TF_Session* remember(TF_Session* session, TF_Graph* graph) {
  if (session) SessionGraphs::put(session, graph);
  return session;
}

}  // namespace c_detail

inline void check_port(TF_Output output) {
  c_detail::check_port(output.oper, output.index, TF_OperationNumOutputs, "output");
}

inline void check_port(TF_Input input) {
  c_detail::check_port(input.oper, input.index, TF_OperationNumInputs, "input");
}

// A null `graph` is one that is not known.
inline void check_member(const TF_Graph* graph, const TF_Operation* oper) {
  const char* name = TF_OperationName(const_cast<TF_Operation*>(oper));
  if (!graph || TF_GraphOperationByName(const_cast<TF_Graph*>(graph), name) == oper) return;
  throw std::invalid_argument(std::string("operation '") + name + "' belongs to another graph");
}

inline void check_member(const TF_Graph* graph, TF_Output output) {
  check_port(output);
  check_member(graph, output.oper);
}

inline void check_member(const TF_Graph* graph, TF_Input input) {
  check_port(input);
  check_member(graph, input.oper);
}

template <class Member>
void check_members(const TF_Graph* graph, const Member* members, int count) {
  for (int i = 0; members && i < count; ++i) check_member(graph, members[i]);
}

// Descriptions

inline TF_Graph* graph_of(const TF_OperationDescription* description) {
  return c_detail::DescriptionGraphs::get(description).value_or(nullptr);
}

inline TF_OperationDescription* new_operation(TF_Graph* graph, const char* type, const char* name) {
  TF_OperationDescription* description = TF_NewOperation(graph, type, name);
  c_detail::DescriptionGraphs::put(description, graph);
  return description;
}

inline TF_Operation* finish_operation(TF_OperationDescription* description, TF_Status* status) {
  c_detail::DescriptionGraphs::take(description);
  return TF_FinishOperation(description, status);
}

// Only finishing frees a description. An attribute with two values makes it fail before it adds a node.
inline void discard_description(TF_OperationDescription* description) {
  TF_SetAttrBool(description, "_discarded", false);
  TF_SetAttrBool(description, "_discarded", true);
  finish_operation(description, c_detail::LocalStatus());
}

// Whole graphs

// The rank of an output, or -1 if it is unknown.
inline int rank_of(TF_Graph* graph, TF_Output output) {
  check_member(graph, output);
  return TF_GraphGetTensorNumDims(graph, output, c_detail::LocalStatus());
}

inline int count_consumers(TF_Output output) {
  check_port(output);
  return TF_OperationOutputNumConsumers(output);
}

// TF_GraphImportGraphDefWithReturnOutputs copies its results even when the import failed and there are none.
inline void import_with_outputs(TF_Graph* graph, const TF_Buffer* graph_def,
                                const TF_ImportGraphDefOptions* options, TF_Output* outputs, int count,
                                TF_Status* status) {
  if (count != TF_ImportGraphDefOptionsNumReturnOutputs(options)) {
    TF_SetStatus(status, TF_INVALID_ARGUMENT, "num_return_outputs is not the number that the options ask for");
    return;
  }
  TF_ImportGraphDefResults* results = TF_GraphImportGraphDefWithResults(graph, graph_def, options, status);
  if (!results) return;
  TF_Output* found;
  TF_ImportGraphDefResultsReturnOutputs(results, &count, &found);
  std::copy_n(found, count, outputs);
  TF_DeleteImportGraphDefResults(results);
}

inline void check_loop(const TF_WhileParams* loop) {
  check_member(loop->cond_graph, loop->cond_output);
  check_members(loop->body_graph, loop->body_outputs, loop->ninputs);
}

// Sessions

inline TF_Session* new_session(TF_Graph* graph, const TF_SessionOptions* options, TF_Status* status) {
  return c_detail::remember(TF_NewSession(graph, options, status), graph);
}

inline TF_Session* load_session(const TF_SessionOptions* options, const TF_Buffer* run_options,
                                const char* folder, const char* const* tags, int tag_count, TF_Graph* graph,
                                TF_Buffer* meta_graph, TF_Status* status) {
  return c_detail::remember(
      TF_LoadSessionFromSavedModel(options, run_options, folder, tags, tag_count, graph, meta_graph, status),
      graph);
}

inline void delete_session(TF_Session* session, TF_Status* status) {
  c_detail::SessionGraphs::take(session);
  TF_DeleteSession(session, status);
}

inline void check_run(const TF_Session* session, const TF_Output* feeds, int feed_count,
                      const TF_Output* fetches, int fetch_count, const TF_Operation* const* targets,
                      int target_count) {
  TF_Graph* graph = c_detail::SessionGraphs::get(session).value_or(nullptr);
  check_members(graph, feeds, feed_count);
  check_members(graph, fetches, fetch_count);
  check_members(graph, targets, target_count);
}

// TF_DequeueNamedTensor can fail with an uninitialised result.
inline TF_Tensor* dequeue_tensor(TF_Session* session, int id, TF_Status* status) {
  TF_Tensor* tensor = TF_DequeueNamedTensor(session, id, status);
  return c_detail::succeeded(status) ? tensor : nullptr;
}

}  // namespace tfnative
