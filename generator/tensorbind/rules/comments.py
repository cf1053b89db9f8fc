"""What a header's comment says about ownership, lengths and null pointers."""

import re
from collections.abc import Iterable, Iterator

_GIVES = re.compile(
    r"caller (takes|assumes|gets|receives|acquires|has) (the )?ownership|caller (now )?owns"
    r"|owned by the caller|ownership .{0,60}(transferred|passed|given|passes) to the caller"
    r"|(caller|client|user) (is responsible for|must|should|needs to) (call\w* )?\W?\w*(delet|free|destroy|unref)"
    r"|(must|should|has to|needs to) be (deleted|freed|free'?d|destroyed)"
    r"|(must|should) be (released|closed) (with|using|via|by calling) \W?\w*(free|destroy|delete|unref|release)"
    r"|\b(you|callers?) (must|should|need to) (free|delete|destroy) (it|them|the re\w+)",
    re.IGNORECASE,
)
_KEEPS = re.compile(
    r"(not|n't|never) (own|take|transfer|be (deleted|freed)|delete|free)|retains? (the )?ownership|remains? owned"
    r"|(?<!not )owned by (?!the caller)|not owned|ownership (remains|stays|is not)",
    re.IGNORECASE,
)
_PASSIVE = r"\b(will be|is|are|gets?) (\w+ly )?(freed|free'd|released|deallocated|destroyed|deleted)"
_DENIES = re.compile(
    r"(not|n't|never) (be (deleted|freed|destroyed)|(delete|free|destroy) (it|them|the (re|pointer)\w*))"
    rf"|(?<!not )owned by (?!(the )?(caller|user|client))|{_PASSIVE} (automatically|when|along|together)"
    r"|automatically (freed|destroyed|deleted)",
    re.IGNORECASE,
)
_NEGATION = re.compile(r"\b(not|never|no need|without)\b|n't", re.IGNORECASE)
_COPY = re.compile(r"\b(cop(y|ies)|clones?|duplicates?)\b", re.IGNORECASE)
_TAKES = re.compile(r"(?<!caller )(takes|assumes|will take|transfers) (over )?(the )?ownership of", re.IGNORECASE)
_RESULT = re.compile(r"\b(return(s|ed)|result\w*)\b|[@\\]return", re.IGNORECASE)
_NULL = r"\W?(null|nullptr)\b"
_ALLOWS_NULL = re.compile(
    rf"\b((may|can) (also )?be|or|pass|use|if (\w+ ){{0,3}}(non-?)?) ?{_NULL}|{_NULL}\W? (for|to|means)\b",
    re.IGNORECASE,
)
_FORBIDS_NULL = re.compile(
    rf"(not|n't|never) be {_NULL}|must be non-?null|undefined|crash|abort|error|fail|terminat", re.IGNORECASE
)
_FREED_WITH = re.compile(
    r"\b(?:freed?|free'd|released?|deallocated?|destroy(?:ed)?|deleted?) (?:\w+ ){0,4}?(?:with|using|via|calling|by) "
    r"(?:a call to |calling )?\W{0,2}(\w+)",
    re.IGNORECASE,
)
_FREES = r"\b(?:free|frees|freeing|deallocat\w+|releas\w+|destroy\w*|reclaim\w*)\b"
_SPARES = re.compile(
    r"\b(not|never|without|nor) (\w+ ){0,2}(free|freed|freeing|deallocat\w+|destroy\w*)\b|n't (free|deallocate|destroy)"
    r"|\b(must|should|needs? to|ha(s|ve) to) (still |then |also )?(be (freed|destroyed)|(call \W?\w*)?(free|destroy))"
    r"|\b(remains|stays|is still) (valid|usable)",
    re.IGNORECASE,
)
_REUSABLE = r"\b(can|may) (\w+ )?be (re-?used|re-?opened|used again)"
# What can follow a noun that ends its phrase, as "txn" does not in "the txn locks".
_AFTER_NOUN = (
    r"(?!['\w]| (?!(and|or|that|which|when|if|as|at|in|from|with|to|for|including|itself|previously|object|handle"
    r"|instance|pointer|context|memory|resources?|struct\w*|given|\w+ed)\b)[a-z])"
)
_LASTING = r"\b(on|from|to) (the )?(disk|file ?system|server|storage)\b|\bpermanent|\birreversib"
_OUTSIDE = re.compile(
    r"\b(files?|database|repository|directory|\w*store|server|flush\w*|commits?|saves?|sends?)\b", re.IGNORECASE
)
_ATTACHES = re.compile(r"\b(attach|add|append|insert|register)(e?s)? (it|them) (to|into|in|with)\b", re.IGNORECASE)
_SPARES_ARGUMENT = (
    r"(not|n't) (take|assume|transfer) (over )?(the )?ownership|retains? (the )?ownership|is copied|a copy of"
)
_LONGEST_QUOTE = 100


