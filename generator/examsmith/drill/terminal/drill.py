"""The terminal's conversation: one problem after another, a part at a time."""

from dataclasses import dataclass
from itertools import count

import click

from examsmith.drill.attempt import Attempt, PartState
from examsmith.drill.exercise import LAST_HINT
from examsmith.drill.overview import comes_back
from examsmith.drill.practice import Practice
from examsmith.drill.terminal.screen import Screen

_HELP = """\
    ?      the next hint; the fourth is the answer
    show   the answer to this part, with its working
    skip   another problem
    code   how to get these numbers again, or ask a teacher about them
    quit   stop; every answer is already saved"""
_OPENING = 'Type ? for a hint, "help" for more, and "quit" to stop.'


@dataclass(frozen=True)
class Drill:
    practice: Practice
    screen: Screen

    def run(self, attempt: Attempt, most: int | None = None) -> None:
        """Until the student leaves, or has been through so many problems."""
        self.screen.say(_OPENING, dim=True)
        for number in count(1):
            attempt = self._work(attempt)
            if number == most:
                self.practice.leave(attempt.record.id)
                return
            attempt = self._following(attempt)

    def _work(self, attempt: Attempt) -> Attempt:
        screen, paper = self.screen, attempt.exercise.paper
        facts = (attempt.form_name, attempt.reason, attempt.record.ticket.code)
        screen.heading(paper.title, " · ".join(facts))
        screen.statement(attempt)
        if not attempt.asked:
            screen.solution(attempt, attempt.parts.values())
            return attempt
        for name, part in attempt.parts.items():
            screen.question(part, screen.wants(part) if part.is_open else "")
            self._recall(attempt.parts[name])
            while attempt.current is attempt.parts[name]:
                if not (answered := self._turn(attempt, attempt.parts[name])):
                    return attempt
                attempt = answered
            if attempt.parts[name].is_open:  # Another window has left this problem.
                return attempt
        if unseen := [part for part in attempt.asked if not part.is_shown]:
            screen.heading("Worked solution")
        screen.solution(attempt, unseen)
        screen.say()
        screen.say(f"{attempt.summary} {comes_back(self.practice.outlook(attempt))}", bold=True)
        return attempt

    def _recall(self, part: PartState) -> None:
        """What is printed for the student, and what they did before they were interrupted."""
        if not part.is_asked or part.is_shown:
            self.screen.working(part)
            return
        self._hints(part, after=0)
        if part.feedback:
            self.screen.say(f"You answered {', '.join(part.fields)}")
            self.screen.feedback(part.feedback)

    def _turn(self, attempt: Attempt, part: PartState) -> Attempt | None:
        """The attempt after one line from the student, or None if they skip it."""
        id, name, line = attempt.record.id, part.text.name, self.screen.ask()
        match line.lower():
            case "?" | "hint" | "show":
                number = LAST_HINT if line.lower() == "show" else part.hints_taken + 1
                attempt = self.practice.hint(id, name, number)
                self._hints(attempt.parts[name], after=part.hints_taken)
                if attempt.parts[name].is_shown:
                    self.screen.working(attempt.parts[name])
            case "skip":
                return None
            case _ if self._is_served(line, attempt):
                pass
            case "":
                self.screen.say(_OPENING, dim=True)
            case _:
                attempt = self.practice.answer(id, name, [line])
                if feedback := attempt.parts[name].feedback:
                    self.screen.feedback(feedback)
                    self.screen.note(attempt.parts[name].remark)
        return attempt

    def _following(self, attempt: Attempt) -> Attempt:
        id = attempt.record.id
        if not attempt.is_solved:
            return self.practice.move_on(id)
        offer = 'the next problem, "again" for this one with new numbers'
        if not attempt.asked:
            offer = 'your turn, "bare" to do all of it yourself, "skip" for something else'
        while True:
            self.screen.say()
            self.screen.say(f'Press Enter for {offer}, or "quit".', dim=True)
            match self.screen.ask("» ").lower():
                case "again":
                    return self.practice.again(id)
                case "bare":
                    return self.practice.again(id, "bare")
                case "skip":
                    return self.practice.skip(id)
                case line if not self._is_served(line, attempt):
                    return self.practice.move_on(id)

    def _is_served(self, line: str, attempt: Attempt) -> bool:
        """Carries out the commands that hold at every prompt."""
        match line.lower():
            case "quit" | "exit":
                raise EOFError
            case "help":
                click.echo(_HELP)
            case "code":
                self.screen.code(attempt)
            case _:
                return False
        return True

    def _hints(self, part: PartState, after: int) -> None:
        for number, (name, prose) in list(enumerate(part.hints, 1))[after:]:
            self.screen.note(f"Hint {number} of {LAST_HINT}, {name.lower()}: {prose}")
