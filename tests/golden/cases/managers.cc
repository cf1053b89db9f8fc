TB_BOUND("Body", "lib._managers", "Body", struct Body);
TB_THUNK(tb_new_Body, "Body(self) -> Body", nullptr) {
  tb::begin_construction(call, tb::bound<struct Body>);
  call.unlock();
  struct Body* result = new tb::Id<struct Body>();
  call.lock();
  call.out<tb::Owned<struct Body, tb::kNew>>(result);
}

TB_BOUND("World", "lib._managers", "World", struct World);
TB_THUNK(tb_call_World_CreateBody, "World.CreateBody(self) -> Body | None", nullptr) {
  auto* self = call.in<tb::Self<struct World>>(0);
  call.unlock();
  struct Body* result = self->CreateBody();
  call.lock();
  call.borrow_from(0);
  call.out<tb::Ptr<struct Body>>(result);
}

TB_THUNK(tb_call_World_DestroyBody, "World.DestroyBody(self, body: Body) -> None", nullptr) {
  if (tb::is_closed(call.argument(1))) return;
  auto* self = call.in<tb::Self<struct World>>(0);
  struct Body* body = call.in<tb::Ptr<struct Body>>(1);
  bool tb_body_ends = tb::surrender(call, 1, true);
  call.unlock();
  self->DestroyBody(body);
  call.lock();
  if (tb_body_ends) call.close_argument(1);
}

TB_THUNK(tb_call_World_Clone, "World.Clone(self) -> World | None", nullptr) {
  auto* self = call.in<tb::Self<const struct World>>(0);
  call.unlock();
  struct World* result = self->Clone();
  call.lock();
  call.out<tb::Owned<struct World>>(result);
}

TB_THUNK(tb_call_World_SetListener, "World.SetListener(self, listener: Body) -> None", nullptr) {
  auto* self = call.in<tb::Self<struct World>>(0);
  struct Body* listener = call.in<tb::Ptr<struct Body>>(1);
  call.unlock();
  self->SetListener(listener);
  call.lock();
  call.retain(1, 0, "listener");
}

TB_THUNK(tb_new_World, "World(self) -> World", nullptr) {
  tb::begin_construction(call, tb::bound<struct World>);
  struct World* result = new tb::Id<struct World>();
  call.out<tb::Owned<struct World, tb::kNew>>(result);
}

TB_THUNK(tb_destroy_Body, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Body>>(0);
  call.unlock();
  delete self;
  call.lock();
}

TB_THUNK(tb_copy_Body, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Body>>(0);
  call.out<tb::Value<struct Body>>(*self);
}

TB_THUNK(tb_destroy_World, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct World>>(0);
  delete self;
}

TB_THUNK(tb_copy_World, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct World>>(0);
  call.out<tb::Value<struct World>>(*self);
}

extern "C" tb::Function tb_destroy_Body;
extern "C" tb::Function tb_copy_Body;
namespace tb_class_Body_parts {
using T = struct Body;
extern "C" {
tb::Class tb_class_Body{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, nullptr,
    &tb_destroy_Body, &tb_destroy_Body, &tb_copy_Body, nullptr, nullptr, nullptr};
}
}

extern "C" tb::Function tb_destroy_World;
extern "C" tb::Function tb_copy_World;
namespace tb_class_World_parts {
using T = struct World;
extern "C" {
tb::Class tb_class_World{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, nullptr,
    &tb_destroy_World, &tb_destroy_World, &tb_copy_World, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_new_Body;
extern tb_function tb_call_World_CreateBody;
extern tb_function tb_call_World_DestroyBody;
extern tb_function tb_call_World_Clone;
extern tb_function tb_call_World_SetListener;
extern tb_function tb_new_World;
extern tb_function tb_destroy_Body;
extern tb_function tb_copy_Body;
extern tb_function tb_destroy_World;
extern tb_function tb_copy_World;
extern tb_class tb_class_Body;
extern tb_class tb_class_World;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Body,
    &tb_class_World,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Body() tb_describe(&tb_class_Body)
#define class_World() tb_describe(&tb_class_World)
#define new_Body(a0) tb_call(&tb_new_Body, (const tb_object[]){a0})
#define call_World_CreateBody(a0) tb_call(&tb_call_World_CreateBody, (const tb_object[]){a0})
#define call_World_DestroyBody(a0, a1) tb_call(&tb_call_World_DestroyBody, (const tb_object[]){a0, a1})
#define call_World_Clone(a0) tb_call(&tb_call_World_Clone, (const tb_object[]){a0})
#define call_World_SetListener(a0, a1) tb_call(&tb_call_World_SetListener, (const tb_object[]){a0, a1})
#define new_World(a0) tb_call(&tb_new_World, (const tb_object[]){a0})
