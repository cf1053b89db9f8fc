TB_BOUND("Button", "lib._closures", "Button", struct Button);
struct tb_python_52eb8c672e3b {
  static void call(void* tb_callback, int arg0) {
    tb::Upcall call(tb_callback);
    if (!call.ready()) return tb::nothing<void>();
    try {
      call.begin();
      call.out<tb::Int<int>>(arg0);
      call.run(0);
    } catch (...) {
      call.defer();
    }
    return tb::nothing<void>();
  }
};
TB_THUNK(tb_call_Button_on_click, "Button.on_click(self, handler: Callable[[int], object]) -> None", nullptr) {
  auto* self = call.in<tb::Self<struct Button>>(0);
  std::function<void (int)> handler = call.in<tb::StdFunction<std::function<void (int)>, tb_python_52eb8c672e3b, void>>(1);
  call.unlock();
  self->on_click(std::move(handler));
  call.lock();
  call.tether(1, 0);
}

struct tb_native_1aa59f941230 {
  static void body(tb::Call& call) {
    auto& self = *static_cast<std::function<int ()>*>(tb::load_function(call));
    tb::spend_function(call);
    call.unlock();
    int result = self();
    call.lock();
    call.out<tb::Int<int>>(result);
  }
  static inline tb::Function thunk{nullptr, "callback(self) -> int", body};
};
TB_THUNK(tb_call_Button_counter, "Button.counter(self) -> Callable[[], int] | None", nullptr) {
  auto* self = call.in<tb::Self<struct Button>>(0);
  call.unlock();
  std::function<int ()> result = self->counter();
  call.lock();
  call.borrow_from(0);
  call.out<tb::StdFunction<std::function<int ()>, void, tb_native_1aa59f941230>>(std::move(result));
}

TB_THUNK(tb_new_Button, "Button(self) -> Button", nullptr) {
  tb::begin_construction(call, tb::bound<struct Button>);
  struct Button* result = new tb::Id<struct Button>();
  call.out<tb::Owned<struct Button, tb::kNew>>(result);
}

TB_THUNK(tb_destroy_Button, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Button>>(0);
  delete self;
}

TB_THUNK(tb_copy_Button, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Button>>(0);
  call.out<tb::Value<struct Button>>(*self);
}

extern "C" tb::Function tb_destroy_Button;
extern "C" tb::Function tb_copy_Button;
namespace tb_class_Button_parts {
using T = struct Button;
extern "C" {
tb::Class tb_class_Button{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, nullptr,
    &tb_destroy_Button, &tb_destroy_Button, &tb_copy_Button, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_Button_on_click;
extern tb_function tb_call_Button_counter;
extern tb_function tb_new_Button;
extern tb_function tb_destroy_Button;
extern tb_function tb_copy_Button;
extern tb_class tb_class_Button;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Button,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Button() tb_describe(&tb_class_Button)
#define call_Button_on_click(a0, a1) tb_call(&tb_call_Button_on_click, (const tb_object[]){a0, a1})
#define call_Button_counter(a0) tb_call(&tb_call_Button_counter, (const tb_object[]){a0})
#define new_Button(a0) tb_call(&tb_new_Button, (const tb_object[]){a0})
