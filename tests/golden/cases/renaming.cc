TB_THUNK(tb_call_api_value, "value(index: int) -> int", nullptr) {
  int index = call.in<tb::Int<int>>(0);
  call.unlock();
  tb::require(index >= 0, "the index is negative");
  int result = (::api::get_value)(index);
  call.lock();
  call.out<tb::Int<int>>(result);
}

TB_BOUND("api::Impl", "lib.api._renaming", "Handle", api::Impl);
TB_THUNK(tb_destroy_api_Impl, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<api::Impl>>(0);
  delete self;
}

TB_THUNK(tb_copy_api_Impl, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const api::Impl>>(0);
  call.out<tb::Value<api::Impl>>(*self);
}

extern "C" tb::Function tb_destroy_api_Impl;
extern "C" tb::Function tb_copy_api_Impl;
namespace tb_class_api_Impl_parts {
using T = api::Impl;
const tb::Field fields[] = {{"x", offsetof(T, x)}, {}};
extern "C" {
tb::Class tb_class_api_Impl{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, fields,
    &tb_destroy_api_Impl, &tb_destroy_api_Impl, &tb_copy_api_Impl, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_api_value;
extern tb_function tb_destroy_api_Impl;
extern tb_function tb_copy_api_Impl;
extern tb_class tb_class_api_Impl;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_api_Impl,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_api_Impl() tb_describe(&tb_class_api_Impl)
#define call_api_value(a0) tb_call(&tb_call_api_value, (const tb_object[]){a0})
