"""The report: counts for each header, the reason for all that cannot be called, and each guess."""

from collections import Counter, defaultdict

from tensorbind.rules import Risk

from .outcomes import FUNCTION_KINDS, GuessOutcome, Outcome
from .templates import render


def write(outcomes: list[Outcome]) -> str:
    """Return the text of `report.md`."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    left_out: dict[str, dict[str, list[Outcome]]] = defaultdict(lambda: defaultdict(list))
    guesses: dict[Risk, list[tuple[Outcome, GuessOutcome]]] = defaultdict(list)
    for outcome in outcomes:
        counts[outcome["header"]][outcome["status"]] += 1
        if outcome["status"] != "bound":
            left_out[outcome["status"]][outcome["header"]].append(outcome)
        for guess in outcome.get("guesses", ()):
            guesses[Risk[guess["risk"].upper()]].append((outcome, guess))
    text = render(
        "report.md",
        total=Counter(outcome["status"] for outcome in outcomes),
        functions=Counter(outcome["status"] for outcome in outcomes if outcome["kind"] in FUNCTION_KINDS),
        counts=counts,
        left_out=left_out,
        guessed=count_guesses(outcomes),
        guesses=sorted(guesses.items()),
        code=_code,
        toml=_toml,
    )
    return f"{text}\n"


def count_guesses(outcomes: list[Outcome]) -> str:
    """Say how many guesses there are."""
    count = sum(len(outcome.get("guesses", ())) for outcome in outcomes)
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
