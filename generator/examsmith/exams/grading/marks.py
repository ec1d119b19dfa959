"""A student's marks: the automatic verdicts, with what people have decided laid over them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from examsmith.answers.verdict import Status, Verdict
from examsmith.exams.freezing import Bank
from examsmith.exams.grading.amendments import accepted_routes
from examsmith.exams.grading.decisions import Amendment, Decision, points_of
from examsmith.exams.grading.scripts import PaperPart, Script
from examsmith.exams.stock import FrozenVariant
from examsmith.problems.marking import Work, mark_together
from examsmith.problems.variant import Variant

PLACES = 3
"""Of points."""
_HELD = "A grader will look at this answer."


@dataclass(frozen=True)
class Sitting:
    """All that is needed to mark one script."""

    handle: str
    script: Script
    parts: Sequence[PaperPart]
    variants: Iterable[FrozenVariant]
    """One for each placed problem."""
    decisions: Sequence[Decision] = ()
    lookalikes: Mapping[int, str] = field(default_factory=dict)
    """By problem number: what to tell the grader of answers that fit another paper."""


class Mark(NamedTuple):
    part: PaperPart
    verdict: Verdict
    """The automatic one."""
    out_of: float
    points: float | None
    """None while it waits for a grader."""
    decision: Decision | None = None
    reason: str = ""
    """Why it needs a grader, or needed one. Students never see this."""

    @property
    def is_decided(self) -> bool:
        return self.decision is not None and self.decision.share is not None


@dataclass(frozen=True, slots=True)
class Result:
    handle: str
    script: Script
    marks: Sequence[Mark]

    @property
    def total(self) -> float:
        return round(sum(mark.points or 0 for mark in self.marks), PLACES)

    @property
    def out_of(self) -> float:
        return round(sum(mark.out_of for mark in self.marks), PLACES)

    @property
    def waiting(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.points is None]

    @property
    def to_review(self) -> int:
        return len(self.waiting) + bool(self.script.doubt)


class Answered(NamedTuple):
    """One problem of one script."""

    sitting: Sitting
    number: int
    variant: Variant


@dataclass(frozen=True)
class Marker:
    bank: Bank
    follow_through: float
    amendments: Sequence[Amendment] = ()

    def thaw(self, sitting: Sitting) -> list[Variant]:
        pairs = zip(sitting.script.placed, sitting.variants, strict=True)
        return [self.bank.variant(slot, frozen) for (slot, _), frozen in pairs]

    def mark(self, sitting: Sitting, variants: Sequence[Variant]) -> list[Mark]:
        problems = [Answered(sitting, *numbered) for numbered in enumerate(variants, 1)]
        return [mark for marks in self.mark_together(problems) for mark in marks]

    def mark_together(self, problems: Sequence[Answered]) -> list[list[Mark]]:
        """It is quickest for many students' answers to the same problem."""
        works, worths = [], []
        for sitting, number, variant in problems:
            slot, index = sitting.script.placed[number - 1]
            parts = [part for part in sitting.parts if part.number == number]
            amendments = [one for one in self.amendments if one.covers(slot, index)]
            texts = {part.name: sitting.script.text(part.label) for part in parts}
            routes = accepted_routes(amendments, variant, self.bank.course)
            works.append(Work(variant, texts, routes))
            worths.append([(part, points_of(part, index, amendments)) for part in parts])
        judged = zip(problems, worths, mark_together(works, self.follow_through), strict=True)
        return [
            [_mark(problem.sitting, part, verdicts[part.name], out_of) for part, out_of in worth]
            for problem, worth, verdicts in judged
        ]


def _mark(sitting: Sitting, part: PaperPart, verdict: Verdict, out_of: float) -> Mark:
    decision, about = None, []
    if sitting.decisions:
        about = [one for one in sitting.decisions if one.is_about(part)]
        decision = next((one for one in about if one.is_on(part, sitting.script)), None)
    reason = verdict.message if verdict.needs_review else ""
    if held := _why_held(sitting, part, verdict, () if decision else about):
        code, reason = held
        verdict = Verdict(Status.REVIEW, 0, code, _HELD, read_as=verdict.read_as)
    share = None if verdict.needs_review and out_of else verdict.credit
    if decision and decision.share is not None:
        share = decision.share
    points = None if share is None else round(share * out_of, PLACES)
    return Mark(part, verdict, out_of, points, decision, reason)


def _why_held(
    sitting: Sitting, part: PaperPart, verdict: Verdict, lapsed: Sequence[Decision]
) -> tuple[str, str] | None:
    """A code and a reason, where something outside the problem puts its verdict in doubt."""
    script = sitting.script
    for decision in reversed(lapsed):
        attempted = {text.strip() for one in script.other_attempts for text in one.answers.values()}
        if decision.share is not None and decision.text not in attempted:
            is_retyped = decision.text != script.text(part.label)
            then = f'it was "{decision.text}"' if is_retyped else "it was for another paper"
            return "answer-changed", (
                f"The answer has changed since a grader gave it {decision.share:.0%}, when {then}. "
                f"Its automatic verdict is now {verdict.status}."
            )
    if damage := script.damaged.get(part.label):
        return "damaged", damage
    if part.number in sitting.lookalikes and verdict.status not in (Status.CORRECT, Status.BLANK):
        return "fits-another-paper", sitting.lookalikes[part.number]
    return None


def shown(points: float | None) -> float | int | None:
    """Points for a table, where 2 reads better than 2.0."""
    return int(points) if points is not None and points == int(points) else points
