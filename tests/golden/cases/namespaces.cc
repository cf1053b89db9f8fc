TB_THUNK(tb_call_outer_one, "one() -> int", nullptr) {
  call.unlock();
  int result = (::outer::one)();
  call.lock();
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_call_outer_inner_two, "two() -> int", nullptr) {
  call.unlock();
  int result = (::outer::inner::two)();
  call.lock();
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_call_lambda, "lambda_(from_: int) -> int", nullptr) {
  int from = call.in<tb::Int<int>>(0);
  call.unlock();
  int result = (::lambda)(from);
  call.lock();
  call.out<tb::Int<int>>(result);
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_outer_one;
extern tb_function tb_call_outer_inner_two;
extern tb_function tb_call_lambda;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define call_outer_one() tb_call(&tb_call_outer_one, (const tb_object[]){0})
#define call_outer_inner_two() tb_call(&tb_call_outer_inner_two, (const tb_object[]){0})
#define call_lambda(a0) tb_call(&tb_call_lambda, (const tb_object[]){a0})
