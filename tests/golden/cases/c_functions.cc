TB_THUNK(tb_call_add, "add(a: int, b: int) -> int", nullptr) {
  int a = call.in<tb::Int<int>>(0);
  long b = call.in<tb::Int<long>>(1);
  call.unlock();
  int result = (::add)(a, b);
  call.lock();
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_call_scale, "scale(x: float, round: bool) -> float", nullptr) {
  float x = call.in<tb::Float<float>>(0);
  bool round = call.in<tb::Bool>(1);
  call.unlock();
  double result = (::scale)(x, round);
  call.lock();
  call.out<tb::Float<double>>(result);
}

TB_THUNK(tb_call_log_line, "log_line(format: str | bytes) -> int", nullptr) {
  const char* format = call.in<tb::CString<>>(0);
  call.unlock();
  int result = (::log_line)(format);
  call.lock();
  call.out<tb::Int<int>>(result);
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_add;
extern tb_function tb_call_scale;
extern tb_function tb_call_log_line;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define call_add(a0, a1) tb_call(&tb_call_add, (const tb_object[]){a0, a1})
#define call_scale(a0, a1) tb_call(&tb_call_scale, (const tb_object[]){a0, a1})
#define call_log_line(a0) tb_call(&tb_call_log_line, (const tb_object[]){a0})
