"""Reads what graders typed in the review workbook, or in a CSV file saved from it."""

from pathlib import Path

from examsmith.errors import InputError
from examsmith.exams.grading.review import CHECK, COMMENT, PART, POINTS, STUDENT, Entry
from examsmith.lms.files import read_file
from examsmith.lms.headers import header_key
from examsmith.lms.tables import Table, quoted, tables_in

_NEEDED = (STUDENT, PART, POINTS)
_HEADERS = (*_NEEDED, COMMENT, CHECK)


def read_entries(path: Path) -> list[Entry]:
    """The rows that hold points or a comment, from every sheet that has the columns for them."""
    tables = tables_in(read_file(path), _HEADERS)
    # A sheet with some of the columns is one whose header was damaged, and may hold decisions.
    sheets = [t for t in tables if sum(header_key(name) in t.keys for name in _HEADERS) > 1]
    return [entry for table in sheets or tables for entry in _entries(table)]


def _entries(table: Table) -> list[Entry]:
    columns = {}
    for name in _HEADERS:
        found = [index for index, key in enumerate(table.keys) if key == header_key(name)]
        if len(found) > 1 or (not found and name in _NEEDED):
            cause = f'There {"are several columns" if found else "is no column"} "{name}".'
            fix = f"A review needs one each of {quoted(_NEEDED)}. Mend the file, or move it away."
            raise InputError(cause, table.place(), fix)
        columns[name] = found[0] if found else len(table.header)
    entries = (Entry(table.place(row), *(row[i] for i in columns.values())) for row in table.rows)
    return [entry for entry in entries if entry.points or entry.comment]
