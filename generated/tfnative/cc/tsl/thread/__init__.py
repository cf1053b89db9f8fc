"""The namespace ``thread``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._threadpool import (
        EigenEnvironment as EigenEnvironment,
        ThreadPool as ThreadPool,
    )
    from ._threadpool_interface import ThreadPoolInterface as ThreadPoolInterface
    from ._threadpool_options import ThreadPoolOptions as ThreadPoolOptions
else:
    load_on_use(
        __name__,
        {
            "EigenEnvironment": "._threadpool:EigenEnvironment",
            "ThreadPool": "._threadpool:ThreadPool",
            "ThreadPoolInterface": "._threadpool_interface:ThreadPoolInterface",
            "ThreadPoolOptions": "._threadpool_options:ThreadPoolOptions",
        },
    )
