"""The namespace ``core``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._intrusive_ptr import (
        IntrusivePtr_ResourceBase as IntrusivePtr_ResourceBase,
        IntrusivePtr_const_CollectiveParams as IntrusivePtr_const_CollectiveParams,
    )
    from ._refcount import (
        RefCountDeleter as RefCountDeleter,
        RefCounted as RefCounted,
        ScopedUnref as ScopedUnref,
        WeakRefCounted as WeakRefCounted,
    )
else:
    load_on_use(
        __name__,
        {
            "IntrusivePtr_ResourceBase": "._intrusive_ptr:IntrusivePtr_ResourceBase",
            "IntrusivePtr_const_CollectiveParams": "._intrusive_ptr:IntrusivePtr_const_CollectiveParams",
            "RefCountDeleter": "._refcount:RefCountDeleter",
            "RefCounted": "._refcount:RefCounted",
            "ScopedUnref": "._refcount:ScopedUnref",
            "WeakRefCounted": "._refcount:WeakRefCounted",
        },
    )
