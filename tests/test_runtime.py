"""The parts of the runtime that need no bindings."""

import numpy as np
import pytest

from tensorbind.runtime import Array, Held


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


def test_an_empty_held_can_be_compared_and_closed():
    with Held() as first, Held() as second:
        assert [first, second].index(second) == 1
