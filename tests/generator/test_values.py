import numpy as np
import pytest

from tensorbind import errors


def test_containers_compose(lib):
    value = {"a": [(1, None), (2, 0.5)], "": []}
    assert lib.nested(value) == value
    with pytest.raises(TypeError, match="expected an integer, got str"):
        lib.nested({"a": [("1", None)]})


def test_each_container(lib):
    assert (lib.distinct(np.array([2, 1, 2], np.int32)), lib.count({"a", "b"}), lib.swapped((1, 2))) == (
        {1, 2},
        2,
        [2, 1],
    )
    assert (lib.mixed(1j), lib.either(1), lib.either("1"), lib.flags([True])) == ((True, "c", -1), 1, "1", [False])
    with pytest.raises(ValueError, match="expected 2 items"):
        lib.swapped([1])
    with pytest.raises(TypeError, match="expected a sequence"):
        lib.distinct("12")


def test_what_python_cannot_hash_comes_in_a_list(lib):
    assert (lib.paths(), [(key.id, label) for key, label in lib.labels()]) == ([[1, 2], [2]], [(1, "a"), (2, "b")])


def test_the_items_of_a_converted_list_convert_too(lib):
    assert lib.total([1, lib.Term(2), [3, 4]]) == 10
    assert lib.total.__annotations__["terms"] == "Terms | Sequence[Term | int | Sequence[Term]]"


def test_a_docstring_drops_doxygens_layout(lib):
    assert lib.total.__doc__.split()[:3] == ["Adds", "up.", "Native:"]


def test_strings(lib):
    assert (lib.head("a\0bc"), lib.serialized(), lib.split("abc"), lib.split("abc", left=">")) == (
        "a\0b",
        b"a\0b",
        ("a", "bc"),
        (">a", "bc"),
    )


def test_a_pointer_to_a_container_is_held(lib):
    table = lib.Table(rows=[1])
    held = table.mutable_rows()
    held.value = [*held, 2]
    assert (table.rows, len(held)) == ([1, 2], 2)


def test_statuses_raise(lib):
    assert (lib.parse("1"), lib.lookup(True)) == (1, [1, 2])
    with pytest.raises(errors.InvalidArgumentError, match="no number"):
        lib.parse("x")
    with pytest.raises(errors.NotFoundError) as caught:
        lib.lookup(False)
    assert (caught.value.code, caught.value.message) == (5, "gone")


def test_statuses_as_values(lib):
    assert (lib.code_of(None), lib.code_of(errors.DataLossError())) == (0, 15)
    assert isinstance(lib.Job().status(), errors.CancelledError)


def test_an_exception_in_a_callback_becomes_its_status(lib):
    def refuse(_):
        raise errors.AbortedError("no")

    assert lib.attempt(lambda _: None) is None
    with pytest.raises(errors.AbortedError, match="no"):
        lib.attempt(refuse)
    with pytest.raises(errors.UnknownError, match="KeyError"):
        lib.attempt({}.__getitem__)


def test_guards_and_renaming(lib):
    assert (lib.element([4, 5], 1), lib.square_root(4)) == (5, 2)
    with pytest.raises(IndexError, match="index is 2"):
        lib.element([4, 5], 2)
    with pytest.raises(ValueError, match="x cannot be negative"):
        lib.square_root(-1)


def test_an_adapter(lib):
    assert lib.warmer(20) == [21.0]


@pytest.mark.parametrize(("how", "error"), [(0, ValueError), (1, MemoryError), (2, RuntimeError), (3, RuntimeError)])
def test_cpp_exceptions(lib, how, error):
    with pytest.raises(error):
        lib.fail(how)
