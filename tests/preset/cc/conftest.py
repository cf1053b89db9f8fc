import pytest

import tfnative
from tensorbind import compat, releases
from tensorbind.preset import packages


@pytest.fixture(scope="session")
def outcomes():
    """What became of each declaration of `tfnative.cc`."""
    return dict(packages(releases.find(tfnative.__version__), ["cc"], compat.since()))["cc"].outcomes()
