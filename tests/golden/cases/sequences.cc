TB_BOUND("Row", "lib._sequences", "Row", struct Row);
TB_THUNK(tb_call_Row_size, "Row.size(self) -> int", nullptr) {
  auto* self = call.in<tb::Self<const struct Row>>(0);
  call.unlock();
  int result = self->size();
  call.lock();
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_call_Row_getitem, "Row.__getitem__(self, index: int) -> int", nullptr) {
  auto* self = call.in<tb::Self<struct Row>>(0);
  int index = call.in<tb::Int<int>>(1);
  call.unlock();
  tb::check_bounds("index", index, self->size());
  int& result = self->operator[](index);
  call.lock();
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_call_Row_begin, "Row.begin(self) -> Pointer | None", nullptr) {
  auto* self = call.in<tb::Self<const struct Row>>(0);
  call.unlock();
  const int* result = self->begin();
  call.lock();
  call.borrow_from(0);
  call.out<tb::Raw<const int*>>(result);
}

TB_THUNK(tb_call_Row_end, "Row.end(self) -> Pointer | None", nullptr) {
  auto* self = call.in<tb::Self<const struct Row>>(0);
  call.unlock();
  const int* result = self->end();
  call.lock();
  call.borrow_from(0);
  call.out<tb::Raw<const int*>>(result);
}

TB_THUNK(tb_new_Row, "Row(self) -> Row", nullptr) {
  tb::begin_construction(call, tb::bound<struct Row>);
  struct Row* result = new tb::Id<struct Row>();
  call.out<tb::Owned<struct Row, tb::kNew>>(result);
}

TB_THUNK(tb_iterate_Row_iter, "Row.__iter__(self) -> list[int]", nullptr) {
  auto* self = call.in<tb::Self<const struct Row>>(0);
  auto&& result = *self;
  call.out<tb::Range<tb::Int<int>>>(result);
}

TB_THUNK(tb_assign_Row_setitem, "Row.__setitem__(self, index: int, item: int) -> None", nullptr) {
  auto* self = call.in<tb::Self<struct Row>>(0);
  int index = call.in<tb::Int<int>>(1);
  int item = call.in<tb::Int<int>>(2);
  tb::check_bounds("index", index, self->size());
  (*self)[index] = std::move(item);
}

TB_BOUND("Lookup", "lib._sequences", "Lookup", struct Lookup);
TB_THUNK(tb_call_Lookup_getitem, "Lookup.__getitem__(self, key: int) -> int", nullptr) {
  auto* self = call.in<tb::Self<const struct Lookup>>(0);
  int key = call.in<tb::Int<int>>(1);
  call.unlock();
  int result = self->operator[](key);
  call.lock();
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_new_Lookup, "Lookup(self) -> Lookup", nullptr) {
  tb::begin_construction(call, tb::bound<struct Lookup>);
  struct Lookup* result = new tb::Id<struct Lookup>();
  call.out<tb::Owned<struct Lookup, tb::kNew>>(result);
}

TB_THUNK(tb_destroy_Row, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Row>>(0);
  delete self;
}

TB_THUNK(tb_copy_Row, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Row>>(0);
  call.out<tb::Value<struct Row>>(*self);
}

TB_THUNK(tb_destroy_Lookup, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Lookup>>(0);
  delete self;
}

TB_THUNK(tb_copy_Lookup, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Lookup>>(0);
  call.out<tb::Value<struct Lookup>>(*self);
}

extern "C" tb::Function tb_destroy_Row;
extern "C" tb::Function tb_copy_Row;
namespace tb_class_Row_parts {
using T = struct Row;
extern "C" {
tb::Class tb_class_Row{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, nullptr,
    &tb_destroy_Row, &tb_destroy_Row, &tb_copy_Row, nullptr, nullptr, nullptr};
}
}

extern "C" tb::Function tb_destroy_Lookup;
extern "C" tb::Function tb_copy_Lookup;
namespace tb_class_Lookup_parts {
using T = struct Lookup;
extern "C" {
tb::Class tb_class_Lookup{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, nullptr,
    &tb_destroy_Lookup, &tb_destroy_Lookup, &tb_copy_Lookup, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_Row_size;
extern tb_function tb_call_Row_getitem;
extern tb_function tb_call_Row_begin;
extern tb_function tb_call_Row_end;
extern tb_function tb_new_Row;
extern tb_function tb_iterate_Row_iter;
extern tb_function tb_assign_Row_setitem;
extern tb_function tb_call_Lookup_getitem;
extern tb_function tb_new_Lookup;
extern tb_function tb_destroy_Row;
extern tb_function tb_copy_Row;
extern tb_function tb_destroy_Lookup;
extern tb_function tb_copy_Lookup;
extern tb_class tb_class_Row;
extern tb_class tb_class_Lookup;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Row,
    &tb_class_Lookup,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Row() tb_describe(&tb_class_Row)
#define class_Lookup() tb_describe(&tb_class_Lookup)
#define call_Row_size(a0) tb_call(&tb_call_Row_size, (const tb_object[]){a0})
#define call_Row_getitem(a0, a1) tb_call(&tb_call_Row_getitem, (const tb_object[]){a0, a1})
#define call_Row_begin(a0) tb_call(&tb_call_Row_begin, (const tb_object[]){a0})
#define call_Row_end(a0) tb_call(&tb_call_Row_end, (const tb_object[]){a0})
#define new_Row(a0) tb_call(&tb_new_Row, (const tb_object[]){a0})
#define iterate_Row_iter(a0) tb_call(&tb_iterate_Row_iter, (const tb_object[]){a0})
#define assign_Row_setitem(a0, a1, a2) tb_call(&tb_assign_Row_setitem, (const tb_object[]){a0, a1, a2})
#define call_Lookup_getitem(a0, a1) tb_call(&tb_call_Lookup_getitem, (const tb_object[]){a0, a1})
#define new_Lookup(a0) tb_call(&tb_new_Lookup, (const tb_object[]){a0})
