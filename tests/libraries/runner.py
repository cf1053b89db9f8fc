"""Does one library's job: `python -m tests.libraries.runner NAME FOLDER [SEED]`, with `bound_NAME` importable.

With no seed, the job makes the calls that close and free. With one it makes none, and its objects are dropped in that
seed's order. Each module in `jobs` has:

- `run(lib, explicit)`, which works in the current folder, and returns its variables.
- `verify()`, which checks the files that are left, without the bindings.
- `USES`, with a test for some of the variables, which must hold whatever else has been dropped.
- `UNFINISHED`, if there are files that freeing an object completes.
"""

import gc
import importlib
import os
import random
import sys
from pathlib import Path

from tensorbind.runtime import live_objects


def files(unfinished):
    paths = (path for path in Path().rglob("*") if str(path) not in unfinished)
    return {str(path): path.is_file() and path.read_bytes() for path in paths}


def main(name, folder, seed=None):
    job = importlib.import_module(f"tests.libraries.jobs.{name}")
    lib = importlib.import_module(f"bound_{name}")
    unraisable = []
    sys.unraisablehook = lambda event: unraisable.append(repr(event.exc_value))
    os.environ.pop("LD_PRELOAD", None)  # The commands that check the results run as they are.
    os.chdir(folder)

    variables = job.run(lib, explicit=seed is None)
    uses, unfinished = ({}, ()) if seed is None else (job.USES, getattr(job, "UNFINISHED", ()))
    assert uses.keys() <= variables.keys()
    before = files(unfinished)
    for dropped in random.Random(seed or 0).sample(sorted(variables), len(variables)):
        print("dropping", dropped, flush=True)
        del variables[dropped]
        gc.collect()
        for used in sorted(uses.keys() & variables.keys()):
            assert uses[used](lib, variables[used]), f"{used} is wrong once {dropped} has gone"
        changed = dict(files(unfinished).items() ^ before.items())
        assert not changed, f"dropping {dropped} changed {sorted(changed)}"
    assert (unraisable, live_objects()) == ([], 0)
    job.verify()


if __name__ == "__main__":
    main(*sys.argv[1:])
