"""The ways in which a student may have worked from their earlier answers to one part."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import islice, product
from typing import NamedTuple

from examsmith.answers.judge import equivalents
from examsmith.answers.rule import Rule
from examsmith.errors import MathsError
from examsmith.maths.expression import Expression
from examsmith.maths.tree import Scope
from examsmith.maths.values import Value
from examsmith.problems.problem import Mistake, Problem, Step
from examsmith.problems.recalling import Recalled, recalled, recalling
from examsmith.problems.solve import Overrides, Shortcut, solve
from examsmith.problems.variant import Variant

_MOST_PATHS = 64
"""Signs, routes and roundings multiply, but the first choices are by far the likeliest."""


class Footing(IntEnum):
    """How sound a value is. What follows from several is as sound as the worst of them."""

    RIGHT = 0
    EXPLAINED = 1
    """Wrong by a named mistake."""
    UNEXPLAINED = 2
    DOUBTFUL = 3
    """Impossible, or so simple that it may be invented."""


_Choice = tuple[Value | Expression | None, Footing]
"""What to take for one step. None is its own route."""


class Answer(NamedTuple):
    """An earlier answer, as later parts may have used it."""

    values: tuple[Value, ...]
    """What it stands for: one value, unless its sign or scale leaves that open."""
    footing: Footing = Footing.RIGHT
    rounded: Value | None = None
    """As typed, where that is a rounding of the value."""


class Path(NamedTuple):
    overrides: Overrides
    footing: Footing

    def with_steps(self, steps: Overrides) -> "Path":
        """The same path, but for these steps. A sign that it chose is kept."""
        overrides = {**self.overrides, **steps}
        for name, taken in steps.items():
            if isinstance(old := self.overrides.get(name), Equivalent) and isinstance(
                taken, Expression
            ):
                overrides[name] = Equivalent.of(taken, old.rule, old.which)
        return Path(overrides, self.footing)


@dataclass(frozen=True, eq=False, kw_only=True)
class Equivalent(Recalled):
    """Another of the equally right values of an expression, such as its opposite sign."""

    rule: Rule
    which: int

    @staticmethod
    @lru_cache(1024)
    def of(route: Expression, rule: Rule, which: int) -> "Equivalent":
        return Equivalent(route.text, route.tree, route.names, route.draws, rule=rule, which=which)

    def evaluate(self, scope: Scope) -> Value:
        forms = equivalents(super().evaluate(scope), self.rule)
        if self.which >= len(forms):
            raise MathsError("This value has no such form.")
        return forms[self.which]


def other_forms(variant: Variant, step: Step, route: Expression) -> list[Equivalent]:
    count = len(true_forms(variant, step))
    return [Equivalent.of(route, step.rule, which) for which in range(1, count)]


def true_forms(variant: Variant, step: Step) -> tuple[Value, ...]:
    value = variant.scope[step.name]
    return equivalents(value, step.rule) if step.rule.kind and not step.options else (value,)


class Approach:
    """From the answers so far, and the mistakes diagnosed so far by step, to the part `name`."""

    def __init__(
        self,
        variant: Variant,
        name: str,
        answers: Mapping[str, Answer],
        made: Mapping[str, Mistake],
    ) -> None:
        self.variant, self.name, self.made = variant, name, made
        self.open, used, self._problem = _stretch(variant.problem, name, tuple(answers))
        self.used = {earlier: answers[earlier] for earlier in used}
        self._shortcut = Shortcut(variant.scope, name)

    @cached_property
    def own_paths(self) -> list[Path]:
        """From exactly what the student's answers stand for."""
        has_erred = bool(self.made) or any(answer.footing for answer in self.used.values())
        choices = {n: [(value, a.footing) for value in a.values] for n, a in self.used.items()}
        return self._paths(choices, by_any_route=has_erred)

    @cached_property
    def paths(self) -> list[Path]:
        """Also from the answers as they were rounded, and from the keys in their place."""
        choices = {name: list(self._from_answer(name)) for name in self.used}
        right = {n: [c for c in each if c[1] is Footing.RIGHT] for n, each in choices.items()}
        by_any_route = self.strays or bool(self.made)
        every = self._paths(choices, by_any_route=by_any_route)
        if len(every) < _MOST_PATHS:
            return every
        # The limit on their number must not cost a right answer its marks.
        return [*self._paths(right, by_any_route=by_any_route), *every]

    def as_typed(self, path: Path) -> Path:
        return path.with_steps(
            {n: a.rounded for n, a in self.used.items() if a.rounded is not None}
        )

    def unrounded(self, path: Path) -> Path:
        """The reverse of `as_typed`. A path that takes no rounded answer is returned itself."""
        taken = path.overrides
        exact = {n: a.values[0] for n, a in self.used.items() if taken[n] is a.rounded}
        return path.with_steps(exact) if exact else path

    def scope(self, overrides: Overrides, carry: Callable[[Value], Value] | None = None) -> Scope:
        """With the open steps worked out afresh. Whatever led to the used answers is spared."""
        return solve(self._problem, self.variant.given, overrides, self._shortcut, carry)

    def reach(self, path: Path) -> Value | None:
        return self.scope(path.overrides).get(self.name)

    def is_true(self, path: Path) -> bool:
        """Whether it is the key's own working."""
        return all(taken is self.variant.scope[name] for name, taken in path.overrides.items())

    @cached_property
    def strays(self) -> bool:
        """Whether any answer that is used differs from its key, if only by sign or rounding."""
        scope = self.variant.scope
        return any(a.values != (scope[n],) or a.rounded is not None for n, a in self.used.items())

    def _paths(self, choices: dict[str, list[_Choice]], *, by_any_route: bool) -> list[Path]:
        for step in self.open:
            if step.name in self.variant.scope:
                routes = self._routes(step, by_any_route)
                if len(routes) > 1:  # The only one would be its own.
                    choices[step.name] = routes
        return [
            Path(
                {
                    n: taken
                    for n, (taken, _) in zip(choices, picks, strict=True)
                    if taken is not None
                },
                max([footing for _, footing in picks], default=Footing.RIGHT),
            )
            for picks in islice(product(*choices.values()), _MOST_PATHS)
        ]

    def _from_answer(self, name: str) -> Iterator[_Choice]:
        answer = self.used[name]
        yield from ((value, answer.footing) for value in answer.values)
        if answer.rounded is not None:
            yield answer.rounded, answer.footing
        if answer.footing is not Footing.RIGHT:  # It may only have been miscopied into its box.
            forms = true_forms(self.variant, self.variant.steps[name])
            yield from ((value, Footing.RIGHT) for value in forms)

    def _routes(self, step: Step, by_any_route: bool) -> list[_Choice]:
        """The other routes agree with the step's own unless they start from other values."""
        mistake = self.made.get(step.name)
        routes = [(mistake.value, Footing.EXPLAINED)] if mistake else []
        routes.append((step.value, Footing.RIGHT))
        if by_any_route and step.also:
            routes += [(route, Footing.RIGHT) for route in step.also]
        choices: list[_Choice] = []
        for route, footing in routes:
            choices.append((None if route is step.value else recalled(route), footing))
            if step.name != self.name and step.rule.kind:
                choices += [(form, footing) for form in other_forms(self.variant, step, route)]
        return choices


class _Stretch(NamedTuple):
    open: list[Step]
    """A part's step, and those between it and the nearest answers that the student gave."""
    used: list[str]
    """Those answers."""
    problem: Problem
    """With no other steps."""


@lru_cache(4096)
def _stretch(problem: Problem, name: str, answered: tuple[str, ...]) -> _Stretch:
    found, needed = [], {name}
    for step in reversed(problem.steps.values()):
        if step.name in needed and step.name not in answered:
            found.append(step)
            needed |= step.reads
    used = [earlier for earlier in answered if any(earlier in step.reads for step in found)]
    names = frozenset((*used, *(step.name for step in found)))
    return _Stretch(found[::-1], used, recalling(problem, names))
