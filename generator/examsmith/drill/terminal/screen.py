"""Prints the pieces of an attempt, and reads a line. Colour only repeats what the words say."""

import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from textwrap import indent

import click

from examsmith.drill import entry
from examsmith.drill.attempt import Attempt, PartState
from examsmith.drill.exercise import Feedback
from examsmith.maths.spans import as_markdown
from examsmith.render.documents import Setting
from examsmith.render.terminal import PageText
from examsmith.render.wording import letter, precision_note

_WIDEST, _NARROWEST = 96, 30
_INDENT = "    "
_COLOURS = {"right": "green", "nearly": "yellow", "wrong": "red", "unmarked": "cyan"}


class Screen:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        width = max(min(shutil.get_terminal_size().columns - 1, _WIDEST), _NARROWEST)
        self.page, self._inner = PageText(setting, width), PageText(setting, width - len(_INDENT))
        if sys.stdin.isatty():
            with suppress(ImportError):  # Windows edits lines without it.
                import_module("readline")

    def ask(self, prompt: str = "> ") -> str:
        """Raises EOFError or KeyboardInterrupt when the student leaves."""
        line = input(prompt)
        if not sys.stdin.isatty():
            click.echo(self._inner.plain(line))
        return line.strip()

    def say(self, text: str = "", *, dim: bool = False, bold: bool = False) -> None:
        click.secho(self.page.plain(text), dim=dim or None, bold=bold or None)

    def heading(self, title: str, aside: str = "") -> None:
        click.secho(f"\n{self.page.underlined(title)}", bold=True)
        if aside:
            self.say(aside, dim=True)

    def statement(self, attempt: Attempt) -> None:
        click.echo(f"\n{self.page.statement(attempt.exercise.paper)}")

    def question(self, part: PartState, aside: str = "") -> None:
        text = part.text
        marker = f"({text.label}) "
        asked = self.page.prose(text.ask, marker).removeprefix(marker)
        click.echo(f"\n{click.style(marker, bold=True)}{asked}")
        for at, option in enumerate(text.options):
            click.echo(self.page.prose(option, f"{_INDENT}{letter(at)}. "))
        for hint in text.hints:
            self.note(f"Hint: {hint}")
        if aside:
            self._indented(click.style(self._inner.plain(aside), dim=True))

    def wants(self, part: PartState) -> str:
        """The form and precision of the answer, with a sample where it has to be spelt."""
        note = precision_note(part.text, self.setting)
        needs_sample = entry.control(part.text) == "grid" or part.text.rule.of
        sample = f"type it like {entry.how_to_type(part.text)}" if needs_sample else ""
        return "; ".join(filter(None, (note, sample)))

    def working(self, part: PartState) -> None:
        solution = part.solution
        self._indented(self._inner.lines(solution.lines))
        self._indented(click.style(self._inner.prose(f"Answer: {solution.answer}"), bold=True))

    def solution(self, attempt: Attempt, parts: Iterable[PartState]) -> None:
        key = attempt.exercise.key
        for part in parts:
            self.question(part)
            self.working(part)
            if part.solution.confirm:
                self.note(f"Check: {part.solution.confirm}")
        for figure in key.key_figures:
            click.echo("\n" + self.page.plain(f"Figure: {figure.alt}"))
        if key.takeaway:
            click.echo("\n" + self.page.prose(f"Takeaway: {key.takeaway}"))

    def feedback(self, feedback: Feedback) -> None:
        headline = click.style(
            f"{feedback.sign} {feedback.headline}.", fg=_COLOURS[feedback.tone], bold=True
        )
        self._indented(headline)
        if feedback.read_as and feedback.tone != "right":
            self.note(f"Read as {as_markdown(feedback.read_as)}")
        for note in feedback.notes:
            self.note(note)

    def note(self, prose: str) -> None:
        self._indented(self._inner.prose(prose))

    def code(self, attempt: Attempt) -> None:
        ticket = attempt.record.ticket
        click.echo(f"These numbers again:  examsmith drill --code {ticket.code}")
        click.echo(f"For a teacher:        {ticket.command}")

    def _indented(self, text: str) -> None:
        if text:
            click.echo(indent(text, _INDENT))
