"""What the marks say about the exam. Parts go by problem and name: labels differ between papers."""

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from examsmith.answers.verdict import Status
from examsmith.exams.freezing import Bank
from examsmith.exams.grading.marks import Mark, Result

FEWEST_FOR_CORRELATION = 5
_FEWEST_FOR_SUSPICION = 20
_SUSPECT_BELOW = 0.15


@dataclass(frozen=True)
class MistakeCount:
    id: str
    title: str
    count: int
    """Of the answers that it explains."""


@dataclass(frozen=True)
class PartFigures:
    slot: str
    name: str
    problem_title: str
    title: str
    labels: str
    marked: int
    """Students who had the part, and whose mark is not in review."""
    blank: int
    difficulty: float | None
    """The mean share of its points earned, so that lower is harder."""
    discrimination: float | None
    """Its correlation with the share earned on the rest of the paper."""
    mistakes: list[MistakeCount]

    @property
    def is_suspect(self) -> bool:
        """Whether the marks look like those of a wrong key: few earn it, or the weaker do."""
        if self.marked < _FEWEST_FOR_SUSPICION or self.difficulty is None:
            return False
        return self.difficulty < _SUSPECT_BELOW or (self.discrimination or 0) < -_SUSPECT_BELOW


@dataclass
class _Tally:
    labels: set[str] = field(default_factory=set)
    shares: list[float] = field(default_factory=list)
    rests: list[float] = field(default_factory=list)
    blank: int = 0
    mistakes: Counter[str] = field(default_factory=Counter)

    def add(self, mark: Mark, total: float, out_of: float) -> None:
        self.labels.add(mark.part.label)
        if mark.points is not None and mark.out_of:
            self.shares.append(mark.points / mark.out_of)
            self.rests.append((total - mark.points) / (out_of - mark.out_of or 1))
            self.blank += mark.verdict.status is Status.BLANK
            if mark.points < mark.out_of:
                self.mistakes.update(mark.verdict.mistakes)


def part_figures(results: Sequence[Result], bank: Bank) -> list[PartFigures]:
    """Leaves out scripts whose paper is in doubt."""
    tallies: dict[str, dict[str, _Tally]] = {slot: {} for slot in bank.plans}
    for result in (result for result in results if not result.script.doubt):
        total, out_of = result.total, result.out_of - sum(m.out_of for m in result.waiting)
        for mark in result.marks:
            of_slot = tallies[mark.part.slot]
            if mark.part.name not in of_slot:
                of_slot[mark.part.name] = _Tally()
            of_slot[mark.part.name].add(mark, total, out_of)
    return [
        _figures(bank, slot, name, tally)
        for slot, of_slot in tallies.items()
        for name, tally in of_slot.items()
    ]


def _figures(bank: Bank, slot: str, name: str, tally: _Tally) -> PartFigures:
    problem = bank.problem(slot)
    titles = {mistake.id: mistake.title for mistake in problem.mistakes.values()}
    return PartFigures(
        slot,
        name,
        problem.title,
        next(part.step.title for part in problem.parts if part.name == name) or name,
        ", ".join(sorted(tally.labels, key=lambda label: (len(label), label))),
        len(tally.shares),
        tally.blank,
        statistics.fmean(tally.shares) if tally.shares else None,
        _correlation(tally.shares, tally.rests),
        [MistakeCount(id, titles[id], count) for id, count in tally.mistakes.most_common()],
    )


def _correlation(shares: Sequence[float], rests: Sequence[float]) -> float | None:
    varies = all(max(each) - min(each) > 1e-9 for each in (shares, rests) if each)
    if len(shares) < FEWEST_FOR_CORRELATION or not varies:
        return None
    return statistics.correlation(shares, rests)


def percentages(results: Sequence[Result]) -> list[float]:
    return [100 * result.total / result.out_of for result in results if result.out_of]
