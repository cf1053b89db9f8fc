// Iterating over objects. An item is borrowed if it is in the container, and copied if it would not outlive the step.
#pragma once
#include <iterator>

#include "tensorbind/containers.h"

namespace tb {

template <class Step, class Category, class = void> constexpr bool kClaims = false;
template <class Step, class Category>
constexpr bool kClaims<Step, Category, std::void_t<typename std::iterator_traits<Step>::iterator_category>> =
    std::is_base_of_v<Category, typename std::iterator_traits<Step>::iterator_category>;

// An iterator that gives temporaries which can only be moved.
template <class Item> struct Yielded {
  template <class From> static Py dump(Call& call, From& range) {
    Object list(PyList_New(0));
    for (auto&& item : range) append(list, Item::dump(call, std::move(item)));
    return list.release();
  }
};

// An iterator that gives references. `Copy` is `void` if the items cannot be copied.
//
// Its type cannot be trusted to say whether it stashes its item, so the addresses decide too: one that is inside the
// iterator, or the same at the second step, is a stash.
template <class Item, class Copy> struct Iterated {
  template <class From> static Py dump(Call& call, From& range) {
    using Step = decltype(range.begin());
    using Given = std::remove_reference_t<decltype(*std::declval<Step&>())>;
    constexpr bool kTemporary = !std::is_reference_v<decltype(*std::declval<Step&>())>;
    constexpr bool kForward = kClaims<Step, std::forward_iterator_tag>, kOwnsState = !std::is_trivially_destructible_v<Step>;
    constexpr bool kStream = !kForward && kClaims<Step, std::input_iterator_tag> && (kOwnsState || std::is_const_v<Given>);
    constexpr bool kLoses = kOwnsState && !kForward && !std::is_copy_constructible_v<Step>;
    if constexpr (kTemporary || ((kStream || kLoses) && !std::is_void_v<Copy>)) return copies(call, range);
    else if constexpr (kLoses) refuse(call);
    else return borrowers<Step, kForward, kOwnsState && std::is_copy_constructible_v<Step>>(call, range);
  }

 private:
  [[noreturn]] static void refuse(Call& call) { call.fail(PyExc_TypeError, "its items do not outlive a step, and cannot be copied"); }

  template <class T> static Py copy(Call& call, T& item) {
    if constexpr (std::is_void_v<Copy>) refuse(call);
    else return Copy::dump(call, std::as_const(item));
  }

  template <class From> static Py copies(Call& call, From& range) {
    Object list(PyList_New(0));
    for (auto&& item : range) append(list, copy(call, item));
    return list.release();
  }

  template <class Step> static bool is_inside(const Step& step, const void* item) {
    return size_t(reinterpret_cast<uintptr_t>(item) - reinterpret_cast<uintptr_t>(std::addressof(step))) < sizeof step;
  }

  template <class Step, bool Forward, bool KeepsSteps, class From> static Py borrowers(Call& call, From& range) {
    Object list(PyList_New(0));
    Py steps = KeepsSteps ? call.keep(PyList_New(0)) : nullptr;
    if (KeepsSteps) call.keep_for_results(steps);
    const void* first = nullptr;
    Py spare = nullptr;  // a copy of the first item, if there may be no second pass
    std::string first_bytes;
    bool stashes = false;
    Step step = range.begin();
    for (auto end = range.end(); step != end; ++step) {
      Step* giver = std::addressof(step);
      if constexpr (KeepsSteps) {
        if (!stashes) append(steps, box(giver = new Step(step)));
      }
      auto& item = **giver;
      const void* address = std::addressof(item);
      size_t index = PyList_GET_SIZE(Py(list));
      if (index == 1 && address == first && !stashes) {
        if (Forward && !std::is_void_v<Copy>) return copies(call, range);
        PyList_SetItem(list, 0, spare ? Py_NewRef(spare) : (refuse(call), nullptr));
        stashes = true;
      }
      stashes |= is_inside(*giver, address) && !(KeepsSteps && std::is_void_v<Copy>);
      if (index == 0) first = address;
      if (index == 0 && !stashes && !std::is_void_v<Copy>) {
        if (!Forward) spare = call.keep(copy(call, item));
        first_bytes.assign(static_cast<const char*>(first), size_of(item));
      }
      append(list, stashes ? copy(call, item) : Item::dump(call, item));
    }
    // With one item there is no second address, but the step past it may have overwritten it.
    if (PyList_GET_SIZE(Py(list)) == 1 && std::memcmp(first, first_bytes.data(), first_bytes.size())) {
      if (Forward) return copies(call, range);
      PyList_SetItem(list, 0, Py_NewRef(spare));
    }
    return list.release();
  }

  template <class T> static size_t size_of(const T&) {
    if constexpr (std::is_void_v<Copy>) return 0;
    else return sizeof(T);
  }
};

}  // namespace tb
