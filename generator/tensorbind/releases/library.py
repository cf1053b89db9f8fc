"""Asks a release's libraries a question in a subprocess, since two releases cannot share one process."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from tensorbind.errors import UserError

_PROBE = Path(__file__).with_name("probe.py")


def version(libraries: Sequence[Path]) -> str:
    """Return what `TF_Version` says."""
    return _ask("version", libraries).decode()


def op_list(libraries: Sequence[Path]) -> bytes:
    """Return the serialized `OpList` of every registered op."""
    return _ask("ops", libraries)


def kernel_list(libraries: Sequence[Path]) -> bytes:
    """Return the serialized `KernelList` of every registered kernel."""
    return _ask("kernels", libraries)


def _ask(question: str, libraries: Sequence[Path]) -> bytes:
    done = subprocess.run([sys.executable, "-I", "-S", _PROBE, question, *libraries], capture_output=True, check=False)
    if done.returncode != 0:
        said = done.stderr.decode(errors="replace").strip().splitlines()
        cause = said[-1] if said else f"exit status {done.returncode}"
        raise UserError(
            f"Cannot load TensorFlow from {libraries[-1].parent}: {cause}. "
            "Check that it is complete and built for this machine, or choose another with --tf."
        )
    return done.stdout
