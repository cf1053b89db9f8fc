"""Headers and rule files bind the same however an editor saved them, and wherever they are kept."""

import pytest

from tensorbind import cli
from tests.conftest import Bound

HEADER = """\
#pragma once
// Café.
#define FIVE \\
  5
/// Adds.
/// Never fails.
inline int add(int a, int b) { return a + b; }
"""
RULES = 'format = 1\n# Café.\n[function.add]\nname = "plus"\n'


@pytest.mark.parametrize(
    ("folder", "encoding", "newline"),
    [("crlf", "utf-8", "\r\n"), ("bom", "utf-8-sig", "\n"), ("latin", "latin-1", "\n"), ("dé jà vu", "utf-8", "\n")],
)
def test_a_file_binds_like_a_clean_one(tmp_path, folder, encoding, newline):
    root = tmp_path / folder
    root.mkdir()
    header, rules = root / "saved.h", root / "rules.toml"
    header.write_text(HEADER, encoding, newline=newline)
    rules.write_text(RULES, encoding, newline=newline)
    assert cli.main(["bind", str(header), "--rules", str(rules), "--name", "saved", "--out", str(root / "out")]) == 0
    shown = Bound("saved", root).run("print(saved.plus(saved.FIVE, 1), ascii(saved.plus.__doc__))")
    assert shown.startswith(r"6 'Adds.\n")
    assert r"\r" not in shown


def test_a_missing_include_is_named_with_its_file_and_line(tmp_path, capsys):
    header = tmp_path / "needy.h"
    header.write_text('#pragma once\n#include "absent.h"\n')
    assert cli.main(["bind", str(header), "--name", "needy", "--out", str(tmp_path / "out")]) == 2
    assert "needy.h:2:10: 'absent.h' file not found" in capsys.readouterr().err


def test_a_concept_is_skipped(bind):
    header = "template <class T> concept Wide = sizeof(T) > 4;\ninline int two() { return 2; }"
    bound = bind(header, name="concepts", std="c++20")
    assert [each["status"] for each in bound.outcomes("Wide")] == ["skipped"]
    assert bound.run("print(concepts.two())") == "2"
