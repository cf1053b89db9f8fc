"""What a header's comment says about ownership and null pointers."""

import re
from collections.abc import Iterable, Iterator

_GIVES = re.compile(
    r"caller (takes|assumes|gets|receives|acquires|has) (the )?ownership|caller (now )?owns"
    r"|owned by the caller|ownership .{0,60}(transferred|passed|given|passes) to the caller"
    r"|(caller|client|user) (is responsible for|must|should|needs to) (call\w* )?\W?\w*(delet|free|destroy|unref)"
    r"|(must|should) be (deleted|freed|destroyed)",
    re.IGNORECASE,
)
_KEEPS = re.compile(
    r"(not|n't|never) (own|take|transfer|be (deleted|freed)|delete|free)|retains? (the )?ownership|remains? owned"
    r"|(?<!not )owned by (?!the caller)|not owned|ownership (remains|stays|is not)",
    re.IGNORECASE,
)
_TAKES = re.compile(r"(?<!caller )(takes|assumes|will take|transfers) (over )?(the )?ownership of", re.IGNORECASE)
_RESULT = re.compile(r"\b(return(s|ed)|result\w*)\b|[@\\]return", re.IGNORECASE)
_NULL = r"\W?(null|nullptr)\b"
_LONGEST_QUOTE = 100


def _sentences(comment: str) -> Iterator[str]:
    return (" ".join(each.split()) for each in re.split(r"(?<=[.!?;])\s+|\n\s*\n|\n\s*(?=[-*@\\])", comment))


def _quote(sentence: str) -> str:
    shortened = sentence if len(sentence) <= _LONGEST_QUOTE else f"{sentence[: _LONGEST_QUOTE - 3]}..."
    return f'the comment: "{shortened}"'


def gives_result(comment: str, name: str, others: Iterable[str]) -> str:
    """Quote the sentence that gives the result `name` to the caller. One about other parameters alone does not."""

    def is_about_it(sentence: str) -> bool:
        words = set(re.findall(r"\w+", sentence))
        return name in words or bool(_RESULT.search(sentence)) or words.isdisjoint(others)

    giving = (each for each in _sentences(comment) if _GIVES.search(each) and not _KEEPS.search(each))
    return next(map(_quote, filter(is_about_it, giving)), "")


def keeps_result(comment: str) -> str:
    """Quote the sentence that denies the caller a result."""
    return next((_quote(each) for each in _sentences(comment) if _KEEPS.search(each)), "")


def takes(comment: str, name: str) -> str:
    """Quote the sentence in which the function takes over a parameter."""
    wanted = re.compile(rf"{_TAKES.pattern} (the )?\W{{0,2}}{re.escape(name)}\b", re.IGNORECASE)
    return next((_quote(each) for each in _sentences(comment) if wanted.search(each) and not _KEEPS.search(each)), "")


def allows_null(comment: str, name: str) -> bool:
    """Whether the comment lets a parameter be null."""
    if "null" not in comment.lower():
        return False
    name = rf"\W{{0,2}}\b{re.escape(name)}\b\W{{0,2}}"
    forms = (
        rf"{name} ?(\w+ ){{0,2}}(may|can|might) (also )?be {_NULL}",
        rf"\bif {name} ?(is|!=|==) ?(not |non-)?{_NULL}",
        rf"{name} ?\(?if (not |non-?){_NULL}",
    )
    wanted = re.compile("|".join(forms), re.IGNORECASE)
    return any(wanted.search(each) and not re.search("undefined|crash|abort", each) for each in _sentences(comment))
