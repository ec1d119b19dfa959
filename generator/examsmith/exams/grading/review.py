"""The review workbook: what it asks a grader, and what their entries decide."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from examsmith.errors import InputError, Place
from examsmith.exams.codes import normalise
from examsmith.exams.grading.amendments import part_named
from examsmith.exams.grading.classes import as_decided, attempts
from examsmith.exams.grading.decisions import (
    Decision,
    Decisions,
    PaperDecision,
    fingerprint,
    points_of,
    read_points,
)
from examsmith.exams.grading.marks import Mark, Result, shown
from examsmith.exams.grading.scripts import Layouts, PaperPart, Script
from examsmith.exams.outputs import digest
from examsmith.exams.people import Directory, Student
from examsmith.exams.record import Record
from examsmith.exams.sheets import Sheet, Value

WORKBOOK = "review.xlsx"
STUDENT, PART, POINTS, COMMENT, CHECK = "Student", "Part", "Points", "Comment", "Check"
WHOLE_PAPER = "paper"
AUTOMATIC = "auto"
CONFIRMED = "ok"
_ABOUT = (STUDENT, "Name", "Paper", PART, "Answer", "Read as", "Key", "Why", "Out of")
_HELP = (
    f"Type points under {POINTS} and, if you like, a {COMMENT} for the student. Save, and run "
    "examsmith regrade. A row left empty stays as it is.",
    f"To change any other mark, add a row with its {STUDENT}, {PART} and {POINTS}.",
    f'To return to the automatic mark, type "{AUTOMATIC}" under {POINTS}.',
    f"To grade a student on another paper, type its code under {POINTS} in any of their rows.",
    f"Leave {CHECK} alone: it ties your entry to the answer that you saw.",
)


@dataclass(frozen=True)
class Entry:
    """A row in which a grader typed something."""

    place: Place
    student: str
    part: str
    points: str
    comment: str = ""
    check: str = ""


def review_sheets(record: Record, results: Sequence[Result], decisions: Decisions) -> list[Sheet]:
    """Points is always empty, so that an old copy of the workbook cannot undo a newer decision."""
    waiting: list[list[Value]] = []
    decided: list[list[Value]] = []
    questions = record.export["questions"] if record.export else {}
    codes = {question["placed"]: code for code, question in questions.items()}
    for result in results:
        script = result.script
        who: list[Value] = [result.handle, script.student.name]
        whole: list[Value] = [*who, script.paper, WHOLE_PAPER, None, None, None]
        if script.doubt:
            advice = f'Under {POINTS}, type "{CONFIRMED}" or the code of the paper that was sat.'
            waiting.append([*whole, f"{script.doubt} {advice}", None, None, None, None])
        elif (papers := decisions.papers.get(result.handle)) and papers[-1].paper == script.paper:
            decided.append([*whole, None, None, papers[-1].paper, papers[-1].comment])
        for mark in result.marks:
            if mark.points is not None and not mark.decision:
                continue
            code = codes.get(script.placed[mark.part.number - 1], script.paper)
            about = [*who, code, *_about(record, script, mark)]
            check = _check(result.handle, script, mark.part, mark.out_of)
            comment = mark.decision.comment if mark.decision else None
            if mark.points is None:
                waiting.append([*about, None, comment, check])
            else:
                decided.append([*about, shown(mark.points), comment, None, None, check])
    typing = (STUDENT, PART, POINTS, COMMENT)
    so_far = (*_ABOUT, "Given", "Said", POINTS, COMMENT, CHECK)
    return [
        Sheet("To review", (*_ABOUT, POINTS, COMMENT, CHECK), waiting, typing),
        Sheet("Decided", so_far, decided, typing),
        Sheet("Help", ["How to use this workbook"], [[line] for line in _HELP]),
    ]


def _about(record: Record, script: Script, mark: Mark) -> list[Value]:
    part = mark.part
    key = record.slots[part.slot].variants[script.placed[part.number - 1][1]]["typed"][part.name]
    why = mark.reason or f"Its automatic verdict is {mark.verdict.status}."
    return [part.label, script.text(part.label), mark.verdict.read_as, key, why, shown(mark.out_of)]


def _check(handle: str, script: Script, part: PaperPart, out_of: float) -> str:
    """It starts with a letter, so that no spreadsheet takes it for a number."""
    seen = handle, script.placed[part.number - 1], part.name, script.text(part.label), float(out_of)
    return f"x{digest(repr(seen).encode())[:8]}"


class Review:
    """Enters a grader's rows among the decisions."""

    def __init__(self, record: Record, decisions: Decisions, scripts: Mapping[str, Script]) -> None:
        self.record, self.decisions, self.scripts = record, decisions, scripts
        self.layouts = Layouts(record)
        self.notes: list[str] = []

    def take(self, entries: Iterable[Entry]) -> None:
        """Papers are decided last, since the other rows were filled in for the old ones."""
        papers, seen = [], dict[tuple[str, str], Entry]()
        for entry in entries:
            if not (handle := self._handle(entry)):
                self._pass_over(entry)
                continue
            is_paper = entry.part.lower() == WHOLE_PAPER or self._code(entry) in self.record.papers
            about = WHOLE_PAPER if is_paper else "".join(entry.part.lower().split())
            first = seen.setdefault((handle, about), entry) if entry.points else entry
            if first.points.lower() != entry.points.lower():
                cause = f'"{entry.points}" contradicts "{first.points}" at {first.place}.'
                raise InputError(cause, entry.place, "Keep one of the two.")
            if is_paper:
                papers.append((handle, entry))
            else:
                self._decide_answer(handle, entry)
        for handle, entry in papers:
            self._decide_paper(handle, entry)

    def _decide_answer(self, handle: str, entry: Entry) -> None:
        found = list(self._answers(handle, entry))
        for script, part in found:
            self._enter(handle, script, part, entry)
        if not found:
            self._pass_over(entry)

    def _pass_over(self, entry: Entry) -> None:
        self.notes.append(
            f"{entry.place}: Not entered, because {entry.part} of {entry.student} has changed "
            f"since this row was written. Look at it again, or empty the row's {CHECK}."
        )

    def _enter(self, handle: str, script: Script, part: PaperPart, entry: Entry) -> None:
        own = self.decisions.answers.setdefault(handle, [])
        if entry.points.lower() == AUTOMATIC:
            own[:] = [decision for decision in own if not decision.is_about(part)]
        variant = script.placed[part.number - 1][1]
        blank = Decision(part.slot, part.name, variant, script.text(part.label), None)
        old = next((decision for decision in own if decision.is_on(part, script)), blank)
        new = replace(old, comment=entry.comment or old.comment)
        if entry.points.lower() not in ("", AUTOMATIC):
            out_of = self._out_of(script, part)
            new = replace(new, share=_share(entry, out_of))
            if old.share is not None and old.share != new.share:
                self.notes.append(
                    f"{entry.place}: {entry.points} replaces the {old.share * out_of:g} that a "
                    f"grader gave {handle} for {part.label}."
                )
        own[:] = [decision for decision in own if decision is not old] + [new] * (new != blank)

    def _answers(self, handle: str, entry: Entry) -> Iterator[tuple[Script, PaperPart]]:
        """The answers that a row can mean: one in each attempt, unless its check tells which."""
        for attempt in attempts(self.scripts[handle]):
            script = as_decided(self.record, self.decisions, self.layouts, handle, attempt)
            parts = list(self.layouts.of(script.placed).values())
            if entry.check:
                named = (p for p in parts if p.label == "".join(entry.part.lower().split()))
                checks = {_check(handle, script, p, self._out_of(script, p)): p for p in named}
                if entry.check.lower() in checks:
                    yield script, checks[entry.check.lower()]
                continue
            try:
                yield script, part_named(entry.part, parts)
            except InputError as error:
                raise InputError(error.cause, entry.place, error.fix) from None

    def _out_of(self, script: Script, part: PaperPart) -> float:
        return points_of(part, script.placed[part.number - 1][1], self.decisions.amendments)

    def _decide_paper(self, handle: str, entry: Entry) -> None:
        if not entry.points:
            self.notes.append(f"{entry.place}: A comment alone does not settle the paper.")
            return
        word, own = entry.points.lower(), self.decisions.papers.pop(handle, [])
        if word == AUTOMATIC:
            return
        if word != CONFIRMED and self._code(entry) not in self.record.papers:
            fix = f'Under {POINTS}, type "{CONFIRMED}" or the code of the paper that was sat.'
            raise InputError(f'This exam has no paper "{entry.points}".', entry.place, fix)
        made = {decision.script: decision for decision in own}
        for script in attempts(self.scripts[handle]):
            paper = script.paper if word == CONFIRMED else self._code(entry)
            made[fingerprint(script)] = PaperDecision(fingerprint(script), paper, entry.comment)
        self.decisions.papers[handle] = list(made.values())

    def _code(self, entry: Entry) -> str:
        return normalise(entry.points)

    def _handle(self, entry: Entry) -> str | None:
        """None for one of our own rows whose student is no longer graded."""
        if entry.student in self.scripts:
            return entry.student
        typed = entry.student
        students = self._directory.find(Student(typed, typed)).students
        handles = [h for student in students for h in self._handles[student]]
        if not handles and normalise(typed):
            handles = self._handles.get(normalise(typed), [])
        if entry.check and not handles:
            return None
        if len(handles) != 1:
            cause = f'"{typed}" fits {"several students" if handles else "no graded student"}.'
            fix = f"Under {STUDENT}, type the student's id or paper code, as in grades.csv."
            raise InputError(cause, entry.place, fix)
        return handles[0]

    @cached_property
    def _handles(self) -> dict[Student | str, list[str]]:
        """By student, and by paper code."""
        handles: dict[Student | str, list[str]] = {}
        for handle, script in self.scripts.items():
            handles.setdefault(script.student, []).append(handle)
            handles.setdefault(script.paper, []).append(handle)
        return handles

    @cached_property
    def _directory(self) -> Directory:
        return Directory(script.student for script in self.scripts.values())


def _share(entry: Entry, out_of: float) -> float:
    points = read_points(entry.points)
    if points is None or points > out_of:
        cause = f'"{entry.points}" is not a number of points from 0 to {out_of:g}.'
        fix = f'Correct it, or type "{AUTOMATIC}" or a paper code. Nothing has been changed.'
        raise InputError(cause, entry.place, fix)
    return points / out_of if out_of else 0
