"""One student's practice: the core that the terminal and the browser share.

Each action reads the attempt afresh and commits before it returns, so any window may take over
from any other, and an action from a stale page changes nothing.
"""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random

from examsmith.answers.judge import MAX_LENGTH
from examsmith.drill import schedule, seeds
from examsmith.drill.attempt import Attempt, PartState
from examsmith.drill.catalogue import Catalogue, Selection
from examsmith.drill.exercise import LAST_HINT, parts_showing
from examsmith.drill.progress import Progress
from examsmith.drill.records import AttemptRecord, MadeMistake, Move
from examsmith.drill.tickets import Ticket
from examsmith.errors import CheckError, InputError

_REMEMBERED = 40
"""How many of the latest attempts are kept from being repeated."""
_HABITS_AIMED_AT = 2
_MOST_FIELDS = 64
_log = logging.getLogger(__name__)


class GoneError(InputError):
    """The attempt or sitting is not this student's, or can no longer be shown."""


@dataclass(frozen=True)
class Practice:
    catalogue: Catalogue
    progress: Progress
    chance: Random = field(default_factory=Random)

    def start(self, selection: Selection) -> Attempt:
        """The attempt that was left open among these problems, or else the best to do next."""
        entries = self.catalogue.select(selection)
        if attempt := self.unfinished(selection):
            record = self.progress.update_attempt(replace(attempt.record, selection=selection))
            return replace(attempt, record=record)
        known, progress = self.catalogue.entries, self.progress
        recent = (record.ticket.problem for record in progress.recent_attempts(_REMEMBERED))
        *ranked, last_resort = schedule.in_order(
            entries,
            progress.standings(),
            {habit.problem for habit in self._habits()},
            [known[id] for id in dict.fromkeys(recent) if id in known],
            progress.now(),
            self.chance,
        )
        for entry, reason in ranked:
            try:
                return self._set(entry.id, selection, reason)
            except (InputError, CheckError) as error:
                _log.warning("Leaving out %s. %s", entry.id, error)
        return self._set(last_resort[0].id, selection, last_resort[1])

    def unfinished(self, selection: Selection) -> Attempt | None:
        ids = {entry.id for entry in self.catalogue.select(selection)}
        for record in self.progress.open_attempts():
            id = record.ticket.problem
            try:
                attempt = self.restore(record) if id in ids else None
            except GoneError:
                self.progress.update_attempt(replace(record, ended=self.progress.now()))
                continue
            if attempt and self._suited(id, selection.form) in ("", record.ticket.form):
                return attempt
        return None

    def open_code(self, code: str) -> Attempt:
        """The variant with this code. Its answers may be known, so it moves no schedule."""
        ticket = Ticket.read(code)
        for record in self.progress.open_attempts():
            if record.ticket == ticket and record.digest == self._digest(ticket):
                return self.restore(record)
        is_listed = ticket.problem in self.catalogue.entries
        return self.begin(ticket, Selection((ticket.problem,) * is_listed), "code")

    def attempt(self, id: int) -> Attempt:
        """A problem of a mock exam is no attempt to take hints or verdicts from."""
        record = self.progress.attempt(id)
        if record is None or record.sitting is not None:
            raise GoneError("There is no such attempt.", fix="Your progress may have been reset.")
        return self.restore(record)

    def answer(self, id: int, name: str, fields: Sequence[str]) -> Attempt:
        with self.progress.database.transaction():
            attempt = self.attempt(id)
            if (part := _if_current(attempt, name)) is None:
                return attempt
            fields = bounded(fields)
            return self._move(attempt, Move(name, fields, attempt.judge(part, fields)))

    def hint(self, id: int, name: str, number: int) -> Attempt:
        """Hints come in order, but the last, which is the answer, can be had at any time."""
        with self.progress.database.transaction():
            attempt = self.attempt(id)
            part = _if_current(attempt, name)
            if part is None or number not in (part.hints_taken + 1, LAST_HINT):
                return attempt
            return self._move(attempt, Move(name, hint=number))

    def move_on(self, id: int) -> Attempt:
        """Leave this attempt for the next. A worked example leads to one like it."""
        left = self.leave(id)
        is_example = not left.asked and not left.record.selection.form
        return self.again(id, "faded") if is_example else self.skip(id)

    def skip(self, id: int) -> Attempt:
        return self.start(self.leave(id).record.selection)

    def again(self, id: int, form: str = "") -> Attempt:
        """The same problem with fresh numbers, perhaps in another form."""
        record = self.leave(id).record
        problem = record.ticket.problem
        if problem not in self.catalogue.entries:
            return self.start(record.selection)
        unfinished = self.unfinished(Selection((problem,), form=form))
        return unfinished or self._set(problem, record.selection, "again", form)

    def leave(self, id: int) -> Attempt:
        """Skipping costs nothing, unless it ends a struggle."""
        with self.progress.database.transaction():
            attempt = self.attempt(id)
            if attempt.is_over:
                return attempt
            score = attempt.score
            return self.close(attempt, score if (score or 0) < schedule.STRUGGLE else None)

    def outlook(self, attempt: Attempt) -> tuple[str, float] | None:
        """The form in which this problem comes next, and in how many seconds."""
        standing = self.progress.standings().get(attempt.record.ticket.problem)
        if standing and self._counts(attempt.record):
            return standing.form, standing.due - self.progress.now()
        return None

    def begin(
        self,
        ticket: Ticket,
        selection: Selection,
        reason: str,
        sitting: int | None = None,
        points: float | None = None,
    ) -> Attempt:
        record = AttemptRecord(ticket, self._digest(ticket), selection, reason, sitting, points)
        return Attempt(self.progress.add_attempt(record), self.catalogue.exercise(ticket))

    def restore(self, record: AttemptRecord) -> Attempt:
        try:
            is_same = self._digest(record.ticket) == record.digest
        except (InputError, CheckError):
            is_same = False
        if not is_same:
            raise GoneError("That problem has been changed or withdrawn since you started it.")
        exercise = self.catalogue.exercise(record.ticket)
        return Attempt(record, exercise, self.progress.moves(record.id))

    def record(self, attempt: Attempt, move: Move) -> Attempt:
        self.progress.add_move(attempt.record.id, move)
        if move.verdict:
            for id, lesson in attempt.exercise.lessons(move.part, move.verdict).items():
                self.progress.note_mistake(id, lesson, attempt.record)
        return replace(attempt, moves=(*attempt.moves, move))

    def close(self, attempt: Attempt, score: float | None) -> Attempt:
        """Ends the attempt, and lets it tell on the schedule and the ledger."""
        progress, ticket, now = self.progress, attempt.record.ticket, self.progress.now()
        record = progress.update_attempt(replace(attempt.record, ended=now, score=score))
        if self._counts(record):
            ladder = self.catalogue.ladder(ticket.problem)
            standing = progress.standings().get(ticket.problem)
            if not attempt.asked:
                standing = schedule.after_reading(standing, ladder, now)
            elif score is not None:
                standing = schedule.after_solving(standing, ladder, ticket.form, score, now)
            if standing:
                progress.set_standing(ticket.problem, standing)
        if record.reason != "code":
            self._note_avoided(attempt)
        return replace(attempt, record=record)

    def seen(self) -> set[str]:
        return {record.digest for record in self.progress.recent_attempts(_REMEMBERED)}

    def _set(self, id: str, selection: Selection, reason: str, form: str = "") -> Attempt:
        catalogue, seen = self.catalogue, self.seen()
        standing = self.progress.standings().get(id)
        form = self._suited(id, form or selection.form or (standing.form if standing else ""))
        ticket = catalogue.ticket(id, form or catalogue.first_form(id))
        for aim, habit in islice(self._aims(ticket), _HABITS_AIMED_AT):
            if catching := seeds.catching(catalogue, aim, habit, seen, self.chance):
                return self.begin(catching, selection, "habit")
        return self.begin(seeds.fresh(catalogue, ticket, seen, self.chance), selection, reason)

    def _aims(self, ticket: Ticket) -> Iterator[tuple[Ticket, str]]:
        """The habits that this problem could show, its own first, each with a form that can."""
        catalogue, id = self.catalogue, ticket.problem
        habits = sorted(self._habits(), key=lambda habit: habit.problem != id)
        for habit in habits if ticket.form != "worked" else ():
            aims = [ticket]
            if habit.problem == id:  # Blaming a sound line needs lines to blame.
                aims.append(catalogue.ticket(id, self._suited(id, "find-the-error")))
            able = (a for a in aims if any(m.id == habit.id for m in catalogue.mistakes(a)))
            if aim := next(able, None):
                yield aim, habit.id
            elif habit.problem == id:  # The course has dropped it, so it must not press for ever.
                self.progress.note_avoided(habit.id)

    def _suited(self, id: str, form: str) -> str:
        """The form, if any, or the next with less help in which this problem can be set."""
        if form in ("", "bare"):
            return form
        ladder = self.catalogue.ladder(id)
        return ladder[schedule.rung(ladder, form)]

    def _move(self, attempt: Attempt, move: Move) -> Attempt:
        attempt = self.record(attempt, move)
        return self.close(attempt, attempt.score) if attempt.is_solved else attempt

    def _counts(self, record: AttemptRecord) -> bool:
        """Whether it is the whole of a listed problem, in one of its forms, on unseen numbers."""
        ticket = record.ticket
        return (
            not (record.reason == "code" or ticket.parts or ticket.hints)
            and ticket.problem in self.catalogue.entries
            and ticket.form in self.catalogue.ladder(ticket.problem)
        )

    def _note_avoided(self, attempt: Attempt) -> None:
        made = {id for part in attempt.asked for v in part.verdicts for id in v.mistakes}
        possible = {m.id for m in attempt.exercise.variant.problem.mistakes.values()} - made
        for mistake in self.progress.mistakes():
            if mistake.id in possible and not mistake.is_mended:
                showing = parts_showing(attempt.exercise.variant, mistake.id)
                if showing and attempt.parts[showing[0]].is_clean:
                    self.progress.note_avoided(mistake.id)

    def _habits(self) -> list[MadeMistake]:
        return [mistake for mistake in self.progress.mistakes() if mistake.is_habit]

    def _digest(self, ticket: Ticket) -> str:
        return self.catalogue.exercise(ticket).digest


def bounded(fields: Sequence[str]) -> tuple[str, ...]:
    """Cut just past what can be read, so that too much is refused and is not stored."""
    return tuple(field[: MAX_LENGTH + 1] for field in fields[:_MOST_FIELDS])


def _if_current(attempt: Attempt, name: str) -> PartState | None:
    return part if (part := attempt.current) and part.text.name == name else None
