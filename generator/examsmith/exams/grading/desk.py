"""One run of grading: take in what is new, mark everything again, and publish all or nothing."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from examsmith.errors import InputError
from examsmith.exams.drawing import Progress
from examsmith.exams.files import exclusive, write_whole
from examsmith.exams.freezing import Bank
from examsmith.exams.grading import tables
from examsmith.exams.grading.amendments import Target
from examsmith.exams.grading.analysis import part_figures
from examsmith.exams.grading.classes import SCRIPTS_PER_WORKER, ClassMarking, Examiner
from examsmith.exams.grading.decisions import Amendment, Decisions
from examsmith.exams.grading.feedback import FOLDER, FONT
from examsmith.exams.grading.history import Change, History
from examsmith.exams.grading.marks import Marker, Result
from examsmith.exams.grading.report import REPORT, report_page
from examsmith.exams.grading.review import WORKBOOK, Entry, Review, review_sheets
from examsmith.exams.grading.scripts import Intake, Layouts, PaperPart, Remark, by_handle
from examsmith.exams.grading.store import DECISIONS, MARKS, SUBMISSIONS, Handed
from examsmith.exams.outputs import Outputs, digest, writing_to
from examsmith.exams.record import MAX_BYTES, Record, read_record
from examsmith.exams.setting import exam_setting
from examsmith.exams.sheets import Sheet, csv_bytes, workbook_bytes
from examsmith.exams.workers import Workers
from examsmith.problems.yamlfile import read_bytes
from examsmith.render.html import maths_font

DEFAULT_OUT = "grades"
MANIFEST = ".grading-files.json"
REVIEWS = "staff/reviews"
"""Holds a copy of every filled workbook, with whatever else a grader wrote in it."""

ReadEntries = Callable[[Path], Sequence[Entry]]


@dataclass(frozen=True)
class Graded:
    results: list[Result]
    remarks: list[Remark]
    changes: list[Change]


@contextmanager
def open_desk(folder: Path, out: Path | None = None) -> Iterator["Desk"]:
    """Nothing on disk changes before `Desk.commit`. By default, `out` is what it last was."""
    record = read_record(folder)
    with ExitStack() as stack:
        stack.enter_context(exclusive(folder / "staff"))
        handed = SUBMISSIONS.read(folder, record)
        out = out or Path(os.path.normpath(folder / (handed.out if handed else DEFAULT_OUT)))
        staff, students = (folder.resolve() / name for name in ("staff", "students"))
        if out.resolve() == staff or out.resolve().is_relative_to(students):
            raise InputError(f"The grades cannot go in {out}.", fix="Give them their own folder.")
        yield Desk(folder, record, handed, stack.enter_context(writing_to(out, MANIFEST)))


class Desk:
    def __init__(
        self, folder: Path, record: Record, handed: Handed | None, outputs: Outputs
    ) -> None:
        self.folder, self.record, self.outputs = folder, record, outputs
        self.has_graded = handed is not None
        self.handed = handed or Handed(Intake(), DEFAULT_OUT)
        self.decisions = DECISIONS.read(folder, record) or Decisions()
        self.history = MARKS.read(folder, record) or History()
        self.bank, self.layouts = Bank.of(record, folder), Layouts(record)
        self.notes: list[str] = []
        self._reviews: dict[str, bytes] = {}
        self._refuse_strangers()

    @property
    def parts(self) -> list[PaperPart]:
        return self.layouts.everywhere(self.handed.intake.scripts)

    def take_own_review(self, read_entries: ReadEntries) -> None:
        """Enter what graders typed in the last run's workbook, which may then be replaced."""
        own, last = self.outputs.folder / WORKBOOK, self.folder / self.handed.out / WORKBOOK
        has_moved = last.resolve() != own.resolve()
        if own.is_file() and not self.outputs.is_current(WORKBOOK, ""):
            content = read_bytes(own, MAX_BYTES)  # Before its rows: any later edit is then kept.
            self._take_once(own, content, read_entries)
            self.outputs.allow_replacing(WORKBOOK, content)
        if has_moved and last.is_file():
            self._take_once(last, read_bytes(last, MAX_BYTES), read_entries)

    def _take_once(self, path: Path, content: bytes, read_entries: ReadEntries) -> None:
        """A stopped run leaves the workbook in place, though its rows may now mean other things."""
        if not (self.folder / _copy_name(path, content)).exists():
            self.take_review(path, read_entries)
        elif read_entries(path):
            self.notes.append(f"{path} was entered before. To enter it again, give --review.")

    def take_review(self, path: Path, read_entries: ReadEntries) -> None:
        review = Review(self.record, self.decisions, by_handle(self.handed.intake.scripts))
        review.take(read_entries(path))
        self.notes += review.notes
        content = read_bytes(path, MAX_BYTES)
        self._reviews[_copy_name(path, content)] = content

    def receive(self, intake: Intake, read_entries: ReadEntries) -> None:
        """These scripts replace the earlier ones, once the workbook filled in for those is read."""
        earlier = by_handle(self.handed.intake.scripts)
        self.handed.intake = self.handed.intake if earlier else intake
        self.take_own_review(read_entries)
        self.handed = Handed(intake, self.handed.out)
        if gone := len(earlier.keys() - by_handle(intake.scripts).keys()):
            self.notes.append(
                f"{gone} student(s) graded before are not in these files, and so have no grade "
                "now. To add a late submission, give all the files together."
            )

    def amend(self, amendment: Amendment) -> None:
        kept = [one for one in self.decisions.amendments if one != amendment]
        self.decisions.amendments = [*kept, amendment]

    def undo(self, target: Target) -> None:
        kept = [one for one in self.decisions.amendments if not target.holds(one)]
        if kept == self.decisions.amendments:
            in_force = "; ".join(one.summary for one in kept) or "nothing"
            raise InputError(
                f"There is nothing to undo for {target}.", fix=f"In force: {in_force}."
            )
        self.decisions.amendments = kept

    def mark(self, jobs: int | None, progress: Progress) -> Graded:
        """Mark every script, and stage the results."""
        record, outputs, intake = self.record, self.outputs, self.handed.intake
        marker = Marker(self.bank, record.cover.follow_through, self.decisions.amendments)
        setting = exam_setting(self.bank.course, record.cover)
        examiner = Examiner(marker, setting, outputs.staging)
        with Workers(examiner, jobs, worth=len(intake.scripts) // SCRIPTS_PER_WORKER) as workers:
            marking = ClassMarking(record, self.decisions, workers)
            marked = marking.mark(by_handle(intake.scripts), progress)
        outputs.note_staged(marked.pages, "")
        if marked.pages:
            outputs.add(f"{FOLDER}/{FONT}", maths_font(setting))
        results = marked.results
        notes = [Remark("note", note) for note in (*self.notes, *_overruled(results))]
        remarks = [*notes, *intake.remarks, *marked.remarks]
        graded = Graded(results, remarks, self.history.record(results))

        parts, amendments = part_figures(results, self.bank), self.decisions.amendments
        grades = tables.grades_sheet(results, list({part.label: 0 for part in self.parts}))
        others = tables.other_sheets(remarks, parts, amendments)
        outputs.add(tables.GRADES, _csv(grades))
        outputs.add(tables.CHANGES, _csv(tables.changes_sheet(self.history.changes)))
        outputs.add(tables.RESULTS, workbook_bytes([grades, *others]))
        outputs.add(WORKBOOK, workbook_bytes(review_sheets(record, results, self.decisions)))
        outputs.add(REPORT, report_page(results, parts, remarks, amendments, setting).encode())
        return graded

    def commit(self) -> None:
        """Decisions are saved first and the marks last: a kill loses none, and hides no change."""
        record, home = self.record, self.folder.resolve()
        self.handed.out = self.reference(self.outputs.folder)
        first = {
            DECISIONS.name: DECISIONS.bytes_of(self.decisions, record),
            **self._reviews,
            SUBMISSIONS.name: SUBMISSIONS.bytes_of(self.handed, record),
        }
        self.outputs.commit(first={str(home / name): content for name, content in first.items()})
        self.outputs.remove_others()
        write_whole(self.folder / MARKS.name, MARKS.bytes_of(self.history, record))

    def reference(self, path: Path) -> str:
        """Relative where possible, so that a build can move together with its grades."""
        path, home = path.resolve(), self.folder.resolve()
        return os.path.relpath(path, home) if path.drive == home.drive else str(path)

    def _refuse_strangers(self) -> None:
        """A file that is well formed may still name what the exam does not have."""
        slots, scripts = self.record.slots, self.handed.intake.scripts
        for script in (one for first in scripts for one in (first, *first.other_attempts)):
            for slot, index in script.placed:
                if slot not in slots or not 0 <= index < len(slots[slot].variants):
                    raise SUBMISSIONS.damaged(self.folder, f"{slot} has no variant {index}")
        if fault := self.decisions.fault(self.record):
            raise DECISIONS.damaged(self.folder, fault)


def _copy_name(review: Path, content: bytes) -> str:
    return f"{REVIEWS}/{digest(content)[:12]}{review.suffix}"


def _csv(sheet: Sheet) -> bytes:
    return csv_bytes([sheet.header, *sheet.rows])


def _overruled(results: Sequence[Result]) -> Iterator[str]:
    for result in results:
        for mark in result.marks:
            if mark.verdict.code == "accepted" and (mark.points or 0) < mark.out_of:
                yield (
                    f"{result.handle}, {mark.part.label}: the answer is now accepted, but a "
                    f'grader\'s {mark.points:g} stands. Type "auto" in the workbook to lift it.'
                )
