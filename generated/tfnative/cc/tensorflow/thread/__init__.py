"""The namespace ``thread``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from tfnative.cc.tsl.thread._threadpool import (
        EigenEnvironment as EigenEnvironment,
        ThreadPool as ThreadPool,
    )
    from tfnative.cc.tsl.thread._threadpool_interface import ThreadPoolInterface as ThreadPoolInterface
    from tfnative.cc.tsl.thread._threadpool_options import ThreadPoolOptions as ThreadPoolOptions
else:
    load_on_use(
        __name__,
        {
            "EigenEnvironment": "tfnative.cc.tsl.thread._threadpool:EigenEnvironment",
            "ThreadPool": "tfnative.cc.tsl.thread._threadpool:ThreadPool",
            "ThreadPoolInterface": "tfnative.cc.tsl.thread._threadpool_interface:ThreadPoolInterface",
            "ThreadPoolOptions": "tfnative.cc.tsl.thread._threadpool_options:ThreadPoolOptions",
        },
    )
