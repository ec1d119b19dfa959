"""The documents that can be printed. Names, titles and codes are plain text, never Markdown."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from examsmith.maths.mathml import Macros
from examsmith.problems.text import FormulaGroup, LedgerEntry, ProblemText, Slip


@dataclass(frozen=True)
class Setting:
    """What every document of one exam shares."""

    words: Mapping[str, str]
    """The paper's fixed words, from a language file."""
    title: str = ""
    language: str = "en"
    course: str = ""
    institution: str = ""
    instructor: str = ""
    term: str = ""
    date: str = ""
    duration: str = ""
    instructions: str = ""
    """Prose."""
    page: Literal["a4", "letter"] = "a4"
    large_print: bool = False
    decimals: int = 3
    decimal_mark: str = "."
    macros: Macros = ()
    template_folders: tuple[str, ...] = ()
    """Searched in order: the instructor's own first, the built-in one last."""


@dataclass(frozen=True)
class Section:
    problems: tuple[tuple[int, ProblemText], ...]
    """Each problem with its printed number."""
    title: str = ""
    introduction: str = ""
    """Prose."""


@dataclass(frozen=True)
class Paper:
    """One student's paper or, when its parts hold solutions, the worked key to it."""

    sections: tuple[Section, ...]
    code: str = ""
    """Empty for a preview of one problem, which has no name block or instructions."""
    name: str = ""
    student_id: str = ""
    is_key: bool = False

    @property
    def problems(self) -> list[tuple[int, ProblemText]]:
        return [numbered for section in self.sections for numbered in section.problems]

    @property
    def points(self) -> float:
        return sum(problem.points for _, problem in self.problems)


class KeyCell(NamedTuple):
    answer: str
    """Plain text."""
    slips: tuple[Slip, ...]


class KeyRow(NamedTuple):
    code: str
    number: int
    """The problem's number on this paper, which differs between papers when they are shuffled."""
    cells: tuple[KeyCell | None, ...]
    """One for each part of the table; None where this paper does not have the part."""


@dataclass(frozen=True)
class KeyTable:
    """One problem across all the papers that hold it."""

    title: str
    parts: tuple[tuple[str, str, float], ...]
    """Each part's letter, name and points."""
    rows: tuple[KeyRow, ...]


@dataclass(frozen=True)
class MarkingKey:
    tables: tuple[KeyTable, ...]


@dataclass(frozen=True)
class Ledger:
    entries: tuple[LedgerEntry, ...]


@dataclass(frozen=True)
class FormulaCard:
    groups: tuple[FormulaGroup, ...]
