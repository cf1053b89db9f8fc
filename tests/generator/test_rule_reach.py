"""Rules that pick overloads, subclasses and template instances, and ownership between a call's results."""

import pytest

from tensorbind import cli

HEADER = """
    #include <memory>
    #include <string>
    #include <string_view>
    #include <vector>

    struct Record { virtual ~Record() = default; };
    struct Row : Record {
      int cell(int index) const { return cells.at(0) + index; }
      int cell(const std::string& key) const { return key.size(); }
      void set_cell(int index, int value) { cells[index] = value; }
      int cell_size() const { return cells.size(); }

      template <class Text = const std::string&, class... More> void set_title(Text&& text, More... more);
      std::string* release_title() { return title.release(); }
      void adopt_title(std::string* text) { title.reset(text); }

     private:
      std::vector<int> cells{10, 20};
      std::unique_ptr<std::string> title;
    };
    template <class Text, class... More>
    void Row::set_title(Text&& text, More...) { title.reset(new std::string(text)); }

    template <int N> struct Times { template <class T> static T of(T value) { return N * value; } };

    struct Label { std::string_view text; };
    inline Label label(std::string_view text) { return {text}; }

    struct Term { int value; Term(int value) : value(value) {} };
    struct Sum { int value = 0; Sum(const std::vector<Term>& terms) { for (auto term : terms) value += term.value; } };
    inline int least(int a, int b) { return a < b ? a : b; }
    inline int least(int a, int b, int c) { return least(a, least(b, c)); }
    inline int volume(int a, int b) { return a * b; }
    inline int volume(int a, int b, int c) { return a * b * c; }
    inline int total(const Sum& sum) { return sum.value; }

    struct Run {
      int* first = nullptr;
      const int* begin() const { return first; }
      const int* end() const { return first + 1; }
    };

    struct Named { std::string spell() const { return "so called"; } };

    inline int alive = 0;
    struct Part { Part() { ++alive; } ~Part() { --alive; } int size() const { return 3; } };
    struct Whole { Part* part; Part own; };
    struct Maker {
      Part tool;
      void make(std::unique_ptr<Part>* part, std::unique_ptr<Whole>* whole, Part** inner) {
        part->reset(new Part);
        whole->reset(new Whole{part->get()});
        *inner = &(*whole)->own;
      }
    };
"""

RULES = """
    instantiate = ["Times<{2,3}>", "Times<{2,3}>::of<int>"]
    repr_methods = "spell"

    [function."Record::{,set_}*"]
    derived = true
    having = "index"
    bounds = { index = "self->$*_size()" }

    [function."Record::{release,adopt}_title"]
    derived = true
    owned = "return"
    consumes = "text"

    [function."Row::cell"]
    having = "key"
    requires = { "!key.empty()" = "the key is empty" }

    [function.volume]
    requires = { "least($@) > 0" = "every side must be positive" }

    [function."Run::begin"]
    requires = { "self->first" = "the run is unset" }

    [function."Maker::make"]
    borrowed_from = "whole"
    retains = { part = "whole", self = "whole" }
"""


@pytest.fixture(scope="module")
def lib(bind):
    return bind(HEADER, rules=RULES)


def test_a_rule_reaches_subclasses_and_only_some_overloads(lib):
    lib.run("""
        import pytest
        row = lib.Row()
        assert (row.cell(1), row.cell("four")) == (11, 4)
        pytest.raises(IndexError, row.cell, 2)
        pytest.raises(IndexError, row.set_cell, 2, 0)
        pytest.raises(ValueError, row.cell, "")
    """)


def test_an_expression_can_take_all_the_parameters(lib):
    lib.run("""
        import pytest
        assert (lib.volume(2, 3), lib.volume(2, 3, 4)) == (6, 24)
        pytest.raises(ValueError, lib.volume, 0, 3)
        pytest.raises(ValueError, lib.volume, 2, 3, 0)
    """)


def test_a_rule_names_the_method_behind_repr(lib):
    assert lib.run("print(repr(lib.Named()))") == "so called"


def test_templates_are_bound_with_their_defaults_or_as_listed(lib):
    assert lib.run("row = lib.Row(); row.set_title('a'); print(row.release_title(), lib.Times_3.of_int(5))") == "a 15"
    assert [each["status"] for each in lib.outcomes("Row::set_title")] == ["bound"]


def test_iteration_has_the_guards_of_begin(lib):
    assert "ValueError: the run is unset" in lib.python("list(lib.Run())").stderr


def test_each_item_of_a_list_has_its_own_conversion(lib):
    assert lib.run("print(lib.total([1, lib.Term(2)]))") == "3"


def test_a_string_changes_owner(lib):
    script = "row = lib.Row(); row.adopt_title('x' * 40); print(len(row.release_title()), row.release_title())"
    assert lib.run(script) == "40 None"


def test_a_view_retains_the_text_that_it_was_made_from(lib):
    script = """
        import sys
        text = "x" * int("40")
        before = sys.getrefcount(text)
        label = lib.label(text)
        print(sys.getrefcount(text) > before, label.text == text)
    """
    assert lib.run(script) == "True True"


def test_outputs_retain_and_borrow_from_one_another(lib):
    lib.run("""
        import pytest
        from tensorbind.errors import ClosedError
        maker = lib.Maker()
        part, whole, inner = maker.make()
        part.close()
        maker.close()
        assert (lib.alive, inner.size()) == (3, 3)
        whole.close()
        assert lib.alive == 0
        with pytest.raises(ClosedError):
            inner.size()
    """)


def test_user_data_must_name_a_field(tmp_path, capsys):
    (tmp_path / "hook.h").write_text("struct Hook { void (*run)(void*); void* data; };")
    (tmp_path / "rules.toml").write_text('[field."Hook::run"]\nuser_data = "date"')
    options = ["--rules", str(tmp_path / "rules.toml"), "--name", "hook", "--out", str(tmp_path)]
    assert cli.main(["bind", str(tmp_path / "hook.h"), *options]) == 2
    assert "user_data names date, which is no field" in capsys.readouterr().err
