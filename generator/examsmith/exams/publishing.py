"""Decides which of a build's files are out of date, and has those printed."""

import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future
from importlib.metadata import version
from itertools import chain
from pathlib import Path

from examsmith.exams.drawing import Progress
from examsmith.exams.outputs import Outputs, digest
from examsmith.exams.people import Student
from examsmith.exams.printing import Copy, PaperJob, Press, Printed, print_document, print_papers
from examsmith.exams.record import FrozenSeat, Record
from examsmith.exams.sheets import Sheet, csv_bytes, workbook_bytes
from examsmith.exams.streams import stream
from examsmith.exams.workers import Workers
from examsmith.problems.revision import formula_card, ledger
from examsmith.render.documents import FormulaCard, KeyRow, KeyTable, Ledger, MarkingKey
from examsmith.render.formats import Document

IDENTITY = ("paper", "student_id", "name")
ANSWERS = "staff/answers.csv"
ENTRY = "staff/entry.xlsx"
PRINT_FILE = "staff/print.pdf"
_PAPERS_PER_BATCH = 40
PAPERS_PER_VOLUME = 500
"""The marking key comes in volumes, so that memory does not grow with the class."""


class Publisher:
    def __init__(self, record: Record, outputs: Outputs, workers: Workers[Press]) -> None:
        self.record, self.outputs, self.workers = record, outputs, workers
        self.warnings: dict[str, None] = {}
        self._press = workers.shared
        self._started: list[tuple[Future[Printed], str]] = []
        self._inputs = _inputs_stamp(record, self._press)
        self._stems = _file_stems(record)
        self._seats: dict[str, list[int]] = defaultdict(list)
        for index, seat in enumerate(record.seats):
            self._seats[seat["code"]].append(index)

    def publish(self, progress: Progress) -> None:
        codes = list(self.record.papers)
        stamps = {code: self._stamp(code) for code in codes}
        for start in range(0, len(codes), PAPERS_PER_VOLUME):
            volume = codes[start : start + PAPERS_PER_VOLUME]
            stem = "staff/marking-key" + f"-{start // PAPERS_PER_VOLUME + 1}" * bool(start)
            stamp = _joined(stamps[code] for code in volume)
            stale_keys = self._stale(stem, stamp)
            jobs = [self._job(code, stamps[code], bool(stale_keys)) for code in volume]
            jobs = [job for job in jobs if job.copies or job.wants_cells]
            rows = []
            batches = self.workers.batches(jobs, _PAPERS_PER_BATCH)
            done = chain.from_iterable(self.workers.map(print_papers, batches))
            for job, printed in zip(jobs, done, strict=True):
                self._take(printed, stamps[job.code])
                rows.append((job.code, printed))
                progress("Printing", start + len(rows), len(codes))
            if stale_keys:
                self._print(stale_keys, self._marking_key(rows), stamp)
        self._publish_for_class(_joined(stamps.values()))
        self._publish_handouts()
        for printing, stamp in self._started:
            self._take(printing.result(), stamp)

    def _publish_for_class(self, stamp: str) -> None:
        record, outputs = self.record, self.outputs
        header = [*IDENTITY, *record.labels()]
        if not outputs.is_current(ANSWERS, stamp):
            outputs.add(ANSWERS, csv_bytes([header, *self._key_rows(header)]), stamp)
        if not outputs.is_current(ENTRY, stamp):
            sheet = Sheet("Answers", header, list(map(_identity, record.seats)), typing=header)
            outputs.add(ENTRY, workbook_bytes([sheet]), stamp)
        if "pdf" in record.formats and not outputs.is_current(PRINT_FILE, stamp):
            from examsmith.render.print_file import merge

            merged = io.BytesIO()
            merge((outputs.path(f"{stem}.pdf") for stem in self._stems), merged)
            outputs.add(PRINT_FILE, merged.getvalue(), stamp)

    def _publish_handouts(self) -> None:
        record, stamp = self.record, self._inputs
        problems = (self._press.bank.problem(name) for name in record.slots)
        chance = stream(record.seed, "handouts")
        if record.cover.ledger and (names := self._stale("staff/mistakes", stamp)):
            self._print(names, Ledger(tuple(ledger(problems, chance).values())), stamp)
        if record.cover.formula_card and (names := self._stale("staff/formula-card", stamp)):
            slots = ((name, slot) for name, slot in record.slots.items() if slot.variants)
            variants = (self._press.bank.variant(name, slot.variants[0]) for name, slot in slots)
            self._print(names, FormulaCard(tuple(formula_card(variants))), stamp)

    def _key_rows(self, header: Sequence[str]) -> Iterator[list[str]]:
        for seat in self.record.seats:
            keys = self.record.typed_keys(seat["code"])
            yield [*_identity(seat), *[keys.get(label, "") for label in header[len(IDENTITY) :]]]

    def _job(self, code: str, stamp: str, wants_cells: bool) -> PaperJob:
        record, seats = self.record, self._seats[code]
        students = [record.seats[index]["student"] for index in seats]
        copies = [
            Copy(name, student, is_key=False)
            for index, student in zip(seats, students, strict=True)
            for name in self._stale(self._stems[index], stamp)
        ]
        owner = students[0] if len(students) == 1 else None
        copies += [
            Copy(name, owner, is_key=True) for name in self._stale(f"staff/keys/{code}", stamp)
        ]
        sections = [
            [(name, record.slots[name].variants[index]) for name, index in section]
            for section in record.papers[code]["sections"]
        ]
        return PaperJob(code, sections, copies, wants_cells)

    def _marking_key(self, papers: list[tuple[str, Printed]]) -> MarkingKey:
        rows: dict[str, list[KeyRow]] = defaultdict(list)
        for code, printed in papers:
            for number, (slot, cells) in enumerate(printed.cells.items(), 1):
                rows[slot] += [KeyRow(code, number, tuple(cells.values()))] * bool(cells)
        tables = []
        for slot, found in rows.items():
            problem = self._press.bank.problem(slot)
            parts = tuple(
                (chr(ord("a") + position), part.step.title, part.points)
                for position, part in enumerate(problem.parts)
                if part.task != "read"
            )
            tables.append(
                KeyTable(problem.title, parts, tuple(sorted(found, key=lambda row: row.code)))
            )
        return MarkingKey(tuple(table for table in tables if table.rows))

    def _stale(self, stem: str, stamp: str) -> list[str]:
        names = (f"{stem}.{format}" for format in self.record.formats)
        return [name for name in names if not self.outputs.is_current(name, stamp)]

    def _print(self, names: list[str], document: Document, stamp: str) -> None:
        """Only starts it: a marking key takes as long as many papers."""
        self._started += [(self.workers.start(print_document, (n, document)), stamp) for n in names]

    def _take(self, printed: Printed, stamp: str) -> None:
        self.outputs.note_staged(printed.digests, stamp)
        self.warnings |= dict.fromkeys(printed.warnings)

    def _stamp(self, code: str) -> str:
        record = self.record
        students = [record.seats[index]["student"] for index in self._seats[code]]
        return _joined([self._inputs, code, repr(record.papers[code]["sections"]), repr(students)])


