TB_BOUND("Part", "lib._smart_pointers", "Part", struct Part);
TB_THUNK(tb_new_Part, "Part(self) -> Part", nullptr) {
  tb::begin_construction(call, tb::bound<struct Part>);
  call.unlock();
  struct Part* result = new tb::Id<struct Part>();
  call.lock();
  call.out<tb::Owned<struct Part, tb::kNew>>(result);
}

TB_BOUND("Slot", "lib._smart_pointers", "Slot", struct Slot);
TB_THUNK(tb_get_Slot_part, "Slot.part(self) -> Part | None", nullptr) {
  auto* self = call.in<tb::Self<const struct Slot>>(0);
  const std::unique_ptr<Part>& result = self->part;
  call.borrow_from(0);
  call.out<tb::Peeked<std::unique_ptr<Part>, struct Part>>(result);
}

TB_THUNK(tb_set_Slot_part, "Slot.part(self, value: Part | None) -> None", nullptr) {
  auto* self = call.in<tb::Self<struct Slot>>(0);
  call.rehearse<tb::Nullable<tb::Unique<std::unique_ptr<Part>, struct Part>>>(1);
  auto&& value = call.consume<tb::Nullable<tb::Unique<std::unique_ptr<Part>, struct Part>>>(1, 0);
  tb::replace(call.argument(0), self->part, "part", std::move(value));
  call.retain(1, 0, "value");
}

TB_THUNK(tb_new_Slot, "Slot(self) -> Slot", nullptr) {
  tb::begin_construction(call, tb::bound<struct Slot>);
  call.unlock();
  struct Slot* result = new tb::Id<struct Slot>();
  call.lock();
  call.out<tb::Owned<struct Slot, tb::kNew>>(result);
}

TB_THUNK(tb_call_make_part, "make_part() -> Part | None", nullptr) {
  call.unlock();
  std::unique_ptr<Part> result = (::make_part)();
  call.lock();
  call.out<tb::Unique<std::unique_ptr<Part>, struct Part>>(std::move(result));
}

TB_THUNK(tb_call_consume, "consume(part: Part) -> None", nullptr) {
  call.rehearse<tb::Unique<std::unique_ptr<Part>, struct Part>>(0);
  auto&& part = call.consume<tb::Unique<std::unique_ptr<Part>, struct Part>>(0, tb::kForever);
  call.unlock();
  (::consume)(std::move(part));
  call.lock();
}

TB_THUNK(tb_call_share, "share(part: Part) -> Part | None", nullptr) {
  std::shared_ptr<Part> part = call.in<tb::Shared<std::shared_ptr<Part>, struct Part>>(0);
  call.unlock();
  std::shared_ptr<Part> result = (::share)(std::move(part));
  call.lock();
  call.out<tb::Shared<std::shared_ptr<Part>, struct Part>>(std::move(result));
}

TB_THUNK(tb_destroy_Part, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Part>>(0);
  call.unlock();
  delete self;
  call.lock();
}

TB_THUNK(tb_copy_Part, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Part>>(0);
  call.out<tb::Value<struct Part>>(*self);
}

TB_THUNK(tb_destroy_Slot, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Slot>>(0);
  call.unlock();
  delete self;
  call.lock();
}

extern "C" tb::Function tb_destroy_Part;
extern "C" tb::Function tb_copy_Part;
namespace tb_class_Part_parts {
using T = struct Part;
extern "C" {
tb::Class tb_class_Part{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, nullptr,
    &tb_destroy_Part, &tb_destroy_Part, &tb_copy_Part, nullptr, nullptr, nullptr};
}
}

extern "C" tb::Function tb_destroy_Slot;
namespace tb_class_Slot_parts {
using T = struct Slot;
const tb::Field fields[] = {{"part", offsetof(T, part)}, {}};
extern "C" {
tb::Class tb_class_Slot{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>() | tb::kReplaceable, nullptr, fields,
    &tb_destroy_Slot, &tb_destroy_Slot, nullptr, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_new_Part;
extern tb_function tb_get_Slot_part;
extern tb_function tb_set_Slot_part;
extern tb_function tb_new_Slot;
extern tb_function tb_call_make_part;
extern tb_function tb_call_consume;
extern tb_function tb_call_share;
extern tb_function tb_destroy_Part;
extern tb_function tb_copy_Part;
extern tb_function tb_destroy_Slot;
extern tb_class tb_class_Part;
extern tb_class tb_class_Slot;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Part,
    &tb_class_Slot,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Part() tb_describe(&tb_class_Part)
#define class_Slot() tb_describe(&tb_class_Slot)
#define new_Part(a0) tb_call(&tb_new_Part, (const tb_object[]){a0})
#define get_Slot_part(a0) tb_call(&tb_get_Slot_part, (const tb_object[]){a0})
#define set_Slot_part(a0, a1) tb_call(&tb_set_Slot_part, (const tb_object[]){a0, a1})
#define new_Slot(a0) tb_call(&tb_new_Slot, (const tb_object[]){a0})
#define call_make_part() tb_call(&tb_call_make_part, (const tb_object[]){0})
#define call_consume(a0) tb_call(&tb_call_consume, (const tb_object[]){a0})
#define call_share(a0) tb_call(&tb_call_share, (const tb_object[]){a0})
