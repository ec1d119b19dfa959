"""Draws a variant: tries numbers until they suit the problem, its errors and its options."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random

from sympy import Integer

from examsmith.errors import InputError
from examsmith.maths.tree import Scope
from examsmith.maths.values import leaves
from examsmith.problems import planting
from examsmith.problems.attempt import Attempts, Rejection
from examsmith.problems.options import with_options
from examsmith.problems.problem import ERRORS, Mistake, Problem
from examsmith.problems.timelimit import TooSlowError, within_limit
from examsmith.problems.variant import Variant
from examsmith.problems.yamlfile import place_of

MAX_TRIES = 2000
_FUSSY_TRIES_AROUND_SUPPLIED = 20
_MAX_TRIES_AROUND_SUPPLIED = 80
_DRAWS_PER_PLANTING = 6
_PILOT = 10


def draw(problem: Problem, stream: Random, supplied: Scope | None = None) -> Variant:
    return Drawer(problem, supplied or {}).draw(stream)


@dataclass(frozen=True)
class Drawer(Attempts):
    rejections: Counter[Rejection] = field(default_factory=Counter)

    def draw(self, stream: Random) -> Variant:
        refused: Counter[Rejection] = Counter()
        try:
            return within_limit(self.problem, "solve", lambda: self._first_fit(stream, refused))
        except TooSlowError:
            if refused.total() < _PILOT:
                raise
            raise self._none_found(refused) from None

    def _first_fit(self, stream: Random, refused: Counter[Rejection]) -> Variant:
        for attempt in self._attempts(stream):
            if isinstance(attempt, Variant):
                self.rejections.update(refused)
                return attempt
            refused[attempt] += 1
        raise self._none_found(refused)

    def _none_found(self, refused: Counter[Rejection]) -> InputError:
        commonest, count = refused.most_common(1)[0]
        return InputError(
            f"No variant of {self.problem.id} was found in {refused.total()} draws: "
            f"{commonest.reason} rejected {count} of them.",
            commonest.place,
            "Try other givens."
            if self.supplied
            else "Loosen it, or draw the givens so that it holds by construction.",
        )

    def draw_seeded(self, seed: int | None) -> Variant:
        """The same seed gives the same variant in every command. None gives a new one."""
        return self.draw(Random(None if seed is None else f"{seed} {self.problem.id}"))

    def settle(self, stream: Random) -> "Drawer":
        """A drawer whose variants all share the givens that set the amount of work."""
        scope = self.draw(stream).scope
        once = (given.name for given in self.open_givens if given.once and given.name in scope)
        return replace(self, settled={name: scope[name] for name in once})

    def _attempts(self, stream: Random) -> Iterator[Variant | Rejection]:
        # The mistakes are chosen first and the numbers to suit, or those that are easy to plant
        # would crowd out the rest.
        count = stream.choice(self.problem.errors or [0])
        mistakes: Sequence[Mistake] = ()
        solved = 0
        for tried in range(_MAX_TRIES_AROUND_SUPPLIED if self.has_own_numbers else MAX_TRIES):
            is_fussy = not self.has_own_numbers or tried < _FUSSY_TRIES_AROUND_SUPPLIED
            variant = self.attempt(stream, is_fussy=is_fussy)
            if isinstance(variant, Variant) and self.problem.errors is not None:
                if solved % _DRAWS_PER_PLANTING == 0 or self.has_own_numbers:
                    mistakes = self._choose_mistakes(variant, count, stream)
                solved += 1
                variant = self._planted(variant, mistakes, is_fussy)
            if isinstance(variant, Variant):
                variant = with_options(variant, stream) or Rejection("having too few distractors")
            yield variant

    @property
    def _names_its_errors(self) -> bool:
        return not isinstance(self.supplied.get(ERRORS, Integer(0)), Integer)

    def _choose_mistakes(self, variant: Variant, count: int, stream: Random) -> Sequence[Mistake]:
        if self._names_its_errors:
            return planting.named(
                variant, [n for n in leaves(self.supplied[ERRORS]) if n != "none"]
            )
        count, offered = int(self.supplied.get(ERRORS, count)), planting.candidates(variant)
        if not self.has_own_numbers:
            usable = _plantable(self.problem)
            offered = [mistake for mistake in offered if usable.get(mistake.reference, True)]
        lines = {step.name: name for name, chain in variant.chains.items() for step in chain}
        shuffled = stream.sample(offered, len(offered))
        one_per_line = {lines[mistake.step]: mistake for mistake in shuffled}
        if not 0 <= count <= len(one_per_line):
            raise InputError(
                f"{self.problem.id} has {len(one_per_line)} line(s) in which a mistake can be "
                f"planted, and {count} are wanted.",
                place_of(self.problem.source.title),
                'Ask for fewer "errors", or give its steps more "mistakes".',
            )
        return stream.sample(list(one_per_line.values()), count)

    def _planted(
        self, variant: Variant, mistakes: Sequence[Mistake], is_fussy: bool
    ) -> Variant | Rejection:
        flawed = planting.flaw(variant, mistakes)
        if flawed is None:
            return Rejection("the need for each planted error to spoil a line of its own")
        is_screened = is_fussy and not self._names_its_errors
        if is_screened and not planting.is_plausible(variant, flawed):
            return Rejection("the need for planted errors to look plausible")
        return planting.with_errors(variant, flawed)


@lru_cache(128)
def _plantable(problem: Problem) -> dict[str, bool]:
    """Which mistakes ever look plausible, judged on fixed draws so that no run differs."""
    parts = tuple(replace(part, distractors=0) for part in problem.parts[1:])
    drawer, stream = Drawer(replace(problem, errors=None, parts=parts)), Random(0)
    found: dict[str, bool] = {}
    for variant in (drawer.draw(stream) for _ in range(_PILOT)):
        for mistake in planting.candidates(variant):
            if not found.get(mistake.reference):
                flawed = planting.flaw(variant, [mistake])
                found[mistake.reference] = bool(flawed and planting.is_plausible(variant, flawed))
    return found
