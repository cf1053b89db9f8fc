"""These tests use the `tfnative` that can be imported, whatever its release: see `tensorbind run`."""

import pickle
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="session")
def oracle(tmp_path_factory):
    """What TensorFlow's own Python gives. It runs in another process, since it may be another release."""
    folder = tmp_path_factory.mktemp("oracle")
    command = [sys.executable, "-m", "tests.preset.tf.oracle", folder]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return SimpleNamespace(folder=folder, **pickle.loads((folder / "results.pickle").read_bytes()))


@pytest.fixture
def graph():
    """A new graph, which is the default."""
    from tfnative import tf

    with tf.Graph().as_default() as default:
        yield default
