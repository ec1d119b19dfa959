"""What grading takes in: each student's problems and typed answers, wherever they came from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from examsmith.exams.people import Student
from examsmith.exams.record import Placed, Record


@dataclass(frozen=True, slots=True)
class Script:
    """One student's answers to their problems."""

    student: Student
    placed: tuple[Placed, ...]
    """The problems, in the order that numbers them."""
    answers: Mapping[str, str]
    """By label, such as "1a"."""
    paper: str = ""
    """Empty where the problems were not dealt as a paper."""
    place: str = ""
    """Where the answers were read."""
    damaged: Mapping[str, str] = field(default_factory=dict)
    """By label: what a spreadsheet seems to have done to that answer."""
    doubt: str = ""
    """Why a person should check whose work this is, or which paper it answers."""
    other_attempts: tuple["Script", ...] = ()
    """Whichever scores more than this one counts in its place."""

    def text(self, label: str) -> str:
        return self.answers.get(label, "").strip()


@dataclass(frozen=True, slots=True)
class Remark:
    """A row or a student that is not plainly in the grades."""

    kind: str
    """Such as "missing", "repeat", "unknown-student" or "note"."""
    message: str
    student: str = ""
    place: str = ""

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


@dataclass(frozen=True)
class Intake:
    """Everything that a class handed in."""

    scripts: tuple[Script, ...] = ()
    remarks: tuple[Remark, ...] = ()


@dataclass(frozen=True, slots=True)
class PaperPart:
    """An asked part as one paper has it. Its slot and name are the same on every paper."""

    label: str
    number: int
    """The problem's, from 1."""
    slot: str
    name: str
    points: float


class Layouts:
    """The asked parts of any list of problems, worked out once for each order."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._known: dict[tuple[str, ...], dict[str, PaperPart]] = {}

    def of(self, placed: Iterable[Placed]) -> dict[str, PaperPart]:
        """By label."""
        slots = tuple(slot for slot, _ in placed)
        if slots not in self._known:
            parts = (part for n, slot in enumerate(slots, 1) for part in self.at(n, slot))
            self._known[slots] = {part.label: part for part in parts}
        return self._known[slots]

    def at(self, number: int, slot: str) -> list[PaperPart]:
        stored = self._record.slots[slot]
        return [
            PaperPart(f"{number}{letter}", number, slot, name, stored.terms.points[name])
            for letter, name in stored.asked().items()
        ]

    def everywhere(self, scripts: Iterable[Script]) -> list[PaperPart]:
        """Every part of every paper and script, in the order of their labels."""
        record = self._record
        papers = () if record.export else record.papers  # An LMS deals papers of its own.
        orders = (*map(record.placed, papers), *(script.placed for script in scripts))
        for placed in orders:
            self.of(placed)
        found = {part: None for parts in self._known.values() for part in parts.values()}
        return sorted(found, key=lambda part: (part.number, part.label))


def by_handle(scripts: Iterable[Script]) -> dict[str, Script]:
    """Each script under the name that decisions know it by, which later files do not change."""
    handled: dict[str, Script] = {}
    seen: Counter[str] = Counter()
    for script in scripts:
        student = script.student
        is_only_a_name = student.id in ("", student.name)
        handle = f"{student.name} {script.paper}".strip() if is_only_a_name else student.id
        seen[handle] += 1
        handled[f"{handle} ({seen[handle]})" if seen[handle] > 1 else handle] = script
    return handled
