"""What may be done for each newly owned object: hold it to a ceiling on bytes, and trace where it was made."""

import gc

from tensorbind.runtime.ledger import ledger, live_bytes
from tensorbind.runtime.pointer import Pointer


class _Ceiling:
    def __init__(self, limit: int) -> None:
        self.limit = limit

    def __call__(self, pointer: Pointer) -> None:
        if ledger.bytes <= self.limit:
            return
        gc.collect()
        if (needed := live_bytes()) > self.limit:
            pointer.close()
            raise MemoryError(f"a new {type(pointer).__name__} needs {needed} live bytes; the limit is {self.limit}")


def limit_bytes(limit: int | None) -> None:
    """Set or lift a ceiling on `live_bytes`. Past it, garbage is collected, and then a new object is refused."""
    if limit is not None and limit < 0:
        raise ValueError(f"the limit cannot be negative: {limit}")
    ledger.watchers[:] = [watcher for watcher in ledger.watchers if not isinstance(watcher, _Ceiling)]
    if limit is not None:
        ledger.watchers.insert(0, _Ceiling(limit))


def _record_site(pointer: Pointer) -> None:
    import traceback  # late, for start-up time

    ledger.sites[id(pointer)] = (type(pointer).__qualname__, "".join(traceback.format_stack()[:-2]))


def trace_allocations(enable: bool = True) -> None:
    """Start or stop recording where each owned object is made."""
    if _record_site in ledger.watchers:
        ledger.watchers.remove(_record_site)
    if enable:
        ledger.watchers.append(_record_site)
    else:
        ledger.sites.clear()
