"""One try at a problem's numbers: draws the open givens, solves, and tests the conditions."""

from collections.abc import Container
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple

from examsmith.errors import InputError, MathsError, Place
from examsmith.maths.effort import is_nice
from examsmith.maths.printer import source
from examsmith.maths.tree import STREAM, Scope
from examsmith.maths.values import Value, leaves
from examsmith.problems.parts import distinction
from examsmith.problems.problem import ERRORS, Condition, Given, Problem
from examsmith.problems.solve import open_item, take_step
from examsmith.problems.variant import Variant


class Rejection(NamedTuple):
    reason: str
    place: Place | None = None


class AlreadyDealtError(Exception):
    """Ends a draw as soon as its answers are known to be another paper's."""


@dataclass(frozen=True)
class Attempts:
    problem: Problem
    supplied: Scope = field(default_factory=dict)
    """The user's own givens, which need not be nice."""
    settled: Scope = field(default_factory=dict)
    """The givens that were drawn once for the whole exam."""
    dealt: Container[str] = frozenset()
    """The fingerprints that other papers have."""

    @cached_property
    def has_own_numbers(self) -> bool:
        values = tuple(value for name, value in self.supplied.items() if name != ERRORS)
        return not all(isinstance(leaf, str) for leaf in leaves(values))

    @cached_property
    def open_givens(self) -> tuple[Given, ...]:
        """Those left to draw, without scaffolding that only supplied ones would need."""
        needed: set[str] = set()
        for given in reversed(self.problem.givens):
            if given.name not in self.supplied and (not given.hidden or given.names & needed):
                needed |= given.reads | {given.name}
        needed.difference_update(self.supplied)
        return tuple(given for given in self.problem.givens if given.name in needed)

    @cached_property
    def _tested(self) -> dict[Given, list[str]]:
        """For each given: those of its names that a condition waits for."""
        conditions = self.problem.conditions.keys()
        return {given: sorted(given.names & conditions) for given in self.problem.givens}

    @cached_property
    def _told_apart_at(self) -> str | None:
        """The last step that `distinct_by` reads."""
        names = {name for expression in self.problem.distinct_by for name in expression.names}
        return next((name for name in reversed(self.problem.steps) if name in names), None)

    def attempt(self, stream: Random, *, is_fussy: bool) -> Variant | Rejection:
        """Unless `is_fussy`, matters of taste are let pass."""
        problem = self.problem
        scope: dict[str, Value] = {**problem.constants, STREAM: stream}
        for given in problem.givens:
            self._take_given(given, scope, stream)
            for name in self._tested[given]:
                if rejection := self._unmet(name, scope, is_fussy):
                    return rejection
        del scope[STREAM]
        shown = {g.name: scope[g.name] for g in problem.givens if g.name in scope and not g.hidden}
        for step in problem.steps.values():
            try:
                take_step(step, scope)
            except MathsError as error:
                raise self._unsolvable(error, step.name, shown) from None
            if step.nice and not self.has_own_numbers and not is_nice(scope.get(step.name)):
                return Rejection(f'the need for "{step.name}" to be nice', step.value.place)
            is_tested = step.name in problem.conditions
            if is_tested and (rejection := self._unmet(step.name, scope, is_fussy)):
                return rejection
            if (
                step.name == self._told_apart_at
                and self.dealt
                and distinction(problem, scope) in self.dealt
            ):
                raise AlreadyDealtError
        for name in problem.wanted_extras - scope.keys() if is_fussy else ():
            return Rejection(f'the "when" of "{name}"', problem.steps[name].value.place)
        return Variant(problem, shown, scope)

    def _take_given(self, given: Given, scope: dict[str, Value], stream: Random) -> None:
        name = given.name
        if name in self.supplied or name in self.settled:
            scope[name] = self.supplied[name] if name in self.supplied else self.settled[name]
        elif given not in self.open_givens or (given.when and not given.when.holds(scope)):
            return
        elif given.value:
            scope[name] = given.value.evaluate(scope)
        else:
            items = given.items
            taught = [key for key, item in items.items() if not item.get("off_syllabus")]
            keeps_all = self.problem.conventions.off_syllabus or not taught
            scope[name] = stream.choice(list(items) if keeps_all else taught)
        if given.items:
            open_item(given, scope)

    def _unmet(self, name: str, scope: Scope, is_fussy: bool) -> Rejection | None:
        for condition in self.problem.conditions.get(name, ()):
            can_reject = is_fussy and self._is_open(condition)
            applies = (can_reject or condition.message) and condition.test.names <= scope.keys()
            if applies and not self._holds(condition, scope):
                if not can_reject:
                    raise InputError(f"{self.problem.id}: {condition.message}")
                return Rejection(f'"{condition.test.text}"', condition.test.place)
        return None

    def _holds(self, condition: Condition, scope: Scope) -> bool:
        try:
            return condition.test.holds(scope)
        except MathsError:
            if not self.supplied:
                raise
            return False  # Supplied givens of the wrong shape meet no condition.

    def _is_open(self, condition: Condition) -> bool:
        """Whether drawing again could change the outcome."""
        if not self.supplied:
            return True
        read = set(condition.test.names)
        for step in reversed(self.problem.steps.values()):
            if step.name in read:
                read |= step.reads
        return any(given.names & read for given in self.open_givens)

    def _unsolvable(self, error: MathsError, step: str, given: Scope) -> InputError:
        if self.has_own_numbers:
            cause = f'{self.problem.id} cannot be solved with these givens, at step "{step}".'
            return InputError(f"{cause} {error.cause}", fix=error.fix)
        numbers = ", ".join(f"{name} = {source(value)}" for name, value in given.items())
        drawn = f" The givens were {numbers[:300]}." if given else ""
        return MathsError(
            f'Step "{step}": {error.cause}{drawn}',
            error.place,
            error.fix or 'If only some draws do this, rule them out under "require".',
        )
