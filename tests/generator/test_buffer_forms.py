"""The forms of constructors, operators, virtual methods and overloads that take arrays."""

import pytest


def test_a_constructor_takes_a_size_or_leaves_it_out(lib):
    class Own(lib.Table):
        pass

    assert [(cls([1, 2, 3]).rows, cls([1, 2, 3], 2).rows) for cls in (lib.Table, Own)] == [(3, 2), (3, 2)]


def test_an_operator_measures_its_array(lib):
    assert lib.Table([])([1, 2]) == 2


def test_an_override_gets_the_whole_array(lib):
    class Summing(lib.Table):
        def measure(self, heights):
            return sum(heights)

    assert (lib.measure_two(Summing([])), lib.Table([]).measure([1, 2, 3], 2)) == (9, 2)


def test_a_virtual_method_takes_one_text_for_a_range(lib):
    assert lib.Table([]).count("abc") == 3
    with pytest.raises(TypeError, match="pass one text for both"):
        lib.Table([]).count("abc", "def")


def test_a_constructor_takes_one_text_for_a_range_and_keeps_it(lib):
    view = lib.View("ab".join("-" * 1000))
    assert view.text() == "-ab" * 999 + "-"
    with pytest.raises(TypeError):
        lib.Word("abc", "def")


def test_an_overload_for_text_comes_first(lib):
    assert (lib.Word("abc").text, lib.kind(b"abc"), lib.kind([1])) == ("whole", 2, 1)
