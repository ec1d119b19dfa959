"""A student sitting a mock exam: answers are saved as they come, and marked only at the end."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from examsmith.drill import seeds
from examsmith.drill.attempt import Attempt
from examsmith.drill.catalogue import Selection
from examsmith.drill.practice import GoneError, Practice, bounded
from examsmith.drill.records import Move, SittingRecord
from examsmith.problems.parts import scaled

if TYPE_CHECKING:
    from examsmith.drill.mock import Mock

MINUTES_PER_POINT = 2
"""For an exam file that states no duration."""
_GRACE_SECONDS = 5
"""For the answers that a browser sends as its clock runs out."""


@dataclass(frozen=True)
class Sitting:
    record: SittingRecord
    attempts: dict[int, Attempt]
    """By their numbers on the paper. A problem that has since been withdrawn is missing."""
    seconds_left: float

    @property
    def is_over(self) -> bool:
        return self.record.ended is not None

    @property
    def headings(self) -> dict[int, tuple[str, str]]:
        return {number: (title, text) for number, title, text in self.record.cover.headings}

    @property
    def out_of(self) -> float:
        return sum(part.points for attempt in self.attempts.values() for part in attempt.asked)

    @property
    def notice(self) -> str:
        count = self.record.cover.left_out
        problems = "One problem is" if count == 1 else f"{count} problems are"
        return f"{problems} for the real exam only, and left out here." if count else ""


@dataclass(frozen=True)
class Hall:
    """Where one student's mock exams are sat."""

    practice: Practice

    def sit(self, mock: "Mock") -> Sitting:
        """The sitting of this mock that was left open, even if its time is up; or a new one."""
        practice, progress = self.practice, self.practice.progress
        with progress.database.transaction():
            for record in progress.sittings():
                if record.mock == mock.name and record.ended is None:
                    return self.sitting(record.id)
            cover, questions = mock.paper(practice.chance)
            seen, tickets, points = practice.seen(), [], 0.0
            for question in questions:
                ticket = seeds.fresh(practice.catalogue, question.ticket, seen, practice.chance)
                exercise = practice.catalogue.exercise(ticket)
                seen.add(exercise.digest)
                tickets.append(ticket)
                points += sum(p.points for p in scaled(exercise.variant.parts, question.points))
            minutes, now = mock.minutes or max(MINUTES_PER_POINT * points, 1), progress.now()
            record = progress.add_sitting(SittingRecord(mock.name, cover, now, now + 60 * minutes))
            for ticket, question in zip(tickets, questions, strict=True):
                practice.begin(ticket, Selection(), "mock", record.id, question.points)
            return self._read(record.id)

    def sitting(self, id: int) -> Sitting:
        """It is handed in if its time is up."""
        sitting = self._read(id)
        return self.hand_in(id) if sitting.seconds_left <= 0 else sitting

    def save(self, id: int, answers: Mapping[tuple[int, str], Sequence[str]]) -> Sitting:
        """By problem number and part. A blank replaces nothing, so a stale page loses nothing."""
        with self.practice.progress.database.transaction():
            sitting = self._read(id)
            if not sitting.is_over and sitting.seconds_left > -_GRACE_SECONDS:
                for (number, name), entered in answers.items():
                    attempt, fields = sitting.attempts.get(number), bounded(entered)
                    part = attempt.parts.get(name) if attempt else None
                    is_news = part and part.is_asked and fields != part.fields
                    if attempt and is_news and any(map(str.strip, fields)):
                        self.practice.record(attempt, Move(name, fields))
            return self.sitting(id)

    def hand_in(self, id: int) -> Sitting:
        progress = self.practice.progress
        with progress.database.transaction():
            sitting = self._read(id)
            if sitting.is_over:
                return sitting
            share = sitting.record.cover.follow_through
            earned = sum(self._mark(attempt, share) for attempt in sitting.attempts.values())
            progress.end_sitting(id, earned, sitting.out_of)
            return self._read(id)

    def _mark(self, attempt: Attempt, follow_through: float) -> float:
        entered = {part.text.name: part.fields for part in attempt.asked}
        for name, verdict in attempt.mark(entered, follow_through).items():
            attempt = self.practice.record(attempt, Move(name, entered[name], verdict))
        earned, out_of = earned_in(attempt)
        # A problem that time did not reach says nothing about what the student knows.
        self.practice.close(attempt, earned / out_of if any(entered.values()) and out_of else None)
        return earned

    def _read(self, id: int) -> Sitting:
        progress = self.practice.progress
        record = next((record for record in progress.sittings() if record.id == id), None)
        if record is None:
            raise GoneError("There is no such mock exam.", fix="Your progress may have been reset.")
        attempts = {}
        for number, stored in enumerate(progress.attempts_in(id), 1):
            with suppress(GoneError):
                attempts[number] = self.practice.restore(stored)
        return Sitting(record, attempts, record.deadline - progress.now())


def earned_in(attempt: Attempt) -> tuple[float, float]:
    """The points earned, and those on offer."""
    return sum(part.earned for part in attempt.asked), sum(part.points for part in attempt.asked)
