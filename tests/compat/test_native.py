"""What is known of TensorFlow's C and C++ APIs across releases, as `diff`, `history` and `check` report it."""

import pytest

OPTIONS = "tensorflow::FunctionLibraryRuntime::Options"

# Two releases, a name, and its change with whether that breaks.
FACTS = [
    ("2.12", "2.15", "TF_INT4", "added", False),
    ("2.12", "2.15", "TF_UINT4", "added", False),
    ("2.12", "2.15", "TF_NewAsyncKernelBuilder", "added", False),
    ("2.12", "2.15", "TFE_GetConfigKeyValue", "changed", True),
    ("2.18", "2.20", "TF_AssignVariable", "changed", True),
    ("2.20", "2.22", "TF_AssignVariable", "changed", False),
    ("2.12", "2.15", f"{OPTIONS}::cleanup_rendezvous_after_run", "removed", True),
    ("2.18", "2.20", "tensorflow::FunctionLibraryRuntime::Finalize", "added", False),
    ("2.18", "2.20", "tensorflow::ClientSession::MakeCallable", "changed", True),
]


@pytest.mark.parametrize(("old", "new", "name", "change", "breaking"), FACTS)
def test_known_differences(tensorbind, old, new, name, change, breaking):
    records = tensorbind("diff", old, new, "--name", name, "--format", "json").json
    assert [(each["change"], each["breaking"]) for each in records if each["name"] == name] == [(change, breaking)]


def test_kernels_keep_their_signatures_once_status_is_seen_through(tensorbind):
    patterns = ("--name", "tensorflow::OpKernel::*", "--name", "tensorflow::AsyncOpKernel::*")
    assert tensorbind("diff", "2.12", "2.22", *patterns, "--breaking", "--format", "json").json == []


def test_an_export_that_went_and_came_back(tensorbind):
    steps = tensorbind("history", "TF_AssignVariable", "--format", "json").json
    assert [(each["release"], each["reasons"]) for each in steps[-2:]] == [
        ("2.19.1", ["no longer exported"]),
        ("2.22.0", ["now exported"]),
    ]


C = "from tfnative import c\n"
CC = "from tfnative.cc import tensorflow as cc\n"

# A script, a release, and the line and kind of each finding.
SCRIPTS = {
    "enumerator": (C + "c.TF_INT4\nc.TF_DataType.TF_INT4", "2.12", ["2 missing_name", "3 missing_name"]),
    "enumerator that came": (C + "c.TF_INT4\nc.TF_DataType.TF_INT4", "2.15", []),
    "export": (C + "c.TF_AssignVariable(*arguments)", "2.20", ["2 not_exported"]),
    "argument": (C + "c.TFE_GetConfigKeyValue(context, 'key', 100, out)", "2.12", ["2 wrong_arguments"]),
    "method of a result": (C + "with c.TF_NewGraph() as g:\n  g.close()\n  g.Nothing()", "2.22", ["4 unknown_name"]),
    "field": (
        CC + "options = cc.FunctionLibraryRuntime.Options()\noptions.cleanup_rendezvous_after_run = True",
        "2.15",
        ["3 missing_name"],
    ),
    "through an alias": (CC + "cc.Env.Default().NowMicros()", "2.12", []),
    "inherited": (CC + "def f(kernel: cc.AsyncOpKernel):\n  kernel.name()\n  cc.OpKernel.name(kernel)", "2.22", []),
}


@pytest.mark.parametrize("case", SCRIPTS)
def test_scripts(tensorbind, tmp_path, case):
    text, release, expected = SCRIPTS[case]
    (tmp_path / "app.py").write_text(text)
    [verdict] = tensorbind("check", tmp_path / "app.py", "--tf", release, "--format", "json").json
    assert ["{line} {kind}".format_map(each) for each in verdict["findings"]] == expected


def test_run_gives_each_release_its_own_bindings_and_goes_on_after_a_failure(tensorbind):
    script = "import tfnative; print('using', tfnative.c.TF_Version()); tfnative.c.TF_INT4"
    done = tensorbind("run", "--tf", "2.12,2.22", "--modules", "c", "--", "python", "-c", script)
    lines = done.out.splitlines()
    assert (done.status, lines[:2]) == (1, ["using 2.12.1", "using 2.22.0"])
    assert [line.split()[:2] for line in lines[-2:]] == [["2.12.1", "failed"], ["2.22.0", "passed"]]
