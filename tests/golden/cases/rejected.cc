TB_BOUND("Pair", "lib._rejected", "Pair", struct Pair);
TB_THUNK(tb_new_Pair, "Pair(self) -> Pair", nullptr) {
  tb::begin_construction(call, tb::bound<struct Pair>);
  call.unlock();
  struct Pair* result = new tb::Id<struct Pair>();
  call.lock();
  call.out<tb::Owned<struct Pair, tb::kNew>>(result);
}

static const tb::Matcher tb_call_Pair_kept_matchers[] = {tb::match_anything, tb::Int<int>::match};
TB_THUNK(tb_call_Pair_kept, "Pair.kept(self, arg0: int) -> int", tb_call_Pair_kept_matchers) {
  auto* self = call.in<tb::Self<struct Pair>>(0);
  int arg0 = call.in<tb::Int<int>>(1);
  call.unlock();
  int result = self->kept(arg0);
  call.lock();
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_call_Pair_missing, "Pair.missing(self) -> int", nullptr) {
  auto* self = call.in<tb::Self<struct Pair>>(0);
  call.unlock();
  int result = self->missing();
  call.lock();
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_get_Pair_first, "Pair.first(self) -> int", nullptr) {
  auto* self = call.in<tb::Self<const struct Pair>>(0);
  int result = self->first;
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_set_Pair_first, "Pair.first(self, value: int) -> None", nullptr) {
  auto* self = call.in<tb::Self<struct Pair>>(0);
  int value = call.in<tb::Int<int>>(1);
  self->first = value;
}

TB_BOUND("Lost", "lib._rejected", "Lost", struct Lost);
TB_THUNK(tb_new_Lost, "Lost(self) -> Lost", nullptr) {
  tb::begin_construction(call, tb::bound<struct Lost>);
  struct Lost* result = new tb::Id<struct Lost>();
  call.out<tb::Owned<struct Lost, tb::kNew>>(result);
}

TB_THUNK(tb_destroy_Pair, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Pair>>(0);
  delete self;
}

TB_THUNK(tb_copy_Pair, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Pair>>(0);
  call.out<tb::Value<struct Pair>>(*self);
}

TB_THUNK(tb_destroy_Lost, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Lost>>(0);
  delete self;
}

TB_THUNK(tb_copy_Lost, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Lost>>(0);
  call.out<tb::Value<struct Lost>>(*self);
}

extern "C" tb::Function tb_destroy_Pair;
extern "C" tb::Function tb_copy_Pair;
namespace tb_class_Pair_parts {
using T = struct Pair;
extern "C" {
tb::Class tb_class_Pair{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, nullptr,
    &tb_destroy_Pair, &tb_destroy_Pair, &tb_copy_Pair, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_new_Pair;
extern tb_function tb_call_Pair_kept;
extern tb_function tb_call_Pair_missing;
extern tb_function tb_get_Pair_first;
extern tb_function tb_set_Pair_first;
extern tb_function tb_new_Lost;
extern tb_function tb_destroy_Pair;
extern tb_function tb_copy_Pair;
extern tb_function tb_destroy_Lost;
extern tb_function tb_copy_Lost;
extern tb_class tb_class_Pair;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Pair,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Pair() tb_describe(&tb_class_Pair)
#define get_Pair_first(a0) tb_call(&tb_get_Pair_first, (const tb_object[]){a0})
#define set_Pair_first(a0, a1) tb_call(&tb_set_Pair_first, (const tb_object[]){a0, a1})
#define new_Pair(a0) tb_call(&tb_new_Pair, (const tb_object[]){a0})
#define call_Pair_kept(a0, a1) tb_call(&tb_call_Pair_kept, (const tb_object[]){a0, a1})
#define call_Pair_missing(a0) tb_call(&tb_call_Pair_missing, (const tb_object[]){a0})
#define new_Lost(a0) tb_call(&tb_new_Lost, (const tb_object[]){a0})
