// Checks of how much memory an argument has, and the address space behind probes.
#include <sys/mman.h>

#include <algorithm>
#include <atomic>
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

long long rest_or(const char* text, const char* source, long long size, long long otherwise) {
  if (!source) return otherwise;
  size_t whole = size < 0 ? std::strlen(source) : size, offset = reinterpret_cast<uintptr_t>(text) - reinterpret_cast<uintptr_t>(source);
  return offset <= whole ? strnlen(text, whole - offset) : otherwise;
}

constexpr size_t kProbeSpan = 256 << 20, kWatchedPages = 64, kCanaryBytes = 512;
constexpr char kCanary = 0x0B;  // small as a float and large as an integer, so that any sum changes it
static const size_t page = getpagesize();
static std::mutex& probes_lock = *new std::mutex;
static auto* const spare_probes = new std::vector<char*>[2];  // by whether they see reads

// A new page is not in memory until something reads or writes it.
static bool is_touched(char* pages) {
  unsigned char resident[kWatchedPages];
  return mincore(pages, kWatchedPages * page, resident) || std::any_of(resident, resident + kWatchedPages, [](auto each) { return each & 1; });
}

Probe::Probe(bool sees_reads, size_t size) : lead_((size / page + 1) * page), sees_reads_(sees_reads) {
  static std::atomic<bool> is_blind = false;  // some kernels, and locked memory, show every page as touched
  sees_reads_ &= !is_blind;
  if (std::lock_guard lock(probes_lock); lead_ == page && !spare_probes[sees_reads_].empty()) {
    end_ = spare_probes[sees_reads_].back();
    spare_probes[sees_reads_].pop_back();
    return;
  }
  void* span = mmap(nullptr, lead_ + kProbeSpan, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (span == MAP_FAILED) throw std::bad_alloc();
  madvise(span, lead_ + kProbeSpan, MADV_NOHUGEPAGE);
  end_ = static_cast<char*>(span) + lead_;
  mprotect(end_ + kProbeSpan - page, page, PROT_NONE);
  if (sees_reads_ && is_touched(end_)) is_blind = true, sees_reads_ = false;
  if (!sees_reads_) std::memset(end_, kCanary, kCanaryBytes);
}

Probe::~Probe() {
  if (lead_ != page || is_overrun()) {
    munmap(end_ - lead_, lead_ + kProbeSpan);
  } else {
    std::lock_guard lock(probes_lock);
    spare_probes[sees_reads_].push_back(end_);
  }
}

char* Probe::place_beyond(const char* text) {
  return std::strlen(text) < kProbeSpan / 2 ? std::strcpy(end_ + (kWatchedPages + 1) * page, text) : nullptr;
}

bool Probe::is_overrun() {
  if (!is_overrun_) is_overrun_ = sees_reads_ ? is_touched(end_) : *end_ != kCanary || std::memcmp(end_, end_ + 1, kCanaryBytes - 1);
  return *is_overrun_;
}

void Probe::check(const char* name) {
  if (is_overrun()) raise(PyExc_TypeError, "the call took '%s' for an array: pass one in its place, or give it a length in a rule", name);
}

void* StandIn::cover(Py value, void* original, long long needed, size_t item_size) {
  long long count = is_pointer(value) || PyObject_CheckBuffer(value) ? count_items(value, item_size) : -1;
  if (count < 0 || count >= needed) return original;
  original_ = original, size_ = count * item_size;
  return copy_ = probe_.emplace(true, size_).place(original, size_);
}

StandIn::~StandIn() {
  if (copy_ && writes_) std::memcpy(original_, copy_, size_);
}

void StandIn::check(const char* name) {
  if (probe_ && probe_->is_overrun()) raise(PyExc_ValueError, "the call went past the end of '%s': pass a longer array", name);
}

TwoTexts::TwoTexts(const char*& first, const char*& second) {
  if (!first || !second || first == second) return;
  size_t size = std::strlen(first) + 1;
  if (const char* beyond = probe_.emplace(true, size).place_beyond(second)) first = probe_->place(first, size), second = beyond;
}

void TwoTexts::check(const char* name) {
  if (probe_ && probe_->is_overrun()) raise(PyExc_TypeError, "the call read from '%s' to the text after it: pass one text for both", name);
}

}  // namespace tb
