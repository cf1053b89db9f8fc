import os
import subprocess
import sys
import textwrap

import pytest

PRELUDE = "import numpy as np\nfrom tfnative import c, ops, protos, tf\n"
ONLY_LOOPBACK = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]


def python(code, *, prelude=PRELUDE, wrapper=(), **environment):
    """Run code that must succeed in a new process, without the TensorFlow settings of whoever runs the tests."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("TF_")}
    kept = {name: value for name, value in kept.items() if not name.lower().endswith("_proxy")}
    command = [*wrapper, sys.executable, "-X", "faulthandler", "-c", prelude + textwrap.dedent(code)]
    done = subprocess.run(command, env=kept | environment, capture_output=True, text=True, timeout=150, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def isolated():
    """Return a wrapper that leaves a command no network but loopback. A server listens on every interface."""
    try:
        subprocess.run([*ONLY_LOOPBACK, "true"], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("a server is started only in a network namespace, and none can be made here")
    return ONLY_LOOPBACK
