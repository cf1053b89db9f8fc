TB_BOUND("status", "lib._c_status", "status", struct status);
TB_THUNK(tb_call_status_new, "status_new() -> status", nullptr) {
  call.unlock();
  struct status* result = (::status_new)();
  call.lock();
  call.require_result(bool(result));
  call.out<tb::Owned<struct status>>(result);
}

TB_THUNK(tb_new_status, "status(self) -> status", nullptr) {
  tb::begin_construction(call, tb::bound<struct status>);
  call.unlock();
  struct status* result = (::status_new)();
  call.lock();
  call.require_result(bool(result));
  call.out<tb::Owned<struct status>>(result);
}

extern "C" tb::Function tb_free_status;
TB_THUNK(tb_call_status_free, "status_free(it: status) -> None", nullptr) {
  tb::free_object(call, tb::bound<struct status>, tb_free_status);
}

struct tb_status_073c1634 {
  static struct status* make() { return status_new(); }
  static void destroy(struct status* status) { status_free(status); }
  static int code(struct status* status) { return status_code(status); }
  static const char* message(struct status* status) { return status_text(status); }
  static void set(struct status* status, int code, const char* message) {
    status_set(status, static_cast<decltype(status_code(status))>(code), message);
  }
};
TB_THUNK(tb_call_status_code, "status_code(it: status | StatusError | None) -> int", nullptr) {
  const struct status* it = call.in<tb::CStatus<struct status, tb_status_073c1634>>(0);
  call.unlock();
  int result = (::status_code)(it);
  call.lock();
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_call_status_text, "status_text(it: status | StatusError | None) -> str | None", nullptr) {
  const struct status* it = call.in<tb::CStatus<struct status, tb_status_073c1634>>(0);
  call.unlock();
  const char* result = (::status_text)(it);
  call.lock();
  call.out<tb::CString<>>(result);
}

TB_THUNK(tb_call_status_set, "status_set(it: status, code: int, text: str | bytes) -> None", nullptr) {
  struct status* it = call.in<tb::Ptr<struct status>>(0);
  int code = call.in<tb::Int<int>>(1);
  const char* text = call.in<tb::CString<>>(2);
  call.unlock();
  (::status_set)(it, code, text);
  call.lock();
}

TB_THUNK(tb_call_connect_to, "connect_to(host: str | bytes) -> int", nullptr) {
  const char* host = call.in<tb::CString<>>(0);
  auto* outcome = tb::CStatus<struct status, tb_status_073c1634>::make(call);
  call.unlock();
  int result = (::connect_to)(host, outcome);
  call.lock();
  tb::CStatus<struct status, tb_status_073c1634>::check(outcome);
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_free_status, "free(self) -> None", nullptr) {
  struct status* it = call.in<tb::Address<struct status>>(0);
  call.unlock();
  ::status_free(it);
  call.lock();
}

namespace tb_class_status_parts {
using T = struct status;
extern "C" {
tb::Class tb_class_status{
    &tb::bound<T>, &typeid(tb::Tag<T>), 0, 0, nullptr, nullptr,
    nullptr, &tb_free_status, nullptr, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_status_new;
extern tb_function tb_new_status;
extern tb_function tb_call_status_free;
extern tb_function tb_call_status_code;
extern tb_function tb_call_status_text;
extern tb_function tb_call_status_set;
extern tb_function tb_call_connect_to;
extern tb_function tb_free_status;
extern tb_class tb_class_status;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_status,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_status() tb_describe(&tb_class_status)
#define call_status_new() tb_call(&tb_call_status_new, (const tb_object[]){0})
#define call_status_free(a0) tb_call(&tb_call_status_free, (const tb_object[]){a0})
#define call_status_code(a0) tb_call(&tb_call_status_code, (const tb_object[]){a0})
#define call_status_text(a0) tb_call(&tb_call_status_text, (const tb_object[]){a0})
#define call_status_set(a0, a1, a2) tb_call(&tb_call_status_set, (const tb_object[]){a0, a1, a2})
#define call_connect_to(a0) tb_call(&tb_call_connect_to, (const tb_object[]){a0})
#define new_status(a0) tb_call(&tb_new_status, (const tb_object[]){a0})
