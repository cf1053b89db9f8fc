"""Infers who owns each pointer, with the evidence. Where there is none, it takes the choice that cannot free twice."""

from tensorbind.model import Kind, Type

from . import comments, naming
from .classes import Class, Classes
from .signatures import Role, Signature, Slot

UNPROVEN = "unproven"
_C_MAKERS = {"new", "create", "alloc", "allocate", "open", "load", "copy", "clone", "dup"}
_CC_MAKERS = {"new", "create", "clone", "make"}


def infer(signature: Signature, classes: Classes) -> None:
    """Settle the ownership and nullability of every slot of a function that Python calls."""
    for slot in signature.outputs:
        _result(slot, signature, classes)
    for slot in signature.inputs:
        _parameter(slot, signature, classes)
    _finish(signature, classes)


def infer_for_callback(signature: Signature, classes: Classes) -> None:
    """Do the same for a callback, where only rules and types pass ownership."""
    for slot in signature.slots:
        if slot.type.kind is Kind.POINTER:
            slot.settle("borrowed", "a callback's")
    _finish(signature, classes)


def _finish(signature: Signature, classes: Classes) -> None:
    guarded = bool(signature.fails_when) or any(
        slot.role is Role.STATUS or classes.like(slot.type) == "absl::StatusOr" for slot in signature.slots
    )
    for slot in signature.slots:
        slot.settle("borrowed" if slot is signature.self_ else "value", "its type")
        if slot.nullable is None and slot.role is Role.OUTPUT:
            slot.nullable = not guarded and not signature.constructs
        elif slot.nullable is None:
            slot.nullable = bool(slot.default and slot.default.null) or comments.allows_null(
                signature.comment, slot.name
            )
    if signature.owners is None:
        objects = [
            slot for slot in signature.inputs if holds_objects(slot.type, classes) and slot.ownership != "consumed"
        ]
        signature.owners = [slot.name for slot in ([signature.self_] if signature.self_ else objects)]


def delivered(slot: Slot, signature: Signature, classes: Classes) -> Type:
    """Return the type of what an output gives Python, or of its items if it is an array."""
    type_ = slot.type if slot is signature.result else slot.type.target
    if slot.length and slot.allocated and type_.kind is Kind.POINTER:
        type_ = type_.target
    if classes.like(type_) == "absl::StatusOr":
        return classes.arguments(type_)[0] or type_
    return type_


def holds_objects(type_: Type, classes: Classes) -> bool:
    """Whether Python objects of bound classes are passed in it."""
    if type_.kind is Kind.POINTER or type_.is_reference:
        return type_.target.kind is Kind.VOID or holds_objects(type_.target, classes)
    if classes.like(type_) in {"", "std::function"}:
        return classes.of(type_) is not None
    return any(each and holds_objects(each, classes) for each in classes.arguments(type_)[: _items(type_, classes)])


def _items(type_: Type, classes: Classes) -> int | None:
    """Return how many template arguments are the types of items."""
    return {"std::map": 2, "std::tuple": None, "std::variant": None, "std::string": 0, "std::string_view": 0}.get(
        classes.like(type_), 1
    )


def _moves(type_: Type, classes: Classes) -> bool:
    """Whether passing it by value gives an object away."""
    if classes.like(type_) == "std::unique_ptr":
        pointee = classes.arguments(type_)[0]
        return bool(pointee and (cls := classes.of(pointee)) and not cls.counted)
    if classes.like(type_) in {"", "std::function", "std::shared_ptr", "std::span"}:
        return classes.of(type_) is not None and not classes.is_copyable(type_)
    return any(each and _moves(each, classes) for each in classes.arguments(type_)[: _items(type_, classes)])


def _result(slot: Slot, signature: Signature, classes: Classes) -> None:
    type_ = delivered(slot, signature, classes)
    cls = classes.behind(type_)
    if signature.constructs and slot is signature.result:
        slot.settle("owned", "a constructor makes it")
    if classes.like(type_) in {"std::unique_ptr", "std::shared_ptr"} or _moves(type_, classes):
        slot.settle("owned", "its type")
    is_pointer = type_.kind is Kind.POINTER and (cls is not None or type_.points_to(Kind.VOID))
    if signature.owners is not None and (is_pointer or (cls and classes.is_view(cls))):
        slot.settle("borrowed", signature.owners_evidence)
    if cls and type_.is_reference:
        slot.settle("borrowed", "it is a reference")
    if cls and (is_pointer or cls.by_value) and (evidence := _why_owned(slot, type_, cls, signature)):
        slot.settle("owned", evidence)
    if is_pointer and not slot.length:
        fallback = "it points to const" if type_.target.const else f"{UNPROVEN}: nothing says who frees it"
        slot.settle("borrowed", comments.keeps_result(signature.comment) or fallback)
    if cls and type_.kind is Kind.RECORD:
        slot.settle(
            *(("borrowed", "it is a view of other objects") if classes.is_view(cls) else ("value", "it is a copy"))
        )


