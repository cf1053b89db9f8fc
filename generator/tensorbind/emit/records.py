"""Says what became of each declaration."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import cast

from tensorbind.crossings import resolve_references
from tensorbind.model import Constant, Declaration, Field, Function, FunctionKind
from tensorbind.rules import Guess, Role, Slot, naming

from . import data
from .contents import Contents
from .obtainable import Obtainable
from .overloads import Overload, Style
from .products import ArgumentRecord, GuessRecord, Ownership, ParameterRecord, Record, ResultRecord

_KINDS = {
    FunctionKind.FREE: "function",
    FunctionKind.METHOD: "method",
    FunctionKind.STATIC: "static method",
    FunctionKind.CONSTRUCTOR: "constructor",
}


class Recorder:
    """Makes the records. `missing` has the native symbol that each of some thunks lacks."""

    def __init__(self, contents: Contents, rejected: Mapping[str, str], missing: Mapping[str, str]) -> None:
        self._contents, self._rejected, self._missing = contents, rejected, missing
        self._surface, self._places, self._plan = contents.surface, contents.places, contents.plan
        self._obtainable = Obtainable(self._surface, rejected, missing)
        self._extras: dict[Declaration, list[Overload]] = defaultdict(list)
        for overload in self._surface.overloads:
            if not overload.is_declared and not overload.is_variant and overload.codes(rejected):
                self._extras[overload.declaration].append(overload)
        self._deleters = {
            each.declaration: self._surface.lifecycles.get(each.deletes.record.name)
            for each in self._plan.functions
            if each.deletes
        }

    def records(self) -> list[Record]:
        """Return them by header, and within one in its order."""
        found = [*self._types(), *self._literals(), *self._others()]
        found += [
            (each.declaration, self._overload(each)) for each in self._surface.overloads if self._has_record(each)
        ]
        for declaration, record in found:
            guesses = self._plan.guesses.get(declaration, ()) if record["status"] == "bound" else ()
            record["guesses"] = [_guess(each) for each in sorted(guesses, key=lambda each: each.risk)]
        found.sort(key=lambda pair: (pair[0].header, pair[0].line))
        return [record for _, record in found]

    def _has_record(self, overload: Overload) -> bool:
        is_implicit = overload.name == "__init__" and not overload.declaration.text
        return overload.is_declared or (is_implicit and bool(overload.codes(self._rejected)))

    def _record(self, declaration: Declaration, kind: str, python: str | None, reason: str = "") -> Record:
        return Record(
            name=declaration.name,
            kind=kind,
            header=declaration.header,
            python=python,
            signature=declaration.text or f"{declaration.name}{'()' * (kind == 'constructor')}",
            status="bound" if python else "skipped",
            reason=None if python else reason,
            returns=None,
            parameters=[],
            deprecated=declaration.deprecated,
        )

    def _full(self, annotation: str) -> str:
        return resolve_references(annotation, lambda name: self._places.types[name].public)

    def _public(self, scope: str, name: str) -> str:
        return self._contents.public(self._places.container(scope), name)

    def _overload(self, overload: Overload) -> Record:
        declaration, signature, codes = overload.declaration, overload.signature, overload.codes(self._rejected)
        refusals = (self._rejected[code.symbol] for code in overload.codes({}) if code.symbol in self._rejected)
        reason = next(refusals, overload.reason)
        record = self._record(
            declaration, _kind(declaration), self._public(overload.scope, overload.name) if codes else None, reason
        )
        record["returns"] = _result(signature.result)
        record["parameters"] = [_parameter(slot) for slot in signature.parameters]
        if symbol := getattr(declaration, "symbol", ""):
            record["symbol"] = "" if getattr(declaration, "virtual", False) else symbol
        if not codes:
            return record
        life = self._deleters.get(declaration) if isinstance(declaration, Function) else None
        symbols = [life.deleter.symbol] if life and life.deleter else [code.symbol for code in codes]
        if all(symbol in self._missing for symbol in symbols):
            record["status"], record["reason"] = (
                "not_exported",
                f"the library does not export {self._missing[symbols[0]]}",
            )
        elif isinstance(declaration, Function) and (obstacle := self._obtainable.obstacle(overload, codes[0])):
            record["status"], record["reason"] = "uncallable", obstacle
        thunk, extras = codes[0].thunk, self._extras[declaration]
        record["type"] = self._full(thunk.returns)
        if overload.style is Style.GETTER:
            record["writable"] = any(each.style is Style.SETTER for each in extras)
            return self._with_second_name(record, declaration)
        record["arguments"] = [
            ArgumentRecord(
                name=each.name,
                type=self._full(each.annotation),
                default=each.default,
                keyword_only=each.keyword_only,
                ownership=cast("Ownership", each.ownership),
            )
            for each in thunk.arguments[overload.style is not Style.FUNCTION :]
        ]
        if members := [self._public(each.scope, each.name) for each in extras if each.scope != declaration.scope]:
            record["members"] = members
        return record

    def _literals(self) -> Iterator[tuple[Declaration, Record]]:
        for plan in self._surface.literals:
            constant = cast("Constant", plan.declaration)
            record = self._record(
                constant, _kind(constant), self._public(constant.scope, data.python_name(plan, self._plan.classes))
            )
            if (value := data.literal_value(constant)) is not None:
                record["value"], record["type"] = value, type(value).__name__
            yield constant, self._with_second_name(record, constant)

    def _with_second_name(self, record: Record, declaration: Declaration) -> Record:
        if getattr(declaration, "macro", False) and self._plan.rules.macros_in and record["python"]:
            record["members"] = [self._public(self._plan.rules.macros_in, record["python"].rpartition(".")[2])]
        return record

    def _types(self) -> Iterator[tuple[Declaration, Record]]:
        defined = {
            name: self._places.types[name].public for name in self._places.order if name not in self._contents.lost
        }
        for name, cls in self._plan.classes.items():
            if name in defined or cls.record.listed:
                record = self._record(
                    cls.record, "class", defined.get(name), self._contents.lost.get(name) or self._surface.excuse(name)
                )
                if name in defined:
                    record["bases"] = [self._places.types[base].public for base in self._places.bases(name)]
                yield cls.record, record
        for name, enum in self._plan.model.enums.items():
            if name in defined or (enum.listed and enum.accessible):
                yield (
                    enum,
                    self._record(
                        enum, "enum", defined.get(name), self._plan.enums[name].get("skip", "it crosses as an int")
                    ),
                )
            for each in enum.values if name in defined else ():
                record = self._record(enum, "enumerator", f"{defined[name]}.{naming.enumerator(each.name)}")
                record["name"] = f"{name if enum.scoped else enum.scope}::{each.name}".lstrip(":")
                record["signature"], record["value"] = f"{each.name} = {each.value}", each.value
                if outside := self._contents.enumerators.get((name, each.name)):
                    record["members"] = [outside]
                yield enum, record

    def _others(self) -> Iterator[tuple[Declaration, Record]]:
        for alias, (name, target) in self._contents.aliases.items():
            record = self._record(alias, "alias", self._public(alias.scope, name))
            record["signature"], record["target"] = f"using {alias.name} = {alias.target}", target.public
            yield alias, record
        for each in self._plan.model.unsupported:
            yield each, self._record(each, each.kind, None, each.reason)


def _kind(declaration: Declaration) -> str:
    if isinstance(declaration, Function):
        return _KINDS[declaration.kind]
    return (
        "field" if isinstance(declaration, Field) else "macro" if getattr(declaration, "macro", False) else "constant"
    )


def _guess(guess: Guess) -> GuessRecord:
    return GuessRecord(
        risk=guess.risk.name.lower(),
        certainty="unknown" if guess.unknown else "guessed",
        claim=guess.claim,
        confirm=guess.confirm,
        correct=guess.correct,
    )


def _result(slot: Slot) -> ResultRecord:
    return ResultRecord(ownership=cast("Ownership", slot.ownership or "value"), evidence=slot.evidence or "its type")


def _parameter(slot: Slot) -> ParameterRecord:
    record = ParameterRecord(name=slot.name, direction="inout" if slot.in_place else "in", **_result(slot))
    if slot.role in {Role.OUTPUT, Role.STATUS} or (slot.role in {Role.LENGTH, Role.ITEM_LENGTHS} and slot.is_written):
        record["direction"] = "out"
    return record
