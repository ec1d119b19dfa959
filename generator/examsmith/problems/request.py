"""A problem as someone asks for it: by name, in a form, perhaps with givens of their own."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from examsmith.problems.course import Course
from examsmith.problems.crosscheck import crosscheck
from examsmith.problems.draw import Drawer
from examsmith.problems.forms import Form, in_form
from examsmith.problems.problem import Problem
from examsmith.problems.supplied import read_supplied
from examsmith.problems.validation import Text, validate
from examsmith.problems.variant import Variant
from examsmith.problems.yamlfile import place_of


class Request(Form):
    problem: Text = ""
    """A problem's id, or the path of its file."""
    given: dict[Text, Any] = {}
    """Givens to fix. The rest are drawn."""

    @classmethod
    def of(cls, options: Mapping[str, object]) -> Self:
        """From Python or the command line, where None means unset."""
        return validate(cls, {key: value for key, value in options.items() if value is not None})

    def load(self, course: Course, beside: Path = Path()) -> Problem:
        problem = course.find(self.problem, beside, place_of(self.problem))
        return course.taking(problem, set(self.given))

    def drawer(self, problem: Problem) -> Drawer:
        is_as_written = not self.model_fields_set & Form.model_fields.keys()
        formed = problem if is_as_written else in_form(problem, self)
        return Drawer(formed, read_supplied(formed, self.given))

    def variant(self, course: Course, seed: int | None) -> Variant:
        problem = self.load(course)
        variant = self.drawer(problem).draw_seeded(seed)
        crosscheck(variant)
        return variant
