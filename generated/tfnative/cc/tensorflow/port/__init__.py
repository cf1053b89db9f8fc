"""The namespace ``port``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._tensor_coding import (
        AssignRefCounted as AssignRefCounted,
        CopyFromArray as CopyFromArray,
        CopySubrangeToArray as CopySubrangeToArray,
        CopyToArray as CopyToArray,
        DecodeStringList as DecodeStringList,
        EncodeStringList as EncodeStringList,
        NewStringListDecoder as NewStringListDecoder,
        NewStringListEncoder as NewStringListEncoder,
        StringListDecoder as StringListDecoder,
        StringListEncoder as StringListEncoder,
    )
    from tfnative.cc.tsl.port._init_main import InitMain as InitMain
else:
    load_on_use(
        __name__,
        {
            "AssignRefCounted": "._tensor_coding:AssignRefCounted",
            "CopyFromArray": "._tensor_coding:CopyFromArray",
            "CopySubrangeToArray": "._tensor_coding:CopySubrangeToArray",
            "CopyToArray": "._tensor_coding:CopyToArray",
            "DecodeStringList": "._tensor_coding:DecodeStringList",
            "EncodeStringList": "._tensor_coding:EncodeStringList",
            "InitMain": "tfnative.cc.tsl.port._init_main:InitMain",
            "NewStringListDecoder": "._tensor_coding:NewStringListDecoder",
            "NewStringListEncoder": "._tensor_coding:NewStringListEncoder",
            "StringListDecoder": "._tensor_coding:StringListDecoder",
            "StringListEncoder": "._tensor_coding:StringListEncoder",
        },
    )
