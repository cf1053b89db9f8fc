// Checks of how much memory an argument has, and the address space behind probes.
#include <sys/mman.h>

#include <mutex>

#include "internal.h"

namespace tb {

// How many items an argument has, or -1 if that cannot be told.
static long long count_items(Py value, size_t item_size) {
  if (value == Py_None || value == Py_Ellipsis) return -1;
  if (PyObject_TypeCheck(value, runtime.array)) return count_items(Object(PyObject_CallMethod(value, "numpy", nullptr)), item_size);
  if (is_pointer(value)) {
    Class* cls = class_of(Py_TYPE(value));
    bool is_whole = cls && cls->destroy && cls->traits & kPlain && slot(value, kDeleter) == cls->destroy->callable;
    return is_whole && item_size ? cls->size / item_size : -1;
  }
  if (Py_ssize_t size; PyUnicode_Check(value)) return PyUnicode_AsUTF8AndSize(value, &size) ? size + 1 : (PyErr_Clear(), -1);
  if (!PyObject_CheckBuffer(value)) return PySequence_Check(value) ? PySequence_Size(value) : -1;
  Object view(PyMemoryView_FromObject(value));
  const Py_buffer* buffer = PyMemoryView_GET_BUFFER(Py(view));
  return buffer->len / (item_size ? item_size : buffer->itemsize);
}

void check_room(Call& call, int index, long long needed, size_t item_size) {
  long long count = count_items(call.select(index), item_size);
  if (count >= 0) check_size(call, count, needed, false);
}

constexpr size_t kProbeSpan = 256 << 20, kProbeLead = 64, kProbeWatched = 512;
constexpr char kCanary = 0x0B;  // small as a float and large as an integer, so that any sum changes it
static std::mutex& probes_lock = *new std::mutex;
static std::vector<char*>& spare_probes = *new std::vector<char*>;

Probe::Probe() {
  if (std::lock_guard lock(probes_lock); !spare_probes.empty()) {
    end_ = spare_probes.back();
    spare_probes.pop_back();
    return;
  }
  void* span = mmap(nullptr, kProbeSpan, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (span == MAP_FAILED) throw std::bad_alloc();
  end_ = static_cast<char*>(span) + kProbeLead;
  std::memset(end_, kCanary, kProbeWatched);
  mprotect(static_cast<char*>(span) + kProbeSpan - getpagesize(), getpagesize(), PROT_NONE);
}

Probe::~Probe() {
  std::lock_guard lock(probes_lock);
  if (is_intact()) spare_probes.push_back(end_);
  else munmap(end_ - kProbeLead, kProbeSpan);
}

bool Probe::is_intact() const { return *end_ == kCanary && !std::memcmp(end_, end_ + 1, kProbeWatched - 1); }

void Probe::check(const char* name) const {
  if (!is_intact()) raise(PyExc_TypeError, "the call wrote an array to '%s': pass one in its place, or give it a length in a rule", name);
}

}  // namespace tb
