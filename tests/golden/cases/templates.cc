TB_BOUND("Box<int>", "lib._templates", "Box_int", Box<int>);
TB_THUNK(tb_call_Box_int_get, "Box_int.get(self) -> int", nullptr) {
  auto* self = call.in<tb::Self<const Box<int>>>(0);
  int result = self->get();
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_get_Box_int_value, "Box_int.value(self) -> int", nullptr) {
  auto* self = call.in<tb::Self<const Box<int>>>(0);
  int result = self->value;
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_set_Box_int_value, "Box_int.value(self, value: int) -> None", nullptr) {
  auto* self = call.in<tb::Self<Box<int>>>(0);
  int value = call.in<tb::Int<int>>(1);
  self->value = value;
}

TB_THUNK(tb_new_Box_int, "Box_int(self) -> Box_int", nullptr) {
  tb::begin_construction(call, tb::bound<Box<int>>);
  Box<int>* result = new tb::Id<Box<int>>();
  call.out<tb::Owned<Box<int>, tb::kNew>>(result);
}

TB_THUNK(tb_call_boxed, "boxed() -> Box_int", nullptr) {
  call.unlock();
  Box<int> result = (::boxed)();
  call.lock();
  call.out<tb::Value<Box<int>>>(std::move(result));
}

TB_THUNK(tb_call_twice_double, "twice_double(value: float) -> float", nullptr) {
  double value = call.in<tb::Float<double>>(0);
  double result = (::twice<double>)(value);
  call.out<tb::Float<double>>(result);
}

TB_THUNK(tb_destroy_Box_int, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<Box<int>>>(0);
  delete self;
}

TB_THUNK(tb_copy_Box_int, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const Box<int>>>(0);
  call.out<tb::Value<Box<int>>>(*self);
}

extern "C" tb::Function tb_destroy_Box_int;
extern "C" tb::Function tb_copy_Box_int;
namespace tb_class_Box_int_parts {
using T = Box<int>;
const tb::Field fields[] = {{"value", offsetof(T, value)}, {}};
extern "C" {
tb::Class tb_class_Box_int{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, fields,
    &tb_destroy_Box_int, &tb_destroy_Box_int, &tb_copy_Box_int, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_Box_int_get;
extern tb_function tb_get_Box_int_value;
extern tb_function tb_set_Box_int_value;
extern tb_function tb_new_Box_int;
extern tb_function tb_call_boxed;
extern tb_function tb_call_twice_double;
extern tb_function tb_destroy_Box_int;
extern tb_function tb_copy_Box_int;
extern tb_class tb_class_Box_int;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Box_int,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Box_int() tb_describe(&tb_class_Box_int)
#define get_Box_int_value(a0) tb_call(&tb_get_Box_int_value, (const tb_object[]){a0})
#define set_Box_int_value(a0, a1) tb_call(&tb_set_Box_int_value, (const tb_object[]){a0, a1})
#define call_Box_int_get(a0) tb_call(&tb_call_Box_int_get, (const tb_object[]){a0})
#define new_Box_int(a0) tb_call(&tb_new_Box_int, (const tb_object[]){a0})
#define call_boxed() tb_call(&tb_call_boxed, (const tb_object[]){0})
#define call_twice_double(a0) tb_call(&tb_call_twice_double, (const tb_object[]){a0})
