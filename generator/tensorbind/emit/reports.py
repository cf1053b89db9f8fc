"""The report: counts for each header, each skip with its reason, and each pointer that inference could not prove."""

from collections import Counter, defaultdict

from tensorbind.rules.guesses import UNPROVEN

from .products import Record
from .rendering import render

_FUNCTIONS = {"function", "method", "static method", "constructor"}


def report(records: list[Record]) -> dict[str, str]:
    """Return the text of `report.md`."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    left_out: dict[str, dict[str, list[Record]]] = {"skipped": defaultdict(list), "not_exported": defaultdict(list)}
    risks: dict[str, list[tuple[Record, list[str]]]] = defaultdict(list)
    for record in records:
        counts[record["header"]][record["status"]] += 1
        if record["status"] != "bound":
            left_out[record["status"]][record["header"]].append(record)
        elif unproven := _unproven(record):
            risks[record["header"]].append((record, unproven))
    text = render(
        "report.md",
        total=Counter(record["status"] for record in records),
        functions=Counter(record["status"] for record in records if record["kind"] in _FUNCTIONS),
        counts=counts,
        left_out=left_out,
        risks=risks,
        code=_code,
    )
    return {"report.md": f"{text}\n"}


def _unproven(record: Record) -> list[str]:
    result = ["the result"] * bool(record["returns"] and record["returns"]["evidence"].startswith(UNPROVEN))
    return result + [_code(each["name"]) for each in record["parameters"] if each["evidence"].startswith(UNPROVEN)]


def _code(text: str) -> str:
    """Keep text from a header from being read as Markdown."""
    text, fence = " ".join(text.split()), "`"
    while fence in text:
        fence += "`"
    return f"{fence}{text}{fence}" if fence == "`" else f"{fence} {text} {fence}"
