TB_BOUND("secret", "lib._c_uncallable", "secret", struct secret);
TB_THUNK(tb_call_reveal, "reveal(it: secret) -> int", nullptr) {
  struct secret* it = call.in<tb::Ptr<struct secret>>(0);
  call.unlock();
  int result = (::reveal)(it);
  call.lock();
  call.out<tb::Int<int>>(result);
}

namespace tb_class_secret_parts {
using T = struct secret;
extern "C" {
tb::Class tb_class_secret{
    &tb::bound<T>, &typeid(tb::Tag<T>), 0, 0, nullptr, nullptr,
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_reveal;
extern tb_class tb_class_secret;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_secret,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_secret() tb_describe(&tb_class_secret)
#define call_reveal(a0) tb_call(&tb_call_reveal, (const tb_object[]){a0})
