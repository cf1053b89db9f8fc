TB_BOUND("file", "lib._c_handle", "file", struct file);
TB_THUNK(tb_call_file_new, "file_new(path: str | bytes) -> file", nullptr) {
  const char* path = call.in<tb::CString<>>(0);
  call.unlock();
  struct file* result = (::file_new)(path);
  call.lock();
  call.require_result(bool(result));
  call.out<tb::Owned<struct file>>(result);
  call.retain(0, tb::output(0), "path");
}

TB_THUNK(tb_new_file, "file(self, path: str | bytes) -> file", nullptr) {
  tb::begin_construction(call, tb::bound<struct file>);
  const char* path = call.in<tb::CString<>>(1);
  call.unlock();
  struct file* result = (::file_new)(path);
  call.lock();
  call.require_result(bool(result));
  call.out<tb::Owned<struct file>>(result);
  call.retain(1, tb::output(0), "path");
}

TB_THUNK(tb_call_file_size, "file_size(it: file) -> int", nullptr) {
  const struct file* it = call.in<tb::Ptr<const struct file>>(0);
  call.unlock();
  int result = (::file_size)(it);
  call.lock();
  call.out<tb::Int<int>>(result);
}

extern "C" tb::Function tb_free_file;
TB_THUNK(tb_call_file_free, "file_free(it: file) -> None", nullptr) {
  tb::free_object(call, tb::bound<struct file>, tb_free_file);
}

TB_THUNK(tb_free_file, "free(self) -> None", nullptr) {
  struct file* it = call.in<tb::Address<struct file>>(0);
  call.unlock();
  ::file_free(it);
  call.lock();
}

namespace tb_class_file_parts {
using T = struct file;
extern "C" {
tb::Class tb_class_file{
    &tb::bound<T>, &typeid(tb::Tag<T>), 0, 0, nullptr, nullptr,
    nullptr, &tb_free_file, nullptr, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_file_new;
extern tb_function tb_new_file;
extern tb_function tb_call_file_size;
extern tb_function tb_call_file_free;
extern tb_function tb_free_file;
extern tb_class tb_class_file;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_file,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_file() tb_describe(&tb_class_file)
#define call_file_new(a0) tb_call(&tb_call_file_new, (const tb_object[]){a0})
#define call_file_size(a0) tb_call(&tb_call_file_size, (const tb_object[]){a0})
#define call_file_free(a0) tb_call(&tb_call_file_free, (const tb_object[]){a0})
#define new_file(a0, a1) tb_call(&tb_new_file, (const tb_object[]){a0, a1})
