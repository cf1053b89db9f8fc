import pytest


def test_old_contents_live_as_long_as_their_borrowers(lib):
    tree = lib.Tree()
    old = tree.left
    tree.left = lib.Item(5)
    assert (old.value, tree.left.value, lib.alive()) == (1, 5, 4)
    del old
    assert lib.alive() == 3


def test_with_no_borrowers_they_go_at_once(lib):
    tree = lib.Tree()
    tree.left = tree.shared = None
    assert lib.alive() == 1


def test_a_borrower_of_a_sibling_stays_usable_and_keeps_little(lib):
    tree = lib.Tree()
    right = tree.right
    for value in range(50):
        old = tree.left
        tree.left = lib.Item(value)
    right.value = 7
    assert (tree.right.value, old.value, lib.alive()) == (7, 48, 5)


def test_what_a_method_lent(lib):
    forest = lib.Forest()
    forest.tree().values = [lib.Item(4)]
    borrowed = [forest.leaf(), forest.tree().peek_left(), forest.tree().peek_shared(), forest.tree().first_value()]
    forest.tree().left = forest.tree().shared = None
    forest.tree().values = []
    assert [each.value for each in borrowed] == [1, 1, 3, 4]


@pytest.mark.parametrize(
    ("name", "wrap", "unwrap"),
    [
        ("maybe", lambda item: item, lambda value: value),
        ("list", lambda item: [item], lambda value: value[0]),
        ("pointers", lambda item: [item], lambda value: value[0]),
        ("map", lambda item: {0: item}, lambda value: value[0]),
    ],
)
def test_containers(lib, name, wrap, unwrap):
    tree = lib.Tree()
    setattr(tree, name, wrap(lib.Item(8)))
    old = unwrap(getattr(tree, name))
    setattr(tree, name, wrap(lib.Item(9)))
    assert (old.value, unwrap(getattr(tree, name)).value) == (8, 9)
    del old, tree
    assert lib.alive() == 0


def test_a_variable_and_a_held_container(lib):
    lib.global_ = lib.Item(1)
    held = lib.list_of(lib.Tree())
    held.value = [lib.Item(2)]
    old = [lib.global_, held[0]]
    lib.global_, held.value = None, []
    assert [each.value for each in old] == [1, 2]


def test_text_ends_at_its_size(lib):
    header = lib.Header()
    assert (lib.Slice().data, lib.Piece().ptr, header.name, header.value) == ("a\0b", "key", "key", "value")


def test_a_size_that_may_be_something_else(lib):
    assert (lib.Buffer().buffer, lib.File().name, lib.Either().str) == ("ab", "notes.txt", "whole")
    assert lib.Piece(len=-1).ptr == "keyOTHER"


def test_assigned_text_is_not_read_past_either_end(lib):
    assert [lib.Slice(data="abc", size=size).data for size in (2, 100)] == ["ab", "abc"]
    assert lib.Slice(data=None).data is None
