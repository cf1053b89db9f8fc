"""What bindings need at run time: pointers, scopes, native arrays and the count of live objects."""

from tensorbind.runtime.array import Array
from tensorbind.runtime.boxes import Handle, Held
from tensorbind.runtime.ledger import allocation_sites, live_bytes, live_objects
from tensorbind.runtime.pointer import Pointer, Retainer, addressof, offsetof, sizeof
from tensorbind.runtime.scope import PointerScope
from tensorbind.runtime.watchers import limit_bytes, trace_allocations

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