def _why_owned(slot: Slot, type_: Type, cls: Class, signature: Signature) -> str:
    if not cls.deletable:
        return ""
    others = [each.name for each in signature.parameters if each is not slot]
    if said := comments.gives_result(signature.comment, slot.name, others):
        return said
    if comments.keeps_result(signature.comment) and not cls.deleter:
        return ""
    if type_.kind is Kind.POINTER and type_.target.const:
        return ""
    words = naming.words(signature.name.rpartition("::")[2])
    makers = _C_MAKERS.intersection(words) if cls.deleter else _CC_MAKERS.intersection(words[:1])
    if not makers or {"get", "find", "lookup"}.intersection(words):
        return ""
    frees = getattr(cls.deleter, "name", cls.deleter) or "its destructor"
    return f'the name says "{min(makers)}", and {frees} frees it'


def _parameter(slot: Slot, signature: Signature, classes: Classes) -> None:
    type_ = slot.type
    keeper = _keeper(signature)
    if type_.kind in {Kind.RECORD, Kind.RVALUE} and _moves(type_.referent, classes):
        slot.settle("consumed", "it is moved from")
    cls = classes.of(type_.target) if type_.kind is Kind.POINTER else None
    if cls and cls.deletable and not slot.holder and (said := comments.takes(signature.comment, slot.name)):
        slot.settle("consumed", said)
    if slot.ownership == "consumed":
        slot.holder = slot.holder or keeper
    elif slot.lends or slot.holder not in {"", "call"}:
        slot.settle("retained", slot.evidence or "native code has it on loan")
    elif slot.holder:
        slot.settle("borrowed" if is_indirect(type_, classes) else "value", slot.evidence)
    elif slot.name == signature.completes:
        slot.holder = "once"
        slot.settle("retained", "it ends the operation")
    elif slot.callback:
        slot.holder = keeper
        slot.settle("retained", "a callback may be stored")
    elif signature.constructs and is_indirect(type_, classes):
        slot.holder = "return"
        slot.settle("retained", "a constructor may keep it")
    elif classes.like(type_.referent) in {"std::string_view", "std::span"} and _gives_view(signature, classes):
        slot.holder = "return"
        slot.settle("retained", "the result is a view, and may point into it")
    elif cls and signature.self_ and naming.words(signature.name.rpartition("::")[2])[:1] == ["set"]:
        slot.holder = "self"
        slot.settle("retained", "a setter may keep it")
    elif cls and not type_.target.const and (signature.self_ or slot is not signature.parameters[0]):
        slot.settle("borrowed", f"{UNPROVEN}: nothing says whether the call keeps it")
    elif classes.behind(type_) and type_.kind is not Kind.RECORD:
        slot.settle("borrowed", "it is const, a reference or the subject of the call")


def _gives_view(signature: Signature, classes: Classes) -> bool:
    cls = classes.of(signature.result.type)
    return cls is not None and classes.is_view(cls)


def _keeper(signature: Signature) -> str:
    """Name what most likely keeps an argument: the object, the owned result or the first object passed."""
    if signature.self_:
        return "self"
    candidates = (
        *(slot for slot in signature.outputs if slot.ownership == "owned"),
        *(slot for slot in signature.inputs if slot.type.points_to(Kind.RECORD) and slot.ownership != "consumed"),
    )
    return candidates[0].name if candidates else "forever"


def is_indirect(type_: Type, classes: Classes) -> bool:
    """Whether a value of this type points to something that must outlive it."""
    if type_.kind in {Kind.POINTER, Kind.REFERENCE} or classes.like(type_) in {"std::string_view", "std::span"}:
        return True
    cls = classes.of(type_.referent)
    return classes.is_view(cls) if cls else classes.like(type_) != "std::shared_ptr" and holds_objects(type_, classes)
