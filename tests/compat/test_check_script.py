"""`check` on scripts."""

import os

import pytest

from tensorbind.compat.scripts import MOST_SCRIPT_BYTES

OPS = "from tfnative import ops, protos\n"

# A script, a release, and the line and kind of each finding. A finding that breaks nothing is in brackets.
SCRIPTS = {
    "new op": (OPS + "ops.FFTND(x, n, axes)", "2.14", ["2 missing_name"]),
    "old enough": (OPS + "ops.FFTND(x, n, axes)", "2.15", []),
    "imported": ("from tfnative.ops import (\n  Abs,\n  FFTND as fft,\n)", "2.14", ["3 missing_name"]),
    "dotted": ("import tfnative.ops\ntfnative.ops.FFTND", "2.14", ["2 missing_name"]),
    "renamed": ("import tfnative.ops as raw\nalso = raw\nalso.FFTND", "2.14", ["3 missing_name"]),
    "starred": ("from tfnative.ops import *\nprint(FFTND)", "2.14", ["2 missing_name"]),
    "imported below": ("def f():\n  ops.FFTND\n" + OPS, "2.14", ["2 missing_name"]),
    "shadowed": (OPS + "def f(ops):\n  ops.FFTND\n[ops.FFTND for ops in x]\nops = 1\nops.FFTND", "2.14", []),
    "another package": ("from other import ops\nops.FFTND", "2.14", ["(1 unresolved)"]),
    "keyword": (OPS + "ops.MatMul(a, b, grad_a=True, name='m')", "2.15", ["2 missing_keyword"]),
    "keyword that came": (OPS + "ops.MatMul(a=a, b=b, grad_a=True)", "2.16", []),
    "inferred attribute": (OPS + "ops.MatMul(a, b, T=float)", "2.22", ["2 missing_keyword"]),
    "too few": (OPS + "ops.MatMul(a)\nops.MatMul(*both)", "2.22", ["2 wrong_arguments"]),
    "too many": (OPS + "ops.Abs(x, 'name', 3)", "2.22", ["2 wrong_arguments"]),
    "mistyped": (OPS + "ops.MatMull", "2.22", ["2 unknown_name"]),
    "no module": ("import tfnative.opps", "2.22", ["1 unknown_name"]),
    "field as keyword": (OPS + "protos.RunOptions(trace_level=1, level=1)", "2.22", ["2 missing_keyword"]),
    "field of a field": (
        OPS + "config = protos.ConfigProto()\nconfig.experimental.enable_multi_host = True",
        "2.12",
        ["3 missing_name"],
    ),
    "annotation": (OPS + "def f(x: protos.ConfigProto | None):\n  x.nothing", "2.22", ["3 unknown_name"]),
    "written by hand": (
        "import tfnative\nfrom tfnative import tf\ntf.Session(tfnative.__version__)",
        "2.12",
        [],
    ),
    "given by protobuf": (OPS + "protos.GraphDef().Clear()\nprotos.DataType.Name(protos.DataType.DT_HALF)", "2.12", []),
    "literal getattr": (OPS + "getattr(ops, 'FFTND')\ngetattr(ops, 'FFTND', None)", "2.14", ["2 missing_name"]),
    "computed getattr": (OPS + "getattr(ops, name)", "2.14", ["(2 unresolved)"]),
    "unpacked keywords": (OPS + "ops.MatMul(**options)", "2.14", ["(2 unresolved)"]),
    "hasattr": (OPS + "if hasattr(ops, 'FFTND'):\n  ops.FFTND", "2.14", ["(3 missing_name)"]),
    "caught": (OPS + "try:\n  ops.FFTND\nexcept AttributeError:\n  pass", "2.14", ["(3 missing_name)"]),
    "optional import": (
        "try:\n  from tfnative import ops\nexcept ImportError:\n  ops = None\nops.FFTND",
        "2.14",
        ["5 missing_name"],
    ),
    "import caught": (
        "try:\n  from tfnative.ops import FFTND\nexcept ImportError:\n  pass",
        "2.14",
        ["(2 missing_name)"],
    ),
    "another error caught": (OPS + "try:\n  ops.FFTND\nexcept ImportError:\n  pass", "2.14", ["3 missing_name"]),
    "another name tested": (OPS + "if hasattr(ops, 'Abs'):\n  ops.FFTND", "2.14", ["3 missing_name"]),
    "the wrong branch": (OPS + "x = 0 if hasattr(ops, 'FFTND') else ops.FFTND", "2.14", ["2 missing_name"]),
    "typo in a guard": (OPS + "if hasattr(ops, 'FFTND'):\n  ops.FFTNDD", "2.14", ["3 unknown_name"]),
    "and": (OPS + "hasattr(ops, 'FFTND') and ops.FFTND", "2.14", ["(2 missing_name)"]),
    "early return": (
        OPS + "def f():\n  if not hasattr(ops, 'FFTND'):\n    return\n  ops.FFTND\nops.FFTND",
        "2.14",
        ["6 missing_name", "(5 missing_name)"],
    ),
    "version": ("import tfnative as t\nif t.__version__ > '2.15':\n  t.ops.FFTND", "2.14", ["(3 missing_name)"]),
    "another version": (OPS + "if np.__version__ > '1':\n  ops.FFTND", "2.14", ["3 missing_name"]),
    "marked for another": (
        OPS + "@mark.requires_tfnative('ops.Abs')\ndef f():\n  ops.FFTND",
        "2.14",
        ["4 missing_name"],
    ),
    "marked module": (
        OPS + "pytestmark = [mark.requires_tfnative('ops.FFTND')]\ndef f():\n  ops.FFTND",
        "2.14",
        ["(4 missing_name)"],
    ),
    "quoted annotation": (OPS + "def f(x: 'Optional[protos.ConfigProto]'):\n  x.nothing", "2.22", ["3 unknown_name"]),
    "given twice": (OPS + "ops.MatMul(1, 2, a=3)", "2.22", ["2 wrong_arguments"]),
    "not in tf": ("from tfnative import tf\ntf.Nonsense()", "2.22", ["2 unknown_name"]),
    "decoded message": (OPS + "protos.GraphDef.FromString(b'').debug_info", "2.12", ["2 missing_name"]),
    "annotation that runs": (OPS + "def f(x: ops.FFTND): ...", "2.14", ["2 missing_name"]),
    "annotation that does not": (
        "from __future__ import annotations\n" + OPS + "def f(x: ops.FFTND) -> 'ops.FFTND': ...",
        "2.14",
        ["(3 missing_name)"],
    ),
    "typo in the marker": (OPS + "@mark.requires_tfnative('ops.FFTNDD')\ndef f(): ...", "2.22", ["2 unknown_name"]),
    "refusal": (
        OPS + "if not hasattr(ops, 'FFTND'):\n  sys.exit(1)\nops.FFTND",
        "2.14",
        ["3 refused", "(4 missing_name)"],
    ),
    "opaque test": ("import tfnative as t\nif is_new(t.__version__):\n  t.ops.FFTND", "2.14", ["(3 unresolved)"]),
    "opaque comparison": (
        "import tfnative as t\nif semver.VersionInfo.of(t.__version__).minor > 14:\n  t.ops.FFTND",
        "2.14",
        ["(3 unresolved)"],
    ),
    "use after an opaque refusal": (
        "import tfnative as t\nassert fits(t.__version__)\nif old(t.__version__):\n  raise OSError\nt.ops.FFTND",
        "2.14",
        ["5 missing_name", "(2 unresolved)", "(4 unresolved)"],
    ),
    "opaque refusal": ("import tfnative as t\nif old(t.__version__):\n  raise OSError", "2.22", ["(3 unresolved)"]),
    "marked for a keyword": (
        OPS + "@mark.requires_tfnative('ops.MatMul.grad_a')\ndef f():\n  ops.MatMul(a, b, grad_a=True)",
        "2.15",
        ["(4 missing_keyword)"],
    ),
    "keyword tested": (
        OPS + "if 'grad_a' in inspect.signature(ops.MatMul).parameters:\n  ops.MatMul(a, b, grad_a=True)",
        "2.15",
        ["(3 missing_keyword)"],
    ),
    "getattr with a default": (OPS + "getattr(ops, 'MatMul', None)(a, b, grad_a=True)", "2.15", ["2 missing_keyword"]),
    "not caught": (OPS + "try:\n  ops.FFTND\nexcept KeyError:\n  pass", "2.14", ["3 missing_name"]),
    "marked": (
        OPS + "@pytest.mark.requires_tfnative('ops.FFTND')\ndef test():\n  ops.FFTND\ndef other():\n  ops.FFTND",
        "2.14",
        ["6 missing_name", "(4 missing_name)"],
    ),
}


