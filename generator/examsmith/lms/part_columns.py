"""Which column of a responses table holds which part of the exam."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from examsmith.errors import InputError
from examsmith.lms.columns import Source, source_of
from examsmith.lms.headers import FIELD_OF_HEADER, header_key
from examsmith.lms.quiz_cells import moodle_slots
from examsmith.lms.tables import Table

_NUMBERED = re.compile(
    r"(?P<word>(?:q|question|problem|prob|p|exercise|ex|task|part|answer|response|aufgabe)"
    r"[\s._:]*|#\s*)?(?P<number>\d{1,3})(?!\d)(?P<rest>.*)",
    re.IGNORECASE | re.DOTALL,
)
# After the number, a lone capital before more words is taken for the start of a sentence.
_LETTER = re.compile(
    r"[\s.,:_-]*(?:(?:[Pp]art|PART)\s*|[(\[]\s*)(?P<marked>[A-Za-z]{1,2})\b"
    r"|[._-]?(?P<joined>[A-Za-z]{1,2})(?![^\W_])"
    r"|[\s.,:_-]+(?P<apart>[a-z]\b|[A-Z](?=$|[.:)]))"
    r"|\.(?P<index>\d\d?)\b"
)
_ENDS_A_NUMBER = re.compile(r"\s*($|[.:)(]\s*(\D|$)|[-–]\s)")
_CANVAS_QUESTION = re.compile(r"\d+: (.*)", re.DOTALL)
CANVAS_BLANK = re.compile(r"\[[A-Za-z_]\w*\]")
_ABOUT_AN_ANSWER = re.compile(
    r"(points|feedback) - .*|.* \[(score|feedback)\]|right answer \d+|grade/.*|q\. \d+ /.*"
    r"|(question [\d.]+|q?\d+\W{0,3}[a-z]?\W{0,3})[ _]"
    r"(score|weight|points|marks?|comments?|feedback|correct\??|submitted at)",
    re.IGNORECASE | re.DOTALL,
)
_BOOKKEEPING = frozenset(
    """score total totalscore totalpoints points pointspossible maxpoints overallscore grade outof
    started startedon starttime duration timetaken elapsedtime lastmodifiedtime quizfeedback
    sectionid sectionids sectionsisid sectionsisids ncorrect nincorrect numberofcorrect
    numberofincorrect noresponse itemid itemtype earnedpoints submissionid lateness viewcount
    submissioncount institution department""".split()  # noqa: SIM905
).union(FIELD_OF_HEADER)


@dataclass(frozen=True)
class PartColumn:
    label: str
    """Such as "1a", or "3" for the only part of problem 3."""
    name: str
    """The step's name."""
    title: str
    """The problem's title."""


@dataclass(frozen=True)
class AnswerColumn:
    column: int
    labels: tuple[str, ...]
    """One part; or all of a problem's, where the cell is a Moodle question with a field each."""


class PartFinder:
    """Finds the parts that a header names."""

    def __init__(self, parts: Sequence[PartColumn]) -> None:
        self.labels = tuple(part.label for part in parts)
        self._problems: dict[str, list[str]] = {}
        for label in self.labels:
            self._problems.setdefault(label.rstrip(ascii_lowercase), []).append(label)
        names = [(key, part.label) for part in parts for key in self._names(part)]
        uses = Counter(key for key, _ in names)
        self._named = {key: label for key, label in names if key and uses[key] == 1}

    def _names(self, part: PartColumn) -> set[str]:
        number = part.label.rstrip(ascii_lowercase)
        texts = [part.name, f"{number} {part.name}", f"{part.title} {part.name}"]
        texts.append(f"{part.title} {part.label.removeprefix(number)}")
        return {header_key(text) for text in texts}

    def of_problem(self, number: int) -> tuple[str, ...]:
        return tuple(self._problems.get(str(number), ()))

    def by_name(self, header: str) -> str | None:
        return self._named.get(header_key(header))

    def by_label(self, header: str) -> str | None:
        """The part that a header such as "Problem 1 (a) Find the mean" starts with."""
        numbered = _NUMBERED.fullmatch(header)
        if not numbered:
            return None
        number, rest = int(numbered["number"]), numbered["rest"]
        rest = "" if rest == ".0" else rest  # a header that was saved as a number
        labels = self.of_problem(number)
        if found := _LETTER.match(rest):
            if found["index"]:
                index = int(found["index"])
                return labels[index - 1] if 1 <= index <= len(labels) else None
            letter = (found["marked"] or found["joined"] or found["apart"]).lower()
            label = labels[0] if len(labels) == 1 and letter == "a" else f"{number}{letter}"
            return label if label in labels else None
        is_label = numbered["word"] or _ENDS_A_NUMBER.match(rest)
        return labels[0] if is_label and len(labels) == 1 else None


def find_answer_columns(
    table: Table, finder: PartFinder, mapped: Mapping[str, int], taken: Collection[int]
) -> tuple[list[AnswerColumn], list[int]]:
    """The columns of answers, and those that hold something but were not recognised."""
    source = source_of(table)
    chosen = {label: column for label, column in mapped.items() if label in finder.labels}
    headers = {
        column: header
        for column, header in _question_headers(table, source).items()
        if column not in taken and column not in chosen.values()
    }
    slots = {slot.response: finder.of_problem(slot.number) for slot in moodle_slots(table)}
    labelled = {
        column: slots.get(column) or (label,)
        for column, header in headers.items()
        if (label := finder.by_label(header) or "") or slots.get(column)
    }
    # "score" and "total" may be steps, but in an export or beside "1a" they are bookkeeping.
    is_plain = source is Source.OTHER and not labelled
    found = [AnswerColumn(column, (label,)) for label, column in chosen.items()]
    unknown = []
    for column, header in headers.items():
        is_bookkeeping = table.keys[column] in _BOOKKEEPING
        name = finder.by_name(header) if is_plain or not is_bookkeeping else None
        labels = labelled.get(column) or ((name,) if name else ())
        if labels and chosen.keys().isdisjoint(labels):
            found.append(AnswerColumn(column, labels))
        elif not is_bookkeeping and any(row[column] for row in table.rows):
            unknown.append(column)
    if source not in (Source.CANVAS_QUIZ, Source.CANVAS_NEW_QUIZ):  # a column for each variant
        _refuse_two_columns_for_a_part(table, found)
    return found, unknown


def _question_headers(table: Table, source: Source) -> dict[int, str]:
    """The columns that may hold answers, each with its header as the instructor wrote it."""
    headers = dict(enumerate(table.header))
    if source is Source.CANVAS_QUIZ:
        questions = {column: _CANVAS_QUESTION.fullmatch(text) for column, text in headers.items()}
        return {
            column: CANVAS_BLANK.sub("", found[1]).strip()
            for column, found in questions.items()
            if found
        }
    if source is Source.GRADESCOPE:  # its other columns hold points
        return {column: text for column, text in headers.items() if text.endswith("Response")}
    question_texts = {slot.question for slot in moodle_slots(table)}
    return {
        column: text
        for column, text in headers.items()
        if column not in question_texts and not _ABOUT_AN_ANSWER.fullmatch(text)
    }


def _refuse_two_columns_for_a_part(table: Table, found: Sequence[AnswerColumn]) -> None:
    first: dict[str, int] = {}
    for answer in found:
        for label in answer.labels:
            column = first.setdefault(label, answer.column)
            if column != answer.column:
                raise InputError(
                    f"Both {table.describe(column)} and {table.describe(answer.column)} "
                    f"look like part {label}.",
                    table.place(),
                    f"Choose one by its header or number, as in --column {label}={column + 1}.",
                )
