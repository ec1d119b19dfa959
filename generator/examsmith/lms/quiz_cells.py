"""What quiz systems and spreadsheets do to an answer on its way into a cell."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from examsmith.answers.damage import spreadsheet_damage
from examsmith.lms.columns import RESPONSE_HEADER
from examsmith.lms.tables import Table

_QUESTION_HEADER = re.compile(r"(?:question|frage|pregunta|questao|domanda)(\d{1,4})")
_FIRST_FIELD = re.compile(r"([^\W\d_]+) 1:")
_UNESCAPED_COMMA = re.compile(r"(?<!\\),")
_LATEX = re.compile(r"\\[^,]|,\s*\\,")


@dataclass(frozen=True)
class Slot:
    """The columns of one question in Moodle's Responses report."""

    number: int
    response: int
    question: int | None
    """Present where the report was downloaded with the question text."""


def moodle_slots(table: Table) -> list[Slot]:
    def columns(pattern: re.Pattern[str]) -> dict[int, int]:
        found = ((pattern.fullmatch(key), column) for column, key in enumerate(table.keys))
        return {int(match[1]): column for match, column in found if match}

    questions = columns(_QUESTION_HEADER)
    return [
        Slot(number, column, questions.get(number))
        for number, column in columns(RESPONSE_HEADER).items()
    ]


def moodle_fields(cell: str) -> list[str]:
    """The fields of a cloze response; one for any other response, and none for no response.

    Nothing is escaped and the word "part" is translated, so only the count tells fields apart.

    >>> moodle_fields("part 1: a; b; part 2: ; part 3:"), moodle_fields("2/3"), moodle_fields("-")
    (['a; b', '', ''], ['2/3'], [])
    """
    if cell in ("", "-"):
        return []
    first = _FIRST_FIELD.match(cell)
    if not first:
        return [cell]
    fields: list[str] = []
    rest, separator = cell[first.end() :], "; "
    while separator:
        field, separator, rest = rest.partition(f"; {first[1]} {len(fields) + 2}:")
        fields.append(field.strip())
    return fields


def canvas_fields(cell: str, *, several_blanks: bool) -> list[str]:
    r"""The blanks or ticks that a classic quiz joined with commas.

    >>> canvas_fields(r"square,real\, not complex", several_blanks=False)
    ['square', 'real, not complex']
    >>> canvas_fields("0,667", several_blanks=False)
    ['0,667']
    """
    if not several_blanks and ("\\," not in cell or _LATEX.search(cell)):
        return [cell]
    return [field.replace("\\,", ",").strip() for field in _UNESCAPED_COMMA.split(cell)]


def as_one_answer(fields: Sequence[str]) -> str:
    """Several boxes as the list that a student would type into one.

    >>> as_one_answer(["1", "-2"]), as_one_answer(["0,5", "1"]), as_one_answer(["", ""])
    ('(1, -2)', '(0,5; 1)', '')
    """
    if len(fields) == 1 or not any(fields):
        return "".join(fields)
    return f"({('; ' if any(',' in field for field in fields) else ', ').join(fields)})"


def damage(answer: str) -> str:
    """What a spreadsheet seems to have done to an answer, if anything."""
    found = spreadsheet_damage(answer)
    return found.message if found else ""
