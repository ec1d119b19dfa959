"""Which system wrote a table, and which of its columns holds which field."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from examsmith.errors import InputError, did_you_mean
from examsmith.exams.people import Student
from examsmith.lms.headers import FIELD_OF_HEADER, NAMING_FIELDS, header_key
from examsmith.lms.rows import Row
from examsmith.lms.tables import Table, quoted

STUDENT_FIELDS = (*NAMING_FIELDS, "section")
_PREFERENCE = {key: rank for rank, key in enumerate(FIELD_OF_HEADER)}
_NO_VALUE = {"", "-", "n/a", "#n/a", "null", "anonymous"}
_WHOLE_NUMBER_WITH_DECIMALS = re.compile(r"(\d+)[.,]00?")


class Source(Enum):
    """The systems whose tables need more than their headers to be read rightly."""

    CANVAS_GRADEBOOK = auto()
    CANVAS_QUIZ = auto()
    CANVAS_NEW_QUIZ = auto()
    MOODLE_QUIZ = auto()
    BRIGHTSPACE = auto()
    GRADESCOPE = auto()
    MICROSOFT_FORMS = auto()
    OTHER = auto()


_SIGNATURES = (
    (Source.CANVAS_GRADEBOOK, {"id", "sisloginid", "section"}),
    (Source.CANVAS_QUIZ, {"id", "sectionid", "submitted"}),
    (Source.CANVAS_NEW_QUIZ, {"itemid", "earnedpoints"}),
    (Source.BRIGHTSPACE, {"endoflineindicator"}),
    (Source.BRIGHTSPACE, {"orgdefinedid"}),
    (Source.GRADESCOPE, {"maxpoints", "submissionid"}),
    (Source.MICROSOFT_FORMS, {"starttime", "completiontime"}),
)
# In these, "ID" is the system's own number or a row counter, not the school's id.
_OWN_IDS = {
    Source.CANVAS_GRADEBOOK,
    Source.CANVAS_QUIZ,
    Source.CANVAS_NEW_QUIZ,
    Source.MICROSOFT_FORMS,
}
RESPONSE_HEADER = re.compile(r"(?:response|antwort|reponse|respuesta|resposta|risposta)(\d{1,4})")
"""The key of a Moodle response's header."""


def source_of(table: Table) -> Source:
    for source, signature in _SIGNATURES:
        if signature.issubset(table.keys):
            return source
    is_moodle = any(RESPONSE_HEADER.fullmatch(key) for key in table.keys)
    return Source.MOODLE_QUIZ if is_moodle else Source.OTHER


@dataclass(frozen=True)
class Fields:
    """The columns of each field, the preferred one first."""

    source: Source
    columns: Mapping[str, list[int]]

    @property
    def name_a_student(self) -> bool:
        return any(field in self.columns for field in NAMING_FIELDS)

    def text(self, row: Row, field: str) -> str:
        cells = (row[column] for column in self.columns.get(field, ()))
        return next((" ".join(cell.split()) for cell in cells if cell.lower() not in _NO_VALUE), "")

    def student(self, row: Row) -> Student:
        """Who a row is about. What it does not say is empty, the id too."""
        id_, email, username = (self.text(row, field) for field in ("id", "email", "username"))
        if self.source is Source.BRIGHTSPACE:
            id_, username = id_.removeprefix("#"), username.removeprefix("#")
        if whole := _WHOLE_NUMBER_WITH_DECIMALS.fullmatch(id_):
            id_ = whole[1]
        if "@" in username and not email:
            email, username = username, ""
        id_ = id_.removeprefix("'")  # typed to keep the leading zeros
        return Student(id_, self._name(row), email, username, self.text(row, "section"))

    def _name(self, row: Row) -> str:
        name, first, last = (self.text(row, field) for field in ("name", "first", "last"))
        if name and self.source is Source.CANVAS_GRADEBOOK:
            last, _, first = name.rpartition(", ")
        elif name and not (first and last):
            if f" {first or last} " in f" {name.replace(',', ' ')} ":
                return name
            # Beside "Surname" or "Vorname", "Name" is the other half.
            first, last = (first, name) if first else (name, last)
        return f"{first} {last}".strip()


def find_fields(table: Table, mapped: Mapping[str, int], wanted: Collection[str]) -> Fields:
    """The `wanted` fields of a table: those `mapped` by the user, and the rest by their headers."""
    source = source_of(table)
    given = {field: [column] for field, column in mapped.items() if field in wanted}
    replaced = {*given, *(("first", "last") if "name" in given else ())}
    found: dict[str, list[int]] = {}
    for column, key in sorted(enumerate(table.keys), key=lambda item: _PREFERENCE.get(item[1], 0)):
        field = FIELD_OF_HEADER.get(key, "")
        is_free = field not in replaced and column not in mapped.values()
        if field in wanted and is_free and not (key == "id" and source in _OWN_IDS):
            found.setdefault(field, []).append(column)
    for field in (*NAMING_FIELDS, "paper"):
        _refuse_twins(table, field, found.get(field, []))
    # A second kind of id would mix two numberings, so it fills no gaps in the first.
    ids = [column for column in found.get("id", ()) if any(row[column] for row in table.rows)]
    return Fields(source, found | ({"id": ids[:1]} if ids else {}) | given)


def check_fields(fields: Iterable[str], known: Collection[str]) -> None:
    for field in fields:
        if field not in known:
            fix = did_you_mean(field, known, f"The fields are {', '.join(known)}.")
            raise InputError(f'"{field}" in --column is not a field.', fix=fix)


def mapped_columns(table: Table, columns: Mapping[str, str]) -> dict[str, int]:
    """Those of the user's `--column FIELD=HEADER` choices that this table has."""
    found = {field: _column(table, header.strip()) for field, header in columns.items()}
    return {field: column for field, column in found.items() if column is not None}


def mapped_headers(columns: Mapping[str, str]) -> list[str]:
    """The choices that help to find the header row: a number or letter could be any cell's text."""
    return [header for header in columns.values() if len(header) > 2 and not header.isdecimal()]


def no_such_column(table: Table, field: str, header: str) -> InputError:
    fix = did_you_mean(header, table.header, f"The columns are {quoted(table.header)}.")
    return InputError(f'There is no column "{header}" for --column {field}.', table.place(), fix)


def _column(table: Table, header: str) -> int | None:
    """A column by its header, else by its number or letter."""
    for texts, wanted in ((table.header, header), (table.keys, header_key(header))):
        matches = [column for column, text in enumerate(texts) if text and text == wanted]
        if len(matches) > 1:
            cause = f'"{header}" heads columns {matches[0] + 1} and {matches[1] + 1}.'
            raise InputError(cause, table.place(), "Give --column the number of the right one.")
        if matches:
            return matches[0]
    number = 0
    if re.fullmatch(r"[0-9]{1,5}", header):
        number = int(header)
    elif re.fullmatch(r"[A-Z]{1,3}|[a-z]", header):
        for letter in header.upper():
            number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1 if 1 <= number <= len(table.header) else None


def _refuse_twins(table: Table, field: str, columns: list[int]) -> None:
    if len(columns) < 2 or table.keys[columns[0]] != table.keys[columns[1]]:
        return
    one, other = columns[:2]
    if any(row[one] and row[other] and row[one] != row[other] for row in table.rows):
        raise InputError(
            f"Both {table.describe(one)} and {table.describe(other)} could be the {field}.",
            table.place(),
            f"Choose one by its number, as in --column {field}={one + 1}.",
        )
