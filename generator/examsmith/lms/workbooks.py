"""The rows of an xlsx workbook, with each cell as the text that was most likely typed."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time, timedelta
from itertools import islice
from typing import Any

from examsmith.errors import InputError
from examsmith.lms.files import File, check_table_size, open_zip
from examsmith.lms.rows import Row

_LAST_ROW = 2**20
_EXACT_DIGITS = 15  # what a spreadsheet keeps of a number
_REFERENCE = re.compile(r"(?<![\w.])\$?[A-Z]{1,3}\$?\d+(?![\w(])|[!\[]")


def read_workbook(file: File) -> dict[str, list[Row]]:
    """The rows that hold anything, for each visible sheet."""
    try:
        _check_size(file)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            return _sheets(file)
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        fix = "Open it in a spreadsheet and save it again as xlsx."
        raise InputError("The workbook is damaged.", file.place, fix) from error


def _check_size(file: File) -> None:
    """Refuse a huge sheet from a count of its tags, since parsing it would take minutes."""
    archive = open_zip(file)
    for member in archive.infolist():
        if member.filename.startswith("xl/worksheets/"):
            with archive.open(member) as stream:
                xml = stream.read(member.file_size)
            filled_rows = xml.count(b"</v></c></row>") + xml.count(b"</is></c></row>")
            check_table_size(file.name, rows=filled_rows, cells=xml.count(b"<c "))


def _sheets(file: File) -> dict[str, list[Row]]:
    texts: dict[tuple[str, int], list[str]] = {}
    calculated: dict[tuple[str, int], list[int]] = {}
    for key, cells in _cells(file, results=False):
        row = [_text(cell) for cell in cells]
        if "".join(row).strip():
            texts[key] = row
            check_table_size(file.name, rows=len(texts))
        if columns := [i for i, cell in enumerate(cells) if _refers_to_cells(cell, row[i])]:
            calculated[key] = columns
    if calculated:
        for key, cells in _cells(file, results=True):
            for column in calculated.get(key, ()):
                # A formula that was never calculated stays as it is, not to pass for a blank.
                if cells[column].value is not None or cells[column].data_type == "str":
                    texts[key][column] = _text(cells[column])

    sheets: dict[str, list[Row]] = {}
    for (title, line), row in texts.items():
        if "".join(row).strip():
            sheets.setdefault(title, []).append(Row(line, row))
    return sheets


def _cells(file: File, *, results: bool) -> Iterator[tuple[tuple[str, int], tuple[Any, ...]]]:
    from openpyxl import load_workbook

    stream = io.BytesIO(file.content)
    count = 0
    with closing(load_workbook(stream, read_only=True, data_only=results)) as workbook:
        sheets: list[Any] = workbook.worksheets
        for sheet in sheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # some programs state them wrongly
            for line, cells in enumerate(islice(sheet.iter_rows(), _LAST_ROW), start=1):
                count += len(cells)
                check_table_size(file.name, cells=count)
                yield (sheet.title, line), cells


def _refers_to_cells(cell: Any, text: str) -> bool:
    """Whether a formula was meant as one. A typed -ln2 becomes "=-LN2", which was not."""
    is_formula = cell.data_type == "f"
    return is_formula and not text.startswith(("=-", "=+")) and bool(_REFERENCE.search(text))


def _text(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case str(text):
            return text.replace("_x000D_", "")
        case bool(truth):
            return str(truth).upper()
        case int(number) | float(number):
            return _number_text(number, cell.number_format or "")
        case datetime() as moment if moment.time() == time():
            return moment.date().isoformat()
        case timedelta() as span:
            minutes, seconds = divmod(round(span.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        case other:
            return str(getattr(other, "text", other))  # an array formula has `text`


def _number_text(number: float, number_format: str) -> str:
    """A number in full, whatever the cell rounds it to.

    >>> _number_text(0.857, "0%"), _number_text(781, "0000000"), _number_text(0.1 + 0.2, "0.00")
    ('85.7%', '0000781', '0.3')
    """
    if number_format.endswith("%"):
        return f"{number * 100:.{_EXACT_DIGITS}g}%"
    text = f"{number:.{_EXACT_DIGITS}g}"
    return (
        text.zfill(len(number_format)) if set(number_format) == {"0"} and text.isdigit() else text
    )
