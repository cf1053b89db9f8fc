"""Spells the values of op attributes, so that a node's can be compared with a release's as text."""

import json

GRAPH_DEF_VERSION = "ops._GRAPH_DEF_VERSION"
"""The entry that holds the newest GraphDef version that a release reads."""


def spell(value: object) -> str:
    """Spell a `releases.ops.AttrValue`."""
    match value:
        case tuple():
            return f"[{', '.join(map(spell, value))}]"
        case str():
            return value if value.startswith("DT_") else json.dumps(value)
        case float():
            return repr(float(f"{value:.6g}"))  # Attributes are float32.
        case _:
            return repr(value)
