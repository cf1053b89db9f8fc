"""`diff` on TensorFlow's real releases."""

import pytest

from tensorbind import releases
from tests.releases.support import make_prefix

MODULES = ("--modules", "ops,protos")

# Two releases, a name, and its change with whether that breaks.
FACTS = [
    ("2.12", "2.15", "FFTND", "added", False),
    ("2.18", "2.20", "DecodeWebP", "added", False),
    ("2.20", "2.18", "DecodeWebP", "removed", True),
    ("2.12", "2.22", "MatMul.grad_a", "added", False),
    ("2.12", "2.13", "TopKV2", "changed", False),
    ("2.13", "2.12", "TopKV2", "changed", True),
    ("2.13", "2.14", "CopyToMesh.mesh", "added", True),
    ("2.17", "2.18", "Range.Tidx", "changed", False),
    ("2.18", "2.17", "Range.Tidx", "changed", True),
    ("2.12", "2.15", "protos.DT_INT4", "added", False),
    ("2.13", "2.14", "protos.AutotuneResult", "changed", True),
]


@pytest.mark.parametrize(("old", "new", "name", "change", "breaking"), FACTS)
def test_known_differences(tensorbind, old, new, name, change, breaking):
    records = tensorbind("diff", old, new, "--name", name, "--format", "json", *MODULES).json
    assert [(each["change"], each["breaking"]) for each in records if each["name"] == name] == [(change, breaking)]


def test_a_record_has_both_signatures(tensorbind):
    done = tensorbind("diff", "2.12", "2.13", "--name", "*.TopKV2", "--format", "json", *MODULES)
    assert done.status == 0
    assert done.json == [
        {
            "name": "TopKV2",
            "python": "tfnative.ops.TopKV2",
            "kind": "op",
            "change": "changed",
            "breaking": False,
            "old": "TopKV2(input: T, k: DT_INT32) -> tuple[T, DT_INT32]",
            "new": "TopKV2(input: T, k: Tk) -> tuple[T, index_type]",
            "reasons": ["parameter k takes Tk, not DT_INT32", "returns tuple[T, index_type], not tuple[T, DT_INT32]"],
        }
    ]


def test_what_breaks_comes_first_and_sets_the_status(tensorbind):
    done = tensorbind("diff", "2.13", "2.14", "--modules", "ops")
    titles = [line.partition(" (")[0] for line in done.out.splitlines()[1:] if line[:1].isalpha()]
    assert (done.status, titles) == (1, ["Breaking: Ops", "Changed: Ops", "Added: Ops"])
    assert "Added" not in tensorbind("diff", "2.13", "2.14", "--modules", "ops", "--breaking").out


def test_markdown_folds_what_breaks_nothing(tensorbind):
    out = tensorbind("diff", "2.13", "2.14", "--name", "relayout", "--format", "markdown", *MODULES).out
    shown, _, folded = out.partition("<details>")
    assert "| `RelayoutGrad` | **removed** | `RelayoutGrad(input: T, forward_input: T) -> T` |  |" in shown
    assert "| `RelayoutLike` | added |" in folded


def test_a_release_is_the_same_as_itself(tensorbind):
    assert tensorbind("diff", "2.15", "2.15.1", *MODULES) == (0, "TensorFlow 2.15.1 to 2.15.1: no changes\n", "")


def test_known_releases_need_no_download(tensorbind, tmp_path, monkeypatch):
    monkeypatch.setenv("TENSORBIND_CACHE", str(tmp_path / "cache"))
    assert "DecodeWebP" in tensorbind("diff", "2.19", "2.21", *MODULES).out
    assert not (tmp_path / "cache").exists()


def test_a_path_is_read_on_demand(tensorbind, tmp_path):
    prefix = make_prefix(tmp_path, releases.find("2.12"))
    options = ("--modules", "ops,protos", "--format", "json")
    # A prefix has no Python, so its ops take the registry's keywords. All else is as in the wheel.
    read, shipped = (
        [each for each in tensorbind("diff", old, "2.22", *options).json if each["change"] != "changed"]
        for old in (prefix, "2.12")
    )
    assert read == shipped != []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["2.9", "2.22"], "too old"),
        (["2.12", "latest"], "neither a release nor an existing path"),
        (["2.12", "2.22", "--modules", "cpp"], "there is no module 'cpp'"),
    ],
)
def test_bad_input(tensorbind, arguments, cause):
    done = tensorbind("diff", *arguments)
    assert (done.status, done.out) == (2, "")
    assert cause in done.err
