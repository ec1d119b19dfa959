"""A file of grades to upload to an LMS, made from the instructor's own gradebook export."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from examsmith.errors import InputError
from examsmith.exams.people import Directory, Student, is_destroyed_id, words
from examsmith.lms.columns import STUDENT_FIELDS, find_fields
from examsmith.lms.gradebook_layouts import Item, Layout, layout_of, read_points
from examsmith.lms.roster import student_rows
from examsmith.lms.rows import Row
from examsmith.lms.tables import Table, quoted, read_table

_EXPORT_AGAIN = "Export the gradebook again, and give that file without saving it."
_EXCUSED = {"ex", "n/a", "excused", "exempt"}


@dataclass(frozen=True)
class Grade:
    student: Student
    points: float
    settled: bool
    """False while any of the student's answers waits for review."""


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes
    notes: tuple[str, ...]


@dataclass(frozen=True)
class _Entry:
    row: Row
    student: Student
    """As the export lists them."""
    points: float


def upload_file(
    export: Path, grades: Sequence[Grade], *, column: str | None, title: str, out_of: float
) -> Upload:
    """The settled grades, for the column that `column` names, or else the one called `title`.

    Everyone else is left out, because each of these systems lets a blank erase a grade.
    """
    table = read_table(export)
    layout = layout_of(table)
    item = _target(table, layout, column, title)
    _refuse_moved_columns(table, layout)
    entries, left_out = _entries(table, item, grades)
    entries, scaling = _scaled(table, layout, item, entries, out_of)
    state = "the new column" if item.column is None else "the column"
    notes = [
        f'{len(entries)} of {len(grades)} grades go to {state} "{item.header}" in {layout.lms}.',
        *_import_advice(table, layout, item, entries, out_of),
        *scaling,
        *_replacements(item, entries),
        *left_out,
    ]
    content = _content(table, layout, item, entries, out_of)
    return Upload(f"upload-{layout.lms.lower()}.csv", content, tuple(notes))


def _target(table: Table, layout: Layout, column: str | None, title: str) -> Item:
    wanted = column or title
    matches = (
        [item for item in layout.items if item.header == wanted]
        or [item for item in layout.items if words(item.title) == words(wanted)]
        # Moodle starts a title with the kind of activity, as in "Quiz: Homework 1".
        or [item for item in layout.items if words(item.title.partition(": ")[2]) == words(wanted)]
    )
    if not matches and not column and layout.new_item:
        matches = [layout.new_item(title)]
    if len(matches) == 1 and not matches[0].refusal:
        return matches[0]
    if len(matches) == 1:
        cause = f'Grades cannot be uploaded to "{wanted}": {matches[0].refusal}.'
    else:
        cause = f'The gradebook has {"several columns" if matches else "no column"} "{wanted}".'
    fix = f"Create or rename the column in {layout.lms} and export again"
    if usable := [item.header for item in layout.items if not item.refusal]:
        fix += f", or give --gradebook-column one of {quoted(usable)}"
    raise InputError(cause, table.place(), f"{fix}.")


def _refuse_moved_columns(table: Table, layout: Layout) -> None:
    """An upload repeats the first columns, which must identify students and hold no grades."""
    columns = find_fields(table, {}, ("id", "email", "username")).columns
    keys = {column for found in columns.values() for column in found}
    if layout.lms == "Canvas":
        in_order = table.keys[:2] in (("student", "id"), ("lastname", "firstname"))
    else:
        in_order = not keys.isdisjoint(layout.identity)
    if not in_order or any(item.column in layout.identity for item in layout.items):
        cause = f"The first columns do not identify the students as {layout.lms} needs."
        raise InputError(cause, table.place(), _EXPORT_AGAIN)


def _entries(table: Table, item: Item, grades: Sequence[Grade]) -> tuple[list[_Entry], list[str]]:
    """A row for each grade that may be uploaded, and a note for each that may not."""
    listed, _ = student_rows(table, find_fields(table, {}, STUDENT_FIELDS))
    if not listed:
        raise InputError("The gradebook lists no students.", table.place(), _EXPORT_AGAIN)
    graded: dict[Student, list[Grade]] = {student: [] for _, student in listed}
    directory = Directory(graded)
    notes = []
    for grade in grades:
        found = directory.find(grade.student)
        if len(found.students) == 1 and not found.doubtful:
            graded[found.students[0]].append(grade)
        else:
            who = str(grade.student) or "A paper with no student"
            notes.append(f"{who} is left out: no one row of the gradebook fits.")

    entries = []
    for row, student in listed:
        own = graded[student]
        if not own:
            continue
        if _existing(item, row).lower() in _EXCUSED:
            notes.append(f'{student} is left out: the gradebook says "{_existing(item, row)}".')
        elif len(own) > 1:
            notes.append(f"{student} is left out: {len(own)} papers fit this student.")
        elif not own[0].settled:
            notes.append(f"{student} is left out until the review is done.")
        else:
            _refuse_damaged_id(table, row, student, own[0].student)
            entries.append(_Entry(row, student, own[0].points))
    if absent := sum(not own for own in graded.values()):
        notes.append(f"Left out for having no grade here: {absent} of the gradebook's students.")
    return entries, notes


