"""Prints papers and their keys from the record. This is the work that is spread over processes."""

from dataclasses import dataclass, field
from posixpath import dirname, join

from examsmith.exams.changes import refusal
from examsmith.exams.examfile import Heading
from examsmith.exams.freezing import Bank
from examsmith.exams.outputs import Staging
from examsmith.exams.people import Student
from examsmith.exams.stock import FrozenVariant
from examsmith.problems.telling import Teller
from examsmith.render.documents import KeyCell, Paper, Section, Setting
from examsmith.render.formats import Document, render


@dataclass(frozen=True, eq=False)
class Press:
    """What all the papers of one build share."""

    bank: Bank
    setting: Setting
    headings: list[Heading]
    staging: Staging


@dataclass(frozen=True)
class Copy:
    """One file to print."""

    name: str
    student: Student | None
    is_key: bool


@dataclass(frozen=True)
class PaperJob:
    code: str
    sections: list[list[tuple[str, FrozenVariant]]]
    copies: list[Copy]
    wants_cells: bool


@dataclass
class Printed:
    digests: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    cells: dict[str, dict[str, KeyCell]] = field(default_factory=dict)
    """For the marking key: by slot, and then by part."""


def print_paper(press: Press, job: PaperJob) -> Printed:
    tellers = {
        slot: _teller(press.bank, slot, frozen, job.code)
        for s in job.sections
        for slot, frozen in s
    }
    printed = Printed()
    for copy in job.copies:
        numbered = iter(enumerate((t.key if copy.is_key else t.paper for t in tellers.values()), 1))
        sections = tuple(
            Section(tuple(next(numbered) for _ in slots), heading.title, heading.introduction)
            for slots, heading in zip(job.sections, press.headings, strict=True)
        )
        student = copy.student or Student("")
        shown_id = student.id if student.id != student.name else ""
        paper = Paper(sections, job.code, student.name, shown_id, copy.is_key)
        _stage(press, copy.name, paper, printed)
    if job.wants_cells:
        printed.cells = {
            slot: {
                name: KeyCell(teller.brief(name), teller.slips(name))
                for name in teller.variant.asked
            }
            for slot, teller in tellers.items()
        }
    return printed


def print_document(press: Press, job: tuple[str, Document]) -> Printed:
    printed = Printed()
    _stage(press, *job, printed)
    return printed


def _teller(bank: Bank, slot: str, frozen: FrozenVariant, code: str) -> Teller:
    variant = bank.variant(slot, frozen)
    if not variant.is_intact:
        raise refusal([f"paper {code}, {slot}: the course's Python no longer gives its keys"])
    return Teller(variant)


def _stage(press: Press, name: str, document: Document, printed: Printed) -> None:
    rendered = render(document, press.setting, name.rpartition(".")[2])
    assets = {join(dirname(name), asset): content for asset, content in rendered.assets.items()}
    for path, content in {name: rendered.content, **assets}.items():
        printed.digests[path] = press.staging.write(path, content)
    printed.warnings += rendered.warnings
