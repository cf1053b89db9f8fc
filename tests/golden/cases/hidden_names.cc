TB_BOUND("list", "lib._hidden_names", "list", struct list);
TB_THUNK(tb_get_list_size, "list.size(self) -> int", nullptr) {
  auto* self = call.in<tb::Self<const struct list>>(0);
  int result = self->size;
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_set_list_size, "list.size(self, value: int) -> None", nullptr) {
  auto* self = call.in<tb::Self<struct list>>(0);
  int value = call.in<tb::Int<int>>(1);
  self->size = value;
}

TB_THUNK(tb_new_list, "list(self) -> list", nullptr) {
  tb::begin_construction(call, tb::bound<struct list>);
  struct list* result = new tb::Id<struct list>();
  call.out<tb::Owned<struct list, tb::kNew>>(result);
}

TB_BOUND("Holder", "lib._hidden_names", "Holder", struct Holder);
TB_THUNK(tb_call_Holder_list_of, "Holder.list_of(self) -> list", nullptr) {
  auto* self = call.in<tb::Self<struct Holder>>(0);
  call.unlock();
  struct list result = self->list_of();
  call.lock();
  call.out<tb::Value<struct list>>(std::move(result));
}

TB_THUNK(tb_call_Holder_str, "Holder.str(self, self_: str | bytes) -> int", nullptr) {
  auto* self = call.in<tb::Self<struct Holder>>(0);
  const char* self_ = call.in<tb::CString<>>(1);
  call.unlock();
  int result = self->str(self_);
  call.lock();
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_call_Holder_Holder, "Holder.Holder_(self) -> str | None", nullptr) {
  auto* self = call.in<tb::Self<struct Holder>>(0);
  call.unlock();
  const char* result = self->Holder_();
  call.lock();
  call.out<tb::CString<>>(result);
}

TB_THUNK(tb_call_Holder_float, "Holder.float_(self) -> float", nullptr) {
  auto* self = call.in<tb::Self<struct Holder>>(0);
  call.unlock();
  float result = self->float_();
  call.lock();
  call.out<tb::Float<float>>(result);
}

TB_THUNK(tb_get_Holder_tuple, "Holder.tuple(self) -> int", nullptr) {
  auto* self = call.in<tb::Self<const struct Holder>>(0);
  int result = self->tuple;
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_set_Holder_tuple, "Holder.tuple(self, value: int) -> None", nullptr) {
  auto* self = call.in<tb::Self<struct Holder>>(0);
  int value = call.in<tb::Int<int>>(1);
  self->tuple = value;
}

TB_THUNK(tb_new_Holder, "Holder(self) -> Holder", nullptr) {
  tb::begin_construction(call, tb::bound<struct Holder>);
  struct Holder* result = new tb::Id<struct Holder>();
  call.out<tb::Owned<struct Holder, tb::kNew>>(result);
}

TB_THUNK(tb_destroy_list, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct list>>(0);
  delete self;
}

TB_THUNK(tb_copy_list, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct list>>(0);
  call.out<tb::Value<struct list>>(*self);
}

TB_THUNK(tb_destroy_Holder, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Holder>>(0);
  delete self;
}

TB_THUNK(tb_copy_Holder, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Holder>>(0);
  call.out<tb::Value<struct Holder>>(*self);
}

extern "C" tb::Function tb_destroy_list;
extern "C" tb::Function tb_copy_list;
namespace tb_class_list_parts {
using T = struct list;
const tb::Field fields[] = {{"size", offsetof(T, size)}, {}};
extern "C" {
tb::Class tb_class_list{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, fields,
    &tb_destroy_list, &tb_destroy_list, &tb_copy_list, nullptr, nullptr, nullptr};
}
}

extern "C" tb::Function tb_destroy_Holder;
extern "C" tb::Function tb_copy_Holder;
namespace tb_class_Holder_parts {
using T = struct Holder;
const tb::Field fields[] = {{"tuple", offsetof(T, tuple)}, {}};
extern "C" {
tb::Class tb_class_Holder{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, fields,
    &tb_destroy_Holder, &tb_destroy_Holder, &tb_copy_Holder, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_get_list_size;
extern tb_function tb_set_list_size;
extern tb_function tb_new_list;
extern tb_function tb_call_Holder_list_of;
extern tb_function tb_call_Holder_str;
extern tb_function tb_call_Holder_Holder;
extern tb_function tb_call_Holder_float;
extern tb_function tb_get_Holder_tuple;
extern tb_function tb_set_Holder_tuple;
extern tb_function tb_new_Holder;
extern tb_function tb_destroy_list;
extern tb_function tb_copy_list;
extern tb_function tb_destroy_Holder;
extern tb_function tb_copy_Holder;
extern tb_class tb_class_list;
extern tb_class tb_class_Holder;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_list,
    &tb_class_Holder,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_list() tb_describe(&tb_class_list)
#define class_Holder() tb_describe(&tb_class_Holder)
#define get_list_size(a0) tb_call(&tb_get_list_size, (const tb_object[]){a0})
#define set_list_size(a0, a1) tb_call(&tb_set_list_size, (const tb_object[]){a0, a1})
#define new_list(a0) tb_call(&tb_new_list, (const tb_object[]){a0})
#define get_Holder_tuple(a0) tb_call(&tb_get_Holder_tuple, (const tb_object[]){a0})
#define set_Holder_tuple(a0, a1) tb_call(&tb_set_Holder_tuple, (const tb_object[]){a0, a1})
#define call_Holder_list_of(a0) tb_call(&tb_call_Holder_list_of, (const tb_object[]){a0})
#define call_Holder_str(a0, a1) tb_call(&tb_call_Holder_str, (const tb_object[]){a0, a1})
#define call_Holder_Holder(a0) tb_call(&tb_call_Holder_Holder, (const tb_object[]){a0})
#define call_Holder_float(a0) tb_call(&tb_call_Holder_float, (const tb_object[]){a0})
#define new_Holder(a0) tb_call(&tb_new_Holder, (const tb_object[]){a0})
