"""The Python interface: problems, their variants, and marking."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING

from examsmith.answers.verdict import Verdict
from examsmith.drill.tickets import Ticket
from examsmith.maths.values import Value
from examsmith.problems import variant as engine
from examsmith.problems.course import Course
from examsmith.problems.marking import mark
from examsmith.problems.request import Request
from examsmith.problems.shelf import Entry, course_folder, entry_for

if TYPE_CHECKING:
    from examsmith.drill.notebook import Display, Displays


class Verdicts(dict[str, Verdict]):
    """Each part's verdict. In a notebook it shows itself typeset."""

    def __init__(self, verdicts: Mapping[str, Verdict], variant: "Variant") -> None:
        super().__init__(verdicts)
        self._variant = variant

    def __reduce__(self) -> tuple[object, ...]:
        """Copies and pickles are plain dicts, which need no course."""
        return dict, (dict(self),)

    def _repr_html_(self) -> str:
        return self._variant._displays.verdicts(self)


@dataclass(frozen=True, repr=False)
class Variant:
    """A problem with numbers. In a notebook it shows itself typeset."""

    _variant: engine.Variant
    _course: Course
    code: str | None = None
    """For `examsmith drill --code`. None where givens were supplied, or the problem is a file."""

    @property
    def given(self) -> dict[str, Value]:
        """Each given's exact value."""
        return dict(self._variant.given)

    @property
    def values(self) -> dict[str, Value]:
        """Each step's exact value: a SymPy number, a bool, a word, or a tuple of those."""
        return {name: self._variant.scope[name] for name in self._variant.steps}

    @property
    def key(self) -> dict[str, str]:
        """Each part's answer, as a student would type it."""
        return dict(self._variant.typed_keys)

    def mark(self, answers: Mapping[str, object]) -> dict[str, Verdict]:
        """A verdict for each part. Answers are text, or Python, NumPy or SymPy values."""
        return Verdicts(mark(self._variant, answers), self)

    def hint(self, part: str, number: int = 1) -> "Display":
        """A part's hints up to this one: the plan, the formula, the numbers and the answer."""
        return self._displays.hints(part, number)

    def solution(self, part: str | None = None) -> "Display":
        """The worked solution of one part, or of all."""
        return self._displays.solution(part)

    @cached_property
    def _displays(self) -> "Displays":
        from examsmith.drill.notebook import Displays  # Scripts that only mark start sooner.

        return Displays(self._variant, self._course)

    def _repr_html_(self) -> str:
        return self._displays.question()

    def __repr__(self) -> str:
        return f"<Variant of {self._variant.problem.id}: {self.given}>"


@dataclass(frozen=True, repr=False)
class Problem:
    _name: str
    _entry: Entry
    _course: Course

    @property
    def id(self) -> str:
        return self._entry.id

    @property
    def title(self) -> str:
        return self._entry.title

    @property
    def level(self) -> str:
        return self._entry.level

    @property
    def tags(self) -> tuple[str, ...]:
        return self._entry.tags

    def variant(
        self, seed: int | None = None, given: Mapping[str, object] | None = None, **form: object
    ) -> Variant:
        """Numbers drawn from the seed, around any that are given, and checked.

        Further keywords are those of an exam file's entry, such as `form="multiple-choice"`.
        """
        request = Request.of({"problem": self._name, "given": given or {}, **form})
        seed = secrets.randbelow(1_000_000) if seed is None else seed
        has_code = not given and self._name == self.id
        code = Ticket.asking_for(request, self.id, seed).code if has_code else None
        return Variant(request.variant(self._course, seed), self._course, code)

    def __repr__(self) -> str:
        return f"<Problem {self.id}: {self.title}>"


def problems(course: str | PathLike[str] | None = None) -> list[Problem]:
    """Every problem of this course folder, or of the one that the working folder is in."""
    opened = _course(course_folder(course))
    return [Problem(entry.id, entry, opened) for entry in opened.shelf.entries]


def problem(id: str | PathLike[str], course: str | PathLike[str] | None = None) -> Problem:
    """A problem by its id, or by the path of its file."""
    name = fspath(id)
    opened = _course(course_folder(course, near=Path(name)))
    loaded = opened.find(name)
    return Problem(name, entry_for(loaded.id, dict(loaded.source)), opened)


@cache
def _course(folder: Path | None) -> Course:
    return Course(folder)
