"""The `releases` command."""

import pytest

from tensorbind import releases
from tests.releases.support import CONTENT, make_wheel


@pytest.fixture
def cached(tmp_path, monkeypatch):
    """The names of two wheels of 3 MB, which are all that the cache holds."""
    monkeypatch.setenv("TENSORBIND_CACHE", str(tmp_path / "cache"))
    for version in ("2.15.0", "2.30.0"):
        releases.find(
            str(make_wheel(tmp_path, version, CONTENT | {"tensorflow/libtensorflow_cc.so.2": "x" * 3_000_000}))
        )
    return list(releases.cached())


def test_it_lists_known_and_cached_releases_in_order(tensorbind, cached):
    *lines, _, total = tensorbind("releases").out.splitlines()
    rows = [line.split(maxsplit=2) for line in lines]
    assert rows[3:6] == [["2.14.1", "yes", "-"], [cached[0], "no", "3 MB"], ["2.15.1", "yes", "-"]]
    assert rows[-2:] == [[releases.PINNED, "pinned", "-"], [cached[1], "no", "3 MB"]]
    assert total.startswith("6 MB of releases in ")
    assert "and 0 MB of builds" in total


def test_it_removes_one_or_all(tensorbind, cached):
    assert tensorbind("releases", "--remove", cached[0]).status == 0
    assert list(releases.cached()) == cached[1:]
    assert tensorbind("releases", "--remove", "all").status == 0
    assert not releases.cached()


def test_a_release_that_is_not_cached_cannot_be_removed(tensorbind, cached):
    done = tensorbind("releases", "--remove", "2.18")
    assert done.status == 2
    assert f"not in the cache, which holds {cached[0]}" in done.err
