"""Students and what they handed in, as any class file gives them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from examsmith.errors import Place


@dataclass(frozen=True)
class Student:
    id: str
    """The school's id, with its leading zeros; else the username or email; else the name."""
    name: str = ""
    email: str = ""
    username: str = ""
    section: str = ""


@dataclass(frozen=True)
class Submission:
    """One row of a responses file, or one saved answers file. Unknown identity fields are empty."""

    place: Place
    student: Student
    answers: Mapping[str, str]
    """Part label, such as "1a", to the text as typed."""
    paper: str = ""
    submitted: datetime | None = None
    attempt: int | None = None
    finished: bool = True
    damaged: Mapping[str, str] = field(default_factory=dict)
    """Part label to what a spreadsheet seems to have done to that answer."""
