"""Infers where text that native code gives ends, who frees it, and whether it outlasts the next call."""

from tensorbind.model import Function, FunctionKind, Kind

from . import comments, naming
from .classes import Class, Classes
from .guesses import Risk
from .library import Library
from .passing import delivered
from .signatures import Role, Signature, Slot

_SIZES = ("size", "length", "len")
_DATA = {"data", "bytes", "buffer", "buf", "ptr"}
_LABELS = {"name", "path", "label", "type", "error", "message"}
_STEPS = {"next", "advance", "step"}


def infer(signature: Signature, library: Library) -> None:
    """Complete the outputs that are text, or views of it."""
    classes = library.classes
    texts = [slot for slot in signature.outputs if _is_text(slot, signature, classes)]
    for slot in texts if len(texts) == 1 else ():
        if not slot.ownership.startswith(("owned", "borrowed")) and not slot.type.target.const:
            _free_as_told(slot, signature, library)
        if not slot.text_length and slot.length is None:
            _measure(slot, signature, library)
    own, result = classes.pointee(signature.self_.type) if signature.self_ else None, signature.result
    if own and (view := classes.of(result.type)) and result.ownership == "borrowed" and not signature.owners_evidence:
        steps = any(_STEPS.intersection(naming.words(each.short)) and not each.const for each in classes.methods(own))
        result.detached = steps and _is_view_of_text(view, classes)
        signature.owners = [] if result.detached and signature.outputs == [result] else signature.owners


def _is_text(slot: Slot, signature: Signature, classes: Classes) -> bool:
    return not slot.length and slot.form != "raw" and delivered(slot, signature, classes).points_to(Kind.CHAR)


def _free_as_told(slot: Slot, signature: Signature, library: Library) -> None:
    type_ = delivered(slot, signature, library.classes)
    others = [each.name for each in signature.parameters if each is not slot]
    said = comments.gives_result(signature.comment, slot.name, others)
    if said and not type_.target.const and (function := library.told_to_free_with(signature.comment, type_)):
        slot.ownership, slot.evidence, slot.free_with = "owned", said, function


def _measure(slot: Slot, signature: Signature, library: Library) -> None:
    counts = [each for each in signature.parameters if each.role is Role.OUTPUT and each.type.target.kind is Kind.INT]
    counts = [each for each in counts if not each.length and _is_size_of(each, slot, signature)]
    annotated = signature.find(f"${slot.marks.length}")
    if count := annotated or next(iter(counts), None):
        text = slot.local if slot is signature.result else slot.number
        slot.text_length, count.probed = f"tb::text_length({text}, {count.number})", False
        is_proven = bool(annotated) or comments.measures(signature.comment, count.name, "returned string")
        name = count.name
    elif slot is signature.result and (name := _size_call(signature, library)):
        slot.text_length, is_proven = name, bool(signature.self_) and signature.words == ["data"]
    if slot.text_length and not is_proven:
        claim = f"{name} is the length of {slot.title}: only the names say so"
        signature.doubt(
            Risk.LENGTH, claim, {"text_lengths": {slot.name: slot.text_length}}, {"lengths": {slot.name: ""}}
        )


def _is_size_of(count: Slot, text: Slot, signature: Signature) -> bool:
    *rest, last = naming.words(count.name) or [""]
    last = next((size for size in _SIZES if last.endswith(size)), "")
    is_about_it = set(rest) <= {*naming.words(text.name), *signature.words, "out", "p", "str", "string", *_DATA}
    return is_about_it and bool(last) and (last != "size" or _LABELS.isdisjoint(signature.words))


def _size_call(signature: Signature, library: Library) -> str:
    """Return a call of the `size` that goes with a `data`."""
    *stem, last = signature.words or [""]
    if last not in _DATA:
        return ""
    for words in ([*stem, *infix, size] for infix in ([last], []) for size in _SIZES):
        if signature.self_ and not signature.parameters:
            methods = library.classes.methods(library.classes[signature.self_.type.target.name])
            sizes = (each for each in methods if naming.words(each.short) == words and _is_size(each, 0))
            if size := next((each for each in sizes if each.const or not signature.self_.type.target.const), None):
                return f"self->{size.short}()"
        elif len(signature.parameters) == 1 and (size := library.with_words(signature.name.rpartition("::")[0], words)):
            subject = signature.parameters[0]
            cls = library.classes.pointee(subject.type)
            if cls and _is_size(size, 1) and library.classes.pointee(size.parameters[0].type) is cls:
                return f"::{size.name}(({size.parameters[0].type}){subject.local})"
    return ""


def _is_size(function: Function, parameters: int) -> bool:
    return function.result.kind is Kind.INT and len(function.parameters) == parameters


def _is_view_of_text(cls: Class, classes: Classes) -> bool:
    """Whether a class is no more than a pointer to text and its size, and can be made from those."""
    methods = classes.methods(cls)
    made_from = ([each.type for each in one.parameters] for one in methods if one.kind is FunctionKind.CONSTRUCTOR)
    is_made = any(
        len(types) == 2 and types[0].points_to(Kind.CHAR) and types[1].kind is Kind.INT for types in made_from
    )
    return is_made and len(cls.record.contents) == 2 and {"data", "size"} <= {each.short for each in methods}
