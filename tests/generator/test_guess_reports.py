"""How the report and `explain` show guesses."""

import json

from tensorbind import cli, emit

RULE = '[function.take]\nconsumes = "item"'


def outcome(name, **more):
    common = {"kind": "function", "header": "a.h", "status": "bound", "reason": None, "returns": None}
    return common | {"name": name, "python": f"lib.{name}", "signature": f"void {name}()", "parameters": []} | more


def guess(risk, claim, certainty="guessed", confirm="confirmed = 1", correct=RULE):
    return {"risk": risk, "certainty": certainty, "claim": claim, "confirm": confirm, "correct": correct}


def unproven(*outcomes):
    return emit.report.write(list(outcomes)).partition("## Unproven")[2]


def test_the_most_dangerous_come_first_with_their_rules():
    text = unproven(
        outcome("keep", guesses=[guess("kept", "it is kept", "unknown")]),
        outcome("take", guesses=[guess("deleter", "it frees"), guess("length", "n counts")]),
    )
    assert text.startswith(": 3 guesses\n")
    assert [line for line in text.splitlines() if line.startswith(("###", "In "))] == [
        "### The collector may call the wrong function",
        "In `void take()`, guessed: `it frees`",
        "### A call may read or write past an array",
        "In `void take()`, guessed: `n counts`",
        "### An object may live longer than it needs to",
        "In `void keep()`, unknown: `it is kept`",
    ]
    assert f"`it frees`\n```toml\nconfirmed = 1\n```\n```toml\n{RULE}\n```\n" in text


def test_text_from_a_header_stays_text():
    text = unproven(outcome("f", guesses=[guess("freed", "`a`\n# <b>", confirm='x = """\n```\n"""')]))
    assert '`` `a` # <b> ``\n````toml\nx = """\n```\n"""\n````\n' in text


def test_no_guesses():
    assert unproven(outcome("f", guesses=[])) == ": 0 guesses\n\nNone.\n"


def test_explain_prints_them_and_reads_outcomes_that_have_none(tmp_path, capsys):
    outcomes = [
        outcome("old", deprecated=False),
        outcome("take", deprecated=False, guesses=[guess("taken", "it takes")]),
    ]
    (tmp_path / "records.json").write_text(json.dumps(outcomes))
    assert cli.main(["explain", "--package", str(tmp_path)]) == 0
    assert capsys.readouterr().out.splitlines()[-4:] == [
        "  guessed   it takes",
        "  confirm   confirmed = 1",
        "  correct   [function.take]",
        '            consumes = "item"',
    ]
