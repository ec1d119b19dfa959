"""The students of a class, from a roster, a gradebook export or a bare list."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from types import MappingProxyType

from examsmith.errors import InputError
from examsmith.exams.people import Student, is_destroyed_id, words
from examsmith.lms.columns import (
    STUDENT_FIELDS,
    Fields,
    Source,
    check_fields,
    find_fields,
    mapped_columns,
    mapped_headers,
    no_such_column,
)
from examsmith.lms.headers import FIELD_OF_HEADER
from examsmith.lms.rows import Row
from examsmith.lms.tables import Table, quoted, read_table

_STAFF = re.compile(r"teacher|instructor|professor|assistant|grader|observer|designer|^ta$", re.I)
_TEST_LOGIN = re.compile(r"[0-9a-f]{40}|.*_previewuser")  # Canvas's and Blackboard's
_SUMMARY = re.compile(
    r"((grand |sub)?totals?|sum|average|mean|median|count|points possible)\W*(\d.*)?"
    r"|\d+ (students|rows|records)\W*|(exported|generated|printed|source:|notes?:|page \d|# ).*",
    re.IGNORECASE,
)
_SHAPES = {"email": re.compile(r"[^\s@]+@\S+"), "id": re.compile(r"[^\s@\d]*\d[^\s@]*")}
_HOW_TO_MAP = (
    'Add a header row such as "id, name", or say which column is which with '
    f"--column FIELD=HEADER. FIELD is one of {', '.join(STUDENT_FIELDS)}; "
    "HEADER may be a column's number or letter."
)


@dataclass(frozen=True)
class Roster:
    students: tuple[Student, ...]
    notes: tuple[str, ...] = ()
    """What was skipped or assumed, and why."""


def read_roster(path: Path, columns: Mapping[str, str] = MappingProxyType({})) -> Roster:
    """Read a class list. `columns` maps a field to a column's header, number or letter."""
    check_fields(columns, STUDENT_FIELDS)
    table = read_table(path, mapped_headers(columns))
    mapped = mapped_columns(table, columns)
    for field in columns:
        if field not in mapped:
            raise no_such_column(table, field, columns[field])
    fields = find_fields(table, mapped, (*STUDENT_FIELDS, "role"))
    if not table.known_headers:
        table, fields = _without_known_header(table, mapped)
    if not fields.name_a_student:
        raise _no_student_column(table)

    found, skipped = student_rows(table, fields)
    students, remarks = _distinct(table, found)
    if not students:
        raise InputError("The file lists no students.", table.place(), "Put one in each row.")
    return Roster(tuple(students), (*table.notes, *skipped, *remarks))


def student_rows(table: Table, fields: Fields) -> tuple[list[tuple[Row, Student]], list[str]]:
    """The rows that are students, and a note for each of the others."""
    found, notes = [], []
    for row in table.rows:
        student = fields.student(row)
        if why := _not_a_student(table, row, student, fields):
            notes.append(skipped_row(table, row, why))
        else:
            found.append((row, student))
    return found, notes


def skipped_row(table: Table, row: Row, why: str) -> str:
    return f'{table.place(row)}: The row "{row.first[:60]}" was skipped: {why}.'


def is_summary(row: Row, student: Student) -> bool:
    """Whether a row is a total or a footer: it starts like one, and nothing else names anyone."""
    label = row.first
    if not _SUMMARY.fullmatch(label):
        return False
    others = {student.id, student.name, student.email, student.username} - {"", label}
    # "Sum" beside a number is somebody's name and id, but "Total" is not.
    may_have_figures = label != student.name or "total" in label.lower()
    return all(may_have_figures and re.fullmatch(r"[\d.,]+", text) for text in others)


def _not_a_student(table: Table, row: Row, student: Student, fields: Fields) -> str:
    role = fields.text(row, "role")
    if not words(student.with_id().id):
        return "it names no student"
    # Canvas gives every person a number of its own, in whatever language it labels other rows.
    is_canvas = fields.source is Source.CANVAS_GRADEBOOK
    unnumbered = is_canvas and not (student.id or row[table.keys.index("id")])
    if unnumbered or is_summary(row, student):
        return "it is not a student"
    if _TEST_LOGIN.fullmatch(student.username) or (student.name, student.id) == (
        "Test Student",
        "",
    ):
        return "it is the test student"
    if _STAFF.search(role) and "student" not in role.lower():
        return f"its role is {role}"
    return ""


def _distinct(table: Table, found: list[tuple[Row, Student]]) -> tuple[list[Student], list[str]]:
    first: dict[str, tuple[Row, Student]] = {}
    notes = []
    has_ids = any(student.id for _, student in found)
    for row, listed in found:
        student, place = listed.with_id(), table.place(row)
        if is_destroyed_id(student.id):
            cause = f'A spreadsheet turned this id into "{student.id}", and its digits are lost.'
            raise InputError(cause, place, "Export the roster again, and use it without saving it.")
        key = student.id.casefold()
        earlier_row, earlier = first.setdefault(key, (row, student))
        if earlier_row is row:
            if has_ids and not listed.id:
                notes.append(f'{place}: This row has no id, so "{student.id}" stands for one.')
        elif _same_person(earlier, student):
            notes.append(
                f"{place}: {student} is also on line {earlier_row.line}, and counts once."
                + (
                    " If they are two people, give each an id."
                    if student.id == student.name
                    else ""
                )
            )
        else:
            raise InputError(
                f'The id "{student.id}" is on lines {earlier_row.line} and {row.line}, '
                f"for {_details(earlier)} and for {_details(student)}.",
                place,
                "Correct or remove one, or choose another column with --column id=HEADER.",
            )
    return [student for _, student in first.values()], notes


def _same_person(one: Student, other: Student) -> bool:
    """One id may be listed once per section; one bare name in two sections may be two people."""
    return one == (other if other.id == other.name else replace(other, section=one.section))


def _details(student: Student) -> str:
    known = (student.name, student.email, student.username, student.section)
    return ", ".join(filter(None, known)) or "no name"


def _without_known_header(table: Table, mapped: Mapping[str, int]) -> tuple[Table, Fields]:
    """Tell columns apart by what they hold, and decide whether the first row is a student."""
    rows = (*table.above, table.header_row, *table.rows)
    shapes = {}
    for column in range(len(table.header)):
        if cells := [row[column] for row in table.rows or rows if row[column]]:
            fitting = (f for f, shape in _SHAPES.items() if all(map(shape.fullmatch, cells)))
            shapes[column] = next(fitting, "name")
    has_other_headers = any(key in FIELD_OF_HEADER for key in table.keys)
    if not mapped and (has_other_headers or len(set(shapes.values())) < len(shapes)):
        raise _no_student_column(table)
    chosen = mapped or {field: column for column, field in shapes.items()}

    telling = {column: _SHAPES[field] for column, field in shapes.items() if field in _SHAPES}
    start = next(
        (
            index
            for index, row in enumerate(rows)
            if not telling or any(shape.fullmatch(row[i]) for i, shape in telling.items())
        ),
        0,
    )
    read_as = ", ".join(f"column {column + 1} as {field}" for field, column in chosen.items())
    note = (
        f"{table.place(rows[start])}: No header is known, so the students start here, "
        f'at "{rows[start].first}", with {read_as}.'
    )
    fields = Fields(Source.OTHER, {field: [column] for field, column in chosen.items()})
    return replace(table, rows=rows[start:], notes=(*table.notes, note)), fields


def _no_student_column(table: Table) -> InputError:
    cause = f"It is not clear which of {quoted(table.header)} is the student's id or name."
    return InputError(cause, table.place(), _HOW_TO_MAP)
