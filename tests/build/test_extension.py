"""`entry.h` redefines macros in the C that cffi writes. These tests fail if cffi stops using them so."""

import re

import pytest

from tensorbind import resources
from tensorbind.build.extension import wrapper_source
from tensorbind.emit.native import Native

DECLARATIONS = "typedef intptr_t tb_object; tb_object one(tb_object a); tb_object two(tb_object a, tb_object b);"


@pytest.mark.parametrize("name", ["one", "two"])
def test_a_wrapper_does_all_its_work_through_the_macros_that_we_redefine(name):
    text = wrapper_source("probe", Native((), DECLARATIONS, "/* entries */"))
    body = re.search(rf"^_cffi_f_{name}\(PyObject.*?\n(.*?)^}}", text, re.DOTALL | re.MULTILINE)[1]
    used = set(re.findall(r"\b(?:_cffi_\w+|Py_\w+)", body))
    redefined = set(re.findall(r"#undef (\w+)", (resources.HEADERS / "tensorbind/entry.h").read_text()))
    assert used == redefined
    assert max(text.index(f"#define {macro}") for macro in used if "cffi" in macro) < text.index("/* entries */")
