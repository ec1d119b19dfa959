"""Decides who gets which paper, keeping every seat and code that is already frozen."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from examsmith.errors import InputError
from examsmith.exams.codes import new_code
from examsmith.exams.examfile import MAX_PAPERS, ExamFile
from examsmith.exams.people import Student
from examsmith.exams.record import FrozenPaper, FrozenSeat, Record
from examsmith.exams.streams import stream


@dataclass(frozen=True)
class Audience:
    students: Sequence[Student] = ()
    papers: int | None = None
    """How many papers in all; with students, any beyond theirs are unnamed."""


def seat(record: Record, exam: ExamFile, audience: Audience) -> list[str]:
    """Add the seats that are missing, with empty papers. Returns notes for the instructor."""
    unnamed = _unnamed_count(record, exam, audience)
    if len(audience.students) + unnamed > MAX_PAPERS:
        raise InputError(f"An exam may have at most {MAX_PAPERS:,} papers.")
    codes = {paper["drawn_for"]: code for code, paper in record.papers.items()}
    copies = Counter(each["code"] for each in record.seats)

    def add(student: Student | None, drawn_for: str) -> None:
        if exam.versions:
            versions = (f"version {number}" for number in range(1, exam.versions + 1))
            drawn_for = min(versions, key=lambda version: copies[codes.get(version, "")])
        if drawn_for not in codes:
            codes[drawn_for] = _new_paper(record, drawn_for)
        copies[codes[drawn_for]] += 1
        record.seats.append(FrozenSeat(code=codes[drawn_for], student=student))

    seated = {student.id: each for each in record.seats if (student := each["student"])}
    for student in audience.students:
        if student.id in seated:
            seated.pop(student.id)["student"] = student  # A name may have been mended.
        else:
            add(student, f"student {student.id}")
    for number in range(sum(not each["student"] for each in record.seats), unnamed):
        add(None, f"paper {number + 1}")
    if audience.students and seated:
        return [f"Not on the roster now, but their papers are kept: {', '.join(seated)}."]
    return []


def _unnamed_count(record: Record, exam: ExamFile, audience: Audience) -> int:
    if audience.students:
        return max((audience.papers or 0) - len(audience.students), 0) + exam.spares
    named = sum(bool(each["student"]) for each in record.seats)
    wanted = audience.papers or exam.papers or exam.versions or 1
    return max(wanted - named, 0) + exam.spares


def _new_paper(record: Record, drawn_for: str) -> str:
    chance = stream(record.seed, "code", drawn_for)
    while (code := new_code(chance)) in record.papers:
        pass
    record.papers[code] = FrozenPaper(drawn_for=drawn_for, sections=[])
    return code
