"""`install`, `wheel`, `generate` and `explain`, on the pinned release's C API."""

import json
import os
import subprocess
import sys
import time

from tensorbind import cli, releases
from tensorbind.releases import PINNED

ONLY_C = ["--tf", PINNED, "--modules", "c"]
USE = "import tfnative; print(tfnative.__file__, tfnative.tf.Tensor([1, 2]).shape)"


def tensorbind(*arguments):
    return cli.main([*map(str, arguments), *ONLY_C])


def python(site, code):
    environment = os.environ | {"PYTHONPATH": str(site)}
    return subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=False)


def assert_works(site):
    done = python(site, USE)
    assert done.stdout == f"{site}/tfnative/__init__.py (2,)\n", done.stderr


def test_pip_installs_the_wheel_and_install_replaces_it(tmp_path):
    assert tensorbind("wheel", "--out", tmp_path / "dist") == 0
    [wheel] = (tmp_path / "dist").iterdir()
    assert wheel.name.startswith(f"tfnative-{PINNED}-cp3")
    site = tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-deps", "--no-compile"]
    subprocess.run([*pip, "--target", site, wheel], check=True)
    assert_works(site)

    (site / "tfnative" / "tf" / "__init__.py").write_text("raise SystemExit")
    assert tensorbind("install", "--target", site) == 0
    assert_works(site)
    assert sorted(each.name for each in site.iterdir()) == ["tfnative", f"tfnative-{PINNED}.dist-info"]


def test_a_prefix_with_only_the_headers_of_libtensorflow(tmp_path):
    release, prefix = releases.find(PINNED), tmp_path / "prefix"
    patterns = ("tensorflow/c/c_api*.h", "tensorflow/c/tf_*.h", "tensorflow/c/eager/c_api.h", "**/ctstring*.h")
    patterns += ("tensorflow/c/eager/c_api_experimental.h", "tensorflow/c/eager/dlpack.h", "xla/tsl/c/*.h")
    for header in (path for pattern in patterns for path in release.include.glob(pattern)):
        copy = prefix / "include" / header.relative_to(release.include)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(header.read_bytes())
    (prefix / "lib").symlink_to(release.libraries[-1].parent)
    site = tmp_path / "site"
    assert cli.main(["install", "--tf", str(prefix), "--target", str(site)]) == 0
    assert not (site / "tfnative/cc").exists()
    assert_works(site)
    assert "no headers for new ops" in python(site, "from tfnative import tf; tf.register_op('New')").stderr


def test_a_killed_install_leaves_working_bindings(tmp_path):
    command = [sys.executable, "-m", "tensorbind.cli", "install", "--target", tmp_path, "--tf", PINNED, "--modules"]
    assert tensorbind("install", "--target", tmp_path) == 0
    staging = tmp_path / ".tfnative.tensorbind-staging"
    for moment in (staging, staging / "ops", tmp_path / "tfnative/ops"):
        with subprocess.Popen([*command, "c,ops"]) as install:
            while install.poll() is None and not moment.exists():
                time.sleep(0.001)
            install.kill()
        assert_works(tmp_path)
    assert (tmp_path / "tfnative/ops").is_dir()
    assert tensorbind("install", "--target", tmp_path) == 0
    assert not staging.exists()


def test_check_finds_a_stale_file_and_ignores_a_foreign_one(tmp_path, capsys):
    assert tensorbind("generate", "--out", tmp_path, "--check") == 1
    assert not any(tmp_path.iterdir())
    (tmp_path / "history.txt").write_text("mine")
    assert tensorbind("generate", "--out", tmp_path) == 0
    assert tensorbind("generate", "--out", tmp_path, "--check") == 0
    assert (tmp_path / "history.txt").read_text() == "mine"
    assert "TF_NewGraph" in (tmp_path / "thunks/c/tensorflow/c/c_api.h.cc").read_text()
    assert not (tmp_path / "tfnative/tf").exists()

    (tmp_path / "tfnative/c/report.md").write_text("edited")
    capsys.readouterr()
    assert tensorbind("generate", "--out", tmp_path, "--check") == 1
    assert capsys.readouterr().out.startswith(f"{tmp_path}/tfnative/c/report.md\n")


def test_explain_gives_ownership_with_its_evidence(capsys):
    assert tensorbind("explain", "TF_FinishOperation", "--json") == 0
    [outcome] = json.loads(capsys.readouterr().out)
    assert (outcome["status"], outcome["returns"]["ownership"]) == ("bound", "borrowed")
    assert outcome["parameters"][0]["ownership"] == "consumed"
    assert outcome["parameters"][0]["evidence"]
