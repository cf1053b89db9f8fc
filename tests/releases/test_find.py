"""Each kind of `--tf`, on real releases."""

import sys
from pathlib import Path

import pytest

from tensorbind.errors import UserError
from tensorbind.releases import KNOWN, PINNED, Release, cached, find
from tests.releases.support import make_prefix, output


def test_the_pinned_release_is_known() -> None:
    assert PINNED in KNOWN


def test_the_default_is_the_installed_tensorflow_and_it_is_not_imported(tmp_path: Path) -> None:
    code = "import sys, tensorbind.releases as r; print(r.find(None).include, 'tensorflow' in sys.modules)"
    assert output(code, tmp_path).endswith("site-packages/tensorflow/include False")


@pytest.mark.parametrize("spec", [PINNED, PINNED.rpartition(".")[0], f"v{PINNED}"])
def test_the_installed_release_is_not_downloaded(spec: str, index: Path) -> None:
    assert find(spec) == find(None)
    assert cached() == {}


def test_a_downloaded_release(oldest: Release) -> None:
    assert find("2.12") == oldest
    assert oldest.version == "2.12.1"
    assert [path.name for path in oldest.libraries] == ["libtensorflow_framework.so.2", "libtensorflow_cc.so.2"]
    assert oldest.has_cc
    assert any((folder / "farmhash.h").is_file() for folder in oldest.include_dirs)


def test_an_installed_folder_or_the_one_above(pinned: Release) -> None:
    assert find(str(pinned.include.parent)).libraries == tuple(path.resolve() for path in pinned.libraries)
    assert find(str(pinned.include.parents[1])).version == PINNED


def test_a_prefix_is_asked_for_its_version(oldest: Release, tmp_path: Path) -> None:
    release = find(str(make_prefix(tmp_path / "préfix with spaces", oldest)))
    assert (release.version, release.python, release.has_cc) == ("2.12.1", None, True)


def test_a_prefix_with_the_c_api_alone(oldest: Release, tmp_path: Path) -> None:
    prefix = make_prefix(tmp_path, oldest)
    (prefix / "lib/libtensorflow_cc.so.2").rename(prefix / "lib/libtensorflow.so.2")
    release = find(str(prefix))
    assert (release.libraries[-1].name, release.has_cc) == ("libtensorflow.so.2", False)


def test_a_prefix_with_broken_or_no_libraries(oldest: Release, tmp_path: Path) -> None:
    (tmp_path / "include").symlink_to(oldest.include)
    with pytest.raises(UserError, match="has TensorFlow's headers, but neither"):
        find(str(tmp_path))
    (tmp_path / "libtensorflow_cc.so.2").write_text("truncated")
    with pytest.raises(UserError, match=r"Cannot load TensorFlow from .*too short"):
        find(str(tmp_path))


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("1.15.5", "too old: tensorbind needs 2.12"),
        ("2.9", "too old"),
        ("latest", "neither a release nor an existing path.*2.22.0"),
        ("", "neither a release nor an existing path"),
        ("missing.whl", "neither a release nor an existing path"),
        (str(Path(__file__).parent), "holds no TensorFlow"),
        (__file__, "is not a wheel"),
    ],
    ids=range(7),
)
def test_a_wrong_spec(spec: str, message: str) -> None:
    with pytest.raises(UserError, match=message):
        find(spec)


def test_another_platform(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(UserError, match="only on Linux"):
        find(None)
