"""Writes what each header in `cases/` gives, beside it. `c_NAME.h` is C, and `NAME.toml` holds a header's rules."""

import json
from pathlib import Path

from tensorbind import build, emit, rules
from tensorbind.build.units import Unit

CASES = Path(__file__).parent / "cases"
HEADERS = sorted(CASES.glob("*.h"))
# Nothing is compiled, so one case is told what a build would find.
REJECTED = dict.fromkeys(["tb_call_Pair_gone", "tb_call_Pair_kept__2", "tb_class_Pair", "tb_class_Lost:bare"], "no")
MISSING = {"tb_call_Pair_missing": "_ZN4Pair7missingEv"}


def job_for(header):
    files = [each for each in [header.with_suffix(".toml")] if each.exists()]
    std = "c11" if header.name.startswith("c_") else "c++17"
    return build.Job(emit.Layout("lib"), rules.load(files, None), (header.name,), std, (CASES,))


def outputs(header):
    """Return the text of each output, by its path."""
    job = job_for(header)
    bindings = emit.bind(build.model_of(job), job.rules, job.layout)
    rejected, missing = (REJECTED, MISSING) if header.stem == "rejected" else ({}, {})
    native, python = bindings.native(rejected), bindings.python(rejected)
    modules = (
        f"# ---- {name}\n{text}" for name, text in python.items() if name.endswith(".py") and name != "_library.py"
    )
    return {
        header.with_suffix(".py"): "\n".join(modules),
        header.with_suffix(".cc"): f"{Unit(native.pieces).listing}\n\n// ---- entry points\n{native.entries}\n",
        header.with_suffix(".jsonl"): "".join(f"{json.dumps(each)}\n" for each in bindings.records(rejected, missing)),
    }


if __name__ == "__main__":
    for each in HEADERS:
        for path, text in outputs(each).items():
            path.write_text(text, encoding="utf-8")
