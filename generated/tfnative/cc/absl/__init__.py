"""The namespace ``absl``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._cord import Cord as Cord
    from ._mutex import Condition as Condition
    from ._no_destructor import (
        NoDestructor_Sampler_0 as NoDestructor_Sampler_0,
        NoDestructor_Sampler_1 as NoDestructor_Sampler_1,
    )
    from ._status import StatusCode as StatusCode
    from ._time import (
        Duration as Duration,
        Time as Time,
    )
else:
    load_on_use(
        __name__,
        {
            "Condition": "._mutex:Condition",
            "Cord": "._cord:Cord",
            "Duration": "._time:Duration",
            "NoDestructor_Sampler_0": "._no_destructor:NoDestructor_Sampler_0",
            "NoDestructor_Sampler_1": "._no_destructor:NoDestructor_Sampler_1",
            "StatusCode": "._status:StatusCode",
            "Time": "._time:Time",
        },
    )
