// Registers an op without ending the process on a bad definition.
//
// TensorFlow aborts on a bad spec or a name that is taken, and the C API cannot validate one. So a
// forked child registers the op first. That applies each release's own grammar, and costs a few milliseconds.
#pragma once

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <mutex>
#include <string>

#include "tensorflow/c/c_api_experimental.h"
#include "tensorflow/c/ops.h"
#include "tfnative/c_support.h"

namespace tfnative {
namespace c_detail {

inline constexpr char kRegistered = '\0';

struct Rehearsal {
  TF_Code code;
  std::string message;
};

// Writes TensorFlow's complaint to `report`, or else `kRegistered`.
[[noreturn]] inline void register_in_child(TF_OpDefinitionBuilder* builder, int report) {
  dup2(report, STDERR_FILENO);
  signal(SIGABRT, [](int) { _exit(1); });  // no core dump, and no handler of the parent's
  TF_RegisterOpDefinition(builder, TF_NewStatus());
  _exit(write(report, &kRegistered, 1) == 1 ? 0 : 1);
}

// Reads up to the end of the report or its stack trace. False if the child falls silent.
inline bool read_report(int report, std::string& text) {
  constexpr int kPatienceMs = 5000;
  while (text.find(kRegistered) == std::string::npos && text.find("\n***") == std::string::npos) {
    pollfd readable{report, POLLIN, 0};
    int ready = poll(&readable, 1, kPatienceMs);
    if (ready < 0 && errno == EINTR) continue;
    if (ready <= 0) return false;
    char chunk[4096];
    ssize_t size = read(report, chunk, sizeof chunk);
    if (size <= 0) break;
    text.append(chunk, size);
  }
  return true;
}

// Cuts the message of the status out of a line that reports a failed check.
inline Rehearsal explain_refusal(std::string text) {
  size_t trace = text.find("\n=== Source Location");
  text = text.substr(0, std::min(trace, text.find("\n***")));
  text.erase(text.find_last_not_of(" \n") + 1);
  for (auto [code, label] : {std::pair{TF_ALREADY_EXISTS, "ALREADY_EXISTS: "},
                             std::pair{TF_INVALID_ARGUMENT, "INVALID_ARGUMENT: "}}) {
    size_t start = text.find(label);
    if (start == std::string::npos) continue;
    std::string message = text.substr(start + std::strlen(label));
    bool in_brackets = trace == std::string::npos && text.find("vs. ") < start;
    if (in_brackets && text.back() == ')') message.pop_back();
    return {code, code == TF_ALREADY_EXISTS ? "already registered: " + message : message};
  }
  return {TF_INVALID_ARGUMENT, "TensorFlow refuses the definition: " + text};
}

inline Rehearsal rehearse(TF_OpDefinitionBuilder* builder) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) return {TF_RESOURCE_EXHAUSTED, "cannot open a pipe to validate the op"};
  pid_t child = fork();
  if (child == 0) register_in_child(builder, ends[1]);
  close(ends[1]);
  std::string text;
  bool answered = child > 0 && read_report(ends[0], text);
  close(ends[0]);
  if (child < 0) return {TF_RESOURCE_EXHAUSTED, "cannot fork to validate the op"};
  if (!answered) kill(child, SIGKILL);
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
  if (!answered) return {TF_DEADLINE_EXCEEDED, "validating the op timed out"};
  return text.find(kRegistered) != std::string::npos ? Rehearsal{TF_OK, ""} : explain_refusal(text);
}

}  // namespace c_detail

// Frees the builder, whether or not it succeeds.
inline void register_op_definition(TF_OpDefinitionBuilder* builder, TF_Status* status) {
  static std::mutex mutex;
  std::lock_guard lock(mutex);
  // Until its first look-up the registry only queues definitions.
  TF_OpIsStateful("NoOp", c_detail::LocalStatus());
  c_detail::Rehearsal rehearsal = c_detail::rehearse(builder);
  // A child hangs if another thread held one of TensorFlow's locks at the fork.
  for (int retries = 2; retries > 0 && rehearsal.code == TF_DEADLINE_EXCEEDED; --retries) {
    rehearsal = c_detail::rehearse(builder);
  }
  if (rehearsal.code == TF_OK) return TF_RegisterOpDefinition(builder, status);
  TF_DeleteOpDefinitionBuilder(builder);
  TF_SetStatus(status, rehearsal.code, rehearsal.message.c_str());
}

}  // namespace tfnative
