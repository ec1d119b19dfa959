"""Prints papers and their keys from the record. This is the work that is spread over processes."""

from dataclasses import dataclass, field
from itertools import chain, count
from posixpath import dirname, join, splitext

from examsmith.exams.changes import refusal
from examsmith.exams.examfile import Heading
from examsmith.exams.freezing import Bank
from examsmith.exams.outputs import Staging
from examsmith.exams.people import Student
from examsmith.exams.stock import FrozenVariant
from examsmith.problems.telling import Teller, keys_of
from examsmith.problems.text import ProblemText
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


def print_papers(press: Press, jobs: list[PaperJob]) -> list[Printed]:
    """Stage by stage, not paper by paper: like work runs faster together."""
    printed = {job.code: Printed() for job in jobs}
    copies = [(copy, job) for job in jobs for copy in job.copies]
    wanted = {(job.code, copy.is_key) for copy, job in copies}
    texts: dict[tuple[str, str, bool], ProblemText] = {}
    cells: dict[tuple[str, str], dict[str, KeyCell]] = {}
    for slot, variants in _by_slot(jobs).items():
        tellers = {code: _teller(press.bank, slot, each, code) for code, each in variants.items()}
        texts |= {(c, slot, False): t.paper for c, t in tellers.items() if (c, False) in wanted}
        if keyed := [code for code in tellers if (code, True) in wanted]:
            keys = keys_of([tellers[code] for code in keyed])
            texts |= {(code, slot, True): key for code, key in zip(keyed, keys, strict=True)}
        if jobs[0].wants_cells:
            cells |= {(code, slot): _cells(teller) for code, teller in tellers.items()}
    for copy, job in sorted(copies, key=lambda pair: (splitext(pair[0].name)[1], pair[0].is_key)):
        _stage(press, copy.name, _paper(press, job, copy, texts), printed[job.code])
    for job in jobs if cells else ():
        slots = (slot for section in job.sections for slot, _ in section)
        printed[job.code].cells = {slot: cells[job.code, slot] for slot in slots}
    return list(printed.values())


def _by_slot(jobs: list[PaperJob]) -> dict[str, dict[str, FrozenVariant]]:
    """For each slot: its variant on each paper."""
    found: dict[str, dict[str, FrozenVariant]] = {}
    for job in jobs:
        for slot, frozen in chain.from_iterable(job.sections):
            found.setdefault(slot, {})[job.code] = frozen
    return found


def _paper(
    press: Press, job: PaperJob, copy: Copy, texts: dict[tuple[str, str, bool], ProblemText]
) -> Paper:
    numbers = count(1)
    sections = tuple(
        Section(
            tuple((next(numbers), texts[job.code, slot, copy.is_key]) for slot, _ in slots),
            heading.title,
            heading.introduction,
        )
        for slots, heading in zip(job.sections, press.headings, strict=True)
    )
    student = copy.student or Student("")
    shown_id = student.id if student.id != student.name else ""
    return Paper(sections, job.code, student.name, shown_id, copy.is_key)


def _cells(teller: Teller) -> dict[str, KeyCell]:
    return {name: KeyCell(teller.brief(name), teller.slips(name)) for name in teller.variant.asked}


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
