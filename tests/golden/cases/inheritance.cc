TB_BOUND("Base", "lib._inheritance", "Base", struct Base);
TB_THUNK(tb_get_Base_base, "Base.base(self) -> int", nullptr) {
  auto* self = call.in<tb::Self<const struct Base>>(0);
  int result = self->base;
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_set_Base_base, "Base.base(self, value: int) -> None", nullptr) {
  auto* self = call.in<tb::Self<struct Base>>(0);
  int value = call.in<tb::Int<int>>(1);
  self->base = value;
}

static const tb::Matcher tb_new_Base_matchers[] = {tb::match_anything};
TB_THUNK(tb_new_Base, "Base(self) -> Base", tb_new_Base_matchers) {
  tb::begin_construction(call, tb::bound<struct Base>);
  call.unlock();
  struct Base* result = new tb::Id<struct Base>();
  call.lock();
  call.out<tb::Owned<struct Base, tb::kNew>>(result);
}

struct tb_subclass_Base final : tb::Subclass, tb::Id<struct Base> {
  using tb_base = struct Base;
  template <class... Args> explicit tb_subclass_Base(Args&&... args) : tb_base(std::forward<Args>(args)...) {}
  void tb_adopt(tb::Call& call) {
    tb::adopt_subclass(call, this, static_cast<tb_base*>(this), {});
  }
};
static const tb::Matcher tb_new_subclass_Base_matchers[] = {tb::match_anything};
TB_THUNK(tb_new_subclass_Base, "Base(self) -> Base", tb_new_subclass_Base_matchers) {
  tb::begin_subclass(call, tb::bound<struct Base>);
  call.unlock();
  struct Base* result = new tb_subclass_Base();
  call.lock();
  static_cast<tb_subclass_Base*>(result)->tb_adopt(call);
}

TB_BOUND("Left", "lib._inheritance", "Left", struct Left);
static const tb::Matcher tb_new_Left_matchers[] = {tb::match_anything};
TB_THUNK(tb_new_Left, "Left(self) -> Left", tb_new_Left_matchers) {
  tb::begin_construction(call, tb::bound<struct Left>);
  call.unlock();
  struct Left* result = new tb::Id<struct Left>();
  call.lock();
  call.out<tb::Owned<struct Left, tb::kNew>>(result);
}

struct tb_subclass_Left final : tb::Subclass, tb::Id<struct Left> {
  using tb_base = struct Left;
  template <class... Args> explicit tb_subclass_Left(Args&&... args) : tb_base(std::forward<Args>(args)...) {}
  void tb_adopt(tb::Call& call) {
    tb::adopt_subclass(call, this, static_cast<tb_base*>(this), {});
  }
};
static const tb::Matcher tb_new_subclass_Left_matchers[] = {tb::match_anything};
TB_THUNK(tb_new_subclass_Left, "Left(self) -> Left", tb_new_subclass_Left_matchers) {
  tb::begin_subclass(call, tb::bound<struct Left>);
  call.unlock();
  struct Left* result = new tb_subclass_Left();
  call.lock();
  static_cast<tb_subclass_Left*>(result)->tb_adopt(call);
}

TB_BOUND("Right", "lib._inheritance", "Right", struct Right);
static const tb::Matcher tb_new_Right_matchers[] = {tb::match_anything};
TB_THUNK(tb_new_Right, "Right(self) -> Right", tb_new_Right_matchers) {
  tb::begin_construction(call, tb::bound<struct Right>);
  call.unlock();
  struct Right* result = new tb::Id<struct Right>();
  call.lock();
  call.out<tb::Owned<struct Right, tb::kNew>>(result);
}

struct tb_subclass_Right final : tb::Subclass, tb::Id<struct Right> {
  using tb_base = struct Right;
  template <class... Args> explicit tb_subclass_Right(Args&&... args) : tb_base(std::forward<Args>(args)...) {}
  void tb_adopt(tb::Call& call) {
    tb::adopt_subclass(call, this, static_cast<tb_base*>(this), {});
  }
};
static const tb::Matcher tb_new_subclass_Right_matchers[] = {tb::match_anything};
TB_THUNK(tb_new_subclass_Right, "Right(self) -> Right", tb_new_subclass_Right_matchers) {
  tb::begin_subclass(call, tb::bound<struct Right>);
  call.unlock();
  struct Right* result = new tb_subclass_Right();
  call.lock();
  static_cast<tb_subclass_Right*>(result)->tb_adopt(call);
}

TB_BOUND("Both", "lib._inheritance", "Both", struct Both);
static const tb::Matcher tb_new_Both_matchers[] = {tb::match_anything};
TB_THUNK(tb_new_Both, "Both(self) -> Both", tb_new_Both_matchers) {
  tb::begin_construction(call, tb::bound<struct Both>);
  call.unlock();
  struct Both* result = new tb::Id<struct Both>();
  call.lock();
  call.out<tb::Owned<struct Both, tb::kNew>>(result);
}

struct tb_subclass_Both final : tb::Subclass, tb::Id<struct Both> {
  using tb_base = struct Both;
  template <class... Args> explicit tb_subclass_Both(Args&&... args) : tb_base(std::forward<Args>(args)...) {}
  void tb_adopt(tb::Call& call) {
    tb::adopt_subclass(call, this, static_cast<tb_base*>(this), {});
  }
};
static const tb::Matcher tb_new_subclass_Both_matchers[] = {tb::match_anything};
TB_THUNK(tb_new_subclass_Both, "Both(self) -> Both", tb_new_subclass_Both_matchers) {
  tb::begin_subclass(call, tb::bound<struct Both>);
  call.unlock();
  struct Both* result = new tb_subclass_Both();
  call.lock();
  static_cast<tb_subclass_Both*>(result)->tb_adopt(call);
}

