"""What is remembered about a student."""

from dataclasses import dataclass

from examsmith.answers.verdict import Verdict
from examsmith.drill.catalogue import Selection
from examsmith.drill.tickets import Ticket
from examsmith.problems.text import LedgerEntry

_TIMES_TO_BE_A_HABIT = 2
_TIMES_TO_BREAK_IT = 2


@dataclass(frozen=True)
class Move:
    """An answer or a hint. In a mock exam, an answer has no verdict until the end."""

    part: str
    fields: tuple[str, ...] = ()
    verdict: Verdict | None = None
    hint: int = 0


@dataclass(frozen=True)
class AttemptRecord:
    ticket: Ticket
    digest: str
    selection: Selection
    """What the student was practising, and so what comes after this."""
    reason: str
    """Why it was set: new, due, habit, early, again, code or mock."""
    sitting: int | None = None
    points: float | None = None
    """What a mock exam scales the problem to."""
    id: int = 0
    started: float = 0
    ended: float | None = None
    score: float | None = None


@dataclass(frozen=True)
class Standing:
    """How far a student has come with one problem."""

    form: str
    """The one in which it comes next."""
    strength: float
    """From 0 to 1: how well the last attempt went, and with how little help."""
    due: float
    card: str | None = None
    """The scheduler's memory of it, as JSON."""


@dataclass(frozen=True)
class MadeMistake:
    id: str
    problem: str
    attempt: int
    """The latest in which it was made."""
    times: int
    """How many attempts it was made in."""
    avoided: int
    """How many later attempts would have shown it, and did not."""
    entry: LedgerEntry

    @property
    def is_mended(self) -> bool:
        return self.avoided >= _TIMES_TO_BREAK_IT

    @property
    def is_habit(self) -> bool:
        return self.times >= _TIMES_TO_BE_A_HABIT and not self.is_mended


@dataclass(frozen=True)
class MockCover:
    """What a sitting keeps of its exam file, which may change or go."""

    title: str
    instructions: str
    follow_through: float
    headings: tuple[tuple[int, str, str], ...]
    """Each section's first problem number, title and introduction."""
    left_out: int
    """How many of the exam's problems are for exams only."""


@dataclass(frozen=True)
class SittingRecord:
    mock: str
    cover: MockCover
    started: float
    deadline: float
    id: int = 0
    ended: float | None = None
    earned: float | None = None
    out_of: float | None = None
