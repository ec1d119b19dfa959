"""Writing tables so that a spreadsheet shows people's text as text, and never runs it."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import starmap
from typing import TYPE_CHECKING, Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

if TYPE_CHECKING:
    from openpyxl import Workbook

Value = str | int | float | None

# Apostrophes already before the sign count too, so that `unguard` undoes `guard` exactly.
_FORMULA = re.compile(r"'*\s*[=+\-@]")
_PLAIN_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?|-", re.ASCII)
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_SHEET_NAME = re.compile(r"[\\/?*:\[\]]")
_LONGEST_SHEET_NAME = 31
_NARROWEST, _WIDEST = 8, 60
_TEXT_FORMAT = "@"
_FIXED_TIME = datetime(2000, 1, 1)


@dataclass(frozen=True)
class Sheet:
    name: str
    header: Sequence[str]
    rows: Sequence[Sequence[Value]]
    typing: Collection[str] = ()
    """Headers of the columns that people type into, where 2/3 must not become a date."""


def guard(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula.

    >>> print(guard("=1+1"), guard("-2/3"), guard("-3"))
    '=1+1 '-2/3 -3
    """
    return f"'{text}" if _FORMULA.match(text) and not _PLAIN_NUMBER.fullmatch(text) else text


def unguard(text: str) -> str:
    """Remove the apostrophe that `guard`, or Moodle, put before a sign.

    >>> print(unguard("'-2"), unguard("'t Hooft"))
    -2 't Hooft
    """
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def csv_bytes(rows: Iterable[Sequence[Value]]) -> bytes:
    """A CSV file for people. Without the byte-order mark, Excel would garble their names."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [guard(value) if isinstance(value, str) else value for value in row] for row in rows
    )
    return _LONE_SURROGATE.sub("\ufffd", text.getvalue()).encode("utf-8-sig")


def workbook_bytes(sheets: Iterable[Sheet]) -> bytes:
    """An xlsx file in which every string is a text cell. Equal sheets give equal bytes."""
    from openpyxl import Workbook
    from openpyxl.writer.excel import ExcelWriter

    workbook = Workbook(write_only=True)
    workbook.properties.creator = "examsmith"
    workbook.properties.created = workbook.properties.modified = _FIXED_TIME
    for sheet in sheets:
        _add_sheet(workbook, sheet)
    # `Workbook.save` would stamp the file with the time.
    stamped = io.BytesIO()
    ExcelWriter(workbook, ZipFile(stamped, "w")).save()
    return _without_times(stamped)


def _add_sheet(workbook: "Workbook", sheet: Sheet) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
    from openpyxl.utils import get_column_letter

    page = workbook.create_sheet(_NOT_IN_SHEET_NAME.sub(" ", sheet.name)[:_LONGEST_SHEET_NAME])
    page.freeze_panes = "A2"
    if "Header" not in workbook.named_styles:
        plain, bold = Font(name="Calibri", size=11), Font(name="Calibri", size=11, bold=True)
        wrapped, grey = Alignment(wrap_text=True), PatternFill("solid", fgColor="E7E6E6")
        for style in (
            NamedStyle("Header", bold, grey, alignment=wrapped, number_format=_TEXT_FORMAT),
            NamedStyle("Typing", plain, alignment=wrapped, number_format=_TEXT_FORMAT),
            NamedStyle("Prose", plain, alignment=wrapped),
        ):
            workbook.add_named_style(style)

    def cell(value: Value, style: str | None) -> Any:
        text = isinstance(value, str)
        made = WriteOnlyCell(page, NOT_IN_XML.sub("\ufffd", str(value)) if text else value)
        if text:
            made.data_type = "s"  # openpyxl takes "=1+1" for a formula and "#N/A" for an error.
        if style:
            made.style = style
        return made

    styles: list[str | None] = []
    for index, title in enumerate(sheet.header):
        values = (row[index] for row in sheet.rows if index < len(row))
        longest = max(len(str(value or "")) for value in (title, *values))
        column = page.column_dimensions[get_column_letter(index + 1)]
        if title in sheet.typing:
            column.number_format = _TEXT_FORMAT  # for the rows that people add below ours
            longest = max(longest, 2 * _NARROWEST)
        column.width = min(max(longest, _NARROWEST), _WIDEST) + 2
        styles.append("Typing" if title in sheet.typing else "Prose" if longest > _WIDEST else None)

    page.append([cell(title, "Header") for title in sheet.header])
    blanks = [cell(None, style) for style in styles]
    for row in sheet.rows:
        filled = starmap(cell, zip(row, styles[: len(row)], strict=True))
        page.append([*filled, *blanks[len(row) :]])


def _without_times(stamped: io.BytesIO) -> bytes:
    result = io.BytesIO()
    with ZipFile(stamped) as source, ZipFile(result, "w") as target:
        for name in source.namelist():
            entry = ZipInfo(name)
            entry.create_system = 0  # otherwise it records the operating system
            target.writestr(entry, source.read(name), ZIP_DEFLATED)
    return result.getvalue()
