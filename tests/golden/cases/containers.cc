TB_THUNK(tb_call_group, "group(values: Sequence[float] | Buffer) -> dict[int, list[float]]", nullptr) {
  const std::vector<double>& values = call.in<tb::List<std::vector<double>, tb::Float<double>>>(0);
  call.unlock();
  std::map<int, std::vector<double>> result = (::group)(values);
  call.lock();
  call.out<tb::Dict<std::map<int, std::vector<double>>, tb::Int<int>, tb::List<std::vector<double>, tb::Float<double>>>>(std::move(result));
}

TB_THUNK(tb_call_find, "find(key: int | float) -> tuple[int, bool] | None", nullptr) {
  std::variant<int, double> key = call.in<tb::Variant<std::variant<int, double>, tb::Int<int>, tb::Float<double>>>(0);
  call.unlock();
  std::optional<std::pair<int, bool>> result = (::find)(std::move(key));
  call.lock();
  call.out<tb::Optional<std::optional<std::pair<int, bool>>, tb::Tuple<std::pair<int, bool>, tb::Int<int>, tb::Bool>>>(std::move(result));
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_group;
extern tb_function tb_call_find;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define call_group(a0) tb_call(&tb_call_group, (const tb_object[]){a0})
#define call_find(a0) tb_call(&tb_call_find, (const tb_object[]){a0})
