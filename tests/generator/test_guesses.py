"""What `bind` says that it guessed, and that rules and annotations settle each guess."""

import re
import tomllib
from pathlib import Path

import pytest

from tensorbind import build, cli

HEADERS = Path(__file__).parent / "headers"
ANNOTATED = """
    #include <stdlib.h>
    #include <string.h>
    typedef struct box box;
    inline int frees;
    void box_drop(box* it);
    inline void box_drop(box* it) { ++frees; }
    void text_drop(void* text);
    inline void text_drop(void* text) { ++frees, free(text); }
    __attribute__((malloc(box_drop))) box* box_get();
    inline box* box_get() { return (box*)malloc(1); }
    __attribute__((malloc(text_drop))) char* box_name(const box* _Nullable it);
    inline char* box_name(const box* it) { return strdup(it ? "box" : "none"); }
    __attribute__((access(write_only, 1, 3)))
    inline void fill(int* target, int value, int k) { while (k--) target[k] = value; }

    namespace gsl { template <class T> using owner = T; }
    inline int alive;
    struct Part { Part() { ++alive; } ~Part() { --alive; } };
    struct Ref { void* to; ~Ref() {} };
    inline gsl::owner<Part*> part() { return new Part; }
    inline void eat(gsl::owner<Part*> part) { static Part* last; delete last; last = part; }
    inline Ref refer(Part& part [[clang::lifetimebound]]) { return {&part}; }
"""


def guesses(folder):
    return [each for outcome in build.read_outcomes(folder) for each in outcome["guesses"]]


def bind_strictly(header, std, out, *rules):
    options = [word for each in rules for word in ("--rules", str(each))]
    return cli.main(["bind", str(header), "--std", std, "--name", "lib", "--out", str(out), "--strict", *options])


@pytest.mark.parametrize(("name", "std"), [("c_endings", "c11"), ("c_buffers", "c11"), ("keeping", "c++17")])
def test_the_rules_in_the_report_confirm_every_guess(name, std, tmp_path, capsys):
    header, rules = HEADERS / f"{name}.h", tmp_path / "rules.toml"
    assert bind_strictly(header, std, tmp_path) == 1
    found, report = guesses(tmp_path / "lib"), (tmp_path / "lib/report.md").read_text("utf-8")
    assert f"{len(found)} guesses" in capsys.readouterr().out.splitlines()[-1]
    blocks = re.findall(r"```toml\n(.*?)\n```", report, re.DOTALL)
    assert sorted(blocks) == sorted(each[key] for each in found for key in ("confirm", "correct"))
    assert all(map(tomllib.loads, blocks))

    rules.write_text("\n".join(blocks[::2]), encoding="utf-8")
    assert bind_strictly(header, std, tmp_path, rules) == 0, guesses(tmp_path / "lib")


def test_rivals_are_named_first(bind):
    header = """
        typedef struct thing thing;
        inline int calls;
        inline thing* thing_new() { return (thing*)&calls; }
        inline void thing_delete(thing*) { ++calls; }
        inline void thing_destroy(thing*) { ++calls; }
    """
    bound = bind(header)
    assert bound.run("lib.thing_new(); print(lib.calls)") == "0"
    first = (bound.folder / "report.md").read_text("utf-8").partition("## Unproven")[2].split("###")[1]
    assert "thing_delete and thing_destroy are rivals" in first
    assert '[[class.thing]]\ndeleter = "thing_delete"' in first


def test_a_rule_for_one_overload_leaves_the_others(bind):
    header = """
        inline int get(int* value) { return *value = 1; }
        inline int get(const double* value, char) { return *value; }
    """
    [guess] = bind(header).outcomes("get")[0]["guesses"]
    assert bind(header, rules=guess["confirm"]).run("print(lib.get(), lib.get([2.0], 'x'))") == "(1, 1) 2"


def test_annotations_leave_nothing_to_guess(bind):
    bound = bind(ANNOTATED)
    assert guesses(bound.folder) == []
    bound.run("""
        import pytest
        from tensorbind.errors import ClosedError

        assert (lib.box_name(lib.box_get()), lib.box_name(None), lib.frees) == ("box", "none", 3)
        numbers = [0, 0]
        lib.fill(numbers, 4)
        assert numbers == [4, 4]
        with pytest.raises(ValueError, match="at least 3"):
            lib.fill(numbers, 4, 3)

        reference = lib.refer(lib.part())
        assert lib.alive == 1
        del reference
        assert lib.alive == 0
        lib.eat(part := lib.part())
        with pytest.raises(ClosedError):
            lib.eat(part)
        del part
        assert lib.alive == 1
    """)
