"""The namespace ``core``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from tfnative.cc.tsl.core._refcount import (
        RefCountDeleter as RefCountDeleter,
        RefCounted as RefCounted,
        ScopedUnref as ScopedUnref,
        WeakRefCounted as WeakRefCounted,
    )
else:
    load_on_use(
        __name__,
        {
            "RefCountDeleter": "tfnative.cc.tsl.core._refcount:RefCountDeleter",
            "RefCounted": "tfnative.cc.tsl.core._refcount:RefCounted",
            "ScopedUnref": "tfnative.cc.tsl.core._refcount:ScopedUnref",
            "WeakRefCounted": "tfnative.cc.tsl.core._refcount:WeakRefCounted",
        },
    )
