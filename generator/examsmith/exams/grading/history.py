"""The marks as they were last given out, so that none changes silently."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from examsmith.exams.grading.marks import Mark, Result

IN_REVIEW = "in review"
NOT_GRADED = "not graded"


@dataclass(frozen=True, slots=True)
class Change:
    run: int
    student: str
    paper: str
    part: str
    """A label, or "total" for a student who has joined or left the grades."""
    before: str
    after: str
    why: str


@dataclass(frozen=True, slots=True)
class Standing:
    student: str
    paper: str
    total: str
    marks: str
    """As "1a=2 of 2;1b=in review", since a large class has a million of them."""

    @classmethod
    def of(cls, result: Result) -> "Standing":
        marks = ";".join([f"{mark.part.label}={_worded(mark)}" for mark in result.marks])
        total = f"{result.total:g} of {result.out_of:g}"
        return cls(str(result.script.student), result.script.paper, total, marks)

    def by_label(self) -> dict[str, str]:
        return {k: v for k, _, v in (one.partition("=") for one in self.marks.split(";") if one)}


@dataclass
class History:
    runs: int = 0
    standings: dict[str, Standing] = field(default_factory=dict)
    """By handle."""
    changes: list[Change] = field(default_factory=list)

    def record(self, results: Sequence[Result]) -> list[Change]:
        """Take these results as the newest. Returns how they differ from the last."""
        before = self.standings
        self.runs += 1
        self.standings = {result.handle: Standing.of(result) for result in results}
        if self.runs == 1:
            return []
        changes = [
            c for result in results for c in self._changes(before.get(result.handle), result)
        ]
        changes += [
            Change(self.runs, old.student, old.paper, "total", old.total, NOT_GRADED, "no answers")
            for handle, old in before.items()
            if handle not in self.standings
        ]
        self.changes += changes
        return changes

    def _changes(self, old: Standing | None, result: Result) -> Iterator[Change]:
        new = self.standings[result.handle]
        who = self.runs, new.student, new.paper
        if old is None:
            yield Change(*who, "total", NOT_GRADED, new.total, "new answers")
        elif old.marks != new.marks:
            was, now = old.by_label(), new.by_label()
            reasons = {m.part.label: _why(m, was.get(m.part.label, "")) for m in result.marks}
            for label in now | was:
                if (ends := (was.get(label, NOT_GRADED), now.get(label, NOT_GRADED))) != ends[::-1]:
                    moved = f"graded as paper {new.paper}" if new.paper != old.paper else ""
                    yield Change(*who, label, *ends, moved or reasons.get(label, ""))


def _worded(mark: Mark) -> str:
    """Not as 1/2, which a spreadsheet would take for a date."""
    return IN_REVIEW if mark.points is None else f"{mark.points:g} of {mark.out_of:g}"


def _why(mark: Mark, before: str) -> str:
    if not mark.out_of:
        return "void"
    if before.partition(" of ")[2] not in ("", f"{mark.out_of:g}"):
        return "new points"
    if mark.is_decided:
        return "decided by a grader"
    if mark.verdict.code == "accepted":
        return "accepted answer"
    return mark.reason or str(mark.verdict.status)
