"""Which function the collector frees with, and what explicit calls to the others do."""

import weakref

import numpy as np
import pytest

from tensorbind.errors import ClosedError


@pytest.mark.parametrize("maker", ["branch_open", "twin_new", "tape_read_new", "image_new", "mutex_new", "machine_new"])
def test_the_collector_frees_with_the_best_candidate(lib, maker):
    getattr(lib, maker)()
    assert (lib.freed(), lib.harmed()) == (1, 0)


@pytest.mark.parametrize("maker", ["row_create", "cache_new", "port_open", "secret_new"])
def test_the_collector_calls_nothing_that_may_do_more(lib, maker):
    getattr(lib, maker)()
    assert (lib.freed(), lib.harmed()) == (0, 0)


def test_an_untrusted_deleter_still_constructs_and_can_be_called(lib):
    row = lib.row()
    assert (row.poke(), lib.row_delete(row), lib.harmed()) == (7, 0, 1)
    with pytest.raises(ClosedError):
        row.poke()


def test_a_function_that_spares_the_memory_leaves_the_object_open(lib):
    branch = lib.branch_open()
    assert (lib.branch_delete(branch), branch.poke()) == (0, 7)
    del branch
    assert (lib.freed(), lib.harmed()) == (1, 1)


def test_a_second_deleter_runs_once_and_gives_its_result(lib):
    tape = lib.tape_read_new()
    assert lib.tape_read_free(tape) == 5
    for call in (lib.tape_poke, lib.tape_read_free):
        with pytest.raises(ClosedError):
            call(tape)
    lib.tape_free(tape)
    del tape
    assert lib.freed() == 1


def test_what_only_undoes_a_start_or_frees_a_part_ends_nothing(lib):
    tape = lib.tape_read_new()
    tape.read_open(), tape.read_close(), tape.free_cache()
    assert tape.poke() == 7
    del tape
    assert lib.freed() == 1


def test_what_may_free_leaves_the_object_to_an_explicit_call(lib):
    dropped, freed = lib.tape_read_new(), lib.tape_read_new()
    dropped.finalize(), freed.finalize()
    assert dropped.poke() == 7
    del dropped
    assert lib.freed() == 0
    lib.tape_free(freed), lib.tape_free(freed)
    assert lib.freed() == 1


def test_a_result_of_unknown_ownership_is_freed_only_when_asked(lib):
    lib.tape_parse()
    lib.tape_free(lib.tape_get_default())
    assert lib.freed() == 0
    lib.tape_free(lib.tape_parse())
    assert lib.freed() == 1


def test_a_close_that_fails_can_be_tried_again(lib):
    port = lib.port_open()
    assert (lib.port_close(port, 1), port.poke(), lib.port_close(port, 0), lib.freed()) == (-1, 7, 0, 1)
    with pytest.raises(ClosedError):
        lib.port_close(port, 0)


def test_a_deleter_may_take_the_address_of_the_pointer(lib):
    frame = lib.frame_alloc()
    lib.frame_free(frame), lib.frame_free(frame)
    assert lib.freed() == 1


def test_a_struct_of_the_callers_is_emptied_and_can_be_used_again(lib):
    note = lib.note()
    for _ in range(2):
        lib.note_init(note)
        assert note.text == "hello"
        lib.note_free(note)
        assert note.text is None


def test_references_are_counted(lib):
    image = lib.image_new()
    lib.image_ref(image), lib.image_ref(image)
    lib.image_unref(image)
    assert image.count() == 2
    other = lib.image_ref(image)
    del image
    assert (other.count(), lib.freed()) == (3, 0)
    del other
    assert (lib.freed(), lib.harmed()) == (1, 0)


def test_the_last_unreference_closes(lib):
    image = lib.image_new()
    lib.image_ref(image)
    for _ in range(3):
        lib.image_unref(image)
    assert (lib.freed(), lib.harmed()) == (1, 0)
    with pytest.raises(ClosedError):
        image.count()


def test_a_manager_destroys_its_own(lib):
    world = lib.world_new()
    body = world.create_body()
    world.destroy_body(body), world.destroy_body(body)
    assert (lib.freed(), world.poke()) == (1, 7)


@pytest.mark.parametrize("ender", ["blob_free_all", "blob_drop", "blob_free_to_text", "blob_commit"])
def test_other_ways_to_free_are_not_followed_by_the_collector(lib, ender):
    getattr(lib, ender)(lib.blob_new())
    assert lib.freed() == 1


