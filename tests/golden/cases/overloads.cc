TB_BOUND("Mixed", "lib._overloads", "Mixed", struct Mixed);
static const tb::Matcher tb_call_Mixed_get_matchers[] = {tb::Self<struct Mixed>::match};
TB_THUNK(tb_call_Mixed_get, "Mixed.get(self) -> int", tb_call_Mixed_get_matchers) {
  auto* self = call.in<tb::Self<struct Mixed>>(0);
  call.unlock();
  int result = self->get();
  call.lock();
  call.out<tb::Int<int>>(result);
}

static const tb::Matcher tb_call_Mixed_get__2_matchers[] = {tb::Int<int>::match};
TB_THUNK(tb_call_Mixed_get__2, "Mixed.get(arg0: int) -> int", tb_call_Mixed_get__2_matchers) {
  int arg0 = call.in<tb::Int<int>>(0);
  call.unlock();
  int result = (tb::Id<struct Mixed>::get)(arg0);
  call.lock();
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_new_Mixed, "Mixed(self) -> Mixed", nullptr) {
  tb::begin_construction(call, tb::bound<struct Mixed>);
  struct Mixed* result = new tb::Id<struct Mixed>();
  call.out<tb::Owned<struct Mixed, tb::kNew>>(result);
}

static const tb::Matcher tb_call_pick_matchers[] = {tb::Int<int>::match};
TB_THUNK(tb_call_pick, "pick(value: int) -> int", tb_call_pick_matchers) {
  int value = call.in<tb::Int<int>>(0);
  call.unlock();
  int result = (::pick)(value);
  call.lock();
  call.out<tb::Int<int>>(result);
}

static const tb::Matcher tb_call_pick__2_matchers[] = {tb::Float<double>::match};
TB_THUNK(tb_call_pick__2, "pick(value: float) -> int", tb_call_pick__2_matchers) {
  double value = call.in<tb::Float<double>>(0);
  call.unlock();
  int result = (::pick)(value);
  call.lock();
  call.out<tb::Int<int>>(result);
}

static const tb::Matcher tb_call_pick__3_matchers[] = {tb::CString<>::match, tb::Bool::match};
TB_THUNK(tb_call_pick__3, "pick(value: str | bytes, loud: bool = False) -> int", tb_call_pick__3_matchers) {
  const char* value = call.in<tb::CString<>>(0);
  bool loud = call.in<tb::Bool>(1);
  call.unlock();
  int result = (::pick)(value, loud);
  call.lock();
  call.out<tb::Int<int>>(result);
}

static const tb::Matcher tb_call_read_matchers[] = {[](tb::Py value) { return tb::match_type(value, "int"); }};
TB_THUNK(tb_call_read, "read(value: type[int]) -> tuple[bool, int]", tb_call_read_matchers) {
  int tb_value{};
  tb::Probe tb_value_probe(true);
  auto* value = tb_value_probe.place(tb_value);
  call.unlock();
  bool result = (::read)(value);
  call.lock();
  tb_value_probe.check("value");
  call.out<tb::Bool>(result);
  call.out<tb::Int<int>>(*value);
}

static const tb::Matcher tb_call_read__2_matchers[] = {tb::last_resort<tb::Array<int, tb::Int<int>>::match>};
TB_THUNK(tb_call_read__2, "read(value: Sequence[int] | Buffer) -> bool", tb_call_read__2_matchers) {
  auto tb_value = call.in<tb::Array<int, tb::Int<int>>>(0);
  auto value = (int*)tb_value.data;
  if (value) call.select(0), tb::check_size(call, tb_value.size, (1), false);
  call.unlock();
  bool result = (::read)(value);
  call.lock();
  call.out<tb::Bool>(result);
}

static const tb::Matcher tb_call_read__3_matchers[] = {[](tb::Py value) { return tb::match_type(value, "float"); }};
TB_THUNK(tb_call_read__3, "read(value: type[float]) -> tuple[bool, float]", tb_call_read__3_matchers) {
  double tb_value{};
  tb::Probe tb_value_probe(true);
  auto* value = tb_value_probe.place(tb_value);
  call.unlock();
  bool result = (::read)(value);
  call.lock();
  tb_value_probe.check("value");
  call.out<tb::Bool>(result);
  call.out<tb::Float<double>>(*value);
}

static const tb::Matcher tb_call_read__4_matchers[] = {tb::last_resort<tb::Array<double, tb::Float<double>>::match>};
TB_THUNK(tb_call_read__4, "read(value: Sequence[float] | Buffer) -> bool", tb_call_read__4_matchers) {
  auto tb_value = call.in<tb::Array<double, tb::Float<double>>>(0);
  auto value = (double*)tb_value.data;
  if (value) call.select(0), tb::check_size(call, tb_value.size, (1), false);
  call.unlock();
  bool result = (::read)(value);
  call.lock();
  call.out<tb::Bool>(result);
}

TB_THUNK(tb_destroy_Mixed, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Mixed>>(0);
  delete self;
}

TB_THUNK(tb_copy_Mixed, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Mixed>>(0);
  call.out<tb::Value<struct Mixed>>(*self);
}

extern "C" tb::Function tb_destroy_Mixed;
extern "C" tb::Function tb_copy_Mixed;
namespace tb_class_Mixed_parts {
using T = struct Mixed;
extern "C" {
tb::Class tb_class_Mixed{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, nullptr,
    &tb_destroy_Mixed, &tb_destroy_Mixed, &tb_copy_Mixed, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_Mixed_get;
extern tb_function tb_call_Mixed_get__2;
extern tb_function tb_new_Mixed;
extern tb_function tb_call_pick;
extern tb_function tb_call_pick__2;
extern tb_function tb_call_pick__3;
extern tb_function tb_call_read;
extern tb_function tb_call_read__2;
extern tb_function tb_call_read__3;
extern tb_function tb_call_read__4;
extern tb_function tb_destroy_Mixed;
extern tb_function tb_copy_Mixed;
extern tb_class tb_class_Mixed;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Mixed,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Mixed() tb_describe(&tb_class_Mixed)
#define choose_Mixed_get__2_of_2(args, kwargs) tb_choose((tb_function* const[]){&tb_call_Mixed_get__2, &tb_call_Mixed_get, 0}, args, kwargs, 0)
#define new_Mixed(a0) tb_call(&tb_new_Mixed, (const tb_object[]){a0})
#define choose_pick_of_3(args, kwargs) tb_choose((tb_function* const[]){&tb_call_pick, &tb_call_pick__2, &tb_call_pick__3, 0}, args, kwargs, 0)
#define choose_read_of_4(args, kwargs) tb_choose((tb_function* const[]){&tb_call_read, &tb_call_read__3, &tb_call_read__2, &tb_call_read__4, 0}, args, kwargs, 0)
