"""The keys of an exam file. The docstrings become the help that editors show."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from examsmith.problems.conventions import Page
from examsmith.problems.request import Request
from examsmith.problems.schema import Level
from examsmith.problems.validation import (
    ONE_OR_MORE,
    FileModel,
    Names,
    Text,
    shorthand_for,
    validate,
)
from examsmith.problems.yamlfile import load_mapping

MAX_PAPERS = 100_000
MAX_PROBLEMS = 200
Count = Annotated[int, Field(ge=1, le=MAX_PAPERS)]


class EntryFile(Request):
    pick: Annotated[int, Field(ge=1, le=MAX_PROBLEMS)] | None = None
    """Makes this a pool: how many of its problems each paper gets. Unset: all of them."""
    among: Names = Field((), alias="from")
    """The pool's problems, by id, file, topic or tag."""
    topic: Names = ()
    """Topics or tags of the pool's problems."""
    level: Annotated[tuple[Level, ...], ONE_OR_MORE] = ()
    """Levels of the pool's problems."""
    once: bool = False
    """Pick from the pool once, for the whole class."""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        is_pool = bool(self.among or self.topic or self.level)
        if bool(self.problem) == is_pool or (self.pick and not is_pool):
            raise ValueError('Give either a "problem", or a pool with "from", "topic" or "level"')
        return self


Entries = Annotated[
    tuple[Annotated[EntryFile, shorthand_for("problem")], ...],
    Field(max_length=MAX_PROBLEMS),
    ONE_OR_MORE,
]


class Heading(FileModel):
    title: Text = ""
    introduction: Text = ""
    """Prose below the title."""


class SectionFile(Heading):
    problems: Entries
    shuffle: bool | None = None
    """Unset: as for the whole exam."""


class Cover(FileModel):
    """What an exam says about itself."""

    title: Text
    date: Text = ""
    duration: Text = ""
    instructions: Text = ""
    """Prose at the top of every paper."""
    page: Page | None = None
    """Unset: the course's."""
    large_print: bool = False
    follow_through: Annotated[float, Field(ge=0, le=1)] = 1
    """The share of its points that a part earns when it is right given an earlier error."""
    ledger: bool = False
    """Also write a sheet of the common mistakes in these problems."""
    formula_card: bool = False
    """Also write a card of the formulas that these problems use."""


class ExamFile(Cover):
    problems: Entries = ()
    sections: tuple[SectionFile, ...] = ()
    shuffle: bool = False
    """Put each section's problems in a different order on each paper."""
    papers: Count | None = None
    """How many unnamed papers, when there is no roster."""
    versions: Count | None = None
    """Share this many different papers among the class, in place of one each."""
    spares: Annotated[int, Field(ge=0, le=MAX_PAPERS)] = 0
    """Unnamed papers to print as well."""

    @model_validator(mode="after")
    def _has_problems(self) -> Self:
        if bool(self.problems) == any(section.problems for section in self.sections):
            raise ValueError('An exam needs either "problems" or "sections" that hold problems')
        return self

    @property
    def all_sections(self) -> tuple[SectionFile, ...]:
        return self.sections or (SectionFile(problems=self.problems),)

    @property
    def cover(self) -> Cover:
        return Cover(
            **{key: getattr(self, key) for key in self.model_fields_set & Cover.model_fields.keys()}
        )


def read_exam(path: Path) -> ExamFile:
    return validate(ExamFile, load_mapping(path), str(path))
