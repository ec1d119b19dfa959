"""A course: its conventions, words, Python and problems."""

from functools import cached_property
from pathlib import Path

from examsmith.errors import InputError, Place
from examsmith.problems.compiler import compile_problem
from examsmith.problems.conventions import Conventions
from examsmith.problems.library import Library, load_library
from examsmith.problems.problem import Problem
from examsmith.problems.schema import Lesson, ProblemFile
from examsmith.problems.shelf import COURSE_FILE, Shelf, is_problem_file
from examsmith.problems.sources import read_lessons, read_source
from examsmith.problems.validation import validate
from examsmith.problems.yamlfile import load, load_mapping, read_bytes


class Course:
    """The built-in course, with an instructor's folder laid over it if one is given.

    A frozen exam passes the conventions that it was built with.
    """

    def __init__(self, folder: Path | None = None, conventions: Conventions | None = None) -> None:
        self.folder = folder.resolve() if folder else None
        self.shelf = Shelf(self.folder)
        self.conventions = conventions or _read_conventions(self.folder)
        self._problems: dict[str, Problem] = {}
        self._compiled: dict[str, Problem] = {}

    def __reduce__(self) -> tuple[type["Course"], tuple[Path | None, Conventions]]:
        return Course, (self.folder, self.conventions)

    @cached_property
    def library(self) -> Library:
        return load_library(self.folder, self.conventions.python)

    @cached_property
    def lessons(self) -> dict[str, Lesson]:
        return read_lessons(self.shelf)

    @cached_property
    def words(self) -> dict[str, str]:
        """The fixed words in the course's language, with English for any that it lacks."""
        language, folders = self.conventions.language, self.shelf.folders("templates/words")
        known = sorted({path.stem for folder in folders for path in folder.glob("*.yaml")})
        if language not in known:
            fix = f"Choose from {', '.join(known)}, or add templates/words/{language}.yaml."
            place = Place(str((self.folder or Path()) / COURSE_FILE))
            raise InputError(f'There are no words for the language "{language}".', place, fix)
        paths = (f / f"{name}.yaml" for name in ("en", language) for f in reversed(folders))
        tables = (load_mapping(path) for path in paths if path.is_file())
        return {str(key): str(text) for table in tables for key, text in table.items()}

    def problem(self, id: str, named_at: Place | None = None) -> Problem:
        if id not in self._problems:
            self._problems[id] = self.read(self.shelf.path(id, named_at), id)
        return self._problems[id]

    def find(
        self, id_or_file: str, beside: Path = Path(), named_at: Place | None = None
    ) -> Problem:
        if not is_problem_file(id_or_file):
            return self.problem(str(id_or_file), named_at)
        path = beside / id_or_file
        if not path.is_file():
            raise InputError(f"There is no file {path}.", named_at)
        ids = (id for id, shelved in self.shelf.paths.items() if shelved == path.resolve())
        return self.read(path, next(ids, path.stem))

    def read(self, path: Path, id: str) -> Problem:
        return self.compile(id, read_source(path, self.shelf, self.lessons))

    def compile(self, id: str, source: ProblemFile) -> Problem:
        known = self._compiled.get(id)
        if known is None or known.source is not source:
            known = compile_problem(id, source, self.conventions, self.library, self.words)
        self._compiled[id] = known
        return known

    def taking(self, problem: Problem, names: set[str]) -> Problem:
        """The problem itself, or else its alternative that has givens of these names."""
        if names <= problem.suppliable:
            return problem
        siblings = (self.problem(id) for id in self.shelf.paths if id.startswith(f"{problem.id}-"))
        alternatives = [s for s in siblings if s.source.alternative_to == problem.id]
        fitting = [other for other in alternatives if names <= other.suppliable]
        return min(fitting, key=lambda other: len(other.suppliable), default=problem)


def _read_conventions(folder: Path | None) -> Conventions:
    if folder is None:
        return Conventions()
    path = folder / COURSE_FILE
    return validate(Conventions, load(read_bytes(path), str(path)) or {}, str(path))
