"""Where an attempt stands, worked out from its moves.

A part stays open until it is answered rightly or its answer is shown. So a later part is marked
against right values only: the student's own, with their signs and roundings, or else the key. A
wrong try that was since put right is never carried forward.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from examsmith.answers.reading import Reading
from examsmith.answers.verdict import Status, Verdict
from examsmith.drill import entry
from examsmith.drill.exercise import FORM_NAMES, HINT_NAMES, LAST_HINT, Exercise, Feedback
from examsmith.drill.records import AttemptRecord, Move
from examsmith.problems.marking import mark
from examsmith.problems.parts import scaled
from examsmith.problems.rounding import is_near
from examsmith.problems.text import PartText, Solution

_COST_OF_A_MISS, _COST_OF_A_HINT, _LEAST_IF_RIGHT = 0.3, 0.15, 0.2
_FREE_KINDS = ("direction", "eigenspace", "unmixing")
_REASONS = {
    "new": "New to you",
    "due": "Due for review",
    "habit": "Chosen to catch a mistake that you keep making",
    "early": "Ahead of its review",
    "again": "Fresh numbers",
    "code": "From a code",
    "mock": "Mock exam",
}


@dataclass(frozen=True)
class PartState:
    text: PartText
    points: float
    moves: tuple[Move, ...]
    exercise: Exercise

    @cached_property
    def verdicts(self) -> list[Verdict]:
        return [move.verdict for move in self.moves if move.verdict]

    @property
    def fields(self) -> tuple[str, ...]:
        """What was last entered."""
        return next((move.fields for move in reversed(self.moves) if not move.hint), ())

    @property
    def reading(self) -> Reading | None:
        found = entry.preview(self.text, self.fields)
        return found if isinstance(found, Reading) else None

    @property
    def feedback(self) -> Feedback | None:
        """On the last answer."""
        return self.exercise.feedback(self.text.name, self.verdicts[-1]) if self.verdicts else None

    @cached_property
    def hints_taken(self) -> int:
        return max((move.hint for move in self.moves), default=0)

    @property
    def hints(self) -> list[tuple[str, str]]:
        """The name and prose of each hint taken, short of the answer."""
        count = sum(0 < move.hint < LAST_HINT for move in self.moves)
        hints = self.exercise.hints(self.text.name)[:count] if count else ()
        return list(zip(HINT_NAMES, hints, strict=False))

    @property
    def is_asked(self) -> bool:
        return self.text.task != "read"

    @property
    def is_right(self) -> bool:
        return bool(self.verdicts) and self.verdicts[-1].status is Status.CORRECT

    @property
    def is_shown(self) -> bool:
        return self.hints_taken == LAST_HINT

    @property
    def is_open(self) -> bool:
        return self.is_asked and not (self.is_right or self.is_shown)

    @property
    def is_clean(self) -> bool:
        """Right at the first readable try, without a hint."""
        return self.is_right and not (self.misses or self.hints_taken)

    @property
    def misses(self) -> int:
        """Different wrong answers. One that could not be read is no miss."""
        missed = (v for v in self.verdicts if v.status in (Status.WRONG, Status.PARTIAL))
        return len({verdict.read_as for verdict in missed})

    @property
    def share(self) -> float:
        """How much of it the student did unaided. A second pick among options shows little."""
        if not self.is_right or (self.misses and entry.control(self.text) == "one"):
            return 0
        cost = _COST_OF_A_MISS * self.misses + _COST_OF_A_HINT * self.hints_taken
        return max(1 - cost, _LEAST_IF_RIGHT)

    @property
    def earned(self) -> float:
        """The points that a grader would give the last answer."""
        return self.points * self.verdicts[-1].credit if self.verdicts else 0

    @property
    def solution(self) -> Solution:
        return self.exercise.solution(self.text.name)

    @property
    def remark(self) -> str:
        """Prose for a right answer that differs from the key, as by its sign."""
        name = self.text.name
        reading = self.reading if self.is_right and self.text.rule.kind in _FREE_KINDS else None
        if not reading or is_near(reading.value, self.exercise.variant.keys[name]):
            return ""
        return f"The hints and the solution use {self.exercise.answer(name)}. Yours is as right."


@dataclass(frozen=True)
class Attempt:
    record: AttemptRecord
    exercise: Exercise
    moves: tuple[Move, ...] = ()

    @cached_property
    def parts(self) -> dict[str, PartState]:
        worth = {p.name: p.points for p in scaled(self.exercise.variant.parts, self.record.points)}
        return {
            name: PartState(
                text, worth[name], tuple(m for m in self.moves if m.part == name), self.exercise
            )
            for name, text in self.exercise.parts.items()
        }

    @property
    def asked(self) -> list[PartState]:
        return [part for part in self.parts.values() if part.is_asked]

    @property
    def current(self) -> PartState | None:
        """The part to answer now."""
        return None if self.is_over else next((p for p in self.asked if p.is_open), None)

    @property
    def is_over(self) -> bool:
        return self.record.ended is not None

    @property
    def is_solved(self) -> bool:
        return not any(part.is_open for part in self.asked)

    @property
    def form_name(self) -> str:
        return FORM_NAMES[self.record.ticket.form]

    @property
    def reason(self) -> str:
        return _REASONS[self.record.reason]

    @property
    def score(self) -> float | None:
        """From 0 to 1, over the parts that have been finished, missed or hinted at."""
        tried = [p for p in self.asked if p.is_right or p.misses or p.hints_taken]
        if not tried:
            return None
        return sum(p.share * p.text.points for p in tried) / sum(p.text.points for p in tried)

    @property
    def summary(self) -> str:
        clean, count = sum(part.is_clean for part in self.asked), len(self.asked)
        if clean == count:
            return "Right first time." if count == 1 else f"All {count} parts right first time."
        right = sum(part.is_right for part in self.asked)
        if count == 1:
            return "You got there." if right else "One to come back to."
        return f"You solved {right} of {count} parts" + f", {clean} first time" * bool(clean) + "."

    def judge(self, part: PartState, fields: Sequence[str]) -> Verdict:
        keys = self.exercise.variant.typed_keys
        settled = {
            name: earlier.fields if earlier.is_right else (keys[name],)
            for name, earlier in self.parts.items()
            if earlier.is_right or earlier.is_shown
        }
        return self.mark(settled | {part.text.name: fields})[part.text.name]

    def mark(
        self, fields: Mapping[str, Sequence[str]], follow_through: float = 1
    ) -> dict[str, Verdict]:
        """The grader's verdict on what was entered for each part."""
        answers = {name: entry.typed(self.parts[name].text, each) for name, each in fields.items()}
        texts = {name: text for name, text in answers.items() if isinstance(text, str)}
        unread = {name: said for name, said in answers.items() if isinstance(said, Verdict)}
        return mark(self.exercise.variant, texts, follow_through=follow_through) | unread
