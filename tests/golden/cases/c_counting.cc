TB_BOUND("image", "lib._c_counting", "image", struct image);
TB_THUNK(tb_call_image_create, "image_create() -> image | None", nullptr) {
  call.unlock();
  struct image* result = (::image_create)();
  call.lock();
  call.out<tb::Owned<struct image>>(result);
}

TB_THUNK(tb_call_image_ref, "image_ref(it: image) -> image | None", nullptr) {
  struct image* it = call.in<tb::Ptr<struct image>>(0);
  call.unlock();
  struct image* result = (::image_ref)(it);
  call.lock();
  if (it && result == it) tb::add_reference(call, 0, tb::bound<struct image>);
  if (result == it) return call.give(Py_NewRef(call.argument(0)));
  call.borrow_from(0);
  call.out<tb::Ptr<struct image>>(result);
  tb::leave_unclaimed(call.holder(tb::output(0)));
}

TB_THUNK(tb_call_image_unref, "image_unref(it: image) -> None", nullptr) {
  if (tb::is_closed(call.argument(0))) return;
  struct image* it = call.in<tb::Ptr<struct image>>(0);
  bool tb_it_ends = tb::surrender(call, 0, true);
  call.unlock();
  (::image_unref)(it);
  call.lock();
  if (tb_it_ends) call.close_argument(0);
}

TB_THUNK(tb_call_image_finalize, "image_finalize(it: image) -> None", nullptr) {
  struct image* it = call.in<tb::Ptr<struct image>>(0);
  tb::surrender(call, 0, false);
  call.unlock();
  (::image_finalize)(it);
  call.lock();
}

TB_THUNK(tb_free_image, "free(self) -> None", nullptr) {
  struct image* it = call.in<tb::Address<struct image>>(0);
  call.unlock();
  ::image_unref(it);
  call.lock();
}

extern "C" tb::Function tb_free_image;
namespace tb_class_image_parts {
using T = struct image;
extern "C" {
tb::Class tb_class_image{
    &tb::bound<T>, &typeid(tb::Tag<T>), 0, 0, nullptr, nullptr,
    nullptr, &tb_free_image, nullptr, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_image_create;
extern tb_function tb_call_image_ref;
extern tb_function tb_call_image_unref;
extern tb_function tb_call_image_finalize;
extern tb_function tb_free_image;
extern tb_class tb_class_image;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_image,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_image() tb_describe(&tb_class_image)
#define call_image_create() tb_call(&tb_call_image_create, (const tb_object[]){0})
#define call_image_ref(a0) tb_call(&tb_call_image_ref, (const tb_object[]){a0})
#define call_image_unref(a0) tb_call(&tb_call_image_unref, (const tb_object[]){a0})
#define call_image_finalize(a0) tb_call(&tb_call_image_finalize, (const tb_object[]){a0})
