"""A student's feedback page: each answer, how it was read, its verdict and the worked solution."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from markupsafe import Markup

from examsmith.answers.verdict import Status
from examsmith.errors import ExamsmithError
from examsmith.exams.grading.marks import Answered, Mark, Result
from examsmith.exams.grading.pages import Pages
from examsmith.exams.grading.scripts import Script
from examsmith.problems.telling import Teller
from examsmith.problems.text import PartText, ProblemText, Solution
from examsmith.render.documents import Setting
from examsmith.render.html import maths_css

FOLDER = "feedback"
FONT = "maths.woff2"
"""One copy lies beside the pages. A page sent without it uses the browser's own maths font."""


class MarkedPart(NamedTuple):
    text: PartText | None
    """None where the problem can no longer be put into words."""
    label: str
    state: str
    """A status, or "decided" or "void"."""
    points: float | None
    out_of: float
    typed: str
    read_as: str
    message: str
    is_diagnosed: bool
    comment: str
    key: str
    """As it would be typed, where there is no worked solution to give."""
    solution: Solution | None
    """None for a right answer: setting every solution would take longer than all the marking."""


class MarkedProblem(NamedTuple):
    number: int
    title: str
    text: ProblemText | None
    parts: list[MarkedPart]
    points: float
    out_of: float


class Feedback:
    def __init__(self, setting: Setting) -> None:
        self._pages = Pages(setting)
        sheets = (self._pages.get_template(name) for name in ("page.css", "feedback.css"))
        rules = [sheet.render(kind="feedback") for sheet in sheets]
        self._css = Markup("".join([*rules, maths_css(setting, FONT)]))

    def page(self, result: Result, problems: Sequence[MarkedProblem]) -> str:
        """While it is in doubt whose work this is, the page shows neither answers nor paper."""
        shown = [] if result.script.doubt else problems
        return self._pages.fill(
            "feedback",
            css=self._css,
            student=result.script.student,
            paper=result.script.paper,
            is_held=bool(result.script.doubt),
            total=float(result.total),
            out_of=float(result.out_of),
            waiting=[mark.part.label for mark in result.waiting],
            problems=[problem for problem in shown if problem.parts],
        )


def marked_problems(
    problems: Sequence[Answered], marks: Sequence[Sequence[Mark]]
) -> list[MarkedProblem]:
    """Many students' answers to the same problem, put into words a part at a time."""
    # A student is told of their own mistake, not of those that others make.
    tellers = [Teller(problem.variant, lists_slips=False) for problem in problems]
    texts = list(map(_statement, tellers))
    told = [
        MarkedProblem(number, variant.problem.title, text, [], *_points(own))
        for (_, number, variant), text, own in zip(problems, texts, marks, strict=True)
    ]
    for turn in zip_longest(*marks):
        for problem, teller, each, mark in zip(problems, tellers, told, turn, strict=True):
            if mark:
                each.parts.append(_part(problem.sitting.script, mark, teller, each.text))
    return told


def _statement(teller: Teller) -> ProblemText | None:
    try:
        return teller.paper
    except ExamsmithError:
        if teller.variant.is_intact:
            raise
        return None


def _points(marks: Sequence[Mark]) -> tuple[float, float]:
    return sum([mark.points or 0 for mark in marks]), sum([mark.out_of for mark in marks])


def _part(script: Script, mark: Mark, teller: Teller, text: ProblemText | None) -> MarkedPart:
    verdict, name, typed = mark.verdict, mark.part.name, script.text(mark.part.label)
    state = "review" if mark.points is None else str(verdict.status)
    state = "void" if not mark.out_of else "decided" if mark.is_decided else state
    # What was said of an answer in review, or of one that a grader has marked anew, is void.
    is_upheld = not mark.is_decided or (
        not verdict.needs_review and mark.points == verdict.credit * mark.out_of
    )
    is_intact, is_right = teller.variant.is_intact, state == Status.CORRECT
    return MarkedPart(
        next((part for part in text.parts if part.name == name), None) if text else None,
        mark.part.label,
        state,
        mark.points,
        mark.out_of,
        typed,
        verdict.read_as,
        verdict.message if is_upheld and typed else "",
        bool(verdict.mistakes),
        mark.decision.comment if mark.decision else "",
        "" if is_intact or is_right else teller.variant.typed_keys[name],
        teller.solution(name) if is_intact and not is_right else None,
    )
