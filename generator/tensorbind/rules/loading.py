"""Reads rule files, and checks their spelling."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from packaging.version import InvalidVersion, Version

from tensorbind.errors import UserError

from . import language, manifests, patterns
from .language import Takes

MOST_BYTES = 4 << 20


@dataclass(frozen=True, eq=False)
class Rule:
    """One table of a rule file."""

    kind: str
    pattern: str
    alternatives: tuple[str, ...]
    options: Mapping[str, Any]
    file: Path

    def error(self, problem: str) -> UserError:
        """Return an error that says where the rule is."""
        return UserError(f'{self.file}: [{self.kind}."{self.pattern}"]: {problem}')


@dataclass
class Rules:
    """All that some rule files say, for one release."""

    rules: list[Rule] = field(default_factory=list)
    files: tuple[Path, ...] = ()
    folders: tuple[Path, ...] = ()
    headers: tuple[str, ...] = ()
    optional_headers: tuple[str, ...] = ()
    support_headers: tuple[str, ...] = ()
    defines: tuple[str, ...] = ()
    instantiate: tuple[str, ...] = ()
    tolerate_errors_in: tuple[str, ...] = ()
    builds_on: tuple[str, ...] = ()
    repr_methods: tuple[str, ...] = ()
    macros_in: str = ""
    messages: str = ""
    umbrellas: bool = True
    foreign: dict[str, tuple[str, str]] = field(default_factory=dict)
    """The module and path of each class and enum that a package in `builds_on` has."""


def load(paths: Sequence[Path], release: str | None = None) -> Rules:
    """Read rule files. Without a release, `since` and `before` confine nothing."""
    rules = Rules(folders=tuple(dict.fromkeys(path.absolute().parent for path in paths)))
    for path in paths:
        _read(rules, path, release)
    for package in rules.builds_on:
        path, manifest = manifests.read(package)
        rules.files += (path,)
        rules.foreign |= {name: (module, inner) for name, (module, inner) in manifest["types"].items()}
        rules.messages = rules.messages or manifest["messages"]
        rules.rules[:0] = [
            Rule("class", pattern, patterns.alternatives(pattern), {**options, "optional": True}, path)
            for pattern, options in manifest["class_rules"]
        ]
    return rules


def _read(rules: Rules, path: Path, release: str | None) -> None:
    if path.resolve() in rules.files:
        return
    rules.files += (path.resolve(),)
    document = _parse(path)
    tables = {kind: document.pop(kind) for kind in language.KINDS if kind in document}
    settings = _checked(document, language.TOP_LEVEL, str(path), others=tuple(language.KINDS))
    if settings.get("format", language.FORMAT) != language.FORMAT:
        raise UserError(f"{path} has format {settings['format']}, and this tensorbind reads {language.FORMAT}.")
    for included in settings.get("include", ()):
        _read(rules, path.parent / included, release)
    for key in ("headers", "optional_headers", "instantiate"):
        try:
            settings[key] = [name for each in settings.get(key, ()) for name in patterns.alternatives(each)]
        except ValueError as error:
            raise UserError(f"{path}: an entry of {key}: {error}.") from None
    for key in language.LISTS:
        setattr(rules, key, tuple(dict.fromkeys((*getattr(rules, key), *settings.get(key, ())))))
    rules.macros_in = settings.get("macros_in", rules.macros_in)
    rules.messages = settings.get("messages", rules.messages)
    rules.umbrellas = settings.get("umbrellas", rules.umbrellas)
    for kind, table in tables.items():
        if not isinstance(table, dict):
            raise UserError(f"{path}: a rule is a table with a name: write [{kind}.NAME].")
        for pattern, entries in table.items():
            found = (_rule(kind, pattern, each, path) for each in (entries if isinstance(entries, list) else [entries]))
            rules.rules += [rule for rule in found if _applies(rule, release)]


def _parse(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise UserError(f"{path} is larger than {MOST_BYTES >> 20} MiB, the limit for a rule file.")
        return tomllib.loads(data.decode("utf-8-sig", errors="replace"))
    except OSError as error:
        raise UserError(f"Cannot read the rule file {path}: {error.strerror}.") from None
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path} is no valid TOML: {error}.") from None
    except RecursionError:
        raise UserError(f"{path} nests its values too deeply: rules need three levels at most.") from None


def _rule(kind: str, pattern: str, options: object, path: Path) -> Rule:
    where = f'{path}: [{kind}."{pattern}"]'
    if not isinstance(options, dict):
        raise UserError(f"{path}: {pattern} needs a table around it: write [{kind}.NAME] above it.")
    try:
        alternatives = patterns.alternatives(pattern)
    except ValueError as error:
        raise UserError(f"{where}: {error}.") from None
    checked = _checked(options, language.KINDS[kind], where)
    for key in ("name", "method_name"):
        if key in checked and not checked[key].isidentifier() and (checked[key] or kind != "namespace"):
            raise UserError(f"{where}: {key} must be a Python name, and {checked[key]!r} is none.")
    return Rule(kind, pattern, alternatives, checked, path)


def _checked(
    options: dict[str, Any], keys: Mapping[str, Takes], where: str, others: Sequence[str] = ()
) -> dict[str, Any]:
    for key, value in options.items():
        if key not in keys:
            hint = language.nearest(key, [*keys, *others]) or f" The keys are {', '.join([*keys, *others])}."
            raise UserError(f"{where}: there is no key {key}.{hint}")
        if not keys[key].fits(value):
            raise UserError(f"{where}: {key} takes {keys[key].description}, and {value!r} is not that.")
    return {key: [value] if keys[key].is_list and isinstance(value, str) else value for key, value in options.items()}


def _applies(rule: Rule, release: str | None) -> bool:
    try:
        since, before = (Version(rule.options.get(key, bound)) for key, bound in (("since", "0"), ("before", "1!0")))
    except InvalidVersion:
        raise rule.error('since and before take a release, such as "2.15".') from None
    return release is None or since <= Version(Version(release).base_version) < before
