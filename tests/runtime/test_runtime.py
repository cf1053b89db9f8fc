"""The parts of the runtime that need no bindings."""

import copy

import numpy as np
import pytest

from tensorbind.runtime import Array, Held, Retainer


def test_an_array_is_resized_into_a_copy():
    array = Array.of([[1, 2], [3, 4]])
    longer, shorter = array.resized(3), array.resized(1)
    array.fill(9)
    assert (longer.numpy().tolist(), shorter.numpy().tolist()) == ([[1, 2], [3, 4], [0, 0]], [[1, 2]])


def test_an_array_refuses_a_view_that_would_be_a_copy():
    array = Array.of([1.5])
    assert np.shares_memory(array.__array__(np.float64, copy=False), array.numpy())
    with pytest.raises(ValueError, match="without a copy"):
        array.__array__(np.float32, copy=False)


def test_an_array_keeps_its_extent():
    array = Array("float32", 4)
    with pytest.raises(AttributeError):
        array.shape = (8,)
    with pytest.raises(AttributeError):
        array.dtype = np.dtype("float64")
    with pytest.raises(TypeError):
        array.__init__("float32", 8)
    assert array.nbytes == 16


def test_a_retainer_has_no_copy_that_would_release_again():
    with Retainer(Array("float32", 4)) as retainer, pytest.raises(TypeError, match="make another"):
        copy.copy(retainer)


def test_an_empty_held_can_be_compared_and_closed():
    with Held() as first, Held() as second:
        assert [first, second].index(second) == 1
