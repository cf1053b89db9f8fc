"""The names in `tfnative` that come from no header, and so are the same in every release."""

import ast
import enum
import functools
from pathlib import Path

from google.protobuf.internal.enum_type_wrapper import EnumTypeWrapper
from google.protobuf.message import Message

from tensorbind import resources

from .api import Api, parent

_RUNTIME = Path(resources.__file__).with_name("runtime")
_OF_ANY = frozenset({"Pack", "Unpack", "Is", "TypeName"})
"""What protobuf adds to its message `Any`."""


def is_handwritten(name: str, api: Api) -> bool:
    """Tell whether a name that no release declares is one that the preset, the runtime or protobuf gives."""
    owners = api.find(parent(name))
    if not owners:
        return name in _members_of_modules()
    short = name.rpartition(".")[2]
    match owners[0].kind:
        case "class":
            return short in _members_of_classes()
        case "message":
            return hasattr(Message, short) or short.endswith("_FIELD_NUMBER") or short in _OF_ANY
        case "enum":
            # An enum's values are names of the scope around it too.
            is_value = any(each.kind == "enumerator" for each in api.find(f"{parent(owners[0].name)}.{short}"))
            return is_value or short in {*dir(EnumTypeWrapper), *dir(enum.IntEnum), "name", "value"}
        case kind:
            return kind != "op"


@functools.cache
def _members_of_modules() -> frozenset[str]:
    tree = ast.parse((resources.PRESET_PYTHON / "tf" / "__init__.py").read_bytes())
    imported = (node.name for node in ast.walk(tree) if isinstance(node, ast.alias))
    return frozenset({"protos.message_class", *(f"tf.{name}" for name in imported)})


@functools.cache
def _members_of_classes() -> frozenset[str]:
    """Return the methods of `Pointer` and of the mixins. Importing a mixin would need a built package."""
    paths = [_RUNTIME / "pointer.py", _RUNTIME / "state.py", *(resources.PRESET_PYTHON / "_members").glob("*.py")]
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))
    return frozenset({"to_message", *(node.name for node in nodes if isinstance(node, ast.FunctionDef))})
