"""Says which releases a model or a script works on."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tensorbind.errors import UserError

from . import check_model, history, models, read, scripts
from .findings import Verdict

_CURE = "Give a SavedModel's folder, a GraphDef or a .py script."


def check(paths: Sequence[Path], specs: Sequence[str] = ()) -> list[Verdict]:
    """Check each file against the releases that `--tf` would take, else all known ones. A folder means all in it."""
    for spec in specs:
        read.require_findable(spec)
    try:
        return [_check(file, specs, is_named=file == path) for path in paths for file in _files(path)]
    except OSError as error:
        raise UserError(
            f"Cannot read {error.filename}: {error.strerror}. Check the path and its permissions."
        ) from None


def _files(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    elif not path.is_dir():
        raise UserError(f"{path} is no file or folder. {_CURE}")
    elif found := sorted(_files_in(path)):
        yield from found
    else:
        raise UserError(f"{path} holds no saved_model.pb and no .py file. {_CURE}")


def _files_in(folder: Path) -> Iterator[Path]:
    """Yield the SavedModels and scripts, but not those of an environment or a hidden folder."""
    if model := models.saved_model_in(folder):
        yield model
    for path in folder.iterdir():
        if path.is_file() and path.suffix == ".py":
            yield path
        elif path.is_dir() and not (path.is_symlink() or path.name[0] == "." or (path / "pyvenv.cfg").exists()):
            yield from _files_in(path)


def _check(path: Path, specs: Sequence[str], *, is_named: bool) -> Verdict:
    is_script = _is_script(path)
    subject = scripts.load(path, is_named=is_named) if is_script else check_model.load(path)
    problems = {api.release: subject.problems(api) for api in history.known_apis(subject.modules)}
    apis = {api.release: api for api in (read.api_of(spec, subject.modules) for spec in specs)}
    asked = {release: problems[release] if release in problems else subject.problems(apis[release]) for release in apis}
    return Verdict.of(path, "script" if is_script else "model", asked or problems, problems)


def _is_script(path: Path) -> bool:
    with path.open("rb") as file:
        first = file.readline(200)
    return path.suffix in (".py", ".pyi") or (first.startswith(b"#!") and b"python" in first)
