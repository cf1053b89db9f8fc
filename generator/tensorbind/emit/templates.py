"""Fills in the templates."""

from functools import cache

import jinja2

from tensorbind.crossings import literal
from tensorbind.resources import TEMPLATES


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["quoted"] = literal
    # Jinja's own filter would also break lines at a form feed, or at any of Unicode's separators.
    environment.filters["indented"] = lambda text: "\n".join(f"    {line}".rstrip(" ") for line in text.split("\n"))
    return environment


def render(template: str, **values: object) -> str:
    """Return the text of `templates/TEMPLATE.jinja`, without a final newline."""
    return _environment().get_template(f"{template}.jinja").render(values).rstrip()
