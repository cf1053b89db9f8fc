TB_BOUND("Counter", "lib._methods", "Counter", class Counter);
TB_THUNK(tb_new_Counter, "Counter(self, start: int = 0) -> Counter", nullptr) {
  tb::begin_construction(call, tb::bound<class Counter>);
  int start = call.in<tb::Int<int>>(1);
  call.unlock();
  class Counter* result = new tb::Id<class Counter>(start);
  call.lock();
  call.out<tb::Owned<class Counter, tb::kNew>>(result);
}

TB_THUNK(tb_call_Counter_value, "Counter.value(self) -> int", nullptr) {
  auto* self = call.in<tb::Self<const class Counter>>(0);
  call.unlock();
  int result = self->value();
  call.lock();
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_call_Counter_add, "Counter.add(self, step: int) -> None", nullptr) {
  auto* self = call.in<tb::Self<class Counter>>(0);
  int step = call.in<tb::Int<int>>(1);
  call.unlock();
  self->add(step);
  call.lock();
}

TB_THUNK(tb_call_Counter_zero, "Counter.zero() -> Counter", nullptr) {
  call.unlock();
  class Counter result = (tb::Id<class Counter>::zero)();
  call.lock();
  call.out<tb::Value<class Counter>>(std::move(result));
}

TB_THUNK(tb_get_Counter_made, "Counter.made() -> int", nullptr) {
  int result = ::Counter::made;
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_set_Counter_made, "Counter.made(value: int) -> None", nullptr) {
  int value = call.in<tb::Int<int>>(0);
  ::Counter::made = value;
}

TB_THUNK(tb_destroy_Counter, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<class Counter>>(0);
  delete self;
}

TB_THUNK(tb_copy_Counter, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const class Counter>>(0);
  call.out<tb::Value<class Counter>>(*self);
}

extern "C" tb::Function tb_destroy_Counter;
extern "C" tb::Function tb_copy_Counter;
namespace tb_class_Counter_parts {
using T = class Counter;
extern "C" {
tb::Class tb_class_Counter{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, nullptr,
    &tb_destroy_Counter, &tb_destroy_Counter, &tb_copy_Counter, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_new_Counter;
extern tb_function tb_call_Counter_value;
extern tb_function tb_call_Counter_add;
extern tb_function tb_call_Counter_zero;
extern tb_function tb_get_Counter_made;
extern tb_function tb_set_Counter_made;
extern tb_function tb_destroy_Counter;
extern tb_function tb_copy_Counter;
extern tb_class tb_class_Counter;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Counter,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Counter() tb_describe(&tb_class_Counter)
#define get_Counter_made() tb_call(&tb_get_Counter_made, (const tb_object[]){0})
#define set_Counter_made(a0) tb_call(&tb_set_Counter_made, (const tb_object[]){a0})
#define new_Counter(a0, a1) tb_call(&tb_new_Counter, (const tb_object[]){a0, a1})
#define call_Counter_value(a0) tb_call(&tb_call_Counter_value, (const tb_object[]){a0})
#define call_Counter_add(a0, a1) tb_call(&tb_call_Counter_add, (const tb_object[]){a0, a1})
#define call_Counter_zero() tb_call(&tb_call_Counter_zero, (const tb_object[]){0})
