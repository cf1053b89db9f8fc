TB_BOUND("Money", "lib._operators", "Money", struct Money);
static const tb::Matcher tb_call_Money_add_matchers[] = {tb::match_anything, tb::Ref<const struct Money>::match};
TB_THUNK(tb_call_Money_add, "Money.__add__(self, other: Money) -> Money", tb_call_Money_add_matchers) {
  auto* self = call.in<tb::Self<const struct Money>>(0);
  const struct Money& other = call.in<tb::Ref<const struct Money>>(1);
  call.unlock();
  struct Money result = self->operator+(other);
  call.lock();
  call.out<tb::Value<struct Money>>(std::move(result));
}

static const tb::Matcher tb_call_Money_iadd_matchers[] = {tb::match_anything, tb::Ref<const struct Money>::match};
TB_THUNK(tb_call_Money_iadd, "Money.__iadd__(self, other: Money) -> Self", tb_call_Money_iadd_matchers) {
  auto* self = call.in<tb::Self<struct Money>>(0);
  const struct Money& other = call.in<tb::Ref<const struct Money>>(1);
  call.unlock();
  self->operator+=(other);
  call.lock();
  call.give(Py_NewRef(call.argument(0)));
}

TB_THUNK(tb_call_Money_neg, "Money.__neg__(self) -> Money", nullptr) {
  auto* self = call.in<tb::Self<const struct Money>>(0);
  call.unlock();
  struct Money result = self->operator-();
  call.lock();
  call.out<tb::Value<struct Money>>(std::move(result));
}

static const tb::Matcher tb_call_Money_eq_matchers[] = {tb::match_anything, tb::Ref<const struct Money>::match};
TB_THUNK(tb_call_Money_eq, "Money.__eq__(self, other: Money) -> bool", tb_call_Money_eq_matchers) {
  auto* self = call.in<tb::Self<const struct Money>>(0);
  const struct Money& other = call.in<tb::Ref<const struct Money>>(1);
  call.unlock();
  bool result = self->operator==(other);
  call.lock();
  call.out<tb::Bool>(result);
}

TB_THUNK(tb_call_Money_bool, "Money.__bool__(self) -> bool", nullptr) {
  auto* self = call.in<tb::Self<const struct Money>>(0);
  call.unlock();
  bool result = self->operator bool();
  call.lock();
  call.out<tb::Bool>(result);
}

TB_THUNK(tb_new_Money, "Money(self) -> Money", nullptr) {
  tb::begin_construction(call, tb::bound<struct Money>);
  struct Money* result = new tb::Id<struct Money>();
  call.out<tb::Owned<struct Money, tb::kNew>>(result);
}

static const tb::Matcher tb_call_Money_rmul_matchers[] = {tb::Int<int>::match, tb::Ref<const struct Money>::match};
TB_THUNK(tb_call_Money_rmul, "Money.__rmul__(times: int, money: Money) -> Money", tb_call_Money_rmul_matchers) {
  int times = call.in<tb::Int<int>>(0);
  const struct Money& money = call.in<tb::Ref<const struct Money>>(1);
  call.unlock();
  struct Money result = (::operator*)(times, money);
  call.lock();
  call.out<tb::Value<struct Money>>(std::move(result));
}

TB_THUNK(tb_destroy_Money, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Money>>(0);
  delete self;
}

TB_THUNK(tb_copy_Money, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Money>>(0);
  call.out<tb::Value<struct Money>>(*self);
}

extern "C" tb::Function tb_destroy_Money;
extern "C" tb::Function tb_copy_Money;
namespace tb_class_Money_parts {
using T = struct Money;
extern "C" {
tb::Class tb_class_Money{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, nullptr,
    &tb_destroy_Money, &tb_destroy_Money, &tb_copy_Money, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_Money_add;
extern tb_function tb_call_Money_iadd;
extern tb_function tb_call_Money_neg;
extern tb_function tb_call_Money_eq;
extern tb_function tb_call_Money_bool;
extern tb_function tb_new_Money;
extern tb_function tb_call_Money_rmul;
extern tb_function tb_destroy_Money;
extern tb_function tb_copy_Money;
extern tb_class tb_class_Money;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Money,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Money() tb_describe(&tb_class_Money)
#define choose_Money_add_of_1(args, kwargs) tb_choose((tb_function* const[]){&tb_call_Money_add, 0}, args, kwargs, 1)
#define choose_Money_iadd_of_1(args, kwargs) tb_choose((tb_function* const[]){&tb_call_Money_iadd, 0}, args, kwargs, 1)
#define call_Money_neg(a0) tb_call(&tb_call_Money_neg, (const tb_object[]){a0})
#define choose_Money_eq_of_1(args, kwargs) tb_choose((tb_function* const[]){&tb_call_Money_eq, 0}, args, kwargs, 1)
#define call_Money_bool(a0) tb_call(&tb_call_Money_bool, (const tb_object[]){a0})
#define new_Money(a0) tb_call(&tb_new_Money, (const tb_object[]){a0})
#define choose_Money_rmul_of_1(args, kwargs) tb_choose((tb_function* const[]){&tb_call_Money_rmul, 0}, args, kwargs, 1)
