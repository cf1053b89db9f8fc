"""Makes calls that may end their process. A forked worker makes them, and a new one goes on after a crash."""

import json
import mmap
import os
import resource
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
NUMBERS = (-1, 1000, 2**62, -(2**62), 2**70)
_FINDINGS = Path.cwd()
# Only a call that never ends should meet these. With oneDNN, an allocator waits ten seconds before it gives up.
_SECONDS_WORKING, _SECONDS_WAITING = 10, 120


class NoSampleError(Exception):
    """Nothing here can make an object of some class."""


def note(finding, text):
    with (_FINDINGS / finding).open("a") as file:
        print(text, file=file)


@contextmanager
def refusals(call):
    """Let a call raise. A `SystemError` is no refusal: it means that native code broke Python's rules."""
    try:
        yield
    except SystemError:
        note("crashed", f"{call}: SystemError")
    except Exception:
        pass


def sweep(calls, attempt, describe):
    """Try each call, and print the findings as JSON.

    They are the calls that ended their process, the wrong arguments that were accepted, the functions that had no valid
    arguments, and how many calls there were.
    """
    Path("scratch").mkdir()
    os.chdir("scratch")  # The calls make and delete files.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    position = memoryview(mmap.mmap(-1, 8)).cast("q")  # shared with the workers
    while position[0] < len(calls):
        if os.fork() == 0:
            while position[0] < len(calls):
                signal.setitimer(signal.ITIMER_PROF, _SECONDS_WORKING)
                signal.alarm(_SECONDS_WAITING)
                attempt(*calls[position[0]])
                position[0] += 1
            os._exit(0)
        if status := os.wait()[1]:
            note("crashed", f"{describe(*calls[position[0]])}: {os.waitstatus_to_exitcode(status)}")
            position[0] += 1
    files = [_FINDINGS / name for name in ("crashed", "accepted", "unsampled")]
    found = {file.name: sorted(set(file.read_text().splitlines())) if file.exists() else [] for file in files}
    print(f"\n{json.dumps(found | {'calls': len(calls)})}")


def findings_of(module, folder):
    """Run a program that calls `sweep`, in a folder of its own."""
    paths = [ROOT, *map(os.path.abspath, filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep)))]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, paths))}
    command = [sys.executable, "-m", module]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr[-2000:]
    return json.loads(done.stdout.splitlines()[-1])
