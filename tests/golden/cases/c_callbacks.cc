struct tb_python_5185450a02aa {
  static int call(int value, void* data) {
    tb::Upcall call(data);
    if (!call.ready()) return tb::nothing<int>();
    try {
      call.begin();
      call.out<tb::Int<int>>(value);
      call.run(1);
      int result = call.consume<tb::Int<int>>(0, tb::kForever);
      return std::forward<decltype(result)>(result);
    } catch (...) {
      call.defer();
    }
    return tb::nothing<int>();
  }
};
TB_THUNK(tb_call_each, "each(visit: Callable[[int], int]) -> None", nullptr) {
  auto [visit, data] = call.in<tb::FunctionWithData<tb::Id<int(int, void*)>*, tb_python_5185450a02aa, void>>(0);
  call.unlock();
  (::each)(visit, data);
  call.lock();
  call.retain(0, tb::kForever, "visit");
}

struct tb_python_cbe785728d84 {
  static void call(void* tb_callback) {
    tb::Upcall call(tb_callback);
    if (!call.ready()) return tb::nothing<void>();
    try {
      call.begin();
      call.run(0);
    } catch (...) {
      call.defer();
    }
    return tb::nothing<void>();
  }
  static constexpr const char* kSignature = "void(*)(void)";
  static constexpr const char* kEntry = "void(*)(uintptr_t)";
};
TB_THUNK(tb_call_at_exit, "at_exit(hook: Callable[[], object]) -> None", nullptr) {
  tb::Id<void()>* hook = call.in<tb::FunctionPointer<tb::Id<void()>*, tb_python_cbe785728d84, void>>(0);
  call.unlock();
  (::at_exit)(hook);
  call.lock();
  call.retain(0, tb::kForever, "hook");
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_each;
extern tb_function tb_call_at_exit;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define call_each(a0) tb_call(&tb_call_each, (const tb_object[]){a0})
#define call_at_exit(a0) tb_call(&tb_call_at_exit, (const tb_object[]){a0})
