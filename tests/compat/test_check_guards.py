"""`check` judges a script that tests its release as running it does. pytest runs each on two real releases."""

import re
import subprocess
import sys

import pytest

from tensorbind import releases
from tests.releases.support import make_package

IMPORTS = """
import contextlib, sys, typing, unittest
import pytest, tfnative
from packaging.version import Version
from tfnative import protos
"""
NEW, GONE = "protos.DT_INT4", "protos.CudnnVersion"  # from 2.15 on, and until 2.13
HAS = "hasattr(protos, 'DT_INT4')"
TRY = f"try:\n  {NEW}\n"
CASES = {
    "version_too_low": f"if tfnative.__version__ < '2.11':\n  sys.exit('too old')\n{NEW}",
    "version_as_text": f"if tfnative.__version__ >= '2.15':\n  {NEW}",
    "version_backwards": f"if tfnative.__version__ >= '2.15':\n  pass\nelse:\n  {NEW}",
    "version_tuple": f"V = tuple(map(int, tfnative.__version__.split('.')[:2]))\nif V >= (2, 16):\n  {NEW}",
    "version_unpacked": f"_, n, _ = (int(x) for x in tfnative.__version__.split('.'))\nif 15 <= n < 99:\n  {NEW}",
    "version_parsed": f"LEAST = Version('2.15')\nif Version(tfnative.__version__) >= LEAST:\n  {NEW}",
    "version_parsed_too_low": f"if Version(tfnative.__version__).minor >= 9:\n  {NEW}",
    "version_prefix": f"from tfnative import __version__ as v\nif not v.startswith(('2.12', '2.13')):\n  {NEW}",
    "flag": f"has = {HAS}\ndef test():\n  if has:\n    {NEW}",
    "flag_overruled": f"has = {HAS}\nhas = True\nif has:\n  {NEW}",
    "flag_and_more": f"if {HAS} and sys.argv:\n  {NEW}",
    "flag_or_more": f"if {HAS} or sys.argv:\n  {NEW}",
    "flag_of_try": f"{TRY}  has = True\nexcept AttributeError:\n  has = False\nif has:\n  {NEW}",
    "flag_before_try": f"has = False\n{TRY}  has = True\nexcept AttributeError:\n  pass\nhas and {NEW}",
    "flag_of_another_try": f"try:\n  has = 1 / 0\nexcept Exception:\n  has = True\nif has:\n  {NEW}",
    "flag_of_a_loop": f"late = False\nfor _ in range(2):\n  if late:\n    {NEW}\n  late = True",
    "getattr": f"if getattr(protos, 'DT_INT4', None) is not None:\n  {NEW}",
    "optional_name": f"try:\n  from tfnative.protos import DT_INT4 as x\nexcept ImportError:\n  x = None\nx and {NEW}",
    "fallback": f"{TRY}except AttributeError:\n  {GONE}",
    "fallback_import": f"try:\n  from tfnative.protos import DT_INT4\nexcept ImportError:\n  {GONE}",
    "fallback_to_the_same": f"{TRY}except AttributeError:\n  {NEW}",
    "fallback_of_another_error": f"try:\n  1 / 0\nexcept Exception:\n  {NEW}",
    "else": f"{TRY}except AttributeError:\n  pass\nelse:\n  {GONE}",
    "finally": f"{TRY}except AttributeError:\n  pass\nfinally:\n  {NEW}",
    "any_exception": f"{TRY}except Exception:\n  pass",
    "bare_except": f"{TRY}except:\n  pass",
    "raised_again": f"def test():\n  try:\n    {NEW}\n  except Exception:\n    raise",
    "turned_into_another": f"{TRY}except AttributeError:\n  raise RuntimeError('upgrade')",
    "suppressed": f"with contextlib.suppress(AttributeError):\n  {NEW}",
    "another_suppressed": f"with contextlib.suppress(OSError):\n  {NEW}",
    "refused": f"if not {HAS}:\n  raise RuntimeError('needs 2.15')",
    "asserted": "assert Version(tfnative.__version__) >= Version('2.15')",
    "returned_from_except": f"def test():\n  try:\n    {NEW}\n  except AttributeError:\n    return\n  {NEW}",
    "skipped_inside": f"def test():\n  if not {HAS}:\n    pytest.skip()\n  {NEW}",
    "skipif": f"@pytest.mark.skipif(not {HAS}, reason='')\ndef test():\n  {NEW}",
    "skipif_backwards": f"@pytest.mark.skipif({HAS}, reason='')\ndef test():\n  {NEW}",
    "stored_mark": f"needs = pytest.mark.requires_tfnative('{NEW}')\n@needs\ndef test():\n  {NEW}",
    "skip_unless": (f"@unittest.skipUnless({HAS}, '')\nclass T(unittest.TestCase):\n  def test(self):\n    {NEW}"),
    "marked_parameter": (
        f"@pytest.mark.requires_tfnative('{NEW}')\n@pytest.mark.parametrize('x', [{NEW}])\ndef test(x): ..."
    ),
    "marked_module": f"pytestmark = pytest.mark.requires_tfnative('{NEW}')\n{NEW}",
    "decorator": f"def tag(_): return lambda f: f\n@tag(tfnative.__version__)\ndef test():\n  {NEW}",
    "parameters": f"@pytest.mark.parametrize('n', [1] if {HAS} else [2])\ndef test(n):\n  {NEW}",
    "version_mentioned": f"title = f'on {{tfnative.__version__}}'\nif not title.strip():\n  sys.exit(1)\n{NEW}",
    "exit_with_text": f"def test():\n  if not {HAS}:\n    sys.exit('not ' + tfnative.__version__)\n  {NEW}",
    "exit_with_error": f"def test():\n  try:\n    {NEW}\n  except AttributeError as e:\n    sys.exit(e)",
    "none_is_called": "f = getattr(protos, 'CudnnVersion', None)\nf()",
    "none_is_tested": "f = getattr(protos, 'CudnnVersion', None)\nif f:\n  f()",
    "unset_is_called": "try:\n  from tfnative.protos import CudnnVersion as f\nexcept ImportError:\n  pass\nf()",
    "class_variable": f"class TestIt:\n  protos = []\n  def test(self):\n    {NEW}",
    "refused_for_either": f"if not sys.argv or not {HAS}:\n  raise RuntimeError",
    "version_starred": f"_, n, *_ = map(int, tfnative.__version__.split('.'))\nif n >= 9:\n  {NEW}",
    "refused_last": f"def test():\n  if {HAS}:\n    return\n  raise RuntimeError",
    "refusal_caught": f"try:\n  assert {HAS}\n  {NEW}\nexcept AssertionError:\n  pass",
    "failed": f"def test():\n  if not {HAS}:\n    pytest.fail()",
    "validation": f"def test():\n  if {HAS}:\n    if sys.argv:\n      return\n    raise ValueError",
    "validation_last": f"if sys.argv:\n  pass\nelif {HAS} and sys.path:\n  pass\nelse:\n  raise ValueError",
    "first_clause": f"{TRY}except AttributeError:\n  raise\nexcept Exception:\n  pass",
    "imported_by_name": "pytest.importorskip('tfnative.protos').DT_INT4",
    "loop_in_a_branch": f"if {HAS}:\n  late = False\n  for _ in 'ab':\n    late and {GONE}\n    late = True",
    "global": f"if {HAS}:\n  on = False\n  def f():\n    global on\n    on = True\n  f()\n{HAS} and on and {GONE}",
    "helper": f"def is_new():\n  return {HAS}\nif is_new():\n  {NEW}",
    "dir": f"if 'DT_INT4' in dir(protos):\n  {NEW}",
    "mode": f"{TRY}  mode = 'new'\nexcept AttributeError:\n  mode = 'old'\n{NEW} if mode == 'new' else {GONE}",
    "flag_of_with": f"has = 0\nwith contextlib.suppress(AttributeError):\n  {NEW}\n  has = 1\nhas and {NEW}",
    "comprehension": f"[{NEW} for _ in 'a' if {HAS}]",
    "exception_named_alike": "try:\n  1 / 0\nexcept Exception as protos:\n  protos.args",
    "polyfill": f"if not {HAS}:\n  protos.another = 29",
    "type_checking": f"if typing.TYPE_CHECKING:\n  {NEW}",
}


@pytest.mark.parametrize("version", [releases.KNOWN[0], releases.PINNED])
def test_check_agrees_with_running(tensorbind, tmp_path, version):
    make_package(tmp_path, releases.find(version))
    (folder := tmp_path / "cases").mkdir()
    for name, text in CASES.items():
        (folder / f"test_{name}.py").write_text(f"{IMPORTS}{text}\ndef test_it_loads(): ...\n")
    command = [sys.executable, "-m", "pytest", "--continue-on-collection-errors", "-rfE", folder]
    out = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False).stdout
    really_fail = set(re.findall(r"^(?:FAILED|ERROR) cases/test_(\w+)", out, re.MULTILINE))
    assert {"else" if version == releases.PINNED else "refused"} <= really_fail <= CASES.keys() - {"fallback"}, out

    verdicts = tensorbind("check", folder, "--tf", version, "--format", "json").json
    names = {re.findall(r"test_(\w+)\.py", each["path"])[0]: each for each in verdicts}
    assert {name for name, each in names.items() if not each["works"][version]} == really_fail
    assert [name for name, each in names.items() if any(f["kind"] == "unresolved" for f in each["findings"])] == []
