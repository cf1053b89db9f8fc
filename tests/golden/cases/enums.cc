TB_BOUND("Lamp", "lib._enums", "Lamp", struct Lamp);
TB_BOUND("Lamp::State", "lib._enums", "Lamp.State", Lamp::State);
TB_THUNK(tb_get_Lamp_state, "Lamp.state(self) -> Lamp.State", nullptr) {
  auto* self = call.in<tb::Self<const struct Lamp>>(0);
  Lamp::State result = self->state;
  call.out<tb::Enum<Lamp::State, tb::Int<unsigned int>>>(result);
}

TB_THUNK(tb_set_Lamp_state, "Lamp.state(self, value: Lamp.State | int) -> None", nullptr) {
  auto* self = call.in<tb::Self<struct Lamp>>(0);
  Lamp::State value = call.in<tb::Enum<Lamp::State, tb::Int<unsigned int>>>(1);
  self->state = value;
}

TB_THUNK(tb_new_Lamp, "Lamp(self) -> Lamp", nullptr) {
  tb::begin_construction(call, tb::bound<struct Lamp>);
  struct Lamp* result = new tb::Id<struct Lamp>();
  call.out<tb::Owned<struct Lamp, tb::kNew>>(result);
}

TB_BOUND("Colour", "lib._enums", "Colour", enum Colour);
TB_THUNK(tb_call_next, "next(colour: Colour | int) -> Colour", nullptr) {
  enum Colour colour = call.in<tb::Enum<enum Colour, tb::Int<int>>>(0);
  call.unlock();
  enum Colour result = (::next)(colour);
  call.lock();
  call.out<tb::Enum<enum Colour, tb::Int<int>>>(result);
}

TB_THUNK(tb_destroy_Lamp, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Lamp>>(0);
  delete self;
}

TB_THUNK(tb_copy_Lamp, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Lamp>>(0);
  call.out<tb::Value<struct Lamp>>(*self);
}

extern "C" tb::Function tb_destroy_Lamp;
extern "C" tb::Function tb_copy_Lamp;
namespace tb_class_Lamp_parts {
using T = struct Lamp;
const tb::Field fields[] = {{"state", offsetof(T, state)}, {}};
extern "C" {
tb::Class tb_class_Lamp{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, fields,
    &tb_destroy_Lamp, &tb_destroy_Lamp, &tb_copy_Lamp, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_get_Lamp_state;
extern tb_function tb_set_Lamp_state;
extern tb_function tb_new_Lamp;
extern tb_function tb_call_next;
extern tb_function tb_destroy_Lamp;
extern tb_function tb_copy_Lamp;
extern tb_class tb_class_Lamp;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Lamp,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Lamp() tb_describe(&tb_class_Lamp)
#define get_Lamp_state(a0) tb_call(&tb_get_Lamp_state, (const tb_object[]){a0})
#define set_Lamp_state(a0, a1) tb_call(&tb_set_Lamp_state, (const tb_object[]){a0, a1})
#define new_Lamp(a0) tb_call(&tb_new_Lamp, (const tb_object[]){a0})
#define call_next(a0) tb_call(&tb_call_next, (const tb_object[]){a0})
