"""Asks the compiler what can be done with each record."""

from dataclasses import replace

from tensorbind.model import Kind, Model, Record, Traits

from . import libclang
from .types import TypeReader
from .unit import Unit

_QUESTIONS = {
    Traits.COMPLETE: "sizeof(T) > 0",
    Traits.DESTRUCTIBLE: "__is_destructible(T)",
    Traits.DEFAULT_CONSTRUCTIBLE: "__is_constructible(T)",
    Traits.COPYABLE: "__is_constructible(T, const T&)",
    Traits.MOVABLE: "__is_constructible(T, T&&)",
    Traits.ASSIGNABLE: "__is_assignable(T&, const T&)",
    Traits.PLAIN: "__is_trivially_copyable(T)",
    Traits.POLYMORPHIC: "__is_polymorphic(T)",
    Traits.ABSTRACT: "__is_abstract(T)",
    Traits.FINAL: "__is_final(T)",
}


def add_traits(unit: Unit, model: Model) -> None:
    """Fill in the traits of every record. An incomplete one fails the probe, and so has none."""
    answer = " | ".join(f"({question} ? {trait.value} : 0)" for trait, question in _QUESTIONS.items())
    records = [record for record in model.records.values() if record.accessible]
    probes = unit.probe(
        [f"template <class T> constexpr int traits = {answer};"]
        + [f"constexpr int traits{index} = traits<{record.type}>;" for index, record in enumerate(records)]
    )
    for index, record in enumerate(records):
        value = libclang.evaluate(probes[f"traits{index}"]) if f"traits{index}" in probes else None
        if isinstance(value, int):
            model.records[record.name] = replace(record, traits=Traits(value))


def add_elements(unit: Unit, types: TypeReader, model: Model) -> None:
    """Fill in what iterating gives, for the records that have `begin` and `end`."""
    ranges = [record for record in model.records.values() if _is_range(record)]
    if not ranges:
        return
    lines = (f"using element{n} = decltype(*std::declval<{each.type}&>().begin());" for n, each in enumerate(ranges))
    probes = unit.probe(list(lines))
    types.reset()
    for index, record in enumerate(ranges):
        probe = probes.get(f"element{index}")
        if probe is not None and (element := types.read(probe.underlying_typedef_type)).kind is not Kind.OTHER:
            model.records[record.name] = replace(record, element=element)


def _is_range(record: Record) -> bool:
    return {"begin", "end"} <= {
        each.short for each in record.methods if each.access == "public" and not each.parameters
    }
