"""The keys of a problem file. The docstrings become the help that editors show."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from examsmith.problems.shelf import LevelName
from examsmith.problems.text import Mark, Stroke
from examsmith.problems.validation import (
    FileModel,
    Formula,
    Names,
    Text,
    Texts,
    lowered,
    shorthand_for,
)


def _error_count(text: str) -> str:
    if text not in ("0", "1", "2", "0-1", "0-2", "1-2"):
        raise ValueError(f'"errors" should be 0, 1, 2 or a range such as 0-2, not "{text}"')
    return text


Level = Annotated[LevelName, BeforeValidator(lowered)]
Points = Annotated[float, Field(gt=0, le=1000)]
ErrorCount = Annotated[
    Text, AfterValidator(_error_count), WithJsonSchema({"enum": [0, 1, 2, "0-1", "0-2", "1-2"]})
]


class Named(FileModel):
    symbol: Text | None = None
    """LaTeX for this value in formulas."""
    entry: Text = ""
    """LaTeX that takes a subscript for one entry, where `symbol` cannot."""
    when: Formula | None = None
    """It exists only where this condition holds."""
    like: Text | None = None
    """Start from the one of the same name in this other problem, from `problem#name`, or from
    an earlier `#name` of this file."""
    rename: dict[Text, Text] = {}
    """For `like`: the other problem's names, and what they are called here."""


class GivenFile(Named):
    value: Formula | None = None
    """An expression, which may draw."""
    one_of: dict[Text, dict[Text, Text | tuple[Text, ...]]] = {}
    """Stories or items, of which one is drawn. Their fields become names."""
    once: bool = False
    """Drawn once for a whole exam, because it sets the amount of work."""
    hidden: bool = False
    """Scaffolding for later givens, which neither students nor steps see."""


class Lesson(FileModel):
    """What is said about a mistake."""

    title: Text = ""
    why: Text = ""
    """Feedback to a student who made it."""
    tempts: Text = ""
    """For the ledger: why it seems right."""
    wrong: Text = ""
    """For the ledger, where the working cannot show the wrong line."""
    right: Text = ""
    """For the ledger, where the working cannot show the right line."""


class MistakeFile(Lesson):
    value: Formula
    """What this step comes to for a student who makes the mistake."""
    when: Formula | None = None
    """It can be made only where this condition holds."""
    working: Texts = ()
    """Its line of working, needed for planting if the step has `working` of its own."""
    credit: Annotated[float, Field(ge=0, le=1)] = 0
    """The share of the part's points that it still earns."""
    plant: bool = True
    """Whether find-the-error problems may use it."""


class NumberedOptions(FileModel):
    count: Formula
    text: Text
    r"""Prose for each, in which \val{number} is its number."""


class StepFile(Named):
    value: Formula
    """The step of the hand method, from givens and earlier steps."""
    also: Texts = ()
    """Other right routes, which follow-through also tries."""
    valid: Formula | None = None
    """What any sensible value satisfies. Gates follow-through and screens planted errors."""
    mistakes: dict[Text, Annotated[MistakeFile, shorthand_for("value")]] = {}
    nice: bool = True
    """Set to false to exempt this step from the problem's `nice`."""

    title: Text = ""
    """A few neutral words that name the step."""
    say: Text = ""
    """The reason for the step, in the worked solution."""
    formula: Text | None = None
    """LaTeX for the general formula, in place of the derived one; or none."""
    working: Texts = ()
    """LaTeX for the formula with numbers, in place of the derived one; or none."""
    show: bool = True
    """Set to false to leave the step out of the worked solution."""
    confirm: Text = ""
    """A check by a second route."""

    ask: Text = ""
    """The question. A step that is asked is a part."""
    extra: bool = False
    """Asked only when `parts` names it."""
    points: Points = 1
    hints: Annotated[Texts, Field(max_length=3)] = ()
    """The plan, without formulas; then, if wanted, the second and third hints."""
    room: Annotated[int, Field(ge=0, le=40)] | None = None
    """Lines left for working on the paper."""

    kind: Annotated[str, BeforeValidator(lowered)] | None = None
    """The answer kind. Unset, it follows from the value."""
    of: str | None = None
    """The kind of a list's entries."""
    decimals: Annotated[int, Field(ge=0, le=12)] | None = None
    significant: Annotated[int, Field(ge=1, le=12)] | None = None
    exact: bool = False
    unit: bool = True
    period: Annotated[int, Field(gt=0)] | None = None
    free_ends: bool = False
    positive: Names = ()
    options: dict[Text, Text] = {}
    """For a choice, selection or ordering: each option's id and prose. Empty ones are left out."""
    numbered_options: NumberedOptions | None = None
    """Options with the ids 1, 2, ..., placed before `options` and never shuffled."""
    shuffle: bool = True


class LayerFile(FileModel):
    mark: Mark = "path"
    at: Formula
    """A list of points; or, with `over`, one point as a formula in t."""
    over: Formula | None = None
    """The first and last t of a curve."""
    stroke: Stroke = "solid"
    label: Text = ""
    when: Formula | None = None


class FigureFile(FileModel):
    alt: Text
    """What the figure shows, for readers who cannot see it."""
    on: Literal["key", "paper"] = "key"
    """A figure on the paper may use only what the paper could print."""
    when: Formula | None = None
    image: Text | None = None
    """A PNG, JPEG or SVG file beside the problem file or below its folder."""
    content: str = Field("", json_schema_extra={"readOnly": True})
    """The image in base 64, filled in when the file is read."""
    layers: tuple[LayerFile, ...] = ()
    x_label: Text = ""
    y_label: Text = ""
    equal_axes: bool = False


class ProblemFile(FileModel):
    title: Text
    level: Level = "computation"
    tags: Names = ()
    off_syllabus: bool = False
    exam_only: bool = False
    """Never served for practice."""
    alternative_to: Text | None = None
    """The problem that hands over to this one when it is supplied with this one's givens."""

    variables: Names = ()
    """Symbols, such as x, for algebra and calculus."""
    given: dict[Text, Annotated[GivenFile, shorthand_for("value")]] = {}
    assume: dict[Text, Text] = {}
    """Conditions without which the problem is meaningless, each with what to tell the user."""
    require: Texts = ()
    """Matters of taste, which only reject draws."""
    nice: bool = False
    """Reject draws in which any step is too long to carry exactly by hand."""
    numbers: Literal["decimals", "fractions"] = "decimals"
    """Whether 3/5 prints as 0.6."""
    distinct_by: Texts = ()
    """What must differ between papers. Unset: the answers."""

    text: Text
    """The statement."""
    steps: Annotated[dict[Text, Annotated[StepFile, shorthand_for("value")]], Field(min_length=1)]
    parts: Names = ()
    """The steps to ask. Unset: every one with `ask` that is not `extra`."""
    figures: dict[Text, FigureFile] = {}
    check: Text | None = None
    """A function that finds the answers from the givens by another route."""
    takeaway: Text = ""

    find_errors_in: Text | None = None
    """Make this a find-the-error version of that problem."""
    errors: ErrorCount | None = None
    """How many errors are planted, or a range such as 0-2. Unset: two, if there is room."""


def stored(source: FileModel) -> dict[str, Any]:
    """As plain data, with only what the author set."""
    return source.model_dump(mode="json", exclude_unset=True)
