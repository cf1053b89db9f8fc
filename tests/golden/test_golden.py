"""Each tiny header gives the Python, the C++ and the records that lie beside it."""

import pytest

from tests.golden import refresh


@pytest.mark.parametrize("header", refresh.HEADERS, ids=lambda header: header.stem)
def test_the_output_is_as_committed(header):
    for path, text in refresh.outputs(header).items():
        assert text == path.read_text("utf-8"), "if the change is meant, run: make golden"
