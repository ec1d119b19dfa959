"""A mock exam in the terminal: every part in turn, changes at will, and verdicts at the end."""

from dataclasses import dataclass

import click

from examsmith.answers.verdict import Verdict
from examsmith.drill import entry
from examsmith.drill.attempt import PartState
from examsmith.drill.durations import on_the_clock
from examsmith.drill.sitting import Hall, Sitting, earned_in
from examsmith.drill.terminal.screen import Screen
from examsmith.maths.spans import as_markdown
from examsmith.render.wording import number as figure
from examsmith.render.wording import rounding_rule

_RULES = (
    'Press Enter to pass over a part, and type "done" to go to the end, where you can change any '
    "answer. If you quit, your answers are kept and the clock runs on."
)


@dataclass
class Exam:
    hall: Hall
    screen: Screen
    sitting: Sitting
    _shown: int = 0
    """The problem whose statement is on the screen."""

    def run(self) -> None:
        if not self.sitting.is_over:
            self._cover()
            for number, name in self._labels().values():
                if not self._part(number, name).fields and not self._ask(number, name):
                    break
            self._revise()
        self._results()

    def _cover(self) -> None:
        sitting, screen = self.sitting, self.screen
        cover, time = sitting.record.cover, on_the_clock(sitting.seconds_left)
        screen.heading(f"Mock exam: {cover.title}", f"{self._points(sitting.out_of)} · {time} left")
        click.echo(screen.page.prose(cover.instructions))
        screen.say(f"{rounding_rule(screen.setting)} {sitting.notice}")
        screen.say(_RULES, dim=True)

    def _ask(self, number: int, name: str) -> bool:
        """Whether to go on to the next part."""
        screen, part = self.screen, self._part(number, name)
        if number != self._shown:
            self._open(number)
        screen.question(part, f"{self._points(part.points)}; {screen.wants(part)}")
        while line := self._read():
            if line.lower() == "done":
                return False
            self.sitting = self.hall.save(self.sitting.record.id, {(number, name): [line]})
            reading = entry.preview(part.text, [line])
            if self.sitting.is_over:
                break
            if not isinstance(reading, Verdict):
                screen.note(f"Saved as {as_markdown(reading.text)}")
                break
            screen.note(as_markdown(f"I could not read that. {reading.message}"))
        return not self.sitting.is_over

    def _open(self, number: int) -> None:
        screen, attempt, self._shown = self.screen, self.sitting.attempts[number], number
        if heading := self.sitting.headings.get(number):
            screen.heading(heading[0])
            click.echo(screen.page.prose(heading[1]))
        screen.heading(f"Problem {number}. {attempt.exercise.paper.title}")
        screen.statement(attempt)
        for part in attempt.parts.values():
            if not part.is_asked:
                screen.question(part)
                screen.working(part)

    def _revise(self) -> None:
        labels = self._labels()
        while not self.sitting.is_over:
            blank = [label for label, place in labels.items() if not self._part(*place).fields]
            self.screen.say()
            self.screen.say(f"Unanswered: {', '.join(blank)}." if blank else "All are answered.")
            self.screen.say(f'Type a part, such as {next(iter(labels), "1a")}, or "hand in".')
            line = "".join(self._read().lower().split())
            if line == "handin":
                self.sitting = self.hall.hand_in(self.sitting.record.id)
            elif line in labels:
                self._shown = 0
                self._ask(*labels[line])

    def _read(self) -> str:
        """Nothing, once the time is up."""
        line = self.screen.ask(f"{on_the_clock(self._refreshed().seconds_left)} > ")
        if line.lower() in ("quit", "exit"):
            raise EOFError
        return "" if self._refreshed().is_over else line

    def _refreshed(self) -> Sitting:
        self.sitting = self.hall.sitting(self.sitting.record.id)
        return self.sitting

    def _results(self) -> None:
        screen, record = self.screen, self.sitting.record
        if record.ended == record.deadline:
            screen.say("Time is up.", bold=True)
        for number, attempt in self.sitting.attempts.items():
            title = f"Problem {number}. {attempt.exercise.paper.title}"
            screen.heading(
                title, f"{self._share(*earned_in(attempt))} · {attempt.record.ticket.code}"
            )
            screen.statement(attempt)
            for part in attempt.asked:
                screen.question(part, self._share(part.earned, part.points))
                if part.feedback:
                    screen.feedback(part.feedback)
                if not part.is_right:
                    screen.working(part)
        screen.heading(
            f"{record.cover.title}: {self._share(record.earned or 0, record.out_of or 0)}"
        )

    def _labels(self) -> dict[str, tuple[int, str]]:
        return {
            f"{number}{part.text.label}": (number, part.text.name)
            for number, attempt in self.sitting.attempts.items()
            for part in attempt.asked
        }

    def _part(self, number: int, name: str) -> PartState:
        return self.sitting.attempts[number].parts[name]

    def _points(self, points: float) -> str:
        return f"{figure(points, self.screen.setting)} point{'s' * (points != 1)}"

    def _share(self, earned: float, out_of: float) -> str:
        return f"{figure(earned, self.screen.setting)} of {self._points(out_of)}"
