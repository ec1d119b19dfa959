"""Typeset displays for Jupyter and Colab, with plain text for any other place."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from examsmith.answers.verdict import Verdict
from examsmith.drill.exercise import HINT_NAMES, LAST_HINT, Exercise
from examsmith.drill.pages import FOLDER, drill_templates
from examsmith.errors import InputError, did_you_mean
from examsmith.exams.setting import course_setting
from examsmith.problems.course import Course
from examsmith.problems.variant import Variant
from examsmith.render.html import maths_css
from examsmith.render.terminal import PageText


@dataclass(frozen=True, repr=False)
class Display:
    html: str
    text: str

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return self.text


class Displays:
    """Those of one variant."""

    def __init__(self, variant: Variant, course: Course) -> None:
        self._exercise, self._setting = Exercise(variant), course_setting(course)
        self._text, self._templates = PageText(self._setting), drill_templates(self._setting)

    def question(self) -> str:
        return self._html("question", problem=self._exercise.paper)

    def hints(self, name: str, number: int) -> Display:
        part = self._exercise.parts[self._known(name)]
        if number not in range(1, LAST_HINT + 1):
            raise InputError(f"There is no hint {number!r}.", fix=f"They go from 1 to {LAST_HINT}.")
        hints = list(zip(HINT_NAMES, self._exercise.hints(name)[:number], strict=False))
        text = "\n".join(self._text.prose(f"{title}: {prose}") for title, prose in hints)
        return Display(self._html("hints", part=part, hints=hints), text)

    def solution(self, name: str | None) -> Display:
        key = self._exercise.key
        if name is not None:
            parts = tuple(part for part in key.parts if part.name == self._known(name))
            key = key._replace(parts=parts, key_figures=(), takeaway="")
        pieces = (*map(self._text.part, key.parts), self._text.prose(key.takeaway))
        return Display(self._html("solution", problem=key), "\n\n".join(pieces).rstrip())

    def verdicts(self, verdicts: Mapping[str, Verdict]) -> str:
        exercise = self._exercise
        rows = [(exercise.parts[n], exercise.feedback(n, v)) for n, v in verdicts.items()]
        return self._html("verdicts", rows=rows)

    def _known(self, name: str) -> str:
        if name not in (parts := self._exercise.parts):
            fix = did_you_mean(str(name), parts, f"Its parts are {', '.join(parts)}.")
            raise InputError(f'There is no part "{name}".', fix=fix)
        return name

    @cached_property
    def _styles(self) -> str:
        """Each output carries its own, since Colab shows each in a frame by itself."""
        font, _, rules = maths_css(self._setting).partition("\n")
        own = (FOLDER / "notebook.css").read_text(encoding="utf-8")
        return f"{font}\n.examsmith {{\n{rules}\n{own}}}"

    def _html(self, showing: str, **context: object) -> str:
        html = self._templates.get_template("notebook.html").render(context, showing=showing)
        return f"<style>{self._styles}</style>\n{html}"
