TB_THUNK(tb_get_verbosity, "verbosity() -> int", nullptr) {
  int result = ::verbosity;
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_set_verbosity, "verbosity(value: int) -> None", nullptr) {
  int value = call.in<tb::Int<int>>(0);
  ::verbosity = value;
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_get_verbosity;
extern tb_function tb_set_verbosity;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define get_verbosity() tb_call(&tb_get_verbosity, (const tb_object[]){0})
#define set_verbosity(a0) tb_call(&tb_set_verbosity, (const tb_object[]){a0})
