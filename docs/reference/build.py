"""Writes the HTML reference of the installed `tfnative` into a folder, with pdoc. Run it with `make docs`."""

import inspect
import json
import re
import sys
import typing
import warnings
from collections.abc import Iterator
from pathlib import Path

import pdoc.doc
import pdoc.render

import tfnative

_WHOLE = ("tfnative.tf", "tfnative.ops", "tensorbind.runtime", "tensorbind.errors")
_PRIVATE_MODULE = re.compile(r"(>tfnative\.(?:\w+\.)+?)_\w+\.(?=[\w.]+</a>)")  # in the text of a link


def _by_header() -> list[str]:
    """Name the modules that hold the definitions of `c` and `cc`. A page for a whole namespace would be too long."""
    root = Path(tfnative.__file__).parent
    paths = (path.relative_to(root.parent) for module in ("c", "cc") for path in (root / module).rglob("_*.py"))
    wanted = (path for path in paths if path.stem not in {"__init__", "_library"} and "_helpers" not in path.parts)
    return sorted(".".join(path.with_suffix("").parts) for path in wanted)


def _overloads(function: pdoc.doc.Function) -> list[str]:
    found = typing.get_overloads(function.obj) if hasattr(function.obj, "__qualname__") else ()
    return [f"{function.name}{inspect.signature(each)}".replace("'", "").replace("Ellipsis", "...") for each in found]


def _names(namespace: pdoc.doc.Namespace) -> Iterator[dict[str, str]]:
    """Yield what can be searched for. pdoc's own index skips private modules, and takes comments for Markdown."""
    for each in namespace.own_members:
        if not each.name.startswith("_") and not isinstance(each, pdoc.doc.Module):
            place = {"modulename": each.modulename, "qualname": each.qualname, "kind": each.kind}
            public = f"{each.modulename.partition('._')[0]}.{each.qualname}"
            yield place | {"fullname": public, "funcdef": "def", "signature": "", "doc": ""}
            if isinstance(each, pdoc.doc.Class):
                yield from _names(each)


def write(folder: Path) -> None:
    """Write every page, and the index that searches them."""
    warnings.filterwarnings("ignore", "Error parsing type annotation")  # pdoc then shows it as it is written.
    pdoc.render.configure(docformat="markdown", show_source=False, template_directory=Path(__file__).parent)
    pdoc.render.env.globals["overloads"] = _overloads
    modules = {name: pdoc.doc.Module.from_name(name) for name in (*_WHOLE, *_by_header())}
    pages = {f"{name.replace('.', '/')}.html": pdoc.render.html_module(each, modules) for name, each in modules.items()}
    names = json.dumps([name for each in modules.values() for name in _names(each)])
    pages["search.js"] = pdoc.render.env.get_template("search.js.jinja2").render(search_index=names)
    pages["index.html"] = pdoc.render.html_index(modules)
    for name, text in pages.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(_PRIVATE_MODULE.sub(r"\1", text), encoding="utf-8")


if __name__ == "__main__":
    write(Path(sys.argv[1]))