def _refuse_damaged_id(table: Table, row: Row, listed: Student, graded: Student) -> None:
    """An LMS compares ids as text, so one that a spreadsheet changed finds nobody, or another."""
    lost_zeros = listed.id and graded.id != listed.id and graded.id.lstrip("0") == listed.id
    if lost_zeros or is_destroyed_id(listed.id):
        cause = f'A spreadsheet seems to have turned the id of {graded} into "{listed.id}".'
        raise InputError(cause, table.place(row), _EXPORT_AGAIN)


def _existing(item: Item, row: Row) -> str:
    return "" if item.column is None else row[item.column]


def _scaled(
    table: Table, layout: Layout, item: Item, entries: list[_Entry], out_of: float
) -> tuple[list[_Entry], list[str]]:
    """The points as a share of the column's own maximum, which an upload must not change."""
    maximum, notes = item.maximum or out_of, []
    if item.maximum is None:
        highest = max((read_points(_existing(item, row)) or 0 for row in table.rows), default=0)
        if highest > out_of:
            raise InputError(
                f'"{item.header}" holds a grade of {highest:g}, so it is not out of {out_of:g} '
                "as this exam is, and the export does not give its maximum.",
                table.place(),
                f"Set its maximum to {out_of:g}; or, in Moodle, export both Real and Percentage.",
            )
    if maximum != out_of:
        notes.append(
            f"The column is out of {maximum:g}, so the points out of {out_of:g} are scaled."
        )
    scaled = []
    for entry in entries:
        points = round(entry.points * maximum / out_of, 2) if out_of else entry.points
        # Moodle rejects the whole file for one grade outside its range.
        if layout.lms == "Moodle" and not 0 <= points <= maximum:
            points = min(max(points, 0), maximum)
            notes.append(f"{entry.student} gets {points:g}, the nearest grade that Moodle allows.")
        scaled.append(_Entry(entry.row, entry.student, points))
    return scaled, notes


def _replacements(item: Item, entries: list[_Entry]) -> list[str]:
    before = ((entry, read_points(_existing(item, entry.row))) for entry in entries)
    return [
        f"{entry.student} has {points:g} in the gradebook, which {entry.points:g} will replace."
        for entry, points in before
        if points is not None and entry.points < points
    ]


def _import_advice(
    table: Table, layout: Layout, item: Item, entries: list[_Entry], out_of: float
) -> list[str]:
    advice = []
    if layout.lms == "Moodle":
        # One student whom Moodle cannot find rejects the whole file, so the key must have no gap.
        columns = find_fields(table, {}, STUDENT_FIELDS).columns
        for key in (i for field in ("id", "email", "username") for i in columns.get(field, ())):
            if len({entry.row[key] for entry in entries} - {""}) == len(entries):
                advice.append(f'In the import, identify users by "{table.header[key]}".')
                break
    if item.maximum is None and (layout.lms != "Canvas" or item.column is not None):
        advice.append(f"Make sure that the column's maximum in {layout.lms} is {out_of:g}.")
    return advice


def _content(
    table: Table, layout: Layout, item: Item, entries: list[_Entry], out_of: float
) -> bytes:
    # Canvas and Moodle read a decimal point in every language; the others get their own mark back.
    comma = layout.lms in ("Blackboard", "Brightspace") and any(
        re.fullmatch(r"\d+,\d\d?", _existing(other, row))
        for other in layout.items
        for row in table.rows
    )

    def number(points: float) -> str:
        text = f"{points:.5f}".rstrip("0").removesuffix(".")
        return text.replace(".", ",") if comma else text

    def identity(row: Row) -> list[str]:
        cells = [row.raw_cell(column) for column in layout.identity]
        if layout.lms == "Canvas" and table.keys[:2] == ("lastname", "firstname"):
            return ["Student" if row is table.header_row else ", ".join(cells[:2]), *cells[2:]]
        return cells

    header = [*identity(table.header_row), item.header]
    rows = [[*identity(entry.row), number(entry.points)] for entry in entries]
    if layout.lms == "Canvas" and item.column is None:
        rows.insert(0, ["    Points Possible", *[""] * (len(header) - 2), number(out_of)])
    if layout.lms == "Brightspace":
        header.append("End-of-Line Indicator")
        rows = [[*row, "#"] for row in rows]
    text = io.StringIO()
    if layout.lms == "Blackboard":
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows([header, *rows])
        return text.getvalue().encode("utf-8-sig")
    csv.writer(text).writerows([header, *rows])
    return text.getvalue().encode()