def _sentences(comment: str) -> Iterator[str]:
    return (" ".join(each.split()) for each in re.split(r"(?<=[.!?;])\s+|\n\s*\n|\n\s*(?=[-*@\\])", comment))


def _entry(comment: str, name: str) -> str:
    """Return what Doxygen's `@param` or GTK-Doc's `@name:` says of a parameter."""
    name = re.escape(name)
    start = rf"(?:[@\\]param(?:\[[\w, ]+\])?\s+{name}\b|@{name}:)"
    found = re.search(rf"{start}(.*?)(?=\n\s*[@\\]\w|\n\s*\n|\Z)", comment, re.DOTALL)
    return " ".join(found[1].split()) if found else ""


def _quote(sentence: str) -> str:
    shortened = sentence if len(sentence) <= _LONGEST_QUOTE else f"{sentence[: _LONGEST_QUOTE - 3]}..."
    return f'the comment: "{shortened}"'


def _about_result(comment: str, name: str, others: Iterable[str]) -> Iterator[str]:
    """Yield the sentences that are not about other parameters alone, or about a copy that the reader might make."""
    nouns = tuple(noun for each in others if len(noun := each.rpartition("_")[2]) > 2)
    makes_copy = _COPY.search(next(_sentences(comment)))
    for sentence in _sentences(comment):
        words = set(re.findall(r"\w+", sentence))
        subject = re.match(r"The (\w+) (must|should|has|needs)\b", sentence)
        names_other = not words.isdisjoint(others) or (subject and subject[1].startswith(nouns))
        is_about_others = names_other or (_COPY.search(sentence) and not makes_copy)
        if name in words or _RESULT.search(sentence) or not is_about_others:
            yield sentence


def gives_result(comment: str, name: str, others: Iterable[str]) -> str:
    """Quote the sentence that gives the result `name` to the caller."""
    found = _about_result(comment, name, others)
    return next((_quote(each) for each in found if _GIVES.search(each) and not _KEEPS.search(each)), "")


def denies_result(comment: str, name: str, others: Iterable[str]) -> str:
    """Quote the sentence in which something else frees the result `name`."""
    return next((_quote(each) for each in _about_result(comment, name, others) if _DENIES.search(each)), "")


def keeps_result(comment: str) -> str:
    """Quote a sentence in which ownership of anything stays where it is."""
    return next((_quote(each) for each in _sentences(comment) if _KEEPS.search(each)), "")


def takes(comment: str, name: str) -> str:
    """Quote the sentence in which the function takes over a parameter."""
    wanted = re.compile(rf"{_TAKES.pattern} (the )?\W{{0,2}}{re.escape(name)}\b", re.IGNORECASE)
    return next((_quote(each) for each in _sentences(comment) if wanted.search(each) and not _KEEPS.search(each)), "")


def allows_null(comment: str, name: str) -> bool:
    """Whether the comment lets a parameter be null."""
    if "null" not in comment.lower():
        return False
    if _ALLOWS_NULL.search(entry := _entry(comment, name)) and not _FORBIDS_NULL.search(entry):
        return True
    name = rf"\W{{0,2}}\b{re.escape(name)}\b\W{{0,2}}"
    forms = (
        rf"{name} ?(\w+ ){{0,2}}(may|can|might) (also )?be {_NULL}",
        rf"\bif {name} ?(is|!=|==) ?(not |non-)?{_NULL}",
        rf"{name} ?\(?if (not |non-?){_NULL}",
    )
    wanted = re.compile("|".join(forms), re.IGNORECASE)
    return any(wanted.search(each) and not re.search("undefined|crash|abort", each) for each in _sentences(comment))


def freed_with(comment: str) -> Iterator[str]:
    """Yield each word that may name the function with which the caller is told to free the result."""
    for sentence in _about_result(comment, "", ()):
        if not (_KEEPS.search(sentence) or _NEGATION.search(sentence) or re.search(_PASSIVE, sentence)):
            yield from _FREED_WITH.findall(sentence)


def freed_by(comment: str) -> Iterator[str]:
    """Yield each word that may name a function which is said to free the result, whoever calls it."""
    for sentence in _sentences(comment):
        if re.search(_PASSIVE, sentence):
            yield from _FREED_WITH.findall(sentence)


