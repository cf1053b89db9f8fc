"""Runs the reader in a process of its own, since libclang crashes on some input and never gives its memory back."""

import pickle
import signal
import subprocess
import sys

from tensorbind.errors import UserError
from tensorbind.model import Model

from .limits import MOST_DEPTH
from .source import Source


def parse(source: Source) -> Model:
    """Read the headers. Raises `UserError` if they do not compile."""
    command = [sys.executable, "-P", "-m", __package__]
    done = subprocess.run(command, input=pickle.dumps(source), stdout=subprocess.PIPE, check=False)
    if done.returncode < 0:
        raise UserError(
            f"libclang was stopped while it read the headers ({signal.strsignal(-done.returncode)}). "
            f"It may have run out of memory, or they may nest far past the limit of {MOST_DEPTH} levels."
        )
    done.check_returncode()
    result: Model | UserError = pickle.loads(done.stdout)
    if isinstance(result, UserError):
        raise result
    return result
