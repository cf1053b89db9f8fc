"""Each kind of change, between a tiny old header and a tiny new one."""

import pytest

from tensorbind import build, emit, lower, rules
from tensorbind.compat.api import Api
from tensorbind.compat.diff import diff
from tensorbind.compat.read import outcomes
from tensorbind.lower import Layout

T = "struct T { int n; }; "
BASE = "struct B { virtual ~B(); }; struct D : B {}; "
HANDLE = "struct H; H* NewH(); void DeleteH(H* h); "

# The old header, the new one, and each change as `name: reasons`. One that breaks starts with `!`.
CASES = {
    "same": ("int f(int a);", "/* Now documented. */ int f(int a);", []),
    "function_added": ("", "void f();", ["f: added"]),
    "function_removed": ("void f();", "", ["!f: removed"]),
    "deprecated": ("void f();", "[[deprecated]] void f();", ["f: deprecated"]),
    "required_parameter": ("void f(int a);", "void f(int a, int b);", ["!f: required parameter b added"]),
    "optional_parameter": ("void f(int a);", "void f(int a, int b = 1);", ["f: optional parameter b added"]),
    "parameter_removed": ("void f(int a, int b);", "void f(int a);", ["!f: parameter b removed"]),
    "parameter_renamed": ("void f(int a);", "void f(int b);", ["!f: parameter a renamed to b"]),
    "parameter_replaced": (
        "void f(double a);",
        "void f(bool b = true);",
        ["!f: parameter a removed; optional parameter b added"],
    ),
    "parameters_swapped": (
        "void f(int a, int b);",
        "void f(int b, int a);",
        ["!f: parameter a moved; parameter b moved"],
    ),
    "parameter_widened": ("void f(int a);", "void f(double a);", ["f: parameter a takes float, not int"]),
    "parameter_narrowed": ("void f(double a);", "void f(int a);", ["!f: parameter a takes int, not float"]),
    "parameter_takes_base": (BASE + "void f(D& a);", BASE + "void f(B& a);", ["f: parameter a takes B, not D"]),
    "parameter_consumed": (
        "struct U { void m(); }; void f(U* a);",
        "struct U { void m(); }; void f(std::unique_ptr<U> a);",
        ["!f: parameter a is now consumed"],
    ),
    "default_lost": ("void f(int a = 1);", "void f(int a);", ["!f: parameter a has no default now"]),
    "default_changed": ("void f(int a = 1);", "void f(int a = 2);", ["f: parameter a defaults to 2"]),
    "same_in_python": ("int f(const std::string& a);", "long f(std::string_view a);", []),
    "result_type": ("int f();", "double f();", ["!f: returns float, not int"]),
    "result_narrowed": (BASE + "B& f();", BASE + "D& f();", ["f: returns D, not B"]),
    "result_owner": (T + "T& f();", T + "T f();", ["!f: the result is a value, not borrowed"]),
    "overload_added": ("void f(int a);", "void f(int a); void f(int a, int b);", ["f: overload added"]),
    "overload_removed": ("void f(int a); void f(int a, int b);", "void f(int a);", ["!f: overload removed"]),
    "overloads_merged": (
        "void f(int a); void f(int a, int b);",
        "void f(int a, int b = 0);",
        ["f: optional parameter b added", "f: parameter b defaults to 0"],
    ),
    "class_added": ("", "struct S { void f(); int n; };", ["S: added"]),
    "class_removed": ("struct S { void f(); int n; };", "", ["!S: removed"]),
    "method_added": ("struct S {};", "struct S { void f(); };", ["S::f: added"]),
    "now_static": ("struct S { void f(); };", "struct S { static void f(); };", ["S::f: method became static method"]),
    "no_longer_static": (
        "struct S { static void f(); };",
        "struct S { void f(); };",
        ["!S::f: static method became method"],
    ),
    "base_lost": (BASE, "struct B { virtual ~B(); }; struct D {};", ["!D: no longer derives from B"]),
    "method_moved_to_base": (
        "struct B {}; struct D : B { void f(); };",
        "struct B { void f(); }; struct D : B {};",
        ["B::f: added"],
    ),
    "override_added": (
        "struct B { virtual void f(); }; struct D : B {};",
        "struct B { virtual void f(); }; struct D : B { void f() override; };",
        [],
    ),
    "method_hidden": (
        "struct B { void f(); }; struct D : B {};",
        "struct B { void f(); }; struct D : B { void f(int a); };",
        ["!D::f: required parameter a added"],
    ),
    "field_removed": ("class S { public: ~S(); int n; };", "class S { public: ~S(); };", ["!S::n: removed"]),
    "field_type": (
        "class S { public: ~S(); int n; };",
        "class S { public: ~S(); double n; };",
        ["!S::n: has the type float, not int"],
    ),
    "field_read_only": (
        "class S { S(); public: int n; };",
        "class S { S(); public: const int n; };",
        ["!S::n: now read-only"],
    ),
    "enumerator_added": ("enum class E { A };", "enum class E { A, B };", ["E::B: added"]),
    "enumerator_removed": ("enum class E { A, B };", "enum class E { A };", ["!E::B: removed"]),
    "constant_value": ("constexpr int N = 1;", "constexpr int N = 2;", ["N: its value is 2, not 1"]),
    "inline_namespace": (
        "inline namespace v1 { struct S {}; } S f();",
        "inline namespace v2 { struct S {}; } S f();",
        [],
    ),
    "became_alias": (
        "struct S { void f(); }; S make();",
        "namespace to { struct S { void f(); }; } using S = to::S; S make();",
        ["S: now an alias of to.S"],
    ),
    "changed_behind_alias": (
        "struct S { void f(); };",
        "namespace to { struct S { void g(); }; } using S = to::S;",
        ["!S::f: removed", "S: now an alias of to.S", "to::S::g: added"],
    ),
    "moved": (
        "namespace a { struct S { void f(); }; } a::S make();",
        "namespace b { struct S { void f(); }; } b::S make();",
        ["!a::S: moved to b.S"],
    ),
    "renamed_behind_alias": (
        "struct One { void f(); }; using S = One; S make();",
        "struct Two { void f(); }; using S = Two; S make();",
        ["!One: moved to Two"],
    ),
    "alias_removed": (T + "using S = T;", T, ["!S: removed"]),
    "alias_retargeted": (
        T + "struct U {}; using S = T;",
        T + "struct U {}; using S = U;",
        ["!S: stands for U, not T"],
    ),
    "c_method_is_listed_once": (
        HANDLE + "void HSet(H* h);",
        HANDLE + "void HSet(H* h, int n);",
        ["!HSet: required parameter n added"],
    ),
}


