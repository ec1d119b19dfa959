"""Exports an exam: read, draw, verify, freeze, and write its questions as they are made."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any

from examsmith.errors import InputError
from examsmith.exams.changes import refusal
from examsmith.exams.codes import new_code
from examsmith.exams.drawing import Progress, deal_papers, open_record
from examsmith.exams.examfile import read_exam
from examsmith.exams.files import explained, replacing
from examsmith.exams.freezing import Bank
from examsmith.exams.outputs import writing_to
from examsmith.exams.record import (
    MANIFEST,
    RECORD,
    FrozenExport,
    FrozenQuestion,
    Record,
    record_bytes,
)
from examsmith.exams.seating import Audience, seat
from examsmith.exams.setting import exam_setting
from examsmith.exams.stock import FrozenVariant
from examsmith.exams.streams import stream
from examsmith.exams.workers import Workers
from examsmith.lms.export.canvas import Canvas
from examsmith.lms.export.folders import record_folder
from examsmith.lms.export.moodle import Moodle
from examsmith.lms.export.pools import PoolBlueprint
from examsmith.lms.export.questions import Change, Pool, Question, Setter
from examsmith.lms.export.survey import sample
from examsmith.problems.course import Course
from examsmith.render.documents import Setting

SETTERS: dict[str, type[Setter[Any]]] = {"moodle": Moodle, "canvas": Canvas}
DEFAULT_VARIANTS = 20
_BATCH = 25
_VARIANTS_PER_WORKER = 500
"""With this many variants of every problem, starting a worker adds about a fifth to its work."""


@dataclass(frozen=True)
class Order:
    lms: str
    file: Path
    variants: int | None = None
    """Unset: as many as last time, or as the exam has papers or versions, or the default."""
    seed: str | None = None
    jobs: int | None = None


@dataclass
class Exported:
    """One problem of the exam."""

    pool: int
    id: str
    title: str
    points: float
    codes: list[str] = field(default_factory=list)
    changes: dict[Change, None] = field(default_factory=dict)


@dataclass(frozen=True)
class Export:
    title: str
    folder: Path
    problems: list[Exported]
    notes: list[str]


def export(exam_path: Path, course: Course, order: Order, progress: Progress) -> Export:
    """Neither the file nor its record changes until every question is ready."""
    exam = read_exam(exam_path)
    blueprint = PoolBlueprint(exam, course, exam_path.parent)
    if order.file.is_dir():
        raise InputError(f"{order.file} is a folder.", fix="Name the file to write with --out.")
    folder = record_folder(order.file)
    with writing_to(folder, MANIFEST) as outputs:
        record = open_record(blueprint, folder, order.seed)
        frozen = record.export or FrozenExport(digests=[], questions={})
        replaced = _own_digest(order.file, frozen)
        before = len(record.papers)
        count = order.variants or before or exam.papers or exam.versions or DEFAULT_VARIANTS
        seat(record, blueprint.exam, Audience(papers=count))
        with (
            Workers(course, order.jobs, worth=count // _VARIANTS_PER_WORKER) as workers,
            replacing(order.file) as file,
        ):
            deal_papers(record, blueprint, workers, progress)
            bank = replace(Bank.of(record, folder), course=course)
            shop = _Shop(SETTERS[order.lms], bank, exam_setting(course, record.cover))
            run = _Run(record, frozen, workers.sharing(shop), progress)
            shop.setter.write(file, shop.setting, run.pools(blueprint, count))
            file.flush()
            # The file takes its name after the record, so a crash may leave the one it replaces.
            frozen["digests"] = [_digest(Path(file.name)), *replaced]
            record.export = frozen
            outputs.commit(first={RECORD: record_bytes(record)})
    notes = [
        f"{problem.id} has only {len(problem.codes)} different variant(s)."
        for problem in run.problems
        if len(problem.codes) < count
    ]
    return Export(str(record.cover.title), folder, run.problems, notes)


def _own_digest(path: Path, frozen: FrozenExport) -> list[str]:
    """Of the file that is about to be replaced, if there is one."""
    if not path.exists():
        return []
    if not path.is_file() or (present := _digest(path)) not in frozen["digests"]:
        raise InputError(
            f"{path} is in the way: it has been edited, or is not this export's.",
            fix="Move it away, or name another file with --out. Nothing has been changed.",
        )
    return [present]


def _digest(path: Path) -> str:
    with explained(path), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@dataclass
class _Shop:
    """What the workers share."""

    setter: type[Setter[Any]]
    bank: Bank
    setting: Setting
    setters: dict[str, Setter[Any]] = field(default_factory=dict)


def _set(shop: _Shop, batch: tuple[str, str, list[FrozenVariant]]) -> list[Question[Any]]:
    slot, introduction, frozen = batch
    bank = shop.bank
    if slot not in shop.setters:
        drawn = sample(bank.course, bank.plans[slot], bank.terms[slot])
        shop.setters[slot] = shop.setter(shop.setting, introduction, drawn)
    variants = [bank.variant(slot, each) for each in frozen]
    if not all(variant.is_intact for variant in variants):
        raise refusal([f"{slot}: the course's Python no longer gives its keys"])
    try:
        return [shop.setters[slot].question(variant) for variant in variants]
    except InputError as error:
        cause = f"{slot} cannot be exported to {shop.setter.__name__}. {error.cause}"
        raise InputError(cause, error.place, error.fix) from None


class _Run:
    """Hands the questions to a writer in order, giving each its code."""

    def __init__(
        self, record: Record, frozen: FrozenExport, workers: Workers[_Shop], progress: Progress
    ) -> None:
        self._record, self._workers, self._progress = record, workers, progress
        self._questions = frozen["questions"]
        self._codes = {json.dumps(question): code for code, question in self._questions.items()}
        self.problems: list[Exported] = []

    def pools(self, blueprint: PoolBlueprint, count: int) -> Iterator[Pool[Any]]:
        record = self._record
        sections = zip(record.headings, blueprint.pools(record.seed), strict=True)
        groups = [(str(h.introduction), slots) for h, pools in sections for slots in pools]
        chosen: dict[str, dict[int, None]] = {name: {} for name in record.slots}
        for code in islice(record.papers, count):
            for name, index in record.placed(code):
                chosen[name][index] = None
        batches = (
            (
                name,
                introduction,
                [record.slots[name].variants[i] for i in indices[at : at + _BATCH]],
            )
            for introduction, slots in groups
            for name, indices in ((name, list(chosen[name])) for name in slots)
            for at in range(0, len(indices), _BATCH)
        )
        made = (question for batch in self._workers.map(_set, batches) for question in batch)
        for number, (_, slots) in enumerate(groups, 1):
            problems = [self._problem(number, name) for name in slots]
            title = " or ".join(dict.fromkeys(problem.title for problem in problems))
            coded = [
                (problem.title, self._coded(problem, name, list(chosen[name]), made))
                for name, problem in zip(slots, problems, strict=True)
            ]
            yield Pool(f"{number:0{len(str(len(groups)))}}. {title}", problems[0].points, coded)
            self._progress("Writing", number, len(groups))

    def _problem(self, pool: int, name: str) -> Exported:
        slot = self._record.slots[name]
        asked = slot.variants[0]["typed"]
        points = round(sum(worth for part, worth in slot.terms.points.items() if part in asked), 2)
        self.problems.append(Exported(pool, name, str(slot.plan.source.title), points))
        return self.problems[-1]

    def _coded(
        self, problem: Exported, slot: str, indices: list[int], made: Iterator[Question[Any]]
    ) -> Iterator[tuple[str, Any]]:
        for index, question in zip(indices, made, strict=False):
            code = self._code(FrozenQuestion(placed=(slot, index), layouts=dict(question.layouts)))
            problem.codes.append(code)
            problem.changes |= dict.fromkeys(question.changes)
            yield code, question.content

    def _code(self, question: FrozenQuestion) -> str:
        """A variant whose fields have changed gets a new one: the LMS may still hold the old."""
        if (known := self._codes.get(json.dumps(question))) is not None:
            return known
        chance = stream(self._record.seed, "question", *map(str, question["placed"]))
        while (code := new_code(chance)) in self._questions:
            pass
        self._questions[code] = question
        return code
