"""A class file as a header and rows, whatever saved it. Its content decides, not its name."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from examsmith.errors import InputError, Place
from examsmith.lms.delimited import SAMPLE_ROWS, HeaderScore, read_delimited, usual_width
from examsmith.lms.files import ZIP_START, File, check_table_size, open_zip, read_file
from examsmith.lms.headers import IDENTIFYING_HEADERS, header_key
from examsmith.lms.rows import Row
from examsmith.lms.workbooks import read_workbook

_SAVE_AGAIN = "Open it in a spreadsheet and save it as xlsx or CSV."
_OTHER_FORMATS = (
    (rb"\xd0\xcf\x11\xe0", "an old .xls workbook, or one with a password", _SAVE_AGAIN),
    (rb"%PDF", "a PDF", "Export the table as CSV or xlsx."),
    (rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|table|\?xml)", "a web page or XML", _SAVE_AGAIN),
    (rb"\{\\rtf", "a rich-text document", "Save it as plain text or CSV."),
)
_HEADERS_SHOWN = 25


@dataclass(frozen=True)
class Table:
    name: str
    """The file, with the sheet where it has several."""
    header_row: Row
    """The first full row, where no row holds a known header."""
    rows: tuple[Row, ...]
    known_headers: int
    above: tuple[Row, ...] = ()
    """Title rows."""
    notes: tuple[str, ...] = ()

    @cached_property
    def header(self) -> tuple[str, ...]:
        """One text for each column, empty where a column has no header."""
        width = max(len(row.raw) for row in (self.header_row, *self.rows))
        return tuple(self.header_row[column] for column in range(width))

    @cached_property
    def keys(self) -> tuple[str, ...]:
        return tuple(header_key(text) for text in self.header)

    def place(self, row: Row | None = None) -> Place:
        """Where a row stands; by default, the header."""
        return Place(self.name, (row or self.header_row).line)

    def describe(self, column: int) -> str:
        text = self.header[column]
        return f'"{text}" (column {column + 1})' if text else f"column {column + 1}"


def read_table(path: Path, headers: Collection[str] = ()) -> Table:
    """The table in a file: of several sheets, the first with the most known headers.

    `headers` are those that the caller expects, besides the usual ones of a class file.
    """
    tables = tables_in(read_file(path), headers)
    best = max(tables, key=lambda table: table.known_headers)
    unread = [f"{table.name}: This sheet was not read." for table in tables if table is not best]
    return replace(best, notes=(*best.notes, *unread))


def tables_in(file: File, headers: Collection[str] = ()) -> list[Table]:
    """One table for each sheet that holds anything."""
    known = {*IDENTIFYING_HEADERS, *map(header_key, headers)} - {""}

    def score(row: Row) -> int:
        return len(known.intersection(map(header_key, row.cells)))

    _refuse_other_formats(file)
    if file.content.startswith(ZIP_START):
        sheets = read_workbook(file)
        tables = [
            _table(f"{file.name}[{title}]" if len(sheets) > 1 else file.name, rows, score)
            for title, rows in sheets.items()
        ]
    else:
        rows, notes = read_delimited(file, score)
        tables = []
        if rows:
            table = _table(file.name, rows, score)
            _refuse_shifted_rows(table)
            tables.append(replace(table, notes=(*notes, *table.notes)))
    if not tables:
        raise InputError("The file is empty.", file.place, "Check that it was saved.")
    return tables


def quoted(texts: Iterable[str]) -> str:
    """Headers as a message lists them."""
    shown = [f'"{text}"' for text in dict.fromkeys(texts) if text]
    more = len(shown) - _HEADERS_SHOWN
    return ", ".join(shown[:_HEADERS_SHOWN]) + (f" and {more} more" if more > 0 else "")


def _refuse_other_formats(file: File) -> None:
    for start, what, fix in _OTHER_FORMATS:
        if re.match(start, file.content):
            raise InputError(f"This is {what}, which cannot be read.", file.place, fix)
    if file.content.startswith(ZIP_START):
        members = open_zip(file).namelist()
        if "mimetype" in members:
            cause = "This is an OpenDocument file (.ods), which cannot be read."
            raise InputError(cause, file.place, _SAVE_AGAIN)
        if not any(re.fullmatch(r"xl/workbook\d*\.xml", member) for member in members):
            cause = "This is a zip or a document, not an xlsx workbook."
            raise InputError(cause, file.place, "Give the table itself, as xlsx or CSV.")


def _table(name: str, rows: list[Row], score: HeaderScore) -> Table:
    top = rows[:SAMPLE_ROWS]
    filled = [sum(map(bool, row.cells)) for row in top]
    scores = [score(row) for row in top]
    if any(scores):
        start = max(range(len(top)), key=lambda index: (scores[index], filled[index]))
    else:
        start = next(index for index, count in enumerate(filled) if 2 * count > max(filled))
    # Short rows under a wide one are as much work as full ones.
    check_table_size(name, cells=len(rows) * max(len(row.raw) for row in rows))
    table = Table(name, rows[start], tuple(rows[start + 1 :]), scores[start], tuple(rows[:start]))
    if not table.known_headers:
        return table
    notes = (f"{table.place()}: This is the header; the rows above it were not read.",)
    return replace(table, rows=tuple(_body(table, score)), notes=notes if table.above else ())


def _body(table: Table, score: HeaderScore) -> Iterator[Row]:
    """The rows without the repeats of the header that pasting files together leaves."""
    telling = next(i for i, text in enumerate(table.header) if score(Row(0, [text])))
    for row in table.rows:
        if not score(Row(row.line, [row[telling]])) or score(row) < table.known_headers:
            yield row
        elif any(header_key(row[column]) != key for column, key in enumerate(table.keys)):
            cause = f"This is a second header, unlike that on line {table.header_row.line}."
            raise InputError(cause, table.place(row), "Put each table in a file of its own.")


def _refuse_shifted_rows(table: Table) -> None:
    """An unquoted separator inside a cell moves every later answer to the wrong part."""
    if not table.known_headers:
        return
    width, usual = len(table.header_row.raw), usual_width(table.rows)
    for row in table.rows:
        if len(row.raw) > max(width, usual) or "".join(row.raw[width:]).strip():
            raise InputError(
                f"This row has {len(row.raw)} cells, but the header has {width}.",
                table.place(row),
                'Put double quotes round any cell that holds the separator, as in "(1, 2)", '
                "or give every column a header.",
            )
