"""A function is bound only if Python can make its arguments."""

import pytest

from tensorbind import build
from tensorbind.compat.read.outcomes import entries

HEADER = """
    #include <cstdio>
    #include <functional>
    #include <memory>
    #include <optional>
    #include <utility>
    #include <vector>

    struct Nowhere;
    inline int required(int, Nowhere* nowhere) { return 1; }
    inline int defaulted(Nowhere* nowhere = nullptr) { return 2; }
    inline int listed(std::vector<Nowhere*> all) { return 3 + all.size(); }
    inline int optional(std::optional<Nowhere*> one) { return 4; }
    inline int paired(std::pair<int, Nowhere*> pair) { return 5; }
    inline int printed(FILE* file) { return 6; }

    class Closed { Closed() {} public: int method() const { return 1; } static int free_standing() { return 7; } };
    struct Chained;
    inline Chained* from_nowhere(Nowhere*) { return nullptr; }
    inline Nowhere* from_chained(Chained*) { return nullptr; }
    struct Unlinked;
    Unlinked* unlinked();
    inline void use_unlinked(Unlinked*) {}

    #define SEALED(Name, value) class Name { Name() {} friend struct Source; public: int get() const { return value; } }
    SEALED(Result, 10); SEALED(Output, 11); SEALED(Member, 12); SEALED(Constant, 13); SEALED(Argument, 14);
    SEALED(Item, 15); SEALED(Visited, 16);
    struct Visitor { virtual ~Visitor() {} virtual int visit(const Visited& visited) = 0; };
    struct Source {
      Member member;
      static inline const Constant constant{};
      Result result() { return {}; }
      void output(Output** out) { static Output one; *out = &one; }
      int call(std::function<int(const Argument&)> callback) { return callback(Argument()); }
      std::vector<Item> items() { return {Item()}; }
      int accept(Visitor& visitor) { return visitor.visit(Visited()); }
    };

    class Base { protected: Base() {} public: int get() const { return 20; } };
    struct Derived : Base {};
    struct Shape { virtual ~Shape() {} };
    class Square final : public Shape { Square() {} friend Shape* shape(); public: int get() const { return 21; } };
    inline Shape* shape() { static Square square; return &square; }
    struct Widget;
    struct Button;
    inline Widget* button_new() { static int memory; return (Widget*)&memory; }
    inline int button_get(Button*) { return 22; }
"""


@pytest.fixture(scope="module")
def bound(bind):
    return bind(HEADER)


def test_only_what_no_chain_of_calls_reaches_is_uncallable(bound):
    outcomes = build.read_outcomes(bound.folder)
    assert {each["name"] for each in outcomes if each["status"] == "uncallable"} == {
        *("required", "paired", "printed", "Closed::method", "from_nowhere", "from_chained", "use_unlinked")
    }


def test_the_rest_can_be_called(bound):
    printed = bound.run("""
        class Visitor(lib.Visitor):
            def visit(self, visited):
                return visited.get()

        source = lib.Source()
        print(lib.defaulted(), lib.listed([]), lib.optional(None), lib.Closed.free_standing())
        print(source.result().get(), source.output().get(), source.member.get(), lib.Source.constant.get())
        print(source.call(lambda given: given.get()), source.items()[0].get(), source.accept(Visitor()))
        print(lib.Derived().get(), lib.shape().get(), lib.button_get(lib.Button.cast(lib.button_new())))
    """)
    assert printed.splitlines() == ["2 3 4 7", "10 11 12 13", "14 15 16", "20 21 22"]


def test_it_stays_in_the_package_and_in_the_api_history(bound):
    script = "from tensorbind.runtime import Pointer; print(lib.required(0, lib.Nowhere.cast(Pointer(8))))"
    assert bound.run(script) == "1"
    assert [each.status for each in entries(bound.outcomes("required"), "lib")] == ["bound"]


def test_the_report_names_the_parameter_and_its_type(bound):
    report = (bound.folder / "report.md").read_text()
    section = report.partition("## Uncallable")[2].partition("## Unproven")[0]
    assert "Python cannot make the Nowhere for nowhere: it has no constructor" in section
    assert "Python cannot make the Closed for self" in section
    assert "struct_FILE.h is not bound" in section
    assert next(line for line in report.splitlines() if line.startswith("| all |")).endswith("| 7 |")
