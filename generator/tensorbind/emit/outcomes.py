"""Says what became of each declaration."""

from collections import defaultdict
from collections.abc import Iterator

from tensorbind.crossings import resolve_references
from tensorbind.lower import Binding
from tensorbind.lower.members import excuse
from tensorbind.lower.overloads import Overload, Style
from tensorbind.model import Declaration, Field, Function, FunctionKind
from tensorbind.rules import Guess, Ownership, Role, Slot, naming

from .products import ArgumentRecord, GuessRecord, ParameterRecord, Record, ResultRecord

_KINDS = {
    FunctionKind.FREE: "function",
    FunctionKind.METHOD: "method",
    FunctionKind.STATIC: "static method",
    FunctionKind.CONSTRUCTOR: "constructor",
}


def write(binding: Binding) -> list[Record]:
    """Return the outcomes of a linked binding by header, and within one in its order."""
    return _Writer(binding).records()


class _Writer:
    def __init__(self, binding: Binding) -> None:
        self._binding, self._plan, self._members, self._names = binding, binding.plan, binding.members, binding.names
        self._extras: dict[Declaration, list[Overload]] = defaultdict(list)
        for overload in self._members.overloads:
            if not overload.is_declared and not overload.is_variant and overload.codes:
                self._extras[overload.declaration].append(overload)

    def records(self) -> list[Record]:
        found = [*self._types(), *self._literals(), *self._others()]
        found += [
            (each.declaration, self._overload(each)) for each in self._members.overloads if self._has_record(each)
        ]
        for declaration, record in found:
            guesses = self._plan.guesses.get(declaration, ()) if record["status"] == "bound" else ()
            record["guesses"] = [_guess(each) for each in sorted(guesses, key=lambda each: each.risk)]
        found.sort(key=lambda pair: (pair[0].header, pair[0].line))
        return [record for _, record in found]

    def _has_record(self, overload: Overload) -> bool:
        is_implicit = overload.name == "__init__" and not overload.declaration.text
        return overload.is_declared or (is_implicit and bool(overload.codes))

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
        return resolve_references(annotation, lambda name: self._names.types[name].public)

    def _public(self, scope: str, name: str) -> str:
        return self._names.public(self._names.container(scope), name)

    def _overload(self, overload: Overload) -> Record:
        declaration, signature, codes = overload.declaration, overload.signature, overload.codes
        record = self._record(
            declaration,
            _kind(declaration),
            self._public(overload.scope, overload.name) if codes else None,
            overload.reason,
        )
        record["returns"] = _result(signature.result)
        record["parameters"] = [_parameter(slot) for slot in signature.parameters]
        if symbol := getattr(declaration, "symbol", ""):
            record["symbol"] = "" if getattr(declaration, "virtual", False) else symbol
        if not codes:
            return record
        if symbol := self._binding.unlinked.get(overload, ""):
            record["status"], record["reason"] = "not_exported", f"the library does not export {symbol}"
        elif obstacle := self._binding.uncallable.get(overload):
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
                ownership=each.ownership,
            )
            for each in thunk.arguments[overload.style is not Style.FUNCTION :]
        ]
        if members := [self._public(each.scope, each.name) for each in extras if each.scope != declaration.scope]:
            record["members"] = members
        return record

    def _literals(self) -> Iterator[tuple[Declaration, Record]]:
        for constant, name, value in self._members.literals:
            record = self._record(constant, _kind(constant), self._public(constant.scope, name))
            record["value"], record["type"] = value, type(value).__name__
            yield constant, self._with_second_name(record, constant)

    def _with_second_name(self, record: Record, declaration: Declaration) -> Record:
        if getattr(declaration, "macro", False) and self._plan.rules.macros_in and record["python"]:
            record["members"] = [self._public(self._plan.rules.macros_in, record["python"].rpartition(".")[2])]
        return record

    def _types(self) -> Iterator[tuple[Declaration, Record]]:
        defined = {name: self._names.types[name].public for name in self._names.order if name not in self._members.lost}
        for name, cls in self._plan.classes.items():
            if name in defined or cls.record.listed:
                record = self._record(
                    cls.record, "class", defined.get(name), self._members.lost.get(name) or excuse(self._plan, name)
                )
                if name in defined:
                    record["bases"] = [self._names.types[base].public for base in self._names.bases[name]]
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
                if outside := self._binding.scopes.enumerators.get((name, each.name)):
                    record["members"] = [outside]
                yield enum, record

    def _others(self) -> Iterator[tuple[Declaration, Record]]:
        for alias, (name, target) in self._binding.scopes.aliases.items():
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
    return ResultRecord(ownership=slot.ownership or Ownership.VALUE, evidence=slot.evidence or "its type")


def _parameter(slot: Slot) -> ParameterRecord:
    record = ParameterRecord(name=slot.name, direction="inout" if slot.in_place else "in", **_result(slot))
    if slot.role in {Role.OUTPUT, Role.STATUS} or (slot.role in {Role.LENGTH, Role.ITEM_LENGTHS} and slot.is_written):
        record["direction"] = "out"
    return record
