"""What bindings need at run time: pointers, scopes, native arrays and the count of live objects."""

from tensorbind.runtime.array import Array
from tensorbind.runtime.boxes import Handle, Held
from tensorbind.runtime.ledger import allocation_sites, limit_bytes, live_bytes, live_objects, trace_allocations
from tensorbind.runtime.pointer import Pointer, Retainer, addressof, offsetof, sizeof
from tensorbind.runtime.scope import PointerScope

__all__ = [
    "Array",
    "Handle",
    "Held",
    "Pointer",
    "PointerScope",
    "Retainer",
    "addressof",
    "allocation_sites",
    "limit_bytes",
    "live_bytes",
    "live_objects",
    "offsetof",
    "sizeof",
    "trace_allocations",
]
