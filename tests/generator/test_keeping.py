"""Results that belong to their maker or need their source, and arguments that a call may adopt."""

import gc
import itertools

import pytest

from tensorbind.errors import ClosedError


def test_what_a_class_makes_and_destroys_is_borrowed(lib):
    world = lib.World()
    world.CreateBody()
    body = world.CreateBody()
    del world
    assert (lib.alive, body.Next().value) == (3, 7)
    del body
    assert lib.alive == 0


def test_destroying_closes_the_object_and_not_its_peers(lib):
    world = lib.World()
    world.CreateBody(), world.CreateBody()
    body = world.First()
    following, same_world = body.Next(), body.GetWorld()
    world.DestroyBody(body), world.DestroyBody(body)
    assert (lib.alive, following.value, same_world.value) == (2, 7, 7)
    with pytest.raises(ClosedError):
        body.Next()


@pytest.mark.parametrize("method", ["NewCursor", "Peek"])
def test_a_made_object_keeps_its_source(lib, method):
    with lib.Store() as store:
        cursor = getattr(store, method)()
    assert (lib.alive, cursor.Read()) == (2, 7)
    del cursor
    assert lib.alive == 0


def test_a_clone_does_not(lib):
    clone = lib.Store().Clone()
    assert (lib.alive, clone.value) == (1, 7)


def test_a_source_can_still_be_consumed(lib):
    store = lib.Store()
    cursor = store.NewCursor()
    lib.discard(store)
    assert (lib.alive, cursor.value) == (1, 7)


def test_a_made_object_keeps_its_buffer_and_does_not_lock_it(lib):
    reader = lib.OpenReader(bytearray(b"x" * 1000))
    junk = [bytearray(b"?" * 1000) for _ in range(100)]
    assert reader.First() == "x"
    kept = lib.OpenReader(junk[0])
    junk[0].clear()
    assert kept.value == 7


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
def test_a_child_is_freed_once_and_not_under_its_parent(lib, order):
    family = dict(enumerate(lib.Widget() for _ in range(3)))
    family[1].AddChild(family[2]), family[0].AddChild(family[1])
    for each in order:
        assert {key: widget.Draw() for key, widget in family.items()} == {key: 3 - key for key in family}
        family.pop(each).close()
    assert lib.alive == 0


def test_what_an_adopted_child_retains_passes_to_its_parent(lib):
    parent, child = lib.Widget(), lib.Widget()
    child.OnDraw(lambda: 42)
    parent.AddChild(child)
    del child
    gc.collect()
    assert parent.Hooked() == 42


def test_an_adopted_subclass_lives_until_its_parent_frees_it(lib):
    class Big(lib.Widget):
        def Draw(self):
            return 10

    parent = lib.Widget()
    parent.AddChild(Big())
    assert parent.Draw() == 11
    del parent
    assert lib.alive == 0


def test_listeners_and_const_objects_are_kept_and_then_freed(lib):
    class Loud(lib.Listener):
        def Hear(self):
            return 100

    widget = lib.Widget()
    widget.AddListener(Loud()), widget.AddStyle(lib.Counted())
    gc.collect()
    assert widget.Tell() == 107
    del widget
    assert lib.alive == 0


def test_the_view_that_a_cursor_gives_outlives_the_step(lib):
    with lib.Scan() as scan:
        keys = [(scan.key(), scan.Next())[0] for _ in range(2)]
    assert [key.data() for key in keys] == ["a\0c", "b\0c"]


def test_an_object_that_destroys_itself_is_not_freed_again(lib):
    lib.CreatePlugin().Destroy()
    job = lib.Job()
    job.Destroy(), job.Destroy()
    assert lib.alive == 0


def test_what_comes_from_an_arena_is_the_arenas(lib):
    arena = lib.Arena()
    lib.NewCounted(), lib.NewCounted(arena)
    assert lib.alive == 1
    del arena
    assert lib.alive == 0


def test_a_result_keeps_what_the_views_that_it_was_made_from_point_into(lib):
    one = lib.Query().Find(lib.HandleOf(lib.Counted()))
    several = lib.Query().FindAll(lib.HandleOf(lib.Counted()))
    assert (lib.alive, one.Read(), several.first.Read()) == (2, 7, 7)


def test_a_unique_ptr_member_or_a_body_shows_that_an_argument_is_taken(lib):
    frame = lib.Frame(lib.Counted())
    frame.SetPicture(lib.Counted()), frame.Eat(lib.Counted())
    assert lib.alive == 1
    del frame
    assert lib.alive == 0


def test_a_parent_may_free_whatever_is_added_to_it_or_made_by_it(lib):
    shelf = lib.Shelf()
    (
        shelf.CreateItem(),
        shelf.AddAll([lib.Item(), lib.Item()]),
        shelf.AddOutput(lib.Item()),
        shelf.InsertAfter(lib.Item()),
    )
    assert lib.alive == 5
    del shelf
    assert lib.alive == 0


def test_what_was_only_guessed_to_be_adopted_can_still_be_moved(lib):
    one, other = lib.Sum(), lib.Sum()
    one.Add(one), one.Add(other)
    assert (lib.Spend(other), lib.Spend(one), lib.alive) == (7, 21, 0)


def test_an_iterator_keeps_its_container(lib):
    first, stepped, assigned = lib.Table().Start(), lib.Table().Start().post_increment(0), lib.TableIterator()
    assigned.assign(lib.Table().Start())
    assert (lib.alive, first.Read(), stepped.Read(), assigned.Read()) == (3, 7, 7, 7)


def test_an_override_of_a_method_that_frees_frees_only_by_calling_it(lib):
    class Thorough(lib.Cleaner):
        def Destroy(self, item):
            super().Destroy(item)

    class Idle(lib.Cleaner):
        def Destroy(self, item):
            pass

    assert (lib.AliveAfterCleaning(Thorough()), lib.AliveAfterCleaning(Idle())) == (0, 1)


def test_what_no_manager_or_arena_can_have_is_owned(lib):
    lib.DeleteOrder().New(), lib.NewItem(None)
    assert lib.alive == 0
