"""The namespace ``protobuf``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from . import (
        compiler as compiler,
        expr as expr,
        internal as internal,
        io as io,
        python as python,
    )
    from ._any_pb import Any as Any
    from ._arena import Arena as Arena
    from ._descriptor import (
        Descriptor as Descriptor,
        EnumDescriptor as EnumDescriptor,
        FieldDescriptor as FieldDescriptor,
    )
    from ._map import Map_string_AttrValue_const_iterator as Map_string_AttrValue_const_iterator
    from ._message import (
        GeneratedMessageReflectionTestHelper as GeneratedMessageReflectionTestHelper,
        MapReflectionTester as MapReflectionTester,
        Message as Message,
        MessageFactory as MessageFactory,
        Metadata as Metadata,
        Reflection as Reflection,
    )
    from ._message_lite import (
        AssignDescriptorsHelper as AssignDescriptorsHelper,
        FastReflectionMessageMutator as FastReflectionMessageMutator,
        FastReflectionStringSetter as FastReflectionStringSetter,
        MessageLite as MessageLite,
        ShortFormat as ShortFormat,
        TypeId as TypeId,
        Utf8Format as Utf8Format,
    )
    from ._unknown_field_set import UnknownFieldSet as UnknownFieldSet
    from ._wrappers_pb import BoolValue as BoolValue
else:
    load_on_use(
        __name__,
        {
            "Any": "._any_pb:Any",
            "Arena": "._arena:Arena",
            "AssignDescriptorsHelper": "._message_lite:AssignDescriptorsHelper",
            "BoolValue": "._wrappers_pb:BoolValue",
            "Descriptor": "._descriptor:Descriptor",
            "EnumDescriptor": "._descriptor:EnumDescriptor",
            "FastReflectionMessageMutator": "._message_lite:FastReflectionMessageMutator",
            "FastReflectionStringSetter": "._message_lite:FastReflectionStringSetter",
            "FieldDescriptor": "._descriptor:FieldDescriptor",
            "GeneratedMessageReflectionTestHelper": "._message:GeneratedMessageReflectionTestHelper",
            "MapReflectionTester": "._message:MapReflectionTester",
            "Map_string_AttrValue_const_iterator": "._map:Map_string_AttrValue_const_iterator",
            "Message": "._message:Message",
            "MessageFactory": "._message:MessageFactory",
            "MessageLite": "._message_lite:MessageLite",
            "Metadata": "._message:Metadata",
            "Reflection": "._message:Reflection",
            "ShortFormat": "._message_lite:ShortFormat",
            "TypeId": "._message_lite:TypeId",
            "UnknownFieldSet": "._unknown_field_set:UnknownFieldSet",
            "Utf8Format": "._message_lite:Utf8Format",
            "compiler": ".compiler",
            "expr": ".expr",
            "internal": ".internal",
            "io": ".io",
            "python": ".python",
        },
    )
