"""The manual's code runs, its links lead somewhere, and it names all that is public."""

import importlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tensorbind.rules import language

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
BLOCK = re.compile(r"(?<!-->\n)^```python\n(.*?)^```", re.DOTALL | re.MULTILINE)
CODE = re.compile(r"```.*?```|`[^`\n]*`", re.DOTALL)
SAVE_MODEL = """
import tensorflow as tf
serve = tf.function(lambda x: {"y": x / 2 + 2}, input_signature=[tf.TensorSpec((None, 1))])
tf.saved_model.save(tf.Module(), "half_plus_two", signatures=serve)
"""


@pytest.mark.parametrize(
    "page", [page for page, text in PAGES.items() if BLOCK.search(text)], ids=lambda page: page.name
)
def test_the_code_of_a_page_runs(page, tmp_path):
    code = "\n".join(["import pytest", *BLOCK.findall(PAGES[page])])
    for script in [SAVE_MODEL] * ("half_plus_two" in code) + [code]:
        done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr


def test_links_lead_to_files_and_headings():
    for page, text in PAGES.items():
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", CODE.sub("", text)):
            target = (page.parent / file).resolve() if file else page
            assert target.exists(), (page.name, file)
            if anchor:
                headings = re.findall(r"^#+ (.*)", PAGES[target], re.MULTILINE)
                assert anchor in ["-".join(re.findall(r"\w+", each.lower())) for each in headings], (page.name, anchor)


@pytest.mark.parametrize("module", ["tensorbind.runtime", "tensorbind.errors", "tfnative", "tfnative.tf"])
def test_every_public_name_is_in_the_manual(module):
    words = set(re.findall(r"\btf\.(\w+)" if module == "tfnative.tf" else r"\w+", "".join(PAGES.values())))
    assert sorted(set(importlib.import_module(module).__all__) - words) == []


def test_every_rule_is_in_the_manual():
    keys = {*language.TOP_LEVEL, *(key for kind in language.KINDS.values() for key in kind)}
    assert sorted(keys - set(re.findall(r"`(\w+)", PAGES[ROOT / "docs/rules.md"]))) == []
