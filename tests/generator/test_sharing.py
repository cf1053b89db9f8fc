import gc
import weakref

import pytest


def doubler(lib):
    class Doubler(lib.Listener):
        def __init__(self):
            super().__init__()
            self.factor = lib.Item(2)

        def hear(self, x):
            return x * self.factor.value

    return Doubler


@pytest.mark.parametrize("method", ["watch", "follow", "follow_too"])
def test_a_weak_pointer_lasts_until_both_have_let_go(lib, method):
    observer, item = lib.Observer(), lib.Item(3)
    getattr(observer, method)(item)
    assert (observer.sees(), lib.same_block(item, item)) == (True, True)
    lib.stored = item
    del item
    assert (observer.sees(), lib.stored.value) == (True, 3)
    lib.stored = None
    assert (observer.sees(), lib.alive()) == (False, 0)


def test_a_weak_pointer_that_cpp_made_goes_back(lib):
    observer, item = lib.Observer(), lib.Item()
    observer.follow(lib.weaken(item))
    assert observer.sees()
    item.close()
    assert (observer.sees(), lib.alive()) == (False, 0)


def test_a_member_shares_the_block_of_its_object(lib):
    observer, button = lib.Observer(), lib.Button()
    observer.watch(button.item)
    assert observer.sees()
    lib.stored = button.item
    button.close()
    assert (lib.stored.value, lib.alive()) == (0, 1)
    lib.stored = None
    assert (observer.sees(), lib.alive()) == (False, 0)


def test_what_cpp_no_longer_shares_can_be_consumed(lib):
    observer, item, listener = lib.Observer(), lib.Item(3), doubler(lib)()
    lib.stored = item
    with pytest.raises(ValueError, match="shared"):
        lib.sink(item)
    lib.stored = None
    observer.watch(listener)
    observer.watch(item)
    assert (lib.sink(item), observer.sees(), lib.sink_listener(listener)) == (3, False, 2)


@pytest.mark.parametrize("maker", ["Actor", "actor_by_value", "unique_actor"])
def test_shared_from_this(lib, maker):
    actor = getattr(lib, maker)()
    actor.enlist()
    assert (lib.is_its_own(actor), lib.is_its_own(lib.Actor.peek())) == (True, True)
    del actor
    assert (lib.Actor.run(), lib.alive()) == (1, 1)
    lib.Actor.dismiss()
    assert lib.alive() == 0
    lib.hire(lib.Actor())
    assert (lib.Actor.run(), lib.Actor.dismiss(), lib.alive()) == (1, None, 0)


def test_shared_from_this_in_a_subclass_with_a_finalizer(lib):
    ended = []

    class Understudy(lib.Actor):
        def act(self):
            return self.item.value + 7

        def __del__(self):
            ended.append(True)
            super().__del__()

    Understudy().enlist()
    gc.collect()
    assert (lib.Actor.run(), ended) == (7, [])
    lib.Actor.dismiss()
    assert (ended, lib.alive()) == ([True], 0)


def test_a_subclass_goes_back_and_forth(lib):
    window, observer = lib.Window(), lib.Observer()
    window.subscribe(doubler(lib)())
    observer.watch(window.listener())
    for _ in range(3):
        assert window.tell(4) == 8
        listener = window.listener()
        window.clear()
        assert (observer.sees(), listener.hear(1)) == (True, 2)
        window.subscribe(listener)
        del listener
    window.clear()
    assert (observer.sees(), lib.alive()) == (False, 0)


def test_a_subclass_in_a_cycle_is_whole_until_cpp_lets_go(lib):
    window, listener = lib.Window(), doubler(lib)()
    listener.itself = listener
    window.subscribe(listener)
    del listener
    gc.collect()
    assert window.tell(4) == 8
    window.clear()
    gc.collect()
    assert lib.alive() == 0


@pytest.mark.parametrize("step", [1, -1])
def test_a_subclass_and_its_holder_go_in_one_collection(lib, step):
    made = {name: make() for name, make in [("window", lib.Window), ("listener", doubler(lib))][::step]}
    made["window"].subscribe(made["listener"])
    made["itself"] = made
    del made
    gc.collect()
    gc.collect()
    assert lib.alive() == 0


@pytest.mark.parametrize("made_by_python", [False, True])
def test_what_is_retained_outlives_the_wrapper(lib, made_by_python):
    window = lib.Window()
    if made_by_python:
        window.put(lib.Button())
    window.button().on(lambda x: x + 1)
    window.button().set_listener(doubler(lib)())
    window.button().on_click(lambda: 5)
    gc.collect()
    assert (window.button().fire(1), window.button().tell(4), window.button().click()) == (2, 8, 5)
    del window
    gc.collect()
    assert lib.alive() == 0


def test_a_replaced_function_is_let_go(lib):
    def handler():
        return 1

    window, watcher = lib.Window(), weakref.ref(handler)
    window.button().on_click(handler)
    del handler
    window.button().on_click(lambda: 2)
    assert watcher() is None


@pytest.mark.parametrize("maker", ["Button", "lone_button"])
def test_a_cycle_through_a_callback_ends_with_the_object(lib, maker):
    def connect(button):
        button.on(lambda x: x + button.item.value)
        window.put(button)

    window = lib.Window()
    connect(getattr(lib, maker)())
    gc.collect()
    assert window.button().fire(1) == 1
    window.clear()
    gc.collect()
    assert lib.alive() == 0


def test_a_counted_object_keeps_its_callback(lib):
    bell = lib.Bell()
    bell.on(lambda x: x + 1)
    lib.hang(bell)
    del bell
    gc.collect()
    assert lib.hung.ring(1) == 2
