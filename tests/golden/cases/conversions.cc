TB_BOUND("Metres", "lib._conversions", "Metres", struct Metres);
static const tb::Matcher tb_new_Metres_matchers[] = {tb::match_anything, tb::Float<double>::match};
TB_THUNK(tb_new_Metres, "Metres(self, value: float) -> Metres", tb_new_Metres_matchers) {
  tb::begin_construction(call, tb::bound<struct Metres>);
  double value = call.in<tb::Float<double>>(1);
  call.unlock();
  struct Metres* result = new tb::Id<struct Metres>(value);
  call.lock();
  call.out<tb::Owned<struct Metres, tb::kNew>>(result);
}

static const tb::Matcher tb_new_Metres__2_matchers[] = {tb::match_anything, tb::Int<int>::match};
TB_THUNK(tb_new_Metres__2, "Metres(self, value: int) -> Metres", tb_new_Metres__2_matchers) {
  tb::begin_construction(call, tb::bound<struct Metres>);
  int value = call.in<tb::Int<int>>(1);
  call.unlock();
  struct Metres* result = new tb::Id<struct Metres>(value);
  call.lock();
  call.out<tb::Owned<struct Metres, tb::kNew>>(result);
}

TB_BOUND("Feet", "lib._conversions", "Feet", struct Feet);
static const tb::Matcher tb_call_Feet_to_Metres_matchers[] = {tb::match_anything};
TB_THUNK(tb_call_Feet_to_Metres, "Feet.to_Metres(self) -> Metres", tb_call_Feet_to_Metres_matchers) {
  auto* self = call.in<tb::Self<const struct Feet>>(0);
  call.unlock();
  struct Metres result = self->operator struct Metres();
  call.lock();
  call.out<tb::Value<struct Metres>>(std::move(result));
}

TB_THUNK(tb_new_Feet, "Feet(self) -> Feet", nullptr) {
  tb::begin_construction(call, tb::bound<struct Feet>);
  struct Feet* result = new tb::Id<struct Feet>();
  call.out<tb::Owned<struct Feet, tb::kNew>>(result);
}

TB_THUNK(tb_call_walk, "walk(distance: Metres | Metres.Convertible | float | int) -> None", nullptr) {
  const struct Metres& distance = call.in<tb::Value<struct Metres>>(0);
  call.unlock();
  (::walk)(distance);
  call.lock();
}

TB_THUNK(tb_destroy_Metres, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Metres>>(0);
  delete self;
}

TB_THUNK(tb_copy_Metres, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Metres>>(0);
  call.out<tb::Value<struct Metres>>(*self);
}

TB_THUNK(tb_destroy_Feet, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Feet>>(0);
  delete self;
}

TB_THUNK(tb_copy_Feet, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Feet>>(0);
  call.out<tb::Value<struct Feet>>(*self);
}

extern "C" tb::Function tb_destroy_Metres;
extern "C" tb::Function tb_copy_Metres;
extern "C" tb::Function tb_new_Metres__2;
extern "C" tb::Function tb_new_Metres;
namespace tb_class_Metres_parts {
using T = struct Metres;
tb::Function* const constructors[] = {&tb_new_Metres__2, &tb_new_Metres, nullptr};
extern "C" {
tb::Class tb_class_Metres{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, nullptr,
    &tb_destroy_Metres, &tb_destroy_Metres, &tb_copy_Metres, nullptr, constructors, nullptr};
}
}

extern "C" tb::Function tb_destroy_Feet;
extern "C" tb::Function tb_copy_Feet;
extern "C" tb::Function tb_call_Feet_to_Metres;
namespace tb_class_Feet_parts {
using T = struct Feet;
const tb::Conversion conversions[] = {{&tb::bound<struct Metres>, &tb_call_Feet_to_Metres}, {}};
extern "C" {
tb::Class tb_class_Feet{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, nullptr,
    &tb_destroy_Feet, &tb_destroy_Feet, &tb_copy_Feet, nullptr, nullptr, conversions};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_new_Metres;
extern tb_function tb_new_Metres__2;
extern tb_function tb_call_Feet_to_Metres;
extern tb_function tb_new_Feet;
extern tb_function tb_call_walk;
extern tb_function tb_destroy_Metres;
extern tb_function tb_copy_Metres;
extern tb_function tb_destroy_Feet;
extern tb_function tb_copy_Feet;
extern tb_class tb_class_Metres;
extern tb_class tb_class_Feet;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Metres,
    &tb_class_Feet,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Metres() tb_describe(&tb_class_Metres)
#define class_Feet() tb_describe(&tb_class_Feet)
#define choose_new_Metres__2_of_2(args, kwargs) tb_choose((tb_function* const[]){&tb_new_Metres__2, &tb_new_Metres, 0}, args, kwargs, 0)
#define call_Feet_to_Metres(a0) tb_call(&tb_call_Feet_to_Metres, (const tb_object[]){a0})
#define new_Feet(a0) tb_call(&tb_new_Feet, (const tb_object[]){a0})
#define call_walk(a0) tb_call(&tb_call_walk, (const tb_object[]){a0})
