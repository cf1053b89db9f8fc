import json
from typing import NamedTuple

import pytest

from tensorbind.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def tensorbind(capfd):
    """Runs the command in this process, so that the history is read once."""

    def run(*arguments):
        try:
            status = main([str(each) for each in arguments])
        except SystemExit as refusal:
            status = refusal.code
        return Done(status, *capfd.readouterr())

    return run
