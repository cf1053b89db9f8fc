"""The `run` command."""

import os
import sys

import pytest

from tensorbind.compat.running import execute

ENDINGS = {
    "passes": ([sys.executable, "-c", ""], "passed", ""),
    "fails": ([sys.executable, "-c", "exit(3)"], "failed", "exit status 3"),
    "aborts": ([sys.executable, "-c", "import os; os.abort()"], "crashed", "SIGABRT"),
    "aborts in a shell": (["sh", "-c", '"$0" -c "import os; os.abort()"; exit', sys.executable], "crashed", "SIGABRT"),
    "cannot start": ([os.devnull], "not run", f"Cannot start {os.devnull}: Permission denied."),
}


@pytest.mark.parametrize("case", ENDINGS)
def test_endings_are_told_apart(case, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # For a core file.
    command, result, detail = ENDINGS[case]
    trial = execute("2.22.0", command, os.environ, None)
    assert (trial.result, trial.detail) == (result, detail)


def test_a_command_that_hangs_is_ended_with_all_that_it_started(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:  # noqa: PTH123
        trial = execute("2.22.0", ["sh", "-c", '(sleep 5; echo alive) > "$0"; true', pipe], os.environ, 0.2)
        assert (trial.result, trial.detail) == ("timed out", "after 0.2 s")
        os.set_blocking(reader.fileno(), True)
        assert reader.read() == b""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--tf", "2.12"], "no command to run"),
        (["--tf", "2.12", "--", "app.py"], "-- python app.py"),
        (["--tf", "2.12", "--", "python app.py"], "quotes: -- python app.py"),
        (["--tf", "2.12", "--", "A=1", "python"], "-- env A=1 python"),
        (["--tf", "2.9", "--tf", "2.12", "--", "true"], "too old"),
        (["--tf", "2.12,2.9", "--", "true"], "too old"),
        (["--tf", "2.12,", "--", "true"], "leaves a release empty"),
        (["--tf", "2.12", "--timeout", "0", "--", "true"], "not a positive number"),
    ],
)
def test_bad_input_is_refused_before_anything_is_built(tensorbind, arguments, cause):
    done = tensorbind("run", *arguments)
    assert (done.status, done.out) == (2, "")
    assert cause in done.err
    assert "== TensorFlow" not in done.err
