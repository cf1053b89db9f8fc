"""Function pointers and `std::function`: one callable, both ways."""

from tensorbind.model import Kind, Type
from tensorbind.rules import Like, Role, Signature, naming, roles

from .base import Crossing, Kinds, UnbindableError, Way, literal
from .downcall import Downcall
from .upcall import Upcall


def function_pointer(way: Way, type_: Type) -> Crossing:
    """A function pointer. One that is handed its user data needs no closure."""
    signature = _signature(way, type_)
    data = next((slot for slot in signature.parameters if slot.role is Role.USER_DATA and slot.directed), None)
    codec = f"tb::{'FunctionWithData' if data else 'FunctionPointer'}<{type_}, {{python}}, {{native}}>"
    if way.inward:
        return _python(way, signature, codec, data.local if data else "", closure=data is None)
    if data is None:
        return _native(
            way, signature, codec, f"auto self = reinterpret_cast<{type_}>(tb::load_function(call));", "self"
        )
    load = f"auto self = *static_cast<tb::WithData<{type_}>*>(tb::load_function(call));"
    return _native(way, signature, codec, f"{load}\n  void* {data.local} = self.data;", "self.function")


def std_function(way: Way, type_: Type) -> Crossing:
    """A `std::function`."""
    own = type_.referent.plain
    signature, codec = _signature(way, own), f"tb::StdFunction<{own}, {{python}}, {{native}}>"
    if way.inward:
        return _python(way, signature, codec, "", closure=False)
    return _native(way, signature, codec, f"auto& self = *static_cast<{own}*>(tb::load_function(call));", "self")


def _signature(way: Way, type_: Type) -> Signature:
    function = roles.function_type(type_, way.classes)
    if function is None or function.variadic:
        raise UnbindableError(f"the callback {type_.name or 'here'} has no fixed signature")
    return way.callback or way.plan.nameless_callback(function)


def _python(way: Way, signature: Signature, codec: str, data: str, *, closure: bool) -> Crossing:
    """Define the native function that calls Python."""
    upcall = Upcall(way, signature, f"{data or 'tb_callback'}{', true' * signature.once}")
    parameters = ", ".join(["void* tb_callback"] * (not data) + upcall.parameters)
    lines = [f"static {signature.result.type} call({parameters}) {{", *(f"  {line}" for line in upcall.lines), "}"]
    if closure:
        result, *types = (_for_cffi(slot.type) for slot in (signature.result, *signature.parameters))
        lines += [
            f'static constexpr const char* kSignature = "{result}(*)({", ".join(types) or "void"})";',
            f'static constexpr const char* kEntry = "{result}(*)({", ".join(["uintptr_t", *types])})";',
        ]
    name, definition = _struct("python", lines)
    annotation = f"Callable[[{', '.join(upcall.arguments)}], {upcall.returns}]"
    return _finish(
        way, codec.replace("{python}", name).replace("{native}", "void"), annotation, definition, upcall.used
    )


def _native(way: Way, signature: Signature, codec: str, load: str, callee: str) -> Crossing:
    """Define the thunk through which Python calls a native function."""
    thunk = Downcall(way, signature, f"{callee}($args)", enter=load, leave="tb::spend_function(call);").thunk
    lines = [
        "static void body(tb::Call& call) {",
        *(f"  {line}" for line in thunk.lines),
        "}",
        f"static inline tb::Function thunk{{nullptr, {literal(thunk.signature('callback'))}, body}};",
    ]
    name, definition = _struct("native", lines)
    arguments = thunk.arguments[1:]
    takes = (
        "..." if any(each.default for each in arguments) else f"[{', '.join(each.annotation for each in arguments)}]"
    )
    codec = codec.replace("{python}", "void").replace("{native}", name)
    return _finish(way, codec, f"Callable[{takes}, {thunk.returns}]", definition, [thunk.used])


def _struct(side: str, lines: list[str]) -> tuple[str, str]:
    body = "".join(f"  {line}\n" for line in lines)
    name = f"tb_{side}_{naming.digest(body, 12)}"
    return name, f"struct {name} {{\n{body}}};"


def _finish(way: Way, codec: str, annotation: str, definition: str, used: list[Crossing]) -> Crossing:
    inner = Crossing.around(codec, annotation, *used, needs=(definition,))
    return way.or_none(Crossing(codec, annotation, inner.needs, inner.types, inner.mentions, borrows=not way.inward))


def _for_cffi(type_: Type) -> str:
    if type_.kind is Kind.POINTER or type_.is_reference:
        return "void*"
    number = type_.target if type_.kind is Kind.ENUM else type_
    if number.kind in {Kind.BOOL, Kind.CHAR, Kind.INT}:
        return f"{'' if number.signed or number.kind is Kind.CHAR else 'u'}int{8 * number.size}_t"
    if number.kind in {Kind.VOID, Kind.FLOAT}:
        return number.name
    raise UnbindableError(f"a function pointer without user data cannot pass {type_.name} by value")


KINDS: Kinds = {Like.FUNCTION: std_function}
