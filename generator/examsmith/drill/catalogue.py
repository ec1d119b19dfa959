"""What students may practise. Every variant that they see comes through here."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from examsmith.drill.exercise import Exercise
from examsmith.drill.lineage import parents_of, with_descendants
from examsmith.drill.tickets import Ticket
from examsmith.errors import InputError, did_you_mean
from examsmith.problems.course import Course
from examsmith.problems.crosscheck import crosscheck
from examsmith.problems.draw import Drawer
from examsmith.problems.problem import Mistake, Problem
from examsmith.problems.schema import ProblemFile, stored
from examsmith.problems.shelf import Entry
from examsmith.problems.variant import Variant

_VARIANTS_KEPT = 2048
"""Enough for every attempt that a large class has open. Any other is drawn again."""


@dataclass(frozen=True)
class Selection:
    """What a student has asked to practise. Nothing means anything."""

    topics: tuple[str, ...] = ()
    """Ids, topics or tags."""
    levels: tuple[str, ...] = ()
    form: str = ""
    """Unset, it follows the student's progress."""


class Catalogue:
    def __init__(self, course: Course) -> None:
        self.course = course
        self._guests: dict[str, Problem] = {}
        self.exercise = lru_cache(_VARIANTS_KEPT)(self._exercise)
        self.ladder = lru_cache(None)(self._ladder)
        self._drawer = lru_cache(_VARIANTS_KEPT)(self._make_drawer)

    @cached_property
    def secret(self) -> set[str]:
        """The problems for exams only, and any that would show a piece of one."""
        shelf = self.course.shelf
        marked = (entry.id for entry in shelf.entries if entry.exam_only)
        return with_descendants(marked, shelf, by_borrowing=True)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        shelf, keeps_all = self.course.shelf, self.course.conventions.off_syllabus
        untaught = (entry.id for entry in shelf.entries if entry.off_syllabus and not keeps_all)
        left_out = self.secret | with_descendants(untaught, shelf, by_borrowing=False)
        return {entry.id: entry for entry in shelf.entries if entry.id not in left_out}

    def select(self, selection: Selection) -> list[Entry]:
        """Unlike the shelf, it never suggests a name that students may not know of."""
        entries = self.entries.values()
        for topic in selection.topics:
            if not any(entry.is_about(topic) for entry in entries):
                known = {word for e in entries for word in (e.id, e.topic, *e.tags)}
                topics = ", ".join(sorted({entry.topic for entry in entries}))
                fix = did_you_mean(topic, known, f"The topics are {topics}.")
                raise InputError(f'There is nothing to practise called "{topic}".', fix=fix)
        shelved = self.course.shelf.select(selection.topics, selection.levels)
        if chosen := [entry for entry in shelved if entry.id in self.entries]:
            return chosen
        raise InputError("No problem for practice fits that choice.", fix="Choose more widely.")

    def admit(self, name: str, id: str, source: ProblemFile) -> bool:
        """Whether a mock exam may set this problem. One from a file is then known by that name."""
        parents = parents_of(stored(source), by_borrowing=True)
        if source.exam_only or not self.secret.isdisjoint((name, *parents)):
            return False
        if name not in self.course.shelf.paths:
            guest = self._guests.setdefault(name, self.course.compile(id, source))
            if guest.source != source:
                raise InputError(f'Two mock exams have a file "{name}".', fix="Rename one.")
        return True

    def serves(self, id: str) -> bool:
        return id in self._guests or (id in self.course.shelf.paths and id not in self.secret)

    def problem(self, id: str) -> Problem:
        if self.serves(id):
            problem = self._guests.get(id) or self.course.problem(id)
            if not problem.source.exam_only:  # Its file may have changed since it was listed.
                return problem
        fix = did_you_mean(id, self.entries.keys() - {id}, "It may belong to another course.")
        raise InputError(f'There is no problem "{id}" to practise.', fix=fix)

    def mistakes(self, ticket: Ticket) -> list[Mistake]:
        """Those of the problem in this form."""
        return list(self._drawer(replace(ticket, seed=0)).problem.mistakes.values())

    def variant(self, ticket: Ticket) -> Variant:
        """Unchecked, for choosing among seeds."""
        return self._drawer(replace(ticket, seed=0)).draw_seeded(ticket.seed)

    def ticket(self, id: str, form: str) -> Ticket:
        """On the ladder, find-the-error plants one error, which most problems have room for."""
        return Ticket(id, form, errors="1" if form == "find-the-error" else "")

    def _exercise(self, ticket: Ticket) -> Exercise:
        variant = self.variant(ticket)
        crosscheck(variant)
        return Exercise(variant)

    def _make_drawer(self, ticket: Ticket) -> Drawer:
        return ticket.request.drawer(self.problem(ticket.problem))

    def first_form(self, id: str) -> str:
        """A worked concept question would only give its answer away."""
        return "bare" if self.problem(id).source.level == "concept" else "worked"

    def _ladder(self, id: str) -> tuple[str, ...]:
        """The forms that suit this problem, from the most help to none."""
        problem = self.problem(id)
        if self.first_form(id) == "bare":
            return ("bare",)
        has_halves = problem.errors is None and len(problem.parts) > 1
        middle = ("faded", "find-the-error") if has_halves else ()
        return ("worked", *(form for form in middle if self._can_set(id, form)), "bare")

    def _can_set(self, id: str, form: str) -> bool:
        try:
            self.variant(self.ticket(id, form))
        except InputError:
            return False
        return True