@pytest.mark.parametrize("case", SCRIPTS)
def test_findings(tensorbind, tmp_path, case):
    text, release, expected = SCRIPTS[case]
    (tmp_path / "app.py").write_text(text)
    done = tensorbind("check", tmp_path / "app.py", "--tf", release, "--format", "json")
    forms = {True: "{line} {kind}", False: "({line} {kind})"}
    assert [forms[each["breaking"]].format_map(each) for each in done.json[0]["findings"]] == expected
    assert done.status == any(each[0] != "(" for each in expected)


def test_the_text_has_the_file_the_line_and_the_releases(tensorbind, tmp_path):
    (tmp_path / "app.py").write_text(OPS + "ops.FFTND\nops.MatMull")
    lines = tensorbind("check", tmp_path / "app.py", "--tf", "2.12,2.13,2.15").out.splitlines()
    assert lines[1] == f"  {tmp_path}/app.py:2: error: tfnative.ops.FFTND is missing"
    assert lines[2].startswith("      in 2.12.1 to 2.13.1; works on 2.15.1 to ")
    assert lines[3].endswith("app.py:3: error: no known release has tfnative.ops.MatMull. Did you mean MatMul?")


def test_a_folder_means_its_scripts_but_not_its_environment(tensorbind, tmp_path):
    for name in ("app.py", "package/part.py", "env/lib/other.py", "env/pyvenv.cfg", ".hidden/other.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    paths = [each["path"] for each in tensorbind("check", tmp_path, "--format", "json").json]
    assert paths == [str(tmp_path / "app.py"), str(tmp_path / "package/part.py")]


def test_the_other_scripts_in_a_folder_take_one_line_and_need_not_parse(tensorbind, tmp_path):
    for name, text in {"app.py": OPS + "ops.Abs", "old.py": "print 'old'", "theirs.py": "import tensorflow"}.items():
        (tmp_path / name).write_text(text)
    assert tensorbind("check", tmp_path, "--tf", "2.12").out.splitlines() == [
        f"{tmp_path}/app.py: works on 2.12.1.",
        "",
        "2 scripts do not import tfnative, so nothing was checked there.",
    ]


def test_releases_add_up_over_several_options(tensorbind, tmp_path):
    (tmp_path / "app.py").write_text(OPS + "ops.FFTND")
    done = tensorbind("check", tmp_path, "--tf", "2.14", "--tf", "2.15,2.14", "--format", "json")
    assert (done.status, done.json[0]["works"]) == (1, {"2.14.1": False, "2.15.1": True})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"x = 1\ndef f(:\n", "app.py:2: syntax error"),
        (b"x = '\xff'", "syntax error"),
        (b"x\0", "syntax error"),
        (b"x = " + b"1 + " * 2000 + b"1", "nests deeper"),
        (b"x = " + b"-" * 100_000 + b"1", "nests deeper"),
    ],
    ids=["syntax", "encoding", "nul", "long", "deep"],
)
def test_a_script_that_cannot_be_read(tensorbind, tmp_path, data, cause):
    (tmp_path / "app.py").write_bytes(data)
    done = tensorbind("check", tmp_path / "app.py")
    assert done.status == 2
    assert cause in done.err


def test_the_size_limit(tensorbind, tmp_path):
    (tmp_path / "app.py").touch()
    os.truncate(tmp_path / "app.py", MOST_SCRIPT_BYTES + 1)
    assert "the limit for a script" in tensorbind("check", tmp_path / "app.py").err
