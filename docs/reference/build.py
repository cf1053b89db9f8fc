"""Writes the HTML reference of the installed `tfnative` into a folder, with pdoc. Run it with `make docs`."""

import inspect
import sys
import typing
from pathlib import Path

import pdoc.doc
import pdoc.render

import tfnative

_WHOLE = ("tfnative.tf", "tfnative.ops", "tensorbind.runtime", "tensorbind.errors")


def _by_header() -> list[str]:
    """Name the modules that hold the definitions of `c` and `cc`. A page for a whole namespace would be too long."""
    root = Path(tfnative.__file__).parent
    paths = (path.relative_to(root.parent) for module in ("c", "cc") for path in (root / module).rglob("_*.py"))
    wanted = (path for path in paths if path.stem not in {"__init__", "_library"} and "_helpers" not in path.parts)
    return sorted(".".join(path.with_suffix("").parts) for path in wanted)


def _overloads(function: pdoc.doc.Function) -> list[str]:
    found = typing.get_overloads(function.obj) if hasattr(function.obj, "__qualname__") else ()
    return [f"{function.name}{inspect.signature(each)}".replace("'", "") for each in found]


def write(folder: Path) -> None:
    """Write every page, and the index that searches them."""
    pdoc.render.configure(docformat="markdown", show_source=False, template_directory=Path(__file__).parent)
    pdoc.render.env.globals["overloads"] = _overloads
    modules = {name: pdoc.doc.Module.from_name(name) for name in (*_WHOLE, *_by_header())}
    pages = {f"{name.replace('.', '/')}.html": pdoc.render.html_module(each, modules) for name, each in modules.items()}
    pages |= {"index.html": pdoc.render.html_index(modules), "search.js": pdoc.render.search_index(modules)}
    for name, text in pages.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    write(Path(sys.argv[1]))
