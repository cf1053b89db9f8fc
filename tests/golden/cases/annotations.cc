TB_BOUND("Item", "lib._annotations", "Item", struct Item);
TB_THUNK(tb_new_Item, "Item(self) -> Item", nullptr) {
  tb::begin_construction(call, tb::bound<struct Item>);
  call.unlock();
  struct Item* result = new tb::Id<struct Item>();
  call.lock();
  call.out<tb::Owned<struct Item, tb::kNew>>(result);
}

TB_THUNK(tb_call_item, "item() -> Item | None", nullptr) {
  call.unlock();
  struct Item* result = (::item)();
  call.lock();
  call.out<tb::Owned<struct Item>>(result);
}

TB_THUNK(tb_call_weigh, "weigh(item: Item | None) -> int", nullptr) {
  const struct Item* item = call.in<tb::Nullable<tb::Ptr<const struct Item>>>(0);
  call.unlock();
  int result = (::weigh)(item);
  call.lock();
  call.out<tb::Int<int>>(result);
}

static const tb::Matcher tb_call_fill_matchers[] = {tb::Array<int, tb::Int<int>>::match, tb::last_resort<tb::Int<int>::match>};
TB_THUNK(tb_call_fill, "fill(target: Sequence[int] | Buffer, k: int) -> None", tb_call_fill_matchers) {
  auto tb_target = call.in<tb::Array<int, tb::Int<int>>>(0);
  auto target = (int*)tb_target.data;
  int k = call.in<tb::Int<int>>(1);
  if (target) call.select(0), tb::check_size(call, tb_target.size, (k), false);
  call.unlock();
  (::fill)(target, k);
  call.lock();
}

static const tb::Matcher tb_call_fill__2_matchers[] = {tb::Int<int>::match, tb::Int<int>::match};
TB_THUNK(tb_call_fill__2, "fill(k: int, *, target: int = ...) -> int", tb_call_fill__2_matchers) {
  int k = call.in<tb::Int<int>>(0);
  int tb_target = call.given(1) ? call.in<tb::Int<int>>(1) : tb::Id<int>{};
  tb::Probe tb_target_probe(false);
  auto* target = tb_target_probe.place(tb_target);
  call.unlock();
  (::fill)(target, k);
  call.lock();
  tb_target_probe.check("target");
  call.out<tb::Int<int>>(*target);
}

static const tb::Matcher tb_call_fill__3_matchers[] = {tb::last_resort<tb::Array<int, tb::Int<int>>::match>};
TB_THUNK(tb_call_fill__3, "fill(target: Sequence[int] | Buffer) -> None", tb_call_fill__3_matchers) {
  auto tb_target = call.in<tb::Array<int, tb::Int<int>>>(0);
  auto target = (int*)tb_target.data;
  int k = tb::narrow<int>(tb_target.size);
  call.unlock();
  (::fill)(target, k);
  call.lock();
}

TB_THUNK(tb_destroy_Item, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Item>>(0);
  call.unlock();
  delete self;
  call.lock();
}

TB_THUNK(tb_copy_Item, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Item>>(0);
  call.out<tb::Value<struct Item>>(*self);
}

extern "C" tb::Function tb_destroy_Item;
extern "C" tb::Function tb_copy_Item;
namespace tb_class_Item_parts {
using T = struct Item;
extern "C" {
tb::Class tb_class_Item{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, nullptr,
    &tb_destroy_Item, &tb_destroy_Item, &tb_copy_Item, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_new_Item;
extern tb_function tb_call_item;
extern tb_function tb_call_weigh;
extern tb_function tb_call_fill;
extern tb_function tb_call_fill__2;
extern tb_function tb_call_fill__3;
extern tb_function tb_destroy_Item;
extern tb_function tb_copy_Item;
extern tb_class tb_class_Item;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Item,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Item() tb_describe(&tb_class_Item)
#define new_Item(a0) tb_call(&tb_new_Item, (const tb_object[]){a0})
#define call_item() tb_call(&tb_call_item, (const tb_object[]){0})
#define call_weigh(a0) tb_call(&tb_call_weigh, (const tb_object[]){a0})
#define choose_fill_of_3(args, kwargs) tb_choose((tb_function* const[]){&tb_call_fill, &tb_call_fill__2, &tb_call_fill__3, 0}, args, kwargs, 2)
