"""An exam file as a mock exam: its problems on numbers of their own, and the time allowed."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from examsmith.drill.catalogue import Catalogue
from examsmith.drill.durations import minutes_in
from examsmith.drill.records import MockCover
from examsmith.drill.tickets import Ticket
from examsmith.errors import InputError, Place
from examsmith.exams.blueprint import Blueprint
from examsmith.exams.examfile import read_exam
from examsmith.exams.record import Plan
from examsmith.problems.yamlfile import place_of

_LAYOUTS_TRIED = 40


@dataclass(frozen=True)
class Question:
    ticket: Ticket
    """Without a seed, and without the exam's givens, which are the real paper's numbers."""
    points: float | None


class Mock:
    def __init__(self, path: Path, catalogue: Catalogue, minutes: float | None = None) -> None:
        self._exam = exam = read_exam(path)
        self.name, self.title = path.stem, str(exam.title)
        self.minutes = minutes or minutes_in(exam.duration)
        if exam.duration and not self.minutes:
            cause = f'"{exam.duration}" cannot be read as a length of time.'
            raise InputError(cause, place_of(exam.duration), "Add --minutes, as in --minutes 90.")
        self._blueprint = Blueprint(exam, catalogue.course, path.parent)
        self._questions = {}
        for slot, plan in self._blueprint.plans.items():
            name = _name(plan, catalogue, path.parent)
            if catalogue.admit(name, plan.id, plan.source):
                ticket = Ticket.asking_for(plan.request, name)
                self._questions[slot] = Question(ticket, plan.request.points)
        if not self._questions:
            cause = "Every problem here is for exams only, so there is nothing to practise."
            raise InputError(cause, Place(str(path)))

    def paper(self, chance: Random) -> tuple[MockCover, list[Question]]:
        """One pick from the pools, with as few problems left out as can be found."""
        exam, seed = self._exam, str(chance.random())
        layouts = (self._blueprint.layout(f"{seed} {n}", "mock") for n in range(_LAYOUTS_TRIED))
        layout = min(layouts, key=self._left_out)
        questions: list[Question] = []
        headings = []
        for section, slots in zip(exam.all_sections, layout, strict=True):
            kept = [self._questions[slot] for slot in slots if slot in self._questions]
            if kept and (section.title or section.introduction):
                headings.append((len(questions) + 1, section.title, section.introduction))
            questions += kept
        cover = MockCover(
            self.title,
            exam.instructions,
            exam.follow_through,
            tuple(headings),
            self._left_out(layout),
        )
        return cover, questions

    def _left_out(self, layout: list[list[str]]) -> int:
        return sum(slot not in self._questions for slots in layout for slot in slots)


def read_mocks(
    paths: Sequence[Path], catalogue: Catalogue, minutes: float | None
) -> dict[str, Mock]:
    mocks: dict[str, Mock] = {}
    for path in dict.fromkeys(paths):
        if path.stem in mocks:
            raise InputError(f'Two mock exams are called "{path.stem}".', fix="Rename one.")
        mocks[path.stem] = Mock(path, catalogue, minutes)
    return mocks


def _name(plan: Plan, catalogue: Catalogue, folder: Path) -> str:
    """Its id if it is in the bank, and otherwise its file as the exam names it."""
    named, shelved = str(plan.request.problem), catalogue.course.shelf.paths.get(plan.id)
    is_file = named.lower().endswith((".yaml", ".yml"))
    return named if is_file and shelved != (folder / named).resolve() else plan.id
