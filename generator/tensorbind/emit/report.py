"""The report: counts for each header, the reason for all that cannot be called, and each guess."""

from collections import Counter, defaultdict

from tensorbind.rules import Risk

from .products import FUNCTION_KINDS, GuessRecord, Record
from .templates import render


def write(records: list[Record]) -> str:
    """Return the text of `report.md`."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    left_out: dict[str, dict[str, list[Record]]] = defaultdict(lambda: defaultdict(list))
    guesses: dict[Risk, list[tuple[Record, GuessRecord]]] = defaultdict(list)
    for record in records:
        counts[record["header"]][record["status"]] += 1
        if record["status"] != "bound":
            left_out[record["status"]][record["header"]].append(record)
        for guess in record.get("guesses", ()):
            guesses[Risk[guess["risk"].upper()]].append((record, guess))
    text = render(
        "report.md",
        total=Counter(record["status"] for record in records),
        functions=Counter(record["status"] for record in records if record["kind"] in FUNCTION_KINDS),
        counts=counts,
        left_out=left_out,
        guessed=count_guesses(records),
        guesses=sorted(guesses.items()),
        code=_code,
        toml=_toml,
    )
    return f"{text}\n"


def count_guesses(records: list[Record]) -> str:
    """Say how many guesses there are."""
    count = sum(len(record.get("guesses", ())) for record in records)
    return f"{count} {'guess' if count == 1 else 'guesses'}"


def _code(text: str) -> str:
    """Keep text from a header from being read as Markdown."""
    text = " ".join(text.split())
    fence = _fence(text, "`")
    return f"{fence}{text}{fence}" if fence == "`" else f"{fence} {text} {fence}"


def _toml(rule: str) -> str:
    fence = _fence(rule, "```")
    return f"{fence}toml\n{rule.strip()}\n{fence}"


def _fence(text: str, shortest: str) -> str:
    while shortest in text:
        shortest += "`"
    return shortest
