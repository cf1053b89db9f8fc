"""Capacities, sizes of other things, outputs that may be arrays, extents and text without a NUL."""

import inspect
import re
from pathlib import Path

import numpy as np
import pytest

from tensorbind import build, emit, lower, rules
from tensorbind.lower import Layout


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
    assert (lib.spread([1.0], 8), lib.chop(b"abc", 512)) == (9, 512)
    assert list(inspect.signature(lib.spread).parameters) == ["values", "num_threads"]


def test_an_array_gives_such_a_size_if_it_is_left_out(lib):
    digest, levels = bytearray(3), [0, 0]
    lib.get_digest(digest), lib.get_levels(levels)
    assert (digest, levels) == (b"\7\7\7", [0, 1])
    assert (lib.sum_rows([1, 2, 3]), lib.spread([1.0, 1.0]), lib.chop(b"abc")) == (6, 3, 3)


def test_it_can_be_left_out_beside_other_pointers_in_doubt(lib):
    assert (lib.tallest([1, 5, 2]), lib.tallest([1, 5, 2], 1)) == (5, 1)
    assert (lib.label(bytearray(8), 4, [1, 2]), lib.label(bytearray(8), [1, 2])) == (42, 82)


def test_a_limit_on_other_things_gives_an_output_or_takes_an_array(lib):
    rows = [0, 0, 0]
    lib.first_rows(rows, 2)
    assert (rows, lib.first_rows(3)) == ([1, 2, 0], [1, 2, 3])


def test_a_count_of_what_an_array_consists_of_is_checked(lib):
    assert lib.sum_rows([1, 2, 3], 2) == 3
    for function, array in ((lib.sum_rows, [1]), (lib.get_digest, bytearray(1)), (lib.get_levels, [0])):
        with pytest.raises(ValueError, match="at least 2 items"):
            function(array, 2)


def test_only_neighbouring_letters_go_in_step(lib):
    assert (lib.xform([1, 2, 3], [10, 1]), lib.horner([1, 2, 3], [10]), lib.ends([1, 2, 3], [4], 1)) == (31, 123, 7)
    with pytest.raises(ValueError, match="'xs': expected at least 2 items"):
        lib.corner([1], [1, 2], [1, 2])


def test_every_form_takes_bytes(lib):
    assert (lib.last_word(b"abc"), lib.last_word(b"abc", 1)) == (ord("c"), ord("a"))
    assert (lib.last_byte(b"abc"), lib.last_byte(b"abc", 1)) == (ord("c"), ord("a"))
    assert lib.unpack(bytearray(8), b"abc") == 83
    with pytest.raises(TypeError, match="changed a copy of this bytes"):
        lib.get_digest(b"abc")


def test_a_number_that_is_read_as_an_array_raises(lib):
    with pytest.raises(TypeError, match="took 'values' for an array"):
        lib.total(2, 3)
    assert (lib.total([1, 2, 3, 4], 2, 2), lib.total(1, 1, values=5)) == (10, (5, 5))


def test_a_write_that_skips_ahead_raises(lib):
    with pytest.raises(TypeError, match="took 'out' for an array"):
        lib.poke(10_000)


def test_a_struct_beside_an_array_may_be_one_or_as_many(lib):
    points, one, many = [lib.pt(x=1), lib.pt(x=2), lib.pt(x=6)], lib.pt(), [lib.pt() for _ in range(3)]
    lib.centre(points, one), lib.move2(points, many)
    assert (one.x, [each.x for each in many]) == (3, [3, 4, 8])
    with pytest.raises(ValueError, match="went past the end of 'out'"):
        lib.move2(points, one)
    with pytest.raises(ValueError, match="at least 3 items"):
        lib.move2(points, many[:2])


def test_a_buffer_beside_an_array_may_be_short_but_not_too_short(lib):
    initial, whole = bytearray(1), bytearray(3)
    lib.initial("abc", initial), lib.upper("abc", whole)
    assert (initial, whole) == (b"a", b"ABC")
    for size in (2, 10_000):
        with pytest.raises(ValueError, match="went past the end of 'out'"):
            lib.upper("a" * 20_000, bytearray(size))


def test_a_count_of_structs_that_have_a_deleter_is_checked(lib):
    glyphs = [lib.glyph(index=1), lib.glyph(index=2)]
    assert (lib.show(glyphs[0], 1), lib.show(glyphs), lib.show(glyphs, 1)) == (1, 3, 1)
    assert lib.show(lib.glyph_allocate(4), 4) == 0
    for passed in (glyphs[0], glyphs):
        with pytest.raises(ValueError, match="at least 3 items"):
            lib.show(passed, 3)


def test_a_beginning_and_an_end_are_one_text(lib):
    assert (lib.span("a\0c"), lib.span(b""), lib.commas("a,b,")) == (3, 0, 2)
    with pytest.raises(TypeError):
        lib.span("abc", "def")


def test_two_texts_that_may_be_a_range_are_guarded(lib):
    assert (lib.days("10", "17"), lib.enclosed("(a)", "(", ")")) == (7, 1)
    with pytest.raises(TypeError, match="pass one text for both"):
        lib.commas("a,b", "c")


def test_a_weakly_named_length_reads_past_no_nul(lib):
    assert (lib.font_family(0), lib.song_title(0)) == (("Helvetica", 4), ("Yesterday", 2))
    assert (lib.blob_get().buffer(), lib.motto(9), lib.motto(1)) == ("a", ("ab", 9), ("a", 1))


def test_a_place_in_an_argument_gives_the_rest_of_it(lib):
    assert (lib.next_token("  ab cd"), lib.lookup("x")) == (("ab cd", 2), ("a\0c", 3))


def test_mutable_text_that_nothing_frees_is_listed(package):
    [guess] = package.outcomes("describe")[0]["guesses"]
    assert guess["certainty"] == "unknown"
    assert guess["correct"].endswith('free_with = { return = "free" }')


def test_confirming_a_length_changes_no_thunk_and_raises_no_new_guess(tmp_path):
    def generate(*files):
        header = Path(__file__).parent / "headers" / "c_buffers.h"
        job = build.Job(Layout("lib"), rules.load(list(files), None), headers=(str(header),), std="c11")
        binding = lower.bind(rules.make_plan(build.model_of(job), job.rules), job.layout)
        guesses = {each["confirm"] for outcome in emit.outcomes.write(binding) for each in outcome["guesses"]}
        return [each.text for each in emit.native.write(binding).pieces], guesses

    thunks, guesses = generate()
    pasted = {each for each in guesses if re.search(r'at_least|borrowed|lengths = .*[^"]" }', each)}
    (tmp_path / "rules.toml").write_text("\n".join(pasted), encoding="utf-8")
    assert any('at_least = { values = "" }' in each for each in pasted)
    assert generate(tmp_path / "rules.toml") == (thunks, guesses - pasted)


def test_an_output_that_is_an_array_raises_and_harms_nothing(lib):
    for call in (lambda: lib.ramp(2000, 3000), lambda: lib.twice([1, 2]), lambda: lib.names(0, 999)):
        with pytest.raises(TypeError, match="took 'out' for an array"):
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
