"""Capacities, sizes of other things, outputs that may be arrays, extents and text without a NUL."""

import inspect

import numpy as np
import pytest


def test_a_capacity_is_checked_or_left_out(lib):
    target = bytearray(8)
    assert (lib.pack(target, 4, b"ab"), lib.pack(target, b"xyz"), target[:3]) == (4, 8, b"xyz")
    with pytest.raises(ValueError, match="'dst': expected at least 9 items, got 8"):
        lib.pack(target, 9, b"ab")


def test_a_capacity_makes_numbers_an_array(lib):
    numbers = [0, 0, 0]
    assert (lib.take(numbers, 2), numbers) == (2, [5, 5, 0])
    assert (lib.take(numbers), numbers) == (3, [5, 5, 5])
    assert lib.take(1) == (1, 5)
    with pytest.raises(ValueError, match="at least 4 items"):
        lib.take(numbers, 4)


def test_a_nameless_size_bounds_a_nameless_buffer(lib):
    assert lib.blank(np.zeros(2, "i4"), 8) == 8
    with pytest.raises(ValueError, match="at least 9"):
        lib.blank(np.zeros(2, "i4"), 9)


def test_the_size_of_something_else_is_no_length(lib):
    assert (lib.spread([1.0], 8), lib.chop(b"abc", 512), lib.chop(b"abc")) == (9, 512, 3)
    with pytest.raises(TypeError):
        lib.spread([1.0])


def test_an_output_that_is_an_array_raises_and_harms_nothing(lib):
    for call in (lambda: lib.ramp(2000, 3000), lambda: lib.twice([1, 2]), lambda: lib.names(0, 999)):
        with pytest.raises(TypeError, match="wrote an array to 'out'"):
            call()
    assert (lib.ramp(1, 1), lib.mean([1, 3]), lib.names(0, 0)) == (1, 2, "name")


def test_any_mutable_number_takes_an_array(lib):
    out, y, doubled = np.zeros(6, "f"), np.ones(2), [0, 0]
    lib.ramp(out, 2, 3), lib.axpy(2, 10, [1, 2], y), lib.twice([1, 2], doubled)
    assert (out.tolist(), y.tolist(), doubled) == ([1, 2, 3, 4, 5, 6], [11, 21], [2, 4])
    with pytest.raises(TypeError, match="of the native type"):
        lib.ramp(np.zeros(6), 2, 3)


def test_a_callee_can_keep_the_array(lib):
    count = np.zeros(1, "i4")
    lib.watch(count), lib.tick(), lib.tick()
    assert count[0] == 2


def test_arrays_that_go_in_step_are_as_long_as_the_count(lib):
    assert lib.dot([1, 2], [3, 4]) == 11
    for call in (lambda: lib.dot([1], [3, 4]), lambda: lib.twice([1, 2], [0]), lambda: lib.axpy(2, 1, [1], np.ones(2))):
        with pytest.raises(ValueError, match="at least 2 items"):
            call()


def test_an_output_that_the_comment_indexes_is_as_long_as_the_input(lib):
    assert lib.square(range(500)) == [each * each for each in range(500)]


def test_the_signature_is_that_of_the_declared_form(lib):
    assert list(inspect.signature(lib.pack).parameters) == ["dst", "dstCapacity", "src"]
    assert "It also takes ``(dst, src)``." in lib.pack.__doc__


def test_an_extent_behind_a_typedef_is_checked(lib):
    made = bytearray(16)
    lib.id_make(made)
    assert lib.id_last(made) == 9
    for call in (lib.id_make, lib.id_last):
        with pytest.raises(ValueError, match="at least 16"):
            call(bytearray(15))


def test_text_with_a_size_ends_there(lib):
    blob = lib.blob_get()
    assert (blob.data(), blob.key()) == ("a\0c", ("a\0cO", 4))


def test_a_rule_about_one_parameter_leaves_the_others_alone(bind):
    header = """
        struct Range { int a, b; };
        inline void sizes(const Range* range, int n, long* sizes) { while (n--) sizes[n] = range[n].b - range[n].a; }
    """
    bound = bind(header, rules='[function.sizes]\nlengths = { sizes = "n" }\noutputs = "sizes"')
    assert bound.run("print(lib.sizes([lib.Range(a=1, b=3), lib.Range(b=5)]))") == "[2, 5]"
