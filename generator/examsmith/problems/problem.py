"""A problem, ready to draw and solve: its expressions parsed and its names checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from examsmith.answers.rule import Rule
from examsmith.maths.expression import Expression
from examsmith.maths.notation import Style
from examsmith.maths.tree import Scope
from examsmith.maths.values import Value
from examsmith.maths.working import Symbol
from examsmith.problems.conventions import Conventions
from examsmith.problems.figures import FigurePlan
from examsmith.problems.library import Check
from examsmith.problems.prose import Filling, Prose
from examsmith.problems.schema import ProblemFile

ERRORS = "errors"
"""The given that names a find-the-error problem's planted mistakes."""
WRONG_STEPS = "wrong_steps"
"""The part that asks where they are."""


@dataclass(frozen=True, eq=False)
class Given:
    name: str
    value: Expression | None
    """None where one of the `items` is drawn."""
    items: Mapping[str, Mapping[str, Value | Expression]]
    when: Expression | None
    once: bool
    hidden: bool
    reads: frozenset[str]

    @cached_property
    def names(self) -> frozenset[str]:
        """Its own, and those of its items' fields."""
        return frozenset((self.name, *next(iter(self.items.values()), ())))


@dataclass(frozen=True, eq=False)
class Condition:
    test: Expression
    message: str = ""
    """Only an assumption has one; a requirement is taste, and users may ignore it."""


@dataclass(frozen=True, eq=False)
class Mistake:
    id: str
    step: str
    value: Expression
    title: str
    why: Prose
    tempts: Prose = field(default_factory=Prose)
    wrong: Prose = field(default_factory=Prose)
    right: Prose = field(default_factory=Prose)
    when: Expression | None = None
    working: tuple[Prose, ...] | None = None
    credit: float = 0
    plant: bool = False

    @cached_property
    def reference(self) -> str:
        """Names it uniquely, since several steps can invite the same mistake."""
        return f"{self.step}:{self.id}"


@dataclass(frozen=True, eq=False)
class Options:
    listed: Mapping[str, Prose]
    count: Expression | None
    numbered: Prose
    shuffle: bool


@dataclass(frozen=True, eq=False)
class Step:
    name: str
    value: Expression
    rule: Rule
    """Its kind is empty where that follows from the value."""
    title: str = ""
    also: tuple[Expression, ...] = ()
    valid: Expression | None = None
    when: Expression | None = None
    mistakes: tuple[Mistake, ...] = ()
    nice: bool = False
    say: Prose = field(default_factory=Prose)
    formula: Prose | None = None
    """None where it is derived from the value, as is the working."""
    working: tuple[Prose, ...] | None = None
    show: bool = True
    confirm: Prose = field(default_factory=Prose)
    ask: Prose = field(default_factory=Prose)
    hints: tuple[Prose, ...] = ()
    points: float = 1
    room: int | None = None
    options: Options | None = None

    @cached_property
    def reads(self) -> frozenset[str]:
        """What its value depends on, by any route."""
        routes = (self.value, *self.also, *([self.when] if self.when else []))
        return frozenset().union(*(route.names for route in routes))


@dataclass(frozen=True, eq=False)
class Part:
    """A step that is asked, or printed worked in a faded example."""

    step: Step
    points: float
    task: Literal["answer", "reasons", "read"] = "answer"
    distractors: int = 0
    """How many wrong options it has when it is asked as multiple choice."""

    @cached_property
    def name(self) -> str:
        return self.step.name


@dataclass(frozen=True, eq=False)
class Problem:
    id: str
    source: ProblemFile
    conventions: Conventions
    words: Mapping[str, str]
    constants: Scope
    symbols: Mapping[str, Symbol]
    givens: tuple[Given, ...]
    conditions: Mapping[str, tuple[Condition, ...]]
    """By the last name that they read, so that each is tested as early as it can be."""
    text: Prose
    steps: dict[str, Step]
    parts: tuple[Part, ...]
    figures: tuple[FigurePlan, ...]
    check: Check | None
    takeaway: Prose
    distinct_by: tuple[Expression, ...]
    errors: range | None = None
    """How many mistakes may be planted, in a find-the-error problem."""
    hints: int = 0
    """How many of each part's hints the paper prints."""
    total: float | None = None
    """The points that the parts are scaled to."""

    @property
    def title(self) -> str:
        return str(self.source.title)

    @cached_property
    def style(self) -> Style:
        conventions = self.conventions
        fractions = self.source.numbers == "fractions"
        return Style(conventions.decimal_mark, conventions.decimals, fractions)

    @cached_property
    def suppliable(self) -> frozenset[str]:
        """The givens that a user may fix."""
        names = frozenset(given.name for given in self.givens)
        return names if self.errors is None else names | {ERRORS}

    @cached_property
    def all_steps(self) -> dict[str, Step]:
        """With the part that asks for planted errors, which `solve` does not work out."""
        return {**self.steps, **{part.name: part.step for part in self.parts}}

    @cached_property
    def ancestors(self) -> dict[str, frozenset[str]]:
        """For each step, all the givens and steps that it depends on."""
        found: dict[str, frozenset[str]] = {}
        for step in self.steps.values():
            found[step.name] = step.reads.union(*(found.get(name, ()) for name in step.reads))
        return found

    @cached_property
    def wanted_extras(self) -> frozenset[str]:
        """Optional parts that were asked for by name, and so must exist in every variant."""
        steps = self.source.steps
        return frozenset(p.name for p in self.parts if p.name in steps and steps[p.name].extra)

    @cached_property
    def mistakes(self) -> dict[str, Mistake]:
        steps = (*self.steps.values(), *(part.step for part in self.parts))
        return {mistake.reference: mistake for step in steps for mistake in step.mistakes}

    def filling(self, scope: Scope, *, exact: bool = False) -> Filling:
        return Filling(scope, self.style, self.words, exact)
