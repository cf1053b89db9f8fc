TB_THUNK(tb_call_greet, "greet(name: str | bytes) -> str", nullptr) {
  const std::basic_string<char>& name = call.in<tb::String<std::basic_string<char>, false>>(0);
  call.unlock();
  std::basic_string<char> result = (::greet)(name);
  call.lock();
  call.out<tb::String<std::basic_string<char>, false>>(std::move(result));
}

TB_THUNK(tb_call_trim, "trim(text: str | bytes) -> str", nullptr) {
  std::basic_string_view<char> text = call.in<tb::String<std::basic_string_view<char>, false>>(0);
  call.unlock();
  std::basic_string_view<char> result = (::trim)(std::move(text));
  call.lock();
  call.out<tb::String<std::basic_string_view<char>, false>>(std::move(result));
}

TB_THUNK(tb_call_describe, "describe(*, out: str | bytes = ...) -> str", nullptr) {
  std::basic_string<char> tb_out = call.given(0) ? call.in<tb::String<std::basic_string<char>, false>>(0) : tb::Id<std::basic_string<char>>{};
  auto* out = &tb_out;
  call.unlock();
  (::describe)(out);
  call.lock();
  call.out<tb::String<std::basic_string<char>, false>>(std::move(tb_out));
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_greet;
extern tb_function tb_call_trim;
extern tb_function tb_call_describe;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define call_greet(a0) tb_call(&tb_call_greet, (const tb_object[]){a0})
#define call_trim(a0) tb_call(&tb_call_trim, (const tb_object[]){a0})
#define call_describe(a0) tb_call(&tb_call_describe, (const tb_object[]){a0})
