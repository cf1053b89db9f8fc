"""Programs and rule files rely on each line of `promises.txt`. Add lines, or optional parameters; change no more."""

from pathlib import Path

from tests.promises import surface


def test_the_public_surface_is_the_promised_one():
    assert surface() == Path(__file__).with_name("promises.txt").read_text("utf-8").splitlines()
