TB_BOUND("Thing", "lib._comments", "Thing", struct Thing);
static const tb::Matcher tb_new_Thing_matchers[] = {tb::match_anything};
TB_THUNK(tb_new_Thing, "Thing(self) -> Thing", tb_new_Thing_matchers) {
  tb::begin_construction(call, tb::bound<struct Thing>);
  call.unlock();
  struct Thing* result = new tb::Id<struct Thing>();
  call.lock();
  call.out<tb::Owned<struct Thing, tb::kNew>>(result);
}

struct tb_subclass_Thing final : tb::Subclass, tb::Id<struct Thing> {
  using tb_base = struct Thing;
  template <class... Args> explicit tb_subclass_Thing(Args&&... args) : tb_base(std::forward<Args>(args)...) {}
  void tb_adopt(tb::Call& call) {
    tb::adopt_subclass(call, this, static_cast<tb_base*>(this), {});
  }
};
static const tb::Matcher tb_new_subclass_Thing_matchers[] = {tb::match_anything};
TB_THUNK(tb_new_subclass_Thing, "Thing(self) -> Thing", tb_new_subclass_Thing_matchers) {
  tb::begin_subclass(call, tb::bound<struct Thing>);
  call.unlock();
  struct Thing* result = new tb_subclass_Thing();
  call.lock();
  static_cast<tb_subclass_Thing*>(result)->tb_adopt(call);
}

TB_THUNK(tb_call_old, "old() -> None", nullptr) {
  call.unlock();
  (::old)();
  call.lock();
}

TB_THUNK(tb_call_fetch, "fetch() -> Thing | None", nullptr) {
  call.unlock();
  struct Thing* result = (::fetch)();
  call.lock();
  call.out<tb::Owned<struct Thing>>(result);
}

TB_THUNK(tb_destroy_Thing, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Thing>>(0);
  call.unlock();
  delete self;
  call.lock();
}

TB_THUNK(tb_copy_Thing, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Thing>>(0);
  call.out<tb::Value<struct Thing>>(*self);
}

extern "C" tb::Function tb_destroy_Thing;
extern "C" tb::Function tb_copy_Thing;
namespace tb_class_Thing_parts {
using T = struct Thing;
extern "C" {
tb::Class tb_class_Thing{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, nullptr,
    &tb_destroy_Thing, &tb_destroy_Thing, &tb_copy_Thing, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_new_Thing;
extern tb_function tb_new_subclass_Thing;
extern tb_function tb_call_old;
extern tb_function tb_call_fetch;
extern tb_function tb_destroy_Thing;
extern tb_function tb_copy_Thing;
extern tb_class tb_class_Thing;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Thing,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Thing() tb_describe(&tb_class_Thing)
#define new_Thing(a0) tb_call(tb_is_subclass(a0) ? &tb_new_subclass_Thing : &tb_new_Thing, (const tb_object[]){a0})
#define call_old() tb_call(&tb_call_old, (const tb_object[]){0})
#define call_fetch() tb_call(&tb_call_fetch, (const tb_object[]){0})
