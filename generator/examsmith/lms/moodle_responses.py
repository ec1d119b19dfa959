"""Reads Moodle's Responses report for an export: whose it is, which variants, and what answers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from examsmith.answers.rule import Rule
from examsmith.errors import InputError
from examsmith.exams.claims import Reason
from examsmith.exams.codes import LENGTH
from examsmith.exams.grading.intake import take_in
from examsmith.exams.grading.scripts import Intake, Layouts, Remark, Script
from examsmith.exams.people import Submission
from examsmith.exams.record import FrozenPaper, FrozenQuestion, FrozenSeat, Placed, Record
from examsmith.exams.repeats import Policy
from examsmith.lms.attempts import ATTEMPT_FIELDS, read_attempts
from examsmith.lms.columns import (
    check_fields,
    find_fields,
    mapped_columns,
    mapped_headers,
    no_such_column,
)
from examsmith.lms.export.layouts import FieldError, field_count, rebuild
from examsmith.lms.files import files_in
from examsmith.lms.quiz_cells import Slot, moodle_fields, moodle_slots
from examsmith.lms.rows import Row
from examsmith.lms.tables import Table, tables_in

_CODE = re.compile(rf"\b[A-Z0-9]{{{LENGTH}}}\b")
_SPELLING = ("kind", "of", "decimal_mark")
"""All of a rule that decides how a value is typed."""
_DOWNLOAD = 'Download it from the quiz\'s Results > Responses, with "question text" ticked.'


def take_in_reports(
    record: Record, paths: Sequence[Path], columns: Mapping[str, str], keep: Policy
) -> Intake:
    """One script for each student, with the problems numbered as in the exam file."""
    check_fields(columns, ATTEMPT_FIELDS)
    reading = _Reading(record, record.export["questions"] if record.export else {})
    if not any(question["layouts"] for question in reading.questions.values()):
        cause = "Only the responses to a Moodle export can be marked again, and this has none."
        raise InputError(cause, fix="Canvas's own marks stand.")
    for file in (file for path in dict.fromkeys(paths) for file in files_in(path)):
        if isinstance(file, InputError):
            raise file
        reading.add(max(tables_in(file, mapped_headers(columns)), key=_question_count), columns)
    if not reading.submissions:
        raise InputError(f"There are no attempts in {', '.join(map(str, paths))}.", fix=_DOWNLOAD)

    # Moodle dealt the papers: each set of variants that it drew is one.
    papers = {
        code: FrozenPaper(drawn_for="", sections=[list(placed)])
        for placed, code in reading.papers.items()
    }
    seats = [FrozenSeat(code=code, student=None) for code in papers]
    as_drawn = record.model_copy(update={"papers": papers, "seats": seats})
    intake = take_in(as_drawn, reading.submissions, keep, reading.notes)
    return Intake(tuple(map(reading.finished, intake.scripts)), (*reading.strays, *intake.remarks))


def _question_count(table: Table) -> int:
    return len(moodle_slots(table))


@dataclass
class _Reading:
    record: Record
    questions: Mapping[str, FrozenQuestion]
    submissions: list[Submission] = field(default_factory=list)
    papers: dict[tuple[Placed, ...], str] = field(default_factory=dict)
    doubts: dict[str, str] = field(default_factory=dict)
    """By the place of the row."""
    strays: list[Remark] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._parts = Layouts(self.record)
        first = self.record.placed(next(iter(self.record.papers)))
        self._order = {slot: position for position, (slot, _) in enumerate(first)}

    def add(self, table: Table, columns: Mapping[str, str]) -> None:
        slots = self._own_slots(table)
        mapped = mapped_columns(table, columns)
        for name in columns.keys() - mapped.keys():
            raise no_such_column(table, name, columns[name])
        fields = find_fields(table, mapped, set(ATTEMPT_FIELDS) - {"paper"})
        if not fields.name_a_student:
            fix = "Name the column with --column id=HEADER; or email, username or name."
            raise InputError("No column says whose answers these are.", table.place(), fix)
        attempts, notes = read_attempts(table, fields)
        self.notes += [*table.notes, *notes]
        for row, attempt in attempts:
            found = {slot: self._question(row, slot) for slot in slots}
            if any(found.values()):
                self.submissions.append(self._answered(attempt, row, found))
            else:
                message = f"No question of {attempt.student} has a code of this export."
                who, place = str(attempt.student), str(attempt.place)
                self.strays.append(Remark(Reason.UNKNOWN_CODE, message, who, place))

    def finished(self, script: Script) -> Script:
        others = tuple(map(self.finished, script.other_attempts))
        doubt = f"{script.doubt} {self.doubts.get(script.place, '')}".strip()
        return replace(script, paper="", doubt=doubt, other_attempts=others)

    def _own_slots(self, table: Table) -> list[Slot]:
        """A quiz may hold other questions too."""
        slots = moodle_slots(table)
        if not slots:
            raise InputError("This is not Moodle's Responses report.", table.place(), _DOWNLOAD)
        if all(slot.question is None for slot in slots):
            cause = "The report lacks the question text, which alone names each student's variants."
            raise InputError(cause, table.place(), _DOWNLOAD)
        own = [slot for slot in slots if any(self._question(row, slot) for row in table.rows)]
        if table.rows and not own:
            fix = "Name the record of the export that this quiz was made from."
            raise InputError("No question here has a code of this export.", table.place(), fix)
        self.notes += [
            f"{table.place()}: Question {slot.number} is not from this export, and is left out."
            for slot in slots
            if slot not in own
        ]
        return own

    def _question(self, row: Row, slot: Slot) -> FrozenQuestion | None:
        text = "" if slot.question is None else row.raw_cell(slot.question)
        codes = (found[0] for found in _CODE.finditer(text))
        return next((self.questions[code] for code in codes if code in self.questions), None)

    def _answered(
        self, submission: Submission, row: Row, found: Mapping[Slot, FrozenQuestion | None]
    ) -> Submission:
        if lost := [str(slot.number) for slot, question in found.items() if not question]:
            self.doubts[str(submission.place)] = (
                f"Question {', '.join(lost)} has no code of this export, and is not in the total."
            )
        drawn = [(question, row[slot.response]) for slot, question in found.items() if question]
        drawn.sort(key=lambda each: self._order[each[0]["placed"][0]])
        answers, damaged = dict[str, str](), dict[str, str]()
        for number, (question, cell) in enumerate(drawn, 1):
            for label, text, fault in self._rebuilt(number, question, cell):
                answers[label] = text
                damaged |= {label: fault} if fault else {}
        placed = tuple(question["placed"] for question, _ in drawn)
        paper = self.papers.setdefault(placed, f"DRAW{len(self.papers) + 1}")
        return replace(submission, answers=answers, damaged=damaged, paper=paper)

    def _rebuilt(
        self, number: int, question: FrozenQuestion, cell: str
    ) -> Iterator[tuple[str, str, str]]:
        """Each part's label and answer, and why a grader must look at it, if one must."""
        slot, layouts = question["placed"][0], question["layouts"]
        fields, wanted = moodle_fields(cell), sum(map(field_count, layouts.values()))
        parts = self._parts.at(number, slot)
        if fields and len(fields) != wanted:
            fault = f"The response has {len(fields)} field(s), but the question has {wanted}."
            yield from ((part.label, cell, fault) for part in parts)
            return
        for part in parts:
            count, stored = field_count(layouts[part.name]), self.record.slots[slot].terms.rules
            own, fields = fields[:count], fields[count:]
            rule = Rule(**{k: v for k, v in stored[part.name].items() if k in _SPELLING})
            try:
                yield part.label, rebuild(layouts[part.name], own, rule), ""
            except FieldError as error:
                yield part.label, " | ".join(own), str(error)