def keeps_argument(comment: str, name: str) -> str:
    """Quote the sentence in which an argument must outlast the call."""
    lasts = re.compile(r"(must|should|needs? to|ha(s|ve) to) (outlive|survive|(remain|stay|be kept) (valid|alive))")
    named = (each for each in _sentences(comment) if re.search(rf"\b{re.escape(name)}\b", each))
    found = (each for each in (*named, _entry(comment, name)) if lasts.search(each))
    return next((_quote(each) for each in found if not re.search(r"(during|duration of) th(e|is) call", each)), "")


def attaches_result(comment: str) -> str:
    """Quote the sentence in which a function puts what it makes into something else."""
    return next((_quote(each) for each in _sentences(comment) if _ATTACHES.search(each)), "")


def leaves_argument(comment: str) -> bool:
    """Whether the comment says that what the function is given stays the caller's."""
    return re.search(_SPARES_ARGUMENT, " ".join(comment.split()), re.IGNORECASE) is not None


def frees(comment: str, nouns: Iterable[str]) -> bool | None:
    """Whether a function frees the thing that these nouns name. `None` if the comment does not say."""
    thing = "|".join(map(re.escape, ["it", "object", "handle", "instance", *nouns]))
    saying = re.compile(
        rf"{_FREES} (\S+ ){{0,3}}?\W?({thing}){_AFTER_NOUN}|{_FREES} all (\w+ )?(resources|memory)"
        rf"|\b({thing}) (is|will be) freed\b|\bdestructors?\b",
        re.IGNORECASE,
    )
    if re.search(rf"\b({thing})\W? {_REUSABLE}", " ".join(comment.split()), re.IGNORECASE):
        return False
    for sentence in _sentences(comment):
        if _SPARES.search(sentence) or re.search(_REUSABLE, sentence):
            return False
        if saying.search(sentence):
            return True
    return None


def only_echoes(comment: str, verb: str) -> bool:
    """Whether it says no more than "release", or than a name with `destroy` does. Neither need mean freeing."""
    said = {each.lower()[:6] for each in re.findall(rf"{_FREES}|\bfreed\b|\bdestructor", comment, re.IGNORECASE)}
    return said <= ({"releas", "destro"} if verb == "destroy" else {"releas"})


def ends_object(comment: str, nouns: Iterable[str]) -> bool:
    """Whether a sentence says, with no condition, that the thing which these nouns name is freed."""
    thing = "|".join(map(re.escape, ["object", "handle", *nouns]))
    saying = re.compile(
        rf"The (?!old|previous|internal|underlying)(\w+ )?({thing}) (is|will be) freed"
        r"(?!.*\b(if|when|unless|once|by|with|on|at|new)\b)"
    )
    return any(saying.match(each) for each in _sentences(comment))


def does_lasting_harm(comment: str) -> bool:
    """Whether a function is said to change something that outlasts the process."""
    return re.search(_LASTING, " ".join(comment.split()), re.IGNORECASE) is not None


def reaches_outside(comment: str, nouns: Iterable[str]) -> bool:
    """Whether the comment speaks of files and the like, other than by these nouns."""
    return bool({word.lower() for word in _OUTSIDE.findall(comment)} - set(nouns))


def counts(comment: str) -> int:
    """Return 1 if a function is said to add a reference, -1 if to drop one, and else 0."""
    sentence = next(_sentences(comment))
    saying = r"\b(in|de)cre(?:ments?|ases?) (?:\w+ ){0,2}ref(?:erence)? ?count(?! (of|on) (its |(the )?\w+'s))"
    found = re.search(saying, sentence, re.IGNORECASE)
    if found is None or _NEGATION.search(sentence[: found.start()]):
        return 0
    return 1 if found[1].lower() == "in" else -1


def measures(comment: str, length: str, array: str) -> bool:
    """Whether the comment says that one parameter is the length of another."""
    length, array = (rf"\W{{0,2}}\b{re.escape(each)}\b\W{{0,2}}" for each in (length, array))
    forms = (
        rf"{length} ?(\S+ ){{0,3}}(length|size|number of \w+|capacity) (\S+ ){{0,2}}(of|in) (the )?{array}",
        rf"{array} ?(\S+ ){{0,5}}(of|at least|holds?|has|for|length|size) {length}",
        rf"{length} ?(bytes|items|elements|values) (of|from|at|in|into|to) {array}",
    )
    return any(re.search("|".join(forms), each, re.IGNORECASE) for each in _sentences(comment))


def index_of(comment: str, array: str) -> str:
    """Return the letter with which the comment indexes a parameter."""
    found = re.search(rf"\b{re.escape(array)}\[([a-z])\]", comment)
    return found[1] if found else ""
