"""The rows of a CSV or TSV file, in any usual encoding and with any usual separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from examsmith.errors import InputError, Place
from examsmith.lms.files import File, check_table_size
from examsmith.lms.rows import Row

HeaderScore = Callable[[Row], int]
"""How many of a row's cells are headers that the caller knows."""

SAMPLE_ROWS = 50
_SAMPLE_CHARACTERS = 500_000
_SEPARATORS = "\t;,|"  # in a tie, the one that is rarer inside a cell
# What spreadsheets save. Given every encoding ever used, a few accents are too little to go on.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman"),
    *(f"cp{page}" for page in range(1250, 1259)),
    *("cp874", "cp932", "cp949", "gb18030", "big5hkscs"),
)
_BLANK = " \u00a0\r\n\x1a" + _SEPARATORS
_DECLARED_SEPARATOR = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_NOT_A_LIST_OF_NAMES = re.compile(r"[\d@\t;|]|,\S")


def read_delimited(file: File, score: HeaderScore) -> tuple[list[Row], list[str]]:
    """The rows that hold anything, and notes on how they were read."""
    import chardet

    encoding = chardet.detect(
        file.content, max_bytes=len(file.content) or 1, include_encodings=_ENCODINGS
    )["encoding"]
    if encoding is None:
        raise InputError("This is not a table.", file.place, "Give a CSV, TSV or xlsx file.")
    text = file.content.decode(encoding, errors="replace")
    notes = []
    if not text.isascii() and not encoding.lower().startswith("utf"):
        notes.append(
            f"{file.name}: The file does not say its encoding, and was read as {encoding}. "
            'If letters look wrong, save it as "CSV UTF-8" or xlsx.'
        )

    if declared := _DECLARED_SEPARATOR.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _separator(text[:_SAMPLE_CHARACTERS], score)
    lines = max(text.count("\n"), text.count("\r"))
    check_table_size(file.name, cells=text.count(separator) + lines)
    rows = []
    for row in _rows(text, separator, file.name, strict=True):
        rows.append(row)
        check_table_size(file.name, rows=len(rows), columns=len(row.raw))
    return rows, notes


def usual_width(rows: Sequence[Row]) -> int:
    return Counter(len(row.raw) for row in rows).most_common(1)[0][0] if rows else 0


def _rows(text: str, separator: str, name: str, *, strict: bool) -> Iterator[Row]:
    # A StringIO would take four bytes for every character.
    stream = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline="")
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            if "".join(cells).strip(_BLANK):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(
            'A cell that starts with a quotation mark (") does not end with one, '
            f"or is longer than {csv.field_size_limit():,} characters.",
            Place(name, line),
            "Close or remove the quotation mark.",
        ) from None


def _separator(sample: str, score: HeaderScore) -> str:
    """The separator that reveals the most known headers, then the most regular rows.

    `csv.Sniffer` is misled by title rows, and by the commas in vectors and names.
    """

    def fit(separator: str) -> tuple[int, bool, int]:
        rows: list[Row] = []
        with suppress(InputError):
            rows.extend(islice(_rows(sample, separator, "", strict=False), SAMPLE_ROWS))
        if not rows:
            return 0, False, 0
        header = max(rows, key=score)
        known = score(header)
        width = len(header.raw) if known else usual_width(rows)
        # Under a lone "Name", or in a bare list, the comma of "Smith, Zoë" separates nothing.
        splits = width > 1 and bool(known or _NOT_A_LIST_OF_NAMES.search(sample))
        regular = sum(len(row.raw) == width for row in rows)
        return known, splits, regular if splits or width == 1 else 0

    return max(_SEPARATORS, key=fit)
