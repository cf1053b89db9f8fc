"""Generates `tfnative.ops`: a function for each public op, in a module for each initial, loaded on first use."""

import json
import keyword
import math
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from tensorbind import resources
from tensorbind.emit import render
from tensorbind.releases import Release
from tensorbind.releases import ops as registry
from tensorbind.releases.derived import remember
from tensorbind.releases.ops import Argument, Attribute, AttrValue, Op, Shape

__all__ = ["files"]

_INDEX = resources.TEMPLATES / "tfnative" / "ops_index.py.jinja"
_MODULE = resources.TEMPLATES / "tfnative" / "ops.py.jinja"
_ANNOTATIONS = {
    "bool": "bool",
    "float": "float",
    "func": "str | protos.NameAttrList",
    "int": "int",
    "shape": "tf.ShapeLike",
    "string": "str | bytes",
    "tensor": "tf.TensorLike | protos.TensorProto",
    "type": "tf.DTypeSpec",
}
_NUMPY_DTYPES = {"DT_FLOAT": "float32", "DT_DOUBLE": "float64", "DT_HALF": "float16", "DT_BOOL": "bool_"} | {
    f"DT_{name.upper()}": name
    for name in (*(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)), "complex64", "complex128")
}
_LINE = 120


@dataclass(frozen=True)
class _Function:
    name: str
    parameters: list[str]
    returns: str
    doc: str
    call: str
    fields: list[tuple[str, str]]
    """Of the named tuple that it returns, if it has several outputs."""

    @property
    def fits(self) -> bool:
        """Whether its signature needs only one line."""
        return len(f"def {self.name}({', '.join(self.parameters)}) -> {self.returns}:") <= _LINE


def files(release: Release) -> dict[str, bytes]:
    """Return the generated files by their paths inside the `tfnative` package."""
    sources = (*release.libraries, Path(__file__), Path(registry.__file__), _INDEX, _MODULE)
    texts = json.loads(remember("ops-modules", sources, lambda: json.dumps(_render(release)).encode()))
    return {f"ops/{name}": text.encode() for name, text in texts.items()}


def _render(release: Release) -> dict[str, str]:
    functions = [_function(op) for op in registry.ops(release).values() if op.is_public]
    modules = {initial: list(group) for initial, group in groupby(functions, lambda function: function.name[0])}
    texts = {
        f"_{key.lower()}.py": render("tfnative/ops.py", initial=key, functions=group) for key, group in modules.items()
    }
    texts["__init__.py"] = render("tfnative/ops_index.py", version=release.version, modules=modules)
    return {name: f"{text}\n" for name, text in texts.items()}


def _function(op: Op) -> _Function:
    words, flags = dict(op.keywords), dict(op.keyword_flags)
    declared = {each.name: each for each in op.attributes} | {each.name: each for each in op.inputs}
    inputs = _tuple([words[each.name] for each in op.inputs])
    attributes = _tuple([words[each.name] for each in op.attributes if not each.inferred])
    outputs = ["list[tf.Value]" if _is_list(each) else "tf.Value" for each in op.outputs]
    fields = [(name + "_" * keyword.iskeyword(name), kind) for name, kind in zip(op.fields, outputs, strict=True)]
    arguments = f"({inputs}, {attributes}, name)"
    if len(outputs) > 1:
        returns, call = f"_{op.name}Outputs", f"_{op.name}Outputs(*_{op.name}._several{arguments})"
    elif outputs:
        returns, call = outputs[0], f"_{op.name}.{'_many' if _is_list(op.outputs[0]) else '_one'}{arguments}"
    else:
        returns, call = "tf.Operation | None", f"_{op.name}._none{arguments}"
    parameters = [
        *(_parameter(word, declared[name], flags.get(word)) for name, word in op.keywords),
        "name: str | None = None",
    ]
    return _Function(op.name, parameters, returns, _docstring(op), call, fields if len(fields) > 1 else [])


def _parameter(word: str, declared: Argument | Attribute, flag: bool | None) -> str:
    if isinstance(declared, Argument):
        return f"{word}: {'Sequence[tf.TensorLike]' if _is_list(declared) else 'tf.TensorLike'}"
    kind = declared.type.removeprefix("list(").removesuffix(")")
    annotation = _ANNOTATIONS[kind] if kind == declared.type else f"Sequence[{_ANNOTATIONS[kind]}]"
    if declared.default is None:
        return f"{word}: {annotation}"
    if kind in {"tensor", "func"} and declared.default != ():
        return f"{word}: {annotation} | None = None"
    return f"{word}: {annotation} = {_literal(declared.default if flag is None else flag, kind)}"


def _literal(value: AttrValue, kind: str) -> str:
    match value:
        case tuple():
            return _tuple([_literal(item, kind) for item in value])
        case Shape(dims):
            return "None" if dims is None else _tuple(["None" if size < 0 else str(size) for size in dims])
        case str() if kind == "type":
            name = _NUMPY_DTYPES.get(value)
            return f"np.{name}" if name else "None" if value == "DT_INVALID" else f'"{value[3:].lower()}"'
        case str():
            return json.dumps(value)
        case float() if not math.isfinite(value):
            return f'float("{value}")'
        case _:
            return repr(value)


def _docstring(op: Op) -> str:
    """Return the body of a docstring: TensorFlow's own words where it has any, and what the registry says."""
    doc = op.doc if op.doc and not op.doc.startswith("Args:") else f"Apply the op `{op.name}`.\n\n{op.doc}"
    notes = [f"Deprecated in GraphDef version {op.deprecation[0]}. {op.deprecation[1]}"] if op.deprecation else []
    if not op.has_wrapper:
        words = dict(op.keywords)
        notes += [
            _section("Args", [(words[each.name], each) for each in op.inputs], op),
            _section("Returns", list(zip(op.fields, op.outputs, strict=True)), op),
        ]
    text = "\n\n".join(filter(None, (part.strip() for part in (doc, *notes))))
    return "\n".join(line.rstrip() for line in text.replace("\\", "\\\\").replace('"""', r"\"\"\"").splitlines())


def _section(title: str, arguments: list[tuple[str, Argument]], op: Op) -> str:
    allowed = {each.name: each.allowed for each in op.attributes}
    lines = []
    for word, each in arguments:
        dtypes = (each.dtype,) if each.dtype else allowed[each.type_attr or each.type_list_attr or ""]
        names = ", ".join(_NUMPY_DTYPES.get(str(name), str(name)[3:].lower()).rstrip("_") for name in dtypes)
        lines.append(f"  {word}: A {'list of tensors' if _is_list(each) else 'tensor'} of {names or 'any dtype'}.")
    return "\n".join([f"{title}:", *lines]) if lines else ""


def _is_list(argument: Argument) -> bool:
    return bool(argument.number_attr or argument.type_list_attr)


def _tuple(items: list[str]) -> str:
    return f"({', '.join(items)}{',' * (len(items) == 1)})"
