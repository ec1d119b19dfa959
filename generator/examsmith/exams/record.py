"""The frozen exam: everything that papers are printed from and graded from.

Values are stored as expression text, such as "[2/sqrt(5), 1/sqrt(5)]". Nothing in it is Python.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NotRequired, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from typing_extensions import TypedDict

from examsmith.errors import InputError, Place
from examsmith.exams.examfile import Cover, Heading
from examsmith.exams.people import Student
from examsmith.problems.conventions import Conventions
from examsmith.problems.request import Request
from examsmith.problems.schema import ProblemFile
from examsmith.problems.yamlfile import read_bytes

VERSION = 1
RECORD = "staff/exam.json"
MAX_BYTES = 2_000_000_000


class FrozenVariant(TypedDict):
    given: dict[str, str]
    keys: dict[str, str]
    typed: dict[str, str]
    """The keys of the asked parts, as a student would type them."""
    mistakes: dict[str, list[tuple[str, str]]]
    """For each part: step:mistake, and the answer that it leads to."""
    fingerprint: str
    options: NotRequired[dict[str, str]]
    rules: NotRequired[dict[str, dict[str, Any]]]
    """Only those that differ from the slot's."""


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Plan(_Stored):
    """A problem as this exam sets it."""

    id: str
    source: ProblemFile
    request: Request


class Terms(_Stored):
    """What keeps a slot's variants fair to one another."""

    settled: dict[str, str]
    """The givens drawn once for the exam."""
    effort: tuple[int, int]
    points: dict[str, float]
    """For each part, printed or asked."""
    rules: dict[str, dict[str, Any]]


class Slot(_Stored):
    """One problem's place in the exam, with all the variants dealt for it."""

    plan: Plan
    terms: Terms
    variants: list[FrozenVariant]


Placed = tuple[str, int]
"""A slot's name, and which of its variants."""


class FrozenPaper(TypedDict):
    drawn_for: str
    """Names its random streams."""
    sections: list[list[Placed]]


class FrozenSeat(TypedDict):
    """One printed copy. Several share a code when a class shares a few versions."""

    code: str
    student: Student | None


class FrozenQuestion(TypedDict):
    """A variant as it was exported to an LMS."""

    placed: Placed
    layouts: dict[str, Any]
    """For each part: how its fields make an answer."""


class FrozenExport(TypedDict):
    digests: list[str]
    """Of the files that exporting again may replace."""
    questions: dict[str, FrozenQuestion]
    """By code."""


class Record(_Stored):
    version: int
    seed: str
    course: str | None
    """The course folder, relative to the build folder where possible."""
    conventions: Conventions
    cover: Cover
    headings: list[Heading]
    formats: list[str]
    slots: dict[str, Slot]
    papers: dict[str, FrozenPaper]
    """By code."""
    seats: list[FrozenSeat]
    export: FrozenExport | None = None

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        for code in self.papers:
            for name, index in self.placed(code):
                if name not in self.slots or not 0 <= index < len(self.slots[name].variants):
                    raise ValueError(f"paper {code} names a variant that is missing")
        if any(seat["code"] not in self.papers for seat in self.seats):
            raise ValueError("a student's paper is missing")
        return self

    def placed(self, code: str) -> list[Placed]:
        """A paper's problems in printed order."""
        return [placed for section in self.papers[code]["sections"] for placed in section]

    def parts(self, code: str) -> Iterator[tuple[str, Placed, str]]:
        """Each asked part of a paper: its label, such as "1a", its problem, and its name."""
        for number, (name, index) in enumerate(self.placed(code), 1):
            slot = self.slots[name]
            for position, part in enumerate(slot.terms.points):
                if part in slot.variants[index]["typed"]:
                    yield f"{number}{chr(ord('a') + position)}", (name, index), part

    def typed_keys(self, code: str) -> dict[str, str]:
        return {
            label: self.slots[name].variants[index]["typed"][part]
            for label, (name, index), part in self.parts(code)
        }

    def labels(self) -> list[str]:
        """Every label that any paper has, in order."""
        layouts = {tuple(name for name, _ in self.placed(code)): code for code in self.papers}
        found = {label for code in layouts.values() for label, _, _ in self.parts(code)}
        return sorted(found, key=lambda label: (int(label[:-1]), label[-1]))


def record_bytes(record: Record) -> bytes:
    return record.model_dump_json(exclude_unset=True, by_alias=True).encode() + b"\n"


def read_record(folder: Path) -> Record:
    path = folder / RECORD
    if not path.is_file():
        fix = 'Name the folder that "examsmith build" wrote.'
        raise InputError(f"{folder} holds no built exam: {RECORD} is missing.", fix=fix)
    content = read_bytes(path, MAX_BYTES)
    try:
        record = Record.model_validate_json(content)
    except ValidationError as error:
        _refuse_newer(_stated_version(content), path)
        fault = error.errors(include_input=False)[0]
        where = ".".join(map(str, fault["loc"]))
        raise InputError(
            f"The frozen record is damaged ({f'{where}: ' * bool(where)}{fault['msg']}).",
            Place(str(path)),
            "Restore it from a backup; nothing has been changed.",
        ) from None
    _refuse_newer(record.version, path)
    return record


def _stated_version(content: bytes) -> object:
    try:
        return json.loads(content)["version"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def _refuse_newer(version: object, path: Path) -> None:
    if isinstance(version, int) and version > VERSION:
        cause = f"The record has format version {version}, from a newer examsmith."
        raise InputError(cause, Place(str(path)), "Upgrade examsmith; nothing has been changed.")
