"""What becomes of a submission: it is matched to a student and a paper, or set aside."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import StrEnum

from examsmith.exams.people import Student, Submission, name_key


@dataclass(frozen=True)
class Match:
    submission: Submission
    code: str
    """The paper to grade it against, as its seat spells it."""
    student: Student
    """From the roster, else as typed. Its id is empty only where a row gave nothing but a code."""
    conflict: str = ""
    """Why a person should check whose work this is, or which paper it answers."""

    @property
    def person(self) -> Hashable:
        """A name alone does not make one person of the writers of two papers."""
        student = self.student
        is_only_a_name = student.id == student.name
        return (name_key(student.name), self.code) if is_only_a_name else student.id.casefold()


class Reason(StrEnum):
    REPEAT = "repeat"
    UNFINISHED = "unfinished"
    BLANK = "blank"
    UNKNOWN_STUDENT = "unknown-student"
    UNKNOWN_CODE = "unknown-code"
    MISCOPIED_CODE = "miscopied-code"
    DESTROYED_ID = "destroyed-id"


@dataclass(frozen=True)
class SetAside:
    submission: Submission
    reason: Reason
    message: str

    def __str__(self) -> str:
        return f"{self.submission.place}: {self.message}"


def answered(submission: Submission) -> dict[str, str]:
    return {label: text for label, text in submission.answers.items() if text.strip()}
