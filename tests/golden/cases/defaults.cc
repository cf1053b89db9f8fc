TB_BOUND("Size", "lib._defaults", "Size", struct Size);
TB_THUNK(tb_get_Size_width, "Size.width(self) -> int", nullptr) {
  auto* self = call.in<tb::Self<const struct Size>>(0);
  int result = self->width;
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_set_Size_width, "Size.width(self, value: int) -> None", nullptr) {
  auto* self = call.in<tb::Self<struct Size>>(0);
  int value = call.in<tb::Int<int>>(1);
  self->width = value;
}

TB_THUNK(tb_new_Size, "Size(self) -> Size", nullptr) {
  tb::begin_construction(call, tb::bound<struct Size>);
  struct Size* result = new tb::Id<struct Size>();
  call.out<tb::Owned<struct Size, tb::kNew>>(result);
}

TB_THUNK(tb_call_area, "area(width: int = 2, size: Size = ..., unit: str | bytes | None = None) -> int", nullptr) {
  int width = call.in<tb::Int<int>>(0);
  auto* size = call.maybe<tb::Value<struct Size>>(1);
  const char* unit = call.in<tb::Nullable<tb::CString<>>>(2);
  call.require_defaults(1, 3);
  call.unlock();
  int result = !size ? (::area)(width) : (::area)(width, *size, unit);
  call.lock();
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_destroy_Size, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Size>>(0);
  delete self;
}

TB_THUNK(tb_copy_Size, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Size>>(0);
  call.out<tb::Value<struct Size>>(*self);
}

extern "C" tb::Function tb_destroy_Size;
extern "C" tb::Function tb_copy_Size;
namespace tb_class_Size_parts {
using T = struct Size;
const tb::Field fields[] = {{"width", offsetof(T, width)}, {}};
extern "C" {
tb::Class tb_class_Size{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, fields,
    &tb_destroy_Size, &tb_destroy_Size, &tb_copy_Size, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_get_Size_width;
extern tb_function tb_set_Size_width;
extern tb_function tb_new_Size;
extern tb_function tb_call_area;
extern tb_function tb_destroy_Size;
extern tb_function tb_copy_Size;
extern tb_class tb_class_Size;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Size,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Size() tb_describe(&tb_class_Size)
#define get_Size_width(a0) tb_call(&tb_get_Size_width, (const tb_object[]){a0})
#define set_Size_width(a0, a1) tb_call(&tb_set_Size_width, (const tb_object[]){a0, a1})
#define new_Size(a0) tb_call(&tb_new_Size, (const tb_object[]){a0})
#define call_area(a0, a1, a2) tb_call(&tb_call_area, (const tb_object[]){a0, a1, a2})
