TB_BOUND("node", "lib._c_adoption", "node", struct node);
TB_THUNK(tb_call_node_new, "node_new() -> node", nullptr) {
  call.unlock();
  struct node* result = (::node_new)();
  call.lock();
  call.require_result(bool(result));
  call.out<tb::Owned<struct node>>(result);
}

TB_THUNK(tb_new_node, "node(self) -> node", nullptr) {
  tb::begin_construction(call, tb::bound<struct node>);
  call.unlock();
  struct node* result = (::node_new)();
  call.lock();
  call.require_result(bool(result));
  call.out<tb::Owned<struct node>>(result);
}

TB_THUNK(tb_call_node_add_child, "node_add_child(parent: node, child: node) -> None", nullptr) {
  struct node* parent = call.in<tb::Ptr<struct node>>(0);
  struct node* child = call.in<tb::Ptr<struct node>>(1);
  call.unlock();
  (::node_add_child)(parent, child);
  call.lock();
  call.adopt(1, 0);
}

TB_THUNK(tb_call_node_next, "node_next(it: node) -> node | None", nullptr) {
  struct node* it = call.in<tb::Ptr<struct node>>(0);
  call.unlock();
  struct node* result = (::node_next)(it);
  call.lock();
  call.borrow_beside(0);
  call.out<tb::Ptr<struct node>>(result);
}

extern "C" tb::Function tb_free_node;
TB_THUNK(tb_call_node_free, "node_free(it: node) -> None", nullptr) {
  tb::free_object(call, tb::bound<struct node>, tb_free_node);
}

TB_THUNK(tb_free_node, "free(self) -> None", nullptr) {
  struct node* it = call.in<tb::Address<struct node>>(0);
  call.unlock();
  ::node_free(it);
  call.lock();
}

namespace tb_class_node_parts {
using T = struct node;
extern "C" {
tb::Class tb_class_node{
    &tb::bound<T>, &typeid(tb::Tag<T>), 0, 0, nullptr, nullptr,
    nullptr, &tb_free_node, nullptr, nullptr, nullptr, nullptr};
}
}


// ---- entry points
#include "tensorbind/entry.h"

#pragma GCC visibility push(hidden)
void tb_mark_missing(void);
extern tb_function tb_call_node_new;
extern tb_function tb_new_node;
extern tb_function tb_call_node_add_child;
extern tb_function tb_call_node_next;
extern tb_function tb_call_node_free;
extern tb_function tb_free_node;
extern tb_class tb_class_node;
#pragma GCC visibility pop

static tb_class* const tb_classes[] = {
    &tb_class_node,
    0};
#define tb_start() (tb_mark_missing(), tb_connect(tb_classes))

#define class_node() tb_describe(&tb_class_node)
#define call_node_new() tb_call(&tb_call_node_new, (const tb_object[]){0})
#define call_node_add_child(a0, a1) tb_call(&tb_call_node_add_child, (const tb_object[]){a0, a1})
#define call_node_next(a0) tb_call(&tb_call_node_next, (const tb_object[]){a0})
#define call_node_free(a0) tb_call(&tb_call_node_free, (const tb_object[]){a0})
#define new_node(a0) tb_call(&tb_new_node, (const tb_object[]){a0})
