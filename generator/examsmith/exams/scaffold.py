"""Starts a new course, problem or exam that builds as it is."""

import os
from pathlib import Path

from examsmith.errors import InputError
from examsmith.exams.editor_schema import MODELS, json_schema
from examsmith.exams.files import write_whole
from examsmith.problems.shelf import BUILT_IN, is_problem_file

_STARTERS = BUILT_IN / "templates" / "new"
_FIRST_PROBLEM = "problem_bank/shopping/discount.yaml"


def new_course(folder: Path) -> Path:
    starters = (path for path in (_STARTERS / "course").rglob("*") if path.is_file())
    files = {
        folder / path.relative_to(_STARTERS / "course"): _titled(path, folder) for path in starters
    }
    files |= {folder / ".schema" / f"{kind}.json": json_schema(kind) for kind in MODELS}
    files[folder / _FIRST_PROBLEM] = _starter("problem", folder / _FIRST_PROBLEM, folder)
    _create(files)
    return folder


def new_file(kind: str, name: str, course: Path | None) -> Path:
    """In a course, a problem goes in its bank, unless the name is that of a file."""
    is_file = is_problem_file(name)
    path = Path(name if is_file else f"{name}.yaml")
    if kind == "problem" and course and not is_file:
        path = Path(os.path.relpath(course / "problem_bank" / path))
    has_schema = course is not None and (course / ".schema").is_dir()
    _create({path: _starter(kind, path, course if has_schema else None)})
    return path


def _starter(kind: str, path: Path, course: Path | None) -> str:
    text = _titled(_STARTERS / f"{kind}.yaml", path)
    if course is None:
        return text
    schema = Path(os.path.relpath(course / ".schema" / f"{kind}.json", path.parent)).as_posix()
    return f"# yaml-language-server: $schema={schema}\n{text}"


def _titled(starter: Path, named: Path) -> str:
    words = named.resolve().stem.replace("-", " ").replace("_", " ")
    title = (words[:1].upper() + words[1:]).replace("'", "''")
    return starter.read_text(encoding="utf-8").replace("@TITLE@", f"'{title}'")


def _create(files: dict[Path, str]) -> None:
    for path in files:
        if path.exists():
            raise InputError(f"{path} exists already.", fix="Choose another name.")
    for path, text in files.items():
        write_whole(path, text.encode())
