"""Builds an exam: read, draw, verify, freeze, print."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from examsmith.exams.blueprint import Blueprint
from examsmith.exams.drawing import Progress, deal_papers, open_record
from examsmith.exams.examfile import read_exam
from examsmith.exams.freezing import Bank
from examsmith.exams.outputs import Outputs, writing_to
from examsmith.exams.printing import Press
from examsmith.exams.publishing import Publisher
from examsmith.exams.record import MANIFEST, RECORD, Record, record_bytes
from examsmith.exams.seating import Audience, seat
from examsmith.exams.setting import exam_setting
from examsmith.exams.workers import Workers
from examsmith.problems.course import Course
from examsmith.render.formats import require_format

DEFAULT_FORMATS = ("pdf", "tex", "md")
# Fewer papers than this do not repay starting a worker.
_PDFS_PER_WORKER = 25
_TEXTS_PER_WORKER = 200


@dataclass(frozen=True)
class Order:
    """What to build from an exam file."""

    folder: Path
    audience: Audience
    formats: Sequence[str] = ()
    """Added to those that the folder has. With none at all, the default ones."""
    seed: str | None = None
    jobs: int | None = None


@dataclass(frozen=True)
class Built:
    record: Record
    new_papers: int
    notes: list[str]


def build(exam_path: Path, course: Course, order: Order, progress: Progress) -> Built:
    """Nothing in the folder changes until every file is ready."""
    for format in order.formats:
        require_format(format)
    blueprint = Blueprint(read_exam(exam_path), course, exam_path.parent)
    with writing_to(order.folder, MANIFEST) as outputs:
        record = open_record(blueprint, order.folder, order.seed)
        before, had = len(record.papers), record.formats
        record.formats = list(dict.fromkeys((*had, *order.formats))) or list(DEFAULT_FORMATS)
        notes = seat(record, blueprint.exam, order.audience)
        new = len(record.papers) - before
        per_worker = _PDFS_PER_WORKER if "pdf" in record.formats else _TEXTS_PER_WORKER
        with Workers(course, order.jobs, worth=len(record.seats) // per_worker) as workers:
            notes += deal_papers(record, blueprint, workers, progress)
            notes += _print(record, workers, outputs, progress)
        outputs.commit(first={RECORD: record_bytes(record)})
    return Built(record, new, notes + outputs.notes)


def _print(
    record: Record, workers: Workers[Course], outputs: Outputs, progress: Progress
) -> list[str]:
    course = workers.shared
    bank = replace(Bank.of(record, outputs.folder), course=course)
    press = Press(bank, exam_setting(course, record.cover), record.headings, outputs.staging)
    publisher = Publisher(record, outputs, workers.sharing(press))
    publisher.publish(progress)
    return list(publisher.warnings)