def _identity(seat: FrozenSeat) -> list[str]:
    student = seat["student"] or Student("")
    return [seat["code"], student.id, student.name]


def _joined(texts: Iterable[str]) -> str:
    return digest("\n".join(texts).encode())


def _inputs_stamp(record: Record, press: Press) -> str:
    """Changes whenever anything does that every paper is made from."""
    course = press.bank.course
    templates = (
        path for folder in press.setting.template_folders for path in Path(folder).rglob("*")
    )
    python = (course.folder / file for file in course.conventions.python if course.folder)
    files = sorted(path for path in (*templates, *python) if path.is_file())
    shared = record.model_dump_json(include={"seed", "conventions", "cover", "headings"})
    plans = (slot.plan.model_dump_json() for slot in record.slots.values())
    return _joined([version("examsmith"), shared, *plans, *(digest(p.read_bytes()) for p in files)])


def _file_stems(record: Record) -> list[str]:
    """For each seat, a name that is safe on any system and holds the paper's code."""
    stems: list[str] = []
    seen = set()
    for seat in record.seats:
        who = unicodedata.normalize("NFKD", seat["student"].id if seat["student"] else "")
        slug = re.sub(r"[^A-Za-z0-9]+", "-", who.encode("ascii", "ignore").decode())[:40].strip("-")
        stem = "-".join(filter(None, (slug, seat["code"])))
        if stem.lower() in seen:
            stem = f"{stem}-{len(stems) + 1}"
        seen.add(stem.lower())
        stems.append(f"students/{stem}")
    return stems
