TB_BOUND("point", "lib._c_struct", "point", ::point);
TB_THUNK(tb_get_point_x, "point.x(self) -> int", nullptr) {
  auto* self = call.in<tb::Self<const ::point>>(0);
  int result = self->x;
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_set_point_x, "point.x(self, value: int) -> None", nullptr) {
  auto* self = call.in<tb::Self<::point>>(0);
  int value = call.in<tb::Int<int>>(1);
  self->x = value;
}

TB_THUNK(tb_get_point_y, "point.y(self) -> int", nullptr) {
  auto* self = call.in<tb::Self<const ::point>>(0);
  int result = self->y;
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_set_point_y, "point.y(self, value: int) -> None", nullptr) {
  auto* self = call.in<tb::Self<::point>>(0);
  int value = call.in<tb::Int<int>>(1);
  self->y = value;
}

TB_THUNK(tb_get_point_visible, "point.visible(self) -> int", nullptr) {
  auto* self = call.in<tb::Self<const ::point>>(0);
  unsigned int result = self->visible;
  call.out<tb::Int<unsigned int>>(result);
}

TB_THUNK(tb_set_point_visible, "point.visible(self, value: int) -> None", nullptr) {
  auto* self = call.in<tb::Self<::point>>(0);
  unsigned int value = call.in<tb::Int<unsigned int, 1>>(1);
  self->visible = value;
}

TB_THUNK(tb_new_point, "point(self) -> point", nullptr) {
  tb::begin_construction(call, tb::bound<::point>);
  ::point* result = new tb::Id<::point>();
  call.out<tb::Owned<::point, tb::kNew>>(result);
}

TB_BOUND("box", "lib._c_struct", "box", ::box);
TB_THUNK(tb_get_box_corners, "box.corners(self) -> Array", nullptr) {
  auto* self = call.in<tb::Self<const ::box>>(0);
  call.in_const = tb::is_const_object(call.argument(0));
  ::point* result = (::point*)self->corners;
  call.borrow_from(0);
  call.out<tb::StructView<::point>>(tb::sized(result, 2));
}

TB_THUNK(tb_set_box_corners, "box.corners(self, value: Sequence[point]) -> None", nullptr) {
  auto* self = call.in<tb::Self<::box>>(0);
  auto tb_value = call.in<tb::Array<const ::point, tb::Value<::point>>>(1);
  auto value = (::point*)tb_value.data;
  if (value) call.select(1), tb::check_size(call, tb_value.size, 0, false);
  tb::copy_into(call, (::point*)self->corners, 2, tb_value, true);
}

TB_THUNK(tb_get_box_name, "box.name(self) -> str", nullptr) {
  auto* self = call.in<tb::Self<const ::box>>(0);
  call.in_const = tb::is_const_object(call.argument(0));
  char* result = (char*)self->name;
  call.out<tb::Bytes<false, false>>(tb::sized(result, strnlen(result, 8)));
}

TB_THUNK(tb_set_box_name, "box.name(self, value: str | Buffer) -> None", nullptr) {
  auto* self = call.in<tb::Self<::box>>(0);
  auto tb_value = call.in<tb::Bytes<false, false>>(1);
  auto value = (char*)tb_value.data;
  if (value) call.select(1), tb::check_size(call, tb_value.size, 0, false);
  tb::copy_into(call, (char*)self->name, 8, tb_value, false);
}

TB_THUNK(tb_get_box_text, "box.text(self) -> str | None", nullptr) {
  auto* self = call.in<tb::Self<const ::box>>(0);
  const char* result = self->text;
  call.give(tb::dump_text_field(call, self->text, "text", self->text_len, true, false));
}

TB_THUNK(tb_set_box_text, "box.text(self, value: str | bytes | None) -> None", nullptr) {
  auto* self = call.in<tb::Self<::box>>(0);
  const char* value = call.in<tb::Nullable<tb::CString<>>>(1);
  self->text = value; call.retain_in_field(1, 0, &self->text, "text");
}

TB_THUNK(tb_get_box_text_len, "box.text_len(self) -> int", nullptr) {
  auto* self = call.in<tb::Self<const ::box>>(0);
  int result = self->text_len;
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_set_box_text_len, "box.text_len(self, value: int) -> None", nullptr) {
  auto* self = call.in<tb::Self<::box>>(0);
  int value = call.in<tb::Int<int>>(1);
  self->text_len = value;
}

TB_THUNK(tb_get_box_origin, "box.origin(self) -> point | None", nullptr) {
  auto* self = call.in<tb::Self<const ::box>>(0);
  if (call.give_assigned(&self->origin, "origin", self->origin)) return;
  ::point* result = self->origin;
  call.borrow_from(0);
  call.out<tb::Ptr<::point>>(result);
}

