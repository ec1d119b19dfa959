"""What a student's progress comes to: mastery by topic, what is due, and their mistake ledger."""

from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

from examsmith.drill import schedule
from examsmith.drill.catalogue import Catalogue
from examsmith.drill.durations import in_words
from examsmith.drill.exercise import FORM_NAMES
from examsmith.drill.progress import Progress
from examsmith.drill.records import MadeMistake, SittingRecord, Standing
from examsmith.problems.shelf import Entry
from examsmith.problems.text import LedgerEntry

_LONGEST_ACRONYM = 3


@dataclass(frozen=True)
class ProblemRow:
    entry: Entry
    standing: Standing | None
    now: float

    @cached_property
    def mastery(self) -> float:
        return schedule.mastery(self.standing, self.now)

    @property
    def is_due(self) -> bool:
        return self.standing is not None and self.standing.due <= self.now

    @property
    def next_up(self) -> str:
        if not self.standing:
            return "Not started"
        return f"{FORM_NAMES[self.standing.form]}, due {in_words(self.standing.due - self.now)}"


@dataclass(frozen=True)
class TopicRow:
    id: str
    problems: list[ProblemRow]

    @property
    def name(self) -> str:
        return topic_name(self.id)

    @property
    def mastery(self) -> float:
        return fmean(problem.mastery for problem in self.problems)

    @property
    def started(self) -> int:
        return sum(problem.standing is not None for problem in self.problems)

    @property
    def due(self) -> int:
        return sum(problem.is_due for problem in self.problems)


@dataclass(frozen=True)
class Overview:
    catalogue: Catalogue
    progress: Progress

    @cached_property
    def topics(self) -> list[TopicRow]:
        standings, now = self.progress.standings(), self.progress.now()
        topics: dict[str, list[ProblemRow]] = {}
        for entry in self.catalogue.entries.values():
            row = ProblemRow(entry, standings.get(entry.id), now)
            topics.setdefault(entry.topic, []).append(row)
        return [TopicRow(id, rows) for id, rows in topics.items()]

    @cached_property
    def started(self) -> list[ProblemRow]:
        """The soonest due first."""
        rows = [row for topic in self.topics for row in topic.problems if row.standing]
        return sorted(rows, key=lambda row: row.standing.due if row.standing else 0)

    @property
    def due(self) -> list[ProblemRow]:
        return [row for row in self.started if row.is_due]

    @cached_property
    def finished(self) -> int:
        return self.progress.finished_count()

    @cached_property
    def ledger(self) -> list[MadeMistake]:
        """Habits first. While its attempt is open, an entry keeps back the line that is right."""
        open_ids = {record.id for record in self.progress.open_attempts()}
        mistakes = [
            replace(m, entry=LedgerEntry(m.entry.title, "", m.entry.why, "", ""))
            if m.attempt in open_ids
            else m
            for m in self.progress.mistakes()
            if self.catalogue.serves(m.problem)
        ]
        return sorted(mistakes, key=lambda mistake: (not mistake.is_habit, mistake.is_mended))

    @cached_property
    def sittings(self) -> list[SittingRecord]:
        return self.progress.sittings()


def topic_name(id: str) -> str:
    """
    >>> topic_name("svd"), topic_name("linear-algebra")
    ('SVD', 'Linear algebra')
    """
    words = id.replace("-", " ").replace("_", " ")
    return words.upper() if len(id) <= _LONGEST_ACRONYM else words[:1].upper() + words[1:]


def tally(mistake: MadeMistake) -> str:
    times = "once" if mistake.times == 1 else f"{mistake.times} times"
    state = ", since mended" if mistake.is_mended else ", a habit" if mistake.is_habit else ""
    return f"Made {times}{state}"


def comes_back(outlook: tuple[str, float] | None) -> str:
    if not outlook:
        return ""
    form, seconds = outlook
    how = {
        "worked": "as a worked example",
        "faded": "with the first half done",
        "find-the-error": "with an error to find",
        "bare": "with new numbers",
    }
    return f"It comes back {in_words(seconds).replace('now', 'soon')}, {how[form]}."
