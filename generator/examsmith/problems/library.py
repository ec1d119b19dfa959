"""Loads a course's Python: its functions, samplers and independent checks."""

import hashlib
import importlib
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias

from examsmith.errors import InputError, Place
from examsmith.maths.functions import STANDARD
from examsmith.maths.vocabulary import Declared, Vocabulary, declared_in
from examsmith.problems.shelf import BUILT_IN
from examsmith.problems.yamlfile import place_of

Check: TypeAlias = Callable[..., Mapping[str, Any]]
_MARK = "__examsmith_check__"


def check(run: Declared) -> Declared:
    """Let problems name this as their independent check.

    It is passed the givens that it names as parameters (and `ddof`), in floating point, and returns
    the value of each step that it vouches for.
    """
    setattr(run, _MARK, True)
    return run


@dataclass(frozen=True)
class Library:
    vocabulary: Vocabulary
    checks: Mapping[str, Check]


@cache
def built_in_modules() -> list[ModuleType]:
    folder = BUILT_IN / "solutions"
    return [_import(folder, path) for path in sorted(folder.rglob("[!_]*.py"))]


def load_library(folder: Path | None, files: Sequence[str]) -> Library:
    modules = [*built_in_modules(), *(_own_module(folder, file) for file in files if folder)]
    members = (member for module in modules for member in vars(module).values())
    checks = {member.__name__: member for member in members if getattr(member, _MARK, 0) is True}
    return Library(STANDARD | declared_in(modules), checks)


def _own_module(folder: Path, file: str) -> ModuleType:
    path = (folder / file).resolve()
    if not (path.is_file() and path.suffix == ".py" and path.is_relative_to(folder)):
        raise InputError(f'There is no Python file "{file}" in the course folder.', place_of(file))
    # Cached bytecode would litter the course, and can miss an edit made within the same second.
    caches_bytecode, sys.dont_write_bytecode = not sys.dont_write_bytecode, True
    try:
        return _import(folder, path, edition=path.read_bytes())
    except Exception as error:  # An author's code can fail in any way.
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)]
        line = frames[-1].lineno if frames else getattr(error, "lineno", None)
        raise InputError(f"{type(error).__name__}: {error}.", Place(str(path), line)) from error
    finally:
        sys.dont_write_bytecode = not caches_bytecode


def _import(folder: Path, path: Path, edition: bytes = b"") -> ModuleType:
    """Import under a package name of its own, so that relative imports work and edits show."""
    package = f"examsmith_course_{hashlib.sha256(bytes(folder) + edition).hexdigest()[:12]}"
    if package not in sys.modules:
        spec = ModuleSpec(package, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[package] = module_from_spec(spec)
    return importlib.import_module(
        ".".join([package, *path.relative_to(folder).with_suffix("").parts])
    )
