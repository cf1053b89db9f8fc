TB_BOUND("Tag", "lib._printing", "Tag", struct Tag);
TB_THUNK(tb_call_Tag_ToString, "Tag.ToString(self) -> str", nullptr) {
  auto* self = call.in<tb::Self<const struct Tag>>(0);
  call.unlock();
  std::basic_string<char> result = self->ToString();
  call.lock();
  call.out<tb::String<std::basic_string<char>, false>>(std::move(result));
}

TB_THUNK(tb_call_Tag_hash, "Tag.hash(self) -> int", nullptr) {
  auto* self = call.in<tb::Self<const struct Tag>>(0);
  call.unlock();
  int result = self->hash();
  call.lock();
  call.out<tb::Int<int>>(result);
}

TB_THUNK(tb_new_Tag, "Tag(self) -> Tag", nullptr) {
  tb::begin_construction(call, tb::bound<struct Tag>);
  struct Tag* result = new tb::Id<struct Tag>();
  call.out<tb::Owned<struct Tag, tb::kNew>>(result);
}

#include <sstream>
TB_THUNK(tb_call_Tag_str, "Tag.__str__(self) -> str", nullptr) {
  auto* self = call.in<tb::Self<const struct Tag>>(0);
  std::ostringstream text; text << *self;
  call.out<tb::String<std::string>>(text.str());
}

TB_THUNK(tb_destroy_Tag, "destroy(self) -> None", nullptr) {
  auto* self = call.in<tb::Address<struct Tag>>(0);
  delete self;
}

TB_THUNK(tb_copy_Tag, "copy(self) -> None", nullptr) {
  auto* self = call.in<tb::Self<const struct Tag>>(0);
  call.out<tb::Value<struct Tag>>(*self);
}

extern "C" tb::Function tb_destroy_Tag;
extern "C" tb::Function tb_copy_Tag;
namespace tb_class_Tag_parts {
using T = struct Tag;
extern "C" {
tb::Class tb_class_Tag{
    &tb::bound<T>, &typeid(tb::Tag<T>), sizeof(T), tb::traits_of<T>(), nullptr, nullptr,
    &tb_destroy_Tag, &tb_destroy_Tag, &tb_copy_Tag, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_Tag_ToString;
extern tb_function tb_call_Tag_hash;
extern tb_function tb_new_Tag;
extern tb_function tb_call_Tag_str;
extern tb_function tb_destroy_Tag;
extern tb_function tb_copy_Tag;
extern tb_class tb_class_Tag;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_Tag,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_Tag() tb_describe(&tb_class_Tag)
#define call_Tag_ToString(a0) tb_call(&tb_call_Tag_ToString, (const tb_object[]){a0})
#define call_Tag_hash(a0) tb_call(&tb_call_Tag_hash, (const tb_object[]){a0})
#define new_Tag(a0) tb_call(&tb_new_Tag, (const tb_object[]){a0})
#define call_Tag_str(a0) tb_call(&tb_call_Tag_str, (const tb_object[]){a0})