@pytest.fixture(scope="module")
def entries(tmp_path_factory):
    """The old and the new entries. The cases share a header, each in a namespace, since a parse takes a second."""
    both = []
    for side in (0, 1):
        header = tmp_path_factory.mktemp("header") / "api.h"
        cases = "".join(f"namespace {name} {{ void steady(); {case[side]} }}\n" for name, case in CASES.items())
        header.write_text(f"#include <memory>\n#include <string>\n#include <string_view>\n{cases}")
        job = build.Job(Layout("lib.cc"), rules.load([], None), headers=(str(header),))
        found = emit.outcomes.write(lower.bind(rules.make_plan(build.model_of(job), job.rules), job.layout))
        both.append(list(outcomes.entries(found, "lib")))
    return both


@pytest.mark.parametrize("case", CASES)
def test_a_kind_of_change(entries, case):
    def said(change):
        reasons = "; ".join(reason.text for reason in change.reasons) or change.change
        text = f"{'!' * change.breaking}{change.entry.native_name}: {reasons}"
        return text.replace(f"cc.{case}.", "").replace(f"{case}::", "")

    old, new = (Api.of("", (each for each in side if each.name.startswith(f"cc.{case}."))) for side in entries)
    assert list(map(said, diff(old, new))) == CASES[case][2]
