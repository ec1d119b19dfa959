"""What a variant says, ready for any format.

Strings called prose are Markdown with `$LaTeX$` and every value filled in. A `ProblemText` made
for a student holds no `Solution` at all, so no template can print one by accident.
"""

from typing import Literal, NamedTuple, TypeAlias

from examsmith.answers.rule import Rule

Point: TypeAlias = tuple[float, float]
Mark: TypeAlias = Literal["points", "path", "polygon", "segments", "arrows", "bars"]
Stroke: TypeAlias = Literal["solid", "dashed", "dotted", "thin"]


class Layer(NamedTuple):
    """Marks of one sort. Segments and arrows take their points in pairs, from and to."""

    mark: Mark
    points: tuple[Point, ...]
    stroke: Stroke = "solid"
    """For points, anything but solid draws them hollow."""
    label: str = ""
    """Plain text for the legend."""


class Plot(NamedTuple):
    alt: str
    layers: tuple[Layer, ...]
    x_label: str = ""
    y_label: str = ""
    equal_axes: bool = False


class Image(NamedTuple):
    """An author's own picture."""

    alt: str
    format: Literal["png", "jpeg", "svg"]
    content: bytes


Figure: TypeAlias = Plot | Image


class Line(NamedTuple):
    """One step, worked."""

    reason: str
    """Prose; empty where the step needs none, or the student is to supply it."""
    pieces: tuple[str, ...]
    r"""One equation as LaTeX, cut where it may wrap: `a = b + c`, `= 1 + 2`, `= 3`."""


class Slip(NamedTuple):
    """A likely wrong answer, and what it means."""

    answer: str
    """Plain text, as is the title."""
    title: str
    why: str
    """Prose."""


class Solution(NamedTuple):
    lines: tuple[Line, ...]
    answer: str
    """Prose for the answer box."""
    confirm: str = ""
    """Prose that checks the answer by a second route."""
    slips: tuple[Slip, ...] = ()


class PartText(NamedTuple):
    name: str
    label: str
    """The part's letter."""
    ask: str
    points: float
    rule: Rule
    shape: tuple[int, ...]
    """Of the answer, where that gives nothing away: (), (entries,), (rows, columns) or
    (matrices, rows, columns)."""
    room: int
    """Lines of handwriting that the working takes."""
    options: tuple[str, ...] = ()
    """Prose for options A, B, ..."""
    hints: tuple[str, ...] = ()
    worked: tuple[Line, ...] = ()
    """Working that a faded example prints for the student."""
    task: Literal["answer", "reasons", "read"] = "answer"
    """What the student does: answer, write the reason beside each worked line, or only read."""
    solution: Solution | None = None


class ProblemText(NamedTuple):
    title: str
    """Plain text."""
    statement: str
    parts: tuple[PartText, ...]
    figures: tuple[Figure, ...] = ()
    attempt: tuple[tuple[Line, ...], ...] = ()
    """The numbered lines of someone's working, in which the student looks for errors."""
    key_figures: tuple[Figure, ...] = ()
    takeaway: str = ""

    @property
    def points(self) -> float:
        return sum([part.points for part in self.parts])


class LedgerEntry(NamedTuple):
    """One mistake, for revision. Every field is prose."""

    title: str
    tempts: str
    why: str
    wrong: str
    right: str


class FormulaGroup(NamedTuple):
    """A problem's general formulas, for the formula card."""

    title: str
    lines: tuple[Line, ...]
