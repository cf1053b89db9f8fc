from pathlib import Path

import pytest

from tensorbind.releases import Release
from tests.releases.conftest import cache, oldest, pinned
from tests.releases.support import make_package

__all__ = ["cache", "oldest", "pinned"]


@pytest.fixture(scope="session")
def pinned_package(pinned: Release, tmp_path_factory: pytest.TempPathFactory) -> Path:
    return make_package(tmp_path_factory.mktemp("pinned"), pinned)


@pytest.fixture(scope="session")
def oldest_package(oldest: Release, tmp_path_factory: pytest.TempPathFactory) -> Path:
    return make_package(tmp_path_factory.mktemp("oldest"), oldest)
