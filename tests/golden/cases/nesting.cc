TB_BOUND("Outer", "lib._nesting", "Outer", struct Outer);
TB_THUNK(tb_new_Outer, "Outer(self) -> Outer", nullptr) {
  tb::begin_construction(call, tb::bound<struct Outer>);
  struct Outer* result = new tb::Id<struct Outer>();
  call.out<tb::Owned<struct Outer, tb::kNew>>(result);
}

TB_BOUND("Outer::Derived", "lib._nesting", "_Outer_Derived", Outer::Derived);
TB_THUNK(tb_new_Outer_Derived, "Derived(self) -> _Outer_Derived", nullptr) {
  tb::begin_construction(call, tb::bound<Outer::Derived>);
  Outer::Derived* result = new tb::Id<Outer::Derived>();
  call.out<tb::Owned<Outer::Derived, tb::kNew>>(result);
}

TB_BOUND("Outer::Inner", "lib._nesting", "Outer.Inner", Outer::Inner);
TB_THUNK(tb_get_Outer_Inner_value, "Inner.value(self) -> int", nullptr) {
  auto* self = call.in<tb::Self<const Outer::Inner>>(0);
  int result = self->value;
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_set_Outer_Inner_value, "Inner.value(self, value: int) -> None", nullptr) {
  auto* self = call.in<tb::Self<Outer::Inner>>(0);
  int value = call.in<tb::Int<int>>(1);
  self->value = value;
}

TB_THUNK(tb_new_Outer_Inner, "Inner(self) -> Outer.Inner", nullptr) {
  tb::begin_construction(call, tb::bound<Outer::Inner>);
  Outer::Inner* result = new tb::Id<Outer::Inner>();
  call.out<tb::Owned<Outer::Inner, tb::kNew>>(result);
}

TB_THUNK(tb_destroy_Outer, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Outer>>(0);
  delete self;
}

TB_THUNK(tb_copy_Outer, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Outer>>(0);
  call.out<tb::Value<struct Outer>>(*self);
}

TB_THUNK(tb_destroy_Outer_Derived, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<Outer::Derived>>(0);
  delete self;
}

TB_THUNK(tb_copy_Outer_Derived, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const Outer::Derived>>(0);
  call.out<tb::Value<Outer::Derived>>(*self);
}

TB_THUNK(tb_destroy_Outer_Inner, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<Outer::Inner>>(0);
  delete self;
}

TB_THUNK(tb_copy_Outer_Inner, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const Outer::Inner>>(0);
  call.out<tb::Value<Outer::Inner>>(*self);
}

extern "C" tb::Function tb_destroy_Outer;
extern "C" tb::Function tb_copy_Outer;
namespace tb_class_Outer_parts {
using T = struct Outer;
extern "C" {
tb::Class tb_class_Outer{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, nullptr,
    &tb_destroy_Outer, &tb_destroy_Outer, &tb_copy_Outer, nullptr, nullptr, nullptr};
}
}

extern "C" tb::Function tb_destroy_Outer_Derived;
extern "C" tb::Function tb_copy_Outer_Derived;
namespace tb_class_Outer_Derived_parts {
using T = Outer::Derived;
const tb::Base bases[] = {
    {&tb::bound<struct Outer>, tb::upcast<T, struct Outer>, tb::downcast<T, struct Outer>, 1},
    {}};
extern "C" {
tb::Class tb_class_Outer_Derived{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), bases, nullptr,
    &tb_destroy_Outer_Derived, &tb_destroy_Outer_Derived, &tb_copy_Outer_Derived, nullptr, nullptr, nullptr};
}
}

extern "C" tb::Function tb_destroy_Outer_Inner;
extern "C" tb::Function tb_copy_Outer_Inner;
namespace tb_class_Outer_Inner_parts {
using T = Outer::Inner;
const tb::Field fields[] = {{"value", offsetof(T, value)}, {}};
extern "C" {
tb::Class tb_class_Outer_Inner{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, fields,
    &tb_destroy_Outer_Inner, &tb_destroy_Outer_Inner, &tb_copy_Outer_Inner, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_new_Outer;
extern tb_function tb_new_Outer_Derived;
extern tb_function tb_get_Outer_Inner_value;
extern tb_function tb_set_Outer_Inner_value;
extern tb_function tb_new_Outer_Inner;
extern tb_function tb_destroy_Outer;
extern tb_function tb_copy_Outer;
extern tb_function tb_destroy_Outer_Derived;
extern tb_function tb_copy_Outer_Derived;
extern tb_function tb_destroy_Outer_Inner;
extern tb_function tb_copy_Outer_Inner;
extern tb_class tb_class_Outer;
extern tb_class tb_class_Outer_Derived;
extern tb_class tb_class_Outer_Inner;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Outer,
    &tb_class_Outer_Derived,
    &tb_class_Outer_Inner,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Outer() tb_describe(&tb_class_Outer)
#define class_Outer_Derived() tb_describe(&tb_class_Outer_Derived)
#define class_Outer_Inner() tb_describe(&tb_class_Outer_Inner)
#define new_Outer(a0) tb_call(&tb_new_Outer, (const tb_object[]){a0})
#define new_Outer_Derived(a0) tb_call(&tb_new_Outer_Derived, (const tb_object[]){a0})
#define get_Outer_Inner_value(a0) tb_call(&tb_get_Outer_Inner_value, (const tb_object[]){a0})
#define set_Outer_Inner_value(a0, a1) tb_call(&tb_set_Outer_Inner_value, (const tb_object[]){a0, a1})
#define new_Outer_Inner(a0) tb_call(&tb_new_Outer_Inner, (const tb_object[]){a0})
