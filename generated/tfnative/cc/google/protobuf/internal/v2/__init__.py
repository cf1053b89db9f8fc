"""The namespace ``v2``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._message import V2TableGenTester as V2TableGenTester
    from ._message_lite import (
        TableDriven as TableDriven,
        TableDrivenMessage as TableDrivenMessage,
        TableDrivenParse as TableDrivenParse,
    )
else:
    load_on_use(
        __name__,
        {
            "TableDriven": "._message_lite:TableDriven",
            "TableDrivenMessage": "._message_lite:TableDrivenMessage",
            "TableDrivenParse": "._message_lite:TableDrivenParse",
            "V2TableGenTester": "._message:V2TableGenTester",
        },
    )
