// Runs an eager op in one crossing.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "tensorflow/c/eager/c_api.h"
#include "tensorflow/c/eager/c_api_experimental.h"
#include "tfnative/c_support.h"
#include "tfnative/everyday_numpy.h"

namespace tfnative::everyday {

// An op with its attributes. Threads can share it.
class OpPlan {
 public:
  static constexpr char kName[] = "tfnative.OpPlan";

  OpPlan(std::string name, std::vector<std::pair<std::string, std::string>> attributes, unsigned inputs,
         unsigned outputs)
      : name_(std::move(name)), attributes_(std::move(attributes)), inputs_(inputs), outputs_(outputs) {}

  std::vector<TFE_TensorHandle*> run(TFE_Context* context, const char* device,
                                     const std::vector<TFE_TensorHandle*>& inputs, TF_Status* status) const {
    std::vector<TFE_TensorHandle*> results(outputs_);
    Op op;
    results.resize(execute(op, context, device, inputs, results.data(), status));
    return results;
  }

  // Keeps its `TFE_Op` for the next call, so the context must always be the same, and never be freed.
  TFE_TensorHandle* run_one(TFE_Context* context, const std::vector<TFE_TensorHandle*>& inputs,
                            TF_Status* status) const {
    if (outputs_ != 1) throw std::invalid_argument("the op does not have one result");
    TFE_TensorHandle* result;
    Op op = std::move(spare_);
    if (!execute(op, context, "", inputs, &result, status)) return nullptr;
    spare_ = std::move(op);
    return result;
  }

 private:
  using Op = Owned<TFE_Op, TFE_DeleteOp>;

  // Returns how many results there are. After a failure, TensorFlow has dropped whatever it made.
  int execute(Op& op, TFE_Context* context, const char* device, const std::vector<TFE_TensorHandle*>& inputs,
              TFE_TensorHandle** results, TF_Status* status) const {
    if (inputs.size() != inputs_) throw std::invalid_argument("the op takes another number of inputs");
    Unlocked unlocked;
    if (op) TFE_OpReset(op.get(), name_.c_str(), nullptr, status);
    else op.reset(TFE_NewOp(context, name_.c_str(), status));
    auto ok = [status] { return c_detail::succeeded(status); };
    if (*device && ok()) TFE_OpSetDevice(op.get(), device, status);
    for (const auto& [name, value] : attributes_) {
      if (ok()) TFE_OpSetAttrValueProto(op.get(), name.c_str(), value.data(), value.size(), status);
    }
    // Item by item, even for lists: TFE_OpAddInputList reads out of bounds after an empty one.
    for (TFE_TensorHandle* input : inputs) {
      if (ok()) TFE_OpAddInput(op.get(), input, status);
    }
    int count = outputs_;
    if (ok()) TFE_Execute(op.get(), results, &count, status);
    return ok() ? count : 0;
  }

  std::string name_;
  std::vector<std::pair<std::string, std::string>> attributes_;
  unsigned inputs_, outputs_;
  mutable Op spare_;  // guarded by the GIL
};

}  // namespace tfnative::everyday
