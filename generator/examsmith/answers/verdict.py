"""The outcome of marking one answer."""

from dataclasses import dataclass
from enum import StrEnum


class Status(StrEnum):
    CORRECT = "correct"
    FOLLOW_THROUGH = "follow-through"
    PARTIAL = "partial"
    WRONG = "wrong"
    BLANK = "blank"
    UNREADABLE = "unreadable"
    REVIEW = "review"


@dataclass(frozen=True, slots=True)
class Verdict:
    status: Status
    credit: float = 0
    """The share of the part's points, from 0 to 1."""
    code: str = ""
    """A stable name for the reason, such as "not-unit"; the wording of `message` may change."""
    message: str = ""
    """Plain text for the student. It never gives the key away."""
    mistakes: tuple[str, ...] = ()
    """The ids of the named mistakes that explain the answer."""
    read_as: str = ""
    """How the text was understood, in plain text."""

    @property
    def needs_review(self) -> bool:
        return self.status in (Status.UNREADABLE, Status.REVIEW)
