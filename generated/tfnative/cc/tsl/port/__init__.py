"""The namespace ``port``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._init_main import (
        GetArgv0 as GetArgv0,
        GetArgvs as GetArgvs,
        GetUptime as GetUptime,
        InitMain as InitMain,
    )
else:
    load_on_use(
        __name__,
        {
            "GetArgv0": "._init_main:GetArgv0",
            "GetArgvs": "._init_main:GetArgvs",
            "GetUptime": "._init_main:GetUptime",
            "InitMain": "._init_main:InitMain",
        },
    )
