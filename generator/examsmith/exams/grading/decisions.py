"""What people have decided, kept apart from automatic marks so that it survives every regrade."""

import math
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from examsmith.exams.grading.scripts import PaperPart, Script
from examsmith.exams.outputs import digest
from examsmith.exams.record import Record


@dataclass(frozen=True, slots=True)
class Decision:
    """A grader's word on one answer. It holds only for the text and the variant that were seen."""

    slot: str
    part: str
    variant: int
    text: str
    share: Annotated[float, Field(ge=0, le=1)] | None
    """Of the part's points, so that it follows a change in them. None for a comment alone."""
    comment: str = ""

    def is_about(self, part: PaperPart) -> bool:
        return (self.slot, self.part) == (part.slot, part.name)

    def is_on(self, part: PaperPart, script: Script) -> bool:
        seen = script.placed[part.number - 1][1], script.text(part.label)
        return self.is_about(part) and (self.variant, self.text) == seen


@dataclass(frozen=True, slots=True)
class PaperDecision:
    """A grader's word on which paper a script answers."""

    script: str
    """Its `fingerprint`."""
    paper: str
    comment: str = ""


@dataclass(frozen=True, slots=True)
class Amendment:
    """An instructor's change to how a part is marked."""

    slot: str
    part: str
    variant: int | None
    """None for all of them."""
    action: Literal["answer", "mistake", "expression", "points"]
    """The first three accept another answer. A void part has 0 points."""
    value: str
    summary: str

    def covers(self, slot: str, variant: int) -> bool:
        return self.slot == slot and self.variant in (None, variant)


@dataclass
class Decisions:
    """Students go by their handles."""

    answers: dict[str, list[Decision]] = field(default_factory=dict)
    papers: dict[str, list[PaperDecision]] = field(default_factory=dict)
    amendments: list[Amendment] = field(default_factory=list)

    def paper_of(self, handle: str, script: Script) -> PaperDecision | None:
        own = self.papers.get(handle, ())
        return next((one for one in own if one.script == fingerprint(script)), None)

    def fault(self, record: Record) -> str:
        """The first thing here that the exam does not have, if any."""
        for one in self.amendments:
            if one.slot not in record.slots or one.part not in record.slots[one.slot].terms.points:
                return f"the exam has no part {one.slot}#{one.part}"
            if one.action == "points" and read_points(one.value) is None:
                return f'"{one.value}" is not a number of points'
        papers = (one.paper for own in self.papers.values() for one in own if one.paper)
        return next((f"there is no paper {p}" for p in papers if p not in record.papers), "")


def read_points(text: str) -> float | None:
    """A number that is not negative, with either decimal mark."""
    try:
        points = float(unicodedata.normalize("NFKC", text).replace(",", "."))
    except ValueError:
        return None
    return points if math.isfinite(points) and points >= 0 else None


def points_of(part: PaperPart, variant: int, amendments: Iterable[Amendment]) -> float:
    points = part.points
    for one in amendments:
        if one.action == "points" and one.part == part.name and one.covers(part.slot, variant):
            points = float(one.value)
    return points


def fingerprint(script: Script) -> str:
    return digest(repr((script.paper, sorted(script.answers.items()))).encode())