def test_a_comment_that_says_it_is_freed_closes_whatever_the_verb(lib):
    blob = lib.blob_new()
    blob.commit()
    with pytest.raises(ClosedError):
        blob.poke()


def test_what_ends_something_else_leaves_the_object_open(lib):
    blob, mutex, machine = lib.blob_new(), lib.mutex_new(), lib.machine_new()
    blob.finish(), blob.done(), lib.blob_close(blob, 1), lib.mutex_release(mutex), lib.machine_destroy(machine)
    assert (blob.poke(), mutex.poke(), machine.poke()) == (7, 7, 7)
    lib.blob_free(blob), lib.mutex_destroy(mutex), lib.machine_free(machine)
    assert lib.freed() == 3


@pytest.mark.parametrize("getter", ["blob_create_in_world", "blob_load_shared", "blob_current", "blob_twin"])
def test_a_comment_about_freeing_need_not_give_the_result_away(lib, getter):
    getattr(lib, getter)()
    assert lib.freed() == 0


@pytest.mark.parametrize("names", [("inode_new", "inode_get", "inode_put"), ("xy_leaf_new", "xyRetain", "xyRelease")])
def test_other_pairs_count_references(lib, names):
    make, add, drop = (getattr(lib, name) for name in names)
    thing = make()
    add(thing), add(thing), drop(thing)
    assert (thing.poke(), lib.freed()) == (7, 0)
    del thing
    assert (lib.freed(), lib.harmed()) == (1, 0)


def test_a_setter_takes_its_own_reference(lib):
    brush, image = lib.brush_new(), lib.image_new()
    brush.set_image(image), image.close()
    assert brush.get_image().count() == 1
    del brush
    assert (lib.freed(), lib.harmed()) == (1, 0)


def test_the_counts_of_a_borrowed_object_are_the_callers(lib):
    brush = lib.brush_new()
    brush.set_image(lib.image_new())
    brush.get_image().ref(), brush.get_image().ref(), brush.get_image().unref()
    assert (brush.get_image().count(), brush.get_image().release()) == (2, 1)


def test_the_collector_leaves_the_counts_of_what_may_be_gone(lib):
    adopted, deleted = lib.image_new(), lib.image_new()
    lib.brush_new().add_image(adopted.ref())
    lib.image_delete(deleted.ref())
    del adopted, deleted
    assert (lib.freed(), lib.harmed()) == (1, 0)


def test_a_comment_proves_nothing_that_it_denies_or_says_of_something_else(lib):
    world, image, machine = lib.world_new(), lib.image_new(), lib.machine_new()
    world.first_blob(), world.last_blob(), image.touch(), image.hide(), machine.finish()
    assert (image.count(), machine.poke(), lib.freed()) == (1, 7, 0)
    del image
    assert (lib.freed(), lib.harmed()) == (1, 0)


def test_a_maker_that_gives_its_argument_back_makes_no_second_owner(lib):
    lib.blob_new().load_into()
    assert lib.freed() == 1


def test_an_explicit_call_frees_what_was_only_guessed_to_be_adopted(lib):
    brush, blob = lib.brush_new(), lib.blob_new()
    brush.add_blob(blob)
    lib.brush_free(brush), lib.blob_free(blob), lib.blob_free(blob)
    assert lib.freed() == 1


def test_a_sibling_outlives_the_node_that_led_to_it(lib):
    root = lib.twig_new(None)
    first = root.child()
    second = first.next()
    lib.twig_free(first)
    assert second.poke() == 7


def test_the_entry_of_a_parameter_says_whether_it_may_be_null(lib):
    assert lib.twig_shape(lib.twig_new(None), None) == 0
    with pytest.raises(TypeError):
        lib.twig_shape(None, None)


def test_text_that_must_outlive_an_object_is_kept(lib):
    twig = lib.twig_new(None)
    twig.name("x".join(["a"] * 500))
    junk = ["?".join(["?"] * 500) for _ in range(100)]
    assert twig.label() == junk[0].replace("??", "ax").replace("?", "a")


def test_a_buffer_replaces_only_the_one_at_its_index(lib):
    twig, planes = lib.twig_new(None), [np.zeros(1) for _ in range(3)]
    for index in (0, 1, 1):
        twig.set_plane(index, planes[0])
        planes.append(weakref.ref(planes.pop(0)))
    assert [each() is not None for each in planes] == [True, False, True]


def test_a_delete_that_can_fail_leaves_open_what_has_a_close(lib):
    cursor = lib.cursor_open()
    assert (lib.cursor_delete(cursor), cursor.poke(), lib.cursor_close(cursor), lib.freed()) == (0, 7, None, 1)