TB_THUNK(tb_destroy_Base, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Base>>(0);
  call.unlock();
  delete self;
  call.lock();
}

TB_THUNK(tb_copy_Base, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Base>>(0);
  call.out<tb::Value<struct Base>>(*self);
}

TB_THUNK(tb_destroy_Left, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Left>>(0);
  call.unlock();
  delete self;
  call.lock();
}

TB_THUNK(tb_copy_Left, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Left>>(0);
  call.out<tb::Value<struct Left>>(*self);
}

TB_THUNK(tb_destroy_Right, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Right>>(0);
  call.unlock();
  delete self;
  call.lock();
}

TB_THUNK(tb_copy_Right, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Right>>(0);
  call.out<tb::Value<struct Right>>(*self);
}

TB_THUNK(tb_destroy_Both, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Both>>(0);
  call.unlock();
  delete self;
  call.lock();
}

TB_THUNK(tb_copy_Both, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Both>>(0);
  call.out<tb::Value<struct Both>>(*self);
}

extern "C" tb::Function tb_destroy_Base;
extern "C" tb::Function tb_copy_Base;
namespace tb_class_Base_parts {
using T = struct Base;
const tb::Field fields[] = {{"base", offsetof(T, base)}, {}};
extern "C" {
tb::Class tb_class_Base{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, fields,
    &tb_destroy_Base, &tb_destroy_Base, &tb_copy_Base, nullptr, nullptr, nullptr};
}
}

extern "C" tb::Function tb_destroy_Left;
extern "C" tb::Function tb_copy_Left;
namespace tb_class_Left_parts {
using T = struct Left;
const tb::Base bases[] = {
    {&tb::bound<struct Base>, tb::upcast<T, struct Base>, nullptr, 1},
    {}};
extern "C" {
tb::Class tb_class_Left{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), bases, nullptr,
    &tb_destroy_Left, &tb_destroy_Left, &tb_copy_Left, nullptr, nullptr, nullptr};
}
}

extern "C" tb::Function tb_destroy_Right;
extern "C" tb::Function tb_copy_Right;
namespace tb_class_Right_parts {
using T = struct Right;
const tb::Base bases[] = {
    {&tb::bound<struct Base>, tb::upcast<T, struct Base>, nullptr, 1},
    {}};
extern "C" {
tb::Class tb_class_Right{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), bases, nullptr,
    &tb_destroy_Right, &tb_destroy_Right, &tb_copy_Right, nullptr, nullptr, nullptr};
}
}

extern "C" tb::Function tb_destroy_Both;
extern "C" tb::Function tb_copy_Both;
namespace tb_class_Both_parts {
using T = struct Both;
const tb::Base bases[] = {
    {&tb::bound<struct Left>, tb::upcast<T, struct Left>, tb::downcast<T, struct Left>, 1},
    {&tb::bound<struct Base>, tb::upcast<T, struct Base>, nullptr, 2},
    {&tb::bound<struct Right>, tb::upcast<T, struct Right>, tb::downcast<T, struct Right>, 1},
    {}};
extern "C" {
tb::Class tb_class_Both{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), bases, nullptr,
    &tb_destroy_Both, &tb_destroy_Both, &tb_copy_Both, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_get_Base_base;
extern tb_function tb_set_Base_base;
extern tb_function tb_new_Base;
extern tb_function tb_new_subclass_Base;
extern tb_function tb_new_Left;
extern tb_function tb_new_subclass_Left;
extern tb_function tb_new_Right;
extern tb_function tb_new_subclass_Right;
extern tb_function tb_new_Both;
extern tb_function tb_new_subclass_Both;
extern tb_function tb_destroy_Base;
extern tb_function tb_copy_Base;
extern tb_function tb_destroy_Left;
extern tb_function tb_copy_Left;
extern tb_function tb_destroy_Right;
extern tb_function tb_copy_Right;
extern tb_function tb_destroy_Both;
extern tb_function tb_copy_Both;
extern tb_class tb_class_Base;
extern tb_class tb_class_Left;
extern tb_class tb_class_Right;
extern tb_class tb_class_Both;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Base,
    &tb_class_Left,
    &tb_class_Right,
    &tb_class_Both,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Base() tb_describe(&tb_class_Base)
#define class_Left() tb_describe(&tb_class_Left)
#define class_Right() tb_describe(&tb_class_Right)
#define class_Both() tb_describe(&tb_class_Both)
#define get_Base_base(a0) tb_call(&tb_get_Base_base, (const tb_object[]){a0})
#define set_Base_base(a0, a1) tb_call(&tb_set_Base_base, (const tb_object[]){a0, a1})
#define new_Base(a0) tb_call(tb_is_subclass(a0) ? &tb_new_subclass_Base : &tb_new_Base, (const tb_object[]){a0})
#define new_Left(a0) tb_call(tb_is_subclass(a0) ? &tb_new_subclass_Left : &tb_new_Left, (const tb_object[]){a0})
#define new_Right(a0) tb_call(tb_is_subclass(a0) ? &tb_new_subclass_Right : &tb_new_Right, (const tb_object[]){a0})
#define new_Both(a0) tb_call(tb_is_subclass(a0) ? &tb_new_subclass_Both : &tb_new_Both, (const tb_object[]){a0})
