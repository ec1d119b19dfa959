"""Students and what they handed in, as any class file gives them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from examsmith.errors import Place

_ROUNDED_NUMBER = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
_ACCENT_OR_APOSTROPHE = re.compile("[\u0300-\u036f'’]")
_WORD = re.compile(r"(?:[^\W_]|[\u0900-\u0eff\u3099\u309a])+")  # with Asian scripts' vowel signs


@dataclass(frozen=True)
class Student:
    id: str
    """The school's id, with its leading zeros; else the username or email; else the name."""
    name: str = ""
    email: str = ""
    username: str = ""
    section: str = ""

    def __str__(self) -> str:
        handle = self.id or self.username or self.email
        if self.name and handle not in ("", self.name):
            return f"{self.name} ({handle})"
        return self.name or handle

    @property
    def has_own_id(self) -> bool:
        """Whether the id is more than another field standing in for one."""
        return self.id not in ("", self.name, self.email, self.username)

    def with_id(self) -> "Student":
        return self if self.id else replace(self, id=self.username or self.email or self.name)


@dataclass(frozen=True)
class Submission:
    """One row of a responses file, or one saved answers file. Unknown identity fields are empty."""

    place: Place
    student: Student
    answers: Mapping[str, str]
    """Part label, such as "1a", to the text as typed."""
    paper: str = ""
    submitted: datetime | None = None
    """In UTC; a time that came with no zone is taken as it stands."""
    attempt: int | None = None
    finished: bool = True
    damaged: Mapping[str, str] = field(default_factory=dict)
    """Part label to what a spreadsheet seems to have done to that answer."""


@dataclass(frozen=True)
class Found:
    """Whom a row's id, email, username and name point to."""

    students: tuple[Student, ...] = ()
    """Several, where they point to different people."""
    remark: str = ""
    """How the student was found, if not plainly."""
    doubtful: bool = False
    """Only the name agrees, and the id or email is another: it may be a namesake."""


class Directory:
    """Finds the students of a class from whatever a row says about them, in constant time."""

    def __init__(self, students: Iterable[Student]) -> None:
        self._index: dict[tuple[str, str], list[Student]] = {}
        for student in dict.fromkeys(students):
            keys = {
                "id": student.id.casefold(),
                "email": student.email.casefold(),
                "username": student.username.casefold(),
                "mailbox": student.email.casefold().partition("@")[0],
                "number": _without_zeros(student.id),
                "name": name_key(student.name),
            }
            for kind, key in keys.items():
                if key:
                    self._index.setdefault((kind, key), []).append(student)

    def find(self, claimed: Student) -> Found:
        id_, email, username = (t.casefold() for t in (claimed.id, claimed.email, claimed.username))
        # People put one kind of handle in the box for another, so each is tried as the others too.
        by_id = self._only(id_, "id", "username", "email", "mailbox")
        by_number = None if by_id else self._only(_without_zeros(id_), "number")
        by_login = self._only(email, "email", "username", "id") or self._only(
            username, "username", "email", "mailbox"
        )
        by_name = self._only(name_key(claimed.name), "name") or self._only(
            claimed.name.casefold() if not id_ else "", "id", "username", "email"
        )
        students = tuple(dict.fromkeys(filter(None, (by_id, by_number, by_login, by_name))))
        if not students and (guess := self._only(email.partition("@")[0], "username")):
            return Found(
                (guess,), f"{claimed.email} was taken for {guess}.", differ(claimed, guess)
            )
        if len(students) != 1 or by_id:
            return Found(students)
        (student,) = students
        if by_number:
            remark = f'The id "{claimed.id}" was taken for {student}, but for leading zeros.'
            return Found(students, remark)
        doubtful = not by_login and differ(claimed, student)
        if doubtful or (claimed.has_own_id and student.has_own_id):
            by = "login" if by_login else "name"
            remark = f'"{claimed.id or claimed.email}" is not on the list; the {by} fits {student}.'
            return Found(students, remark, doubtful)
        return Found(students)

    def _only(self, key: str, *kinds: str) -> Student | None:
        for kind in kinds:
            if students := self._index.get((kind, key)):
                return students[0] if len(students) == 1 else None
        return None


def differ(claimed: Student, listed: Student) -> bool:
    """Whether a row says something about its student that is not true of the listed one."""
    if claimed.has_own_id and listed.has_own_id and not is_destroyed_id(claimed.id):
        return _as_number(claimed.id) != _as_number(listed.id)
    for one, other in ((claimed.email, listed.email), (claimed.username, listed.username)):
        if one and other:
            return one.casefold() != other.casefold()
    names = set(words(claimed.name)), set(words(listed.name))
    return all(names) and names[0].isdisjoint(names[1])


def is_destroyed_id(text: str) -> bool:
    """Whether a spreadsheet rounded an id to something like 1.23457E+11."""
    return bool(_ROUNDED_NUMBER.fullmatch(text))


def words(text: str) -> list[str]:
    """The words of a name or header, without case, accents or punctuation.

    >>> words("O’Brien-Núñez, Zoë")
    ['obrien', 'nunez', 'zoe']
    """
    return _WORD.findall(
        _ACCENT_OR_APOSTROPHE.sub("", unicodedata.normalize("NFKD", text).casefold())
    )


def name_key(name: str) -> str:
    """The same for "Smith, Zoë" and "zoe smith"."""
    return " ".join(sorted(words(name)))


def _without_zeros(id_: str) -> str:
    return id_.lstrip("0") if id_.isdecimal() else ""


def _as_number(id_: str) -> str:
    """An id as a spreadsheet would leave it, which makes 73100 of 00731E2."""
    digits, _, power = id_.casefold().partition("e")
    if digits.isdecimal() and power.isdecimal() and len(power) <= 2:
        return digits.lstrip("0") + "0" * int(power)
    return id_.casefold().lstrip("0")
