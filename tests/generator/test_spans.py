from collections import deque

import numpy as np
import pytest

from tensorbind.runtime import Array

SCALERS = {
    "span": lambda lib, values, factor: lib.scale(values, factor),
    "array": lambda lib, values, factor: lib.scale_array(values, factor),
    "nullable": lambda lib, values, factor: lib.scale_nullable(factor, values),
    "unsized": lambda lib, values, factor: lib.scale_first(values, factor),
}


@pytest.fixture(scope="module")
def std():
    return "c++20"


@pytest.mark.parametrize("kind", SCALERS)
def test_a_write_reaches_the_caller(lib, kind):
    for values in ([1.5], np.array([1.5]), Array.of([1.5])):
        SCALERS[kind](lib, values, 2)
        assert list(values) == [3]


@pytest.mark.parametrize("kind", SCALERS)
def test_or_is_refused(lib, kind):
    for values in ((1.5,), deque([1.5])):
        SCALERS[kind](lib, values, 1)
        with pytest.raises(TypeError, match="'values': the call changed a copy"):
            SCALERS[kind](lib, values, 2)


def test_an_unsized_pointer_reads_any_buffer(lib):
    for values in (np.frombuffer(np.array([1.0]).tobytes()), np.array([1], np.int8)):
        lib.scale_first(values, 1)
        with pytest.raises(TypeError, match="changed a copy"):
            lib.scale_first(values, 2)
        assert values[0] == 1


def test_items_of_any_type(lib):
    rows, points, words, named = [[1], [2]], [lib.Point(1)], ["a" * 40], [lib.Named("a" * 40)]
    lib.scale_rows(rows)
    lib.shift(points, 2)
    lib.initial(words, "b")
    lib.rename(named)
    assert (rows, points[0].x, words[0][:2], named[0].name[:2]) == ([[2], [4]], 3, "ba", "Xa")
    lib.shift(tuple(points), 0)
    lib.initial(tuple(words), "b")
    for call in (lambda: lib.shift(tuple(points), 1), lambda: lib.initial(tuple(words), "c")):
        with pytest.raises(TypeError, match="changed a copy"):
            call()


def test_pointers_that_change_places_keep_their_objects(lib):
    points = [lib.Point(1), lib.Point(2)]
    lib.reverse(points)
    assert [(each.x, "owned" in repr(each)) for each in points] == [(2, True), (1, True)]


def test_a_callback_writes_through_its_span(lib):
    def fill(values):
        values[:] = [3, 4]

    assert lib.filled_by(fill) == 7
    with pytest.raises(ValueError, match="expected 2 items"):
        lib.filled_by(list.clear)


def test_a_fixed_extent(lib):
    assert (lib.fixed([1, 2, 3]), lib.which([1, 2]), lib.which([1, 2, 3])) == (3, 2, 3)
    for values in ([1, 2], np.zeros(4, np.int32)):
        with pytest.raises(ValueError, match="expected 3 items"):
            lib.fixed(values)


def test_const_memory_is_never_writable(lib):
    grid = lib.Grid()
    grid.cells[0] = grid.corners[0].x = 3
    frozen = grid.frozen()
    for array in (frozen.cells, frozen.cells[:1], grid.limits, lib.table, Array.cast(lib.constant(), "int32", 2)):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 9
        with pytest.raises(ValueError, match="WRITEABLE"):
            array.numpy().flags.writeable = True
    for point in (frozen.corners[0], lib.unique_constant()):
        with pytest.raises(TypeError, match="const"):
            point.x = 9
    assert (frozen.cells[0], frozen.corners[0].x, lib.sink_constant(lib.unique_constant())) == (3, 3, 0)
