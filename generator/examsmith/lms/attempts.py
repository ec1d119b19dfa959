"""Who handed in each row of a responses table, when, and whether they had finished."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from dateutil import parser

from examsmith.exams.people import Submission
from examsmith.lms.columns import STUDENT_FIELDS, Fields, Source
from examsmith.lms.headers import header_key
from examsmith.lms.roster import is_summary, skipped_row
from examsmith.lms.rows import Row
from examsmith.lms.tables import Table

ATTEMPT_FIELDS = (*STUDENT_FIELDS, "paper", "submitted", "time", "attempt", "status")

_UNFINISHED = {"inprogress", "overdue", "neversubmitted", "notstarted", "abandoned", "draft"}
_DAY_AND_MONTH = re.compile(r"(\d\d?)[./-] ?(\d\d?)[./-] ?\d\d")
_ZONE_BEFORE_OFFSET = re.compile(r"(GMT|UTC)(?=[+-]\d)")  # dateutil reads GMT+8 as 8 hours behind
_SERIAL_DAY = re.compile(r"\d{5}([.,]\d+)?")
_SERIAL_DAY_ZERO = datetime(1899, 12, 30, tzinfo=UTC)
_LONGEST_TIME = 80


def read_attempts(table: Table, fields: Fields) -> tuple[list[tuple[Row, Submission]], list[str]]:
    """Each row with a submission that has no answers yet, and notes on the other rows."""
    rows, students, notes = [], [], []
    for row in table.rows:
        student = fields.student(row)
        if is_summary(row, student):
            notes.append(skipped_row(table, row, "it is not a student"))
        else:
            rows.append(row)
            students.append(student)
    texts = [f"{fields.text(row, 'submitted')} {fields.text(row, 'time')}".strip() for row in rows]
    times, remarks = read_times(texts)
    attempts = []
    for row, student, submitted in zip(rows, students, times, strict=True):
        number = re.fullmatch(r"(\d{1,6})([.,]0+)?", fields.text(row, "attempt"))
        submission = Submission(
            table.place(row),
            student,
            answers={},
            paper=fields.text(row, "paper"),
            submitted=submitted,
            attempt=int(number[1]) if number else None,
            finished=_is_finished(row, fields),
        )
        attempts.append((row, submission))
    return attempts, [*notes, *(f"{table.name}: {remark}" for remark in remarks)]


def read_times(texts: Sequence[str]) -> tuple[list[datetime | None], list[str]]:
    """The times of one file, which all put the day and month in the same order, and remarks."""
    pairs = [found for text in texts if (found := _DAY_AND_MONTH.match(text))]
    day_first = any(int(pair[1]) > 12 for pair in pairs)
    month_first = any(int(pair[2]) > 12 for pair in pairs)
    times = [read_time(text, day_first=day_first) for text in texts]
    remarks = []
    if day_first and month_first:
        times = [None] * len(texts)
    elif pairs and not (day_first or month_first):
        swapped = [read_time(text, day_first=True) for text in texts]
        # Work is handed in over days rather than months. Dotted dates start with the day.
        day_first = "." in pairs[0][0] or _span(swapped) < _span(times)
        if _order(swapped) != _order(times):
            remarks.append(
                f'Dates such as "{pairs[0].string}" can be read two ways; they were read with the '
                f"{'day' if day_first else 'month'} first. To be sure, write them as 2026-03-02."
            )
        times = swapped if day_first else times
    if unread := [text for text, time in zip(texts, times, strict=True) if text and not time]:
        remarks.append(
            f'Times such as "{unread[0][:_LONGEST_TIME]}" could not be read, so repeated '
            "submissions are ordered by attempt number or row. Write them as 2026-03-02 13:05."
        )
    return times, remarks


def read_time(text: str, *, day_first: bool = False) -> datetime | None:
    """A time in UTC. One with no zone, or only a zone's name, is taken as it stands.

    >>> print(read_time("2026/03/02 1:05:00 PM GMT+8"))
    2026-03-02 05:05:00+00:00
    """
    if _SERIAL_DAY.fullmatch(text):
        return _SERIAL_DAY_ZERO + timedelta(days=float(text.replace(",", ".")))
    if not len("1:05") <= len(text) <= _LONGEST_TIME:
        return None
    try:
        time = parser.parse(
            _ZONE_BEFORE_OFFSET.sub("", text),
            default=datetime(2000, 1, 1, tzinfo=UTC),
            dayfirst=day_first and bool(_DAY_AND_MONTH.match(text)),
            tzinfos=lambda _name, offset: offset or 0,
        )
        return time.astimezone(UTC)
    except (ValueError, ArithmeticError):
        return None


def _is_finished(row: Row, fields: Fields) -> bool:
    # Moodle translates the status, but in every language leaves "-" for the time.
    completed = [row[column] for column in fields.columns.get("submitted", ())]
    if fields.source is Source.MOODLE_QUIZ and completed == ["-"]:
        return False
    return header_key(fields.text(row, "status")) not in _UNFINISHED


def _span(times: Sequence[datetime | None]) -> timedelta:
    known = [time for time in times if time]
    return max(known) - min(known) if known else timedelta()


def _order(times: Sequence[datetime | None]) -> list[int]:
    return [index for _, index in sorted((time, i) for i, time in enumerate(times) if time)]