TB_THUNK(tb_set_box_origin, "box.origin(self, value: point | None) -> None", nullptr) {
  auto* self = call.in<tb::Self<::box>>(0);
  ::point* value = call.in<tb::Nullable<tb::Ptr<::point>>>(1);
  self->origin = value; call.retain_in_field(1, 0, &self->origin, "origin");
}

TB_THUNK(tb_new_box, "box(self) -> box", nullptr) {
  tb::begin_construction(call, tb::bound<::box>);
  ::box* result = new tb::Id<::box>();
  call.out<tb::Owned<::box, tb::kNew>>(result);
}

TB_THUNK(tb_destroy_point, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<::point>>(0);
  delete self;
}

TB_THUNK(tb_copy_point, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const ::point>>(0);
  call.out<tb::Value<::point>>(*self);
}

TB_THUNK(tb_destroy_box, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<::box>>(0);
  delete self;
}

TB_THUNK(tb_copy_box, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const ::box>>(0);
  call.borrow_from(0);
  call.out<tb::Value<::box, tb::kNewView>>(*self);
}

extern "C" tb::Function tb_destroy_point;
extern "C" tb::Function tb_copy_point;
namespace tb_class_point_parts {
using T = ::point;
const tb::Field fields[] = {{"x", offsetof(T, x)}, {"y", offsetof(T, y)}, {}};
extern "C" {
tb::Class tb_class_point{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, fields,
    &tb_destroy_point, &tb_destroy_point, &tb_copy_point, nullptr, nullptr, nullptr};
}
}

extern "C" tb::Function tb_destroy_box;
extern "C" tb::Function tb_copy_box;
namespace tb_class_box_parts {
using T = ::box;
const tb::Field fields[] = {{"corners", offsetof(T, corners)}, {"name", offsetof(T, name)}, {"text", offsetof(T, text)}, {"text_len", offsetof(T, text_len)}, {"origin", offsetof(T, origin)}, {}};
extern "C" {
tb::Class tb_class_box{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, fields,
    &tb_destroy_box, &tb_destroy_box, &tb_copy_box, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_get_point_x;
extern tb_function tb_set_point_x;
extern tb_function tb_get_point_y;
extern tb_function tb_set_point_y;
extern tb_function tb_get_point_visible;
extern tb_function tb_set_point_visible;
extern tb_function tb_new_point;
extern tb_function tb_get_box_corners;
extern tb_function tb_set_box_corners;
extern tb_function tb_get_box_name;
extern tb_function tb_set_box_name;
extern tb_function tb_get_box_text;
extern tb_function tb_set_box_text;
extern tb_function tb_get_box_text_len;
extern tb_function tb_set_box_text_len;
extern tb_function tb_get_box_origin;
extern tb_function tb_set_box_origin;
extern tb_function tb_new_box;
extern tb_function tb_destroy_point;
extern tb_function tb_copy_point;
extern tb_function tb_destroy_box;
extern tb_function tb_copy_box;
extern tb_class tb_class_point;
extern tb_class tb_class_box;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_point,
    &tb_class_box,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_point() tb_describe(&tb_class_point)
#define class_box() tb_describe(&tb_class_box)
#define get_point_x(a0) tb_call(&tb_get_point_x, (const tb_object[]){a0})
#define get_point_y(a0) tb_call(&tb_get_point_y, (const tb_object[]){a0})
#define get_point_visible(a0) tb_call(&tb_get_point_visible, (const tb_object[]){a0})
#define set_point_x(a0, a1) tb_call(&tb_set_point_x, (const tb_object[]){a0, a1})
#define set_point_y(a0, a1) tb_call(&tb_set_point_y, (const tb_object[]){a0, a1})
#define set_point_visible(a0, a1) tb_call(&tb_set_point_visible, (const tb_object[]){a0, a1})
#define new_point(a0) tb_call(&tb_new_point, (const tb_object[]){a0})
#define get_box_corners(a0) tb_call(&tb_get_box_corners, (const tb_object[]){a0})
#define get_box_name(a0) tb_call(&tb_get_box_name, (const tb_object[]){a0})
#define get_box_text(a0) tb_call(&tb_get_box_text, (const tb_object[]){a0})
#define get_box_text_len(a0) tb_call(&tb_get_box_text_len, (const tb_object[]){a0})
#define get_box_origin(a0) tb_call(&tb_get_box_origin, (const tb_object[]){a0})
#define set_box_corners(a0, a1) tb_call(&tb_set_box_corners, (const tb_object[]){a0, a1})
#define set_box_name(a0, a1) tb_call(&tb_set_box_name, (const tb_object[]){a0, a1})
#define set_box_text(a0, a1) tb_call(&tb_set_box_text, (const tb_object[]){a0, a1})
#define set_box_text_len(a0, a1) tb_call(&tb_set_box_text_len, (const tb_object[]){a0, a1})
#define set_box_origin(a0, a1) tb_call(&tb_set_box_origin, (const tb_object[]){a0, a1})
#define new_box(a0) tb_call(&tb_new_box, (const tb_object[]){a0})
