"""Name patterns: `*` for any text, and `{a,b}` for alternatives."""

import re

MOST_ALTERNATIVES = 10_000
_INNERMOST = re.compile(r"\{([^{}]*)\}")


def alternatives(pattern: str) -> tuple[str, ...]:
    """Expand the braces of a pattern. Raises `ValueError` if they do not pair up, or give too many."""
    done: dict[str, None] = {}
    pending = {pattern: None}
    while pending:
        text, _ = pending.popitem()
        if found := _INNERMOST.search(text):
            before, after = text[: found.start()], text[found.end() :]
            pending |= {before + choice.strip() + after: None for choice in reversed(found[1].split(","))}
        elif "{" in text or "}" in text:
            raise ValueError("its braces do not pair up")
        else:
            done[text] = None
        if len(done) + len(pending) > MOST_ALTERNATIVES:
            raise ValueError(f"it has more than {MOST_ALTERNATIVES} alternatives, which is the limit")
    return tuple(done)


def matches(alternative: str, name: str) -> bool:
    """Whether a name fits a pattern without braces. A `*` stops at the dot before a callback's name."""
    if alternative.count(".") != name.count("."):
        return False
    first, *middle, last = alternative.split("*")
    position, end = len(first), len(name) - len(last)
    if position > end or not name.startswith(first) or not name.endswith(last):
        return False
    for part in middle:
        position = name.find(part, position, end)
        if position < 0:
            return False
        position += len(part)
    return True
