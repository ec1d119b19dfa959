"""From an exam file to the slots that it has, and to which of them each paper gets, in order."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

from examsmith.errors import InputError
from examsmith.exams.examfile import MAX_PROBLEMS, EntryFile, ExamFile
from examsmith.exams.record import Plan
from examsmith.exams.streams import stream
from examsmith.problems.course import Course
from examsmith.problems.namespace import Namespace
from examsmith.problems.problem import Problem
from examsmith.problems.prose import Hole
from examsmith.problems.prosereader import compile_prose
from examsmith.problems.request import Request
from examsmith.problems.yamlfile import place_of


@dataclass(frozen=True)
class _Pool:
    slots: tuple[str, ...]
    pick: int
    once: bool

    def picked(self, seed: str, paper: str) -> list[str]:
        if self.pick == len(self.slots):
            return list(self.slots)
        chance = stream(seed, "pool", "" if self.once else paper, *sorted(self.slots))
        chosen = chance.sample(sorted(self.slots), self.pick)
        return [slot for slot in self.slots if slot in chosen]


class Blueprint:
    """A slot is named after its problem, not its position, so moving one changes no other."""

    def __init__(self, exam: ExamFile, course: Course, folder: Path) -> None:
        self.exam, self.course, self._folder = exam, course, folder
        self.plans: dict[str, Plan] = {}
        self._named: Counter[str] = Counter()
        self._pools = [[self._pool(entry) for entry in s.problems] for s in exam.all_sections]
        if sum(pool.pick for pools in self._pools for pool in pools) > MAX_PROBLEMS:
            raise InputError(f"A paper may hold {MAX_PROBLEMS} problems.", place_of(exam.title))
        no_names = Namespace({}, course.conventions.macro_table, frozenset())
        for prose in (exam.instructions, *(s.introduction for s in exam.sections)):
            if any(isinstance(piece, Hole) for piece in compile_prose(prose, no_names).pieces):
                cause = "Values are inserted only into problems."
                raise InputError(cause, place_of(prose), "Write the text out.")

    def layout(self, seed: str, paper: str) -> list[list[str]]:
        """The slots of each section of this paper."""
        sections = []
        for section, pools in zip(self.exam.all_sections, self._pools, strict=True):
            slots = [slot for pool in pools for slot in pool.picked(seed, paper)]
            if self.exam.shuffle if section.shuffle is None else section.shuffle:
                slots.sort(key=lambda slot: stream(seed, "order", paper, slot).random())
            sections.append(slots)
        return sections

    def _pool(self, entry: EntryFile) -> _Pool:
        shared = entry.model_fields_set & Request.model_fields.keys()
        options = {key: getattr(entry, key) for key in shared}
        requests = [Request.of(options | {"problem": name}) for name in self._members(entry)]
        problems = [request.load(self.course, self._folder) for request in requests]
        drawers = [
            request.drawer(problem) for request, problem in zip(requests, problems, strict=True)
        ]
        pick = entry.pick or len(problems)
        if not problems or pick > len(problems):
            where = place_of(next(iter(entry.among or entry.topic), self.exam.title))
            cause = f"The pool has {len(problems)} problem(s), so {pick or 1} cannot be picked."
            raise InputError(cause, where, "Widen the pool, or pick fewer.")
        if pick < len(problems) and not entry.points:
            # Whichever a paper gets, it is marked out of the same total.
            most = max(sum(p.points for p in drawer.draw(Random(0)).parts) for drawer in drawers)
            requests = [request.model_copy(update={"points": most or None}) for request in requests]
        return _Pool(tuple(map(self._slot, problems, requests)), pick, entry.once)

    def _members(self, entry: EntryFile) -> list[str]:
        if entry.problem:
            return [entry.problem]
        shelf, members = self.course.shelf, []
        for word in (*entry.among, *entry.topic) or [""]:
            if shelf.names_one(word):
                members.append(word)
                continue
            found = shelf.select([word] if word else [], entry.level, place_of(word))
            keeps_all = self.course.conventions.off_syllabus
            members += [each.id for each in found if keeps_all or not each.off_syllabus]
        return list(dict.fromkeys(members))

    def _slot(self, problem: Problem, request: Request) -> str:
        name = problem.id if request.form == "bare" else f"{problem.id} {request.form}"
        self._named[name] += 1
        if self._named[name] > 1:
            name = f"{name} {self._named[name]}"
        self.plans[name] = Plan(id=problem.id, source=problem.source, request=request)
        return name
