"""What a class handed in: tables of answers and saved answers files, also in folders and zips."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import MappingProxyType

from examsmith.errors import InputError
from examsmith.exams.people import Submission
from examsmith.lms.attempts import ATTEMPT_FIELDS, read_attempts
from examsmith.lms.columns import (
    Source,
    check_fields,
    find_fields,
    mapped_columns,
    mapped_headers,
    no_such_column,
    source_of,
)
from examsmith.lms.files import File, files_in, name_of
from examsmith.lms.part_columns import (
    CANVAS_BLANK,
    AnswerColumn,
    PartColumn,
    PartFinder,
    find_answer_columns,
)
from examsmith.lms.quiz_cells import as_one_answer, canvas_fields, damage, moodle_fields
from examsmith.lms.rows import Row
from examsmith.lms.saved_answers import is_saved_answers, read_saved_answers
from examsmith.lms.tables import Table, quoted, tables_in

__all__ = ["PartColumn", "Responses", "read_responses"]


@dataclass(frozen=True)
class Responses:
    submissions: tuple[Submission, ...]
    notes: tuple[str, ...] = ()
    """Every file, column and row that was not read, and why."""


def read_responses(
    paths: Sequence[Path],
    parts: Sequence[PartColumn],
    columns: Mapping[str, str] = MappingProxyType({}),
) -> Responses:
    """Read every submission, repeats included.

    `columns` maps a field or a part's label to a column's header, number or letter. A table that
    is named in `paths` must be readable; any other unreadable file is listed in the notes.
    """
    finder = PartFinder(parts)
    check_fields(columns, (*ATTEMPT_FIELDS, *finder.labels))
    reading = _Reading(finder, columns)
    for path in dict.fromkeys(paths):
        for file in files_in(path):
            if isinstance(file, InputError):
                reading.failures.append(file)
                continue
            try:
                reading.add(file)
            except InputError as error:
                if file.name == name_of(path) and not is_saved_answers(file):
                    raise
                reading.failures.append(error)
    return reading.result(paths)


@dataclass
class _Reading:
    finder: PartFinder
    columns: Mapping[str, str]
    submissions: list[Submission] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    failures: list[InputError] = field(default_factory=list)
    unmapped: dict[str, InputError | None] = field(default_factory=dict)
    """A mapping need not fit every file, but it must fit one; then its entry is None."""

    def add(self, file: File) -> None:
        if is_saved_answers(file):
            self._add_saved(read_saved_answers(file))
            return
        tables = tables_in(file, mapped_headers(self.columns))
        failures = []
        for table in tables:
            try:
                self._add_table(table)
            except InputError as error:
                failures.append(error)
        if len(failures) == len(tables):
            raise failures[0]
        self.failures += failures

    def result(self, paths: Sequence[Path]) -> Responses:
        for error in self.unmapped.values():
            if error:
                raise error
        if not self.submissions:
            cause = f"There are no submissions in {', '.join(map(str, paths))}."
            fix = "Give a table with a row for each student, or their saved answers files."
            raise self.failures[0] if self.failures else InputError(cause, fix=fix)
        skipped = (f"{error} It was not read." for error in self.failures)
        return Responses(tuple(self.submissions), (*skipped, *self.notes))

    def _add_saved(self, saved: Submission) -> None:
        answers = {
            label: saved.answers[label] for label in self.finder.labels if label in saved.answers
        }
        if extra := [label for label in saved.answers if label not in answers]:
            self.notes.append(f"{saved.place}: The exam has no part {quoted(extra)}.")
        self.submissions.append(replace(saved, answers=answers))

    def _add_table(self, table: Table) -> None:
        if {"outof", "toreview"}.issubset(table.keys):
            raise InputError("These are grades, not answers.", table.place())
        mapped = mapped_columns(table, self.columns)
        for name, header in self.columns.items():
            if name in mapped:
                self.unmapped[name] = None
            elif name not in self.unmapped:
                self.unmapped[name] = no_such_column(table, name, header)
        fields = find_fields(table, mapped, ATTEMPT_FIELDS)
        taken = {column for columns in fields.columns.values() for column in columns}
        found, unknown = find_answer_columns(table, self.finder, mapped, taken)
        if not found:
            raise self._no_part_column(table)
        if not fields.name_a_student and "paper" not in fields.columns:
            raise InputError(
                f"None of {quoted(table.header)} says whose answers these are.",
                table.place(),
                "Name the column with --column id=HEADER; or paper, email, username or name.",
            )

        attempts, notes = read_attempts(table, fields)
        self.submissions += [
            _with_answers(submission, row, table, fields.source, found)
            for row, submission in attempts
        ]
        self.notes += [*table.notes, *notes]
        if unknown:
            self.notes.append(
                f"{table.place()}: Not recognised, so not read: "
                f"{', '.join(map(table.describe, unknown))}. "
                "For a column of answers, use --column PART=HEADER."
            )
        present = {label for answer in found for label in answer.labels}
        if absent := [label for label in self.finder.labels if label not in present]:
            self.notes.append(f"{table.place()}: There is no column for part {', '.join(absent)}.")

    def _no_part_column(self, table: Table) -> InputError:
        if source_of(table) is Source.GRADESCOPE:
            cause = "This Gradescope export holds points, not answers."
            return InputError(cause, table.place(), "Give a table of what the students typed.")
        labels = self.finder.labels
        return InputError(
            f"None of {quoted(table.header)} is a part of this exam.",
            table.place(),
            f"Head the columns {', '.join(labels)}, or map each with --column PART=HEADER, "
            f'as in --column "{labels[0]}={table.header[-1] or len(table.header)}".',
        )


def _with_answers(
    submission: Submission, row: Row, table: Table, source: Source, found: Sequence[AnswerColumn]
) -> Submission:
    answers: dict[str, str] = {}
    damaged: dict[str, str] = {}
    for answer in found:
        cell = row[answer.column]
        texts = _split(cell, table.header[answer.column], source, len(answer.labels))
        if len(texts) != len(answer.labels):
            why = f"The response has {len(texts)} fields for {len(answer.labels)} parts."
            damaged |= dict.fromkeys(answer.labels, why)
            texts = [cell] * len(answer.labels)
        for label, text in zip(answer.labels, texts, strict=True):
            # Of a Canvas group's columns, only that of the variant drawn should be filled.
            if text and answers.get(label):
                damaged[label] = f'Two columns answer this part: "{answers[label]}" and "{text}".'
            elif why := damage(text):
                damaged[label] = why
            answers[label] = answers.get(label) or text
    return replace(submission, answers=answers, damaged=damaged)


def _split(cell: str, header: str, source: Source, parts: int) -> list[str]:
    """A cell without its system's own punctuation, as one text for each part."""
    match source:
        case Source.MOODLE_QUIZ if parts > 1:
            return moodle_fields(cell) or [""] * parts
        case Source.MOODLE_QUIZ:
            return [as_one_answer(moodle_fields(cell))]
        case Source.CANVAS_QUIZ if len(CANVAS_BLANK.findall(header)) > 1:
            return [as_one_answer(canvas_fields(cell, several_blanks=True))]
        case Source.CANVAS_QUIZ:
            return ["; ".join(canvas_fields(cell, several_blanks=False))]
        case Source.MICROSOFT_FORMS:
            return [cell.removesuffix(";")]
        case _:
            return [cell]
