"""Matches one answer to the working that leads to it, with or without a named mistake."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from examsmith.answers.judge import equivalents, is_correct, judge, read
from examsmith.answers.reading import Reading
from examsmith.answers.registry import kind_named
from examsmith.answers.verdict import Status, Verdict
from examsmith.maths.values import Value, equal
from examsmith.problems.following import Approach, Footing, Path, true_forms
from examsmith.problems.parts import counts_as
from examsmith.problems.problem import Mistake
from examsmith.problems.recalling import recalled, recalling
from examsmith.problems.rounding import defensible, is_near
from examsmith.problems.solve import Shortcut, solve
from examsmith.problems.variant import Outcome

_PATHS_DIAGNOSED = 8


class Fit(NamedTuple):
    """A value that the answer stands for, and how it comes about."""

    value: Value
    footing: Footing
    """Of the earlier answers that it rests on."""
    mistake: Mistake | None = None


class Matcher:
    def __init__(self, approach: Approach, reading: Reading) -> None:
        self.approach, self.reading = approach, reading
        self.variant, self.name = approach.variant, approach.name
        self.rule = rule = self.variant.rules[self.name]
        self.typed = self.variant.as_value(self.name, reading.value)
        self._is_rounded = not (rule.exact or rule.options or kind_named(rule.kind).is_whole)
        self._tried: dict[int, tuple[bool, Value]] = {}

    def against(self, value: Value | None) -> Verdict | None:
        answer = self._as_answer(value)
        return None if answer is None else judge(self.reading, answer, self.rule)

    def fits(self, value: Value | None) -> bool:
        if (tried := self._tried.get(id(value))) is None:
            answer = self._as_answer(value)
            is_right = answer is not None and is_correct(self.reading, answer, self.rule)
            tried = self._tried[id(value)] = is_right, value  # Keeping it keeps its id.
        return tried[0]

    def _as_answer(self, value: Value | None) -> Value | None:
        return None if value is None else self.variant.as_answer(self.name, value)

    def follow(self, paths: Iterable[Path]) -> Fit | None:
        """The soundest of these that gives the answer, exactly or with rounded working."""
        key = self.variant.scope[self.name]
        right = [key] if is_near(self.typed, key) else []
        for path in sorted(paths, key=attrgetter("footing")):
            value = self.approach.reach(path)
            if self.fits(value) or self._fits_rounded(path, value):
                is_harmless = path.footing is not Footing.DOUBTFUL and self._is_unharmed(right)
                footing = Footing.RIGHT if is_harmless else path.footing
                return Fit(self._unrounded(path, value), footing)
            if path.footing is Footing.RIGHT and is_near(self.typed, value):
                right.append(value)
        return None

    def _unrounded(self, path: Path, value: Value) -> Value:
        """What the answer stands for, where it was worked out from rounded ones."""
        exact_path = self.approach.unrounded(path)
        exact = value if exact_path is path else self.approach.reach(exact_path)
        return exact if is_near(exact, value) else value

    def _is_unharmed(self, right: list[Value]) -> bool:
        """Whether the student's errors leave a right value, which only their rounding has moved."""
        own = map(self.approach.reach, self.approach.own_paths if right else ())
        return any(equal(value, other) for value in own for other in right)

    def partly_followed(self) -> tuple[Verdict, Footing] | None:
        """Such as a vector that follows from the student's own values, but is not normalized."""
        # A single number is right or wrong, so working it out again would be wasted.
        for path in self.approach.own_paths if isinstance(self.typed, tuple) else ():
            verdict = self.against(self.approach.reach(path))
            if verdict and verdict.status is Status.PARTIAL:
                return verdict, path.footing
        return None

    def diagnose(self, direct: Verdict) -> list[Fit]:
        """One for each named mistake that explains the answer, on the key's values or their own."""
        variant = self.variant
        found = [
            Fit(outcome.value, Footing.RIGHT, outcome.mistake)
            for outcome in self._outcomes
            if self._shows(outcome.value, direct)
        ]
        if variant.is_intact and self.approach.open:
            own = variant.mistakes_in(s for s in self.approach.open if s.name in variant.scope)
            tried = {fit.mistake for fit in found}
            found += filter(None, (self._on_own_values(m, direct) for m in own if m not in tried))
            # A mistake before an answer that does not show it is the last resort.
            if not found:
                earlier = (m for m in variant.mistakes_before(self.name) if m not in own)
                found = list(filter(None, map(self._from_the_start, earlier)))
        return list({fit.mistake.id: fit for fit in reversed(found) if fit.mistake}.values())[::-1]

    def _on_own_values(self, mistake: Mistake, direct: Verdict) -> Fit | None:
        approach, step = self.approach, self.variant.steps[self.name]
        for path in approach.own_paths[:_PATHS_DIAGNOSED]:
            erring = path.with_steps({mistake.step: recalled(mistake.value)})
            is_known = mistake in self._known and approach.is_true(path)
            value = self._known[mistake] if is_known else approach.reach(erring)
            if self._shows(value, direct) or self._fits_rounded(erring, value, as_typed=True):
                without = approach.reach(path)
                if without is None or not counts_as(value, without, step):
                    return Fit(value, path.footing, mistake)
        return None

    @cached_property
    def _known(self) -> dict[Mistake, Value | None]:
        """What the mistakes in this part's own lines make of the key, where that shows."""
        variant = self.variant
        tried = dict.fromkeys(variant.mistakes_in(variant.chains[self.name]))
        return tried | {outcome.mistake: outcome.value for outcome in self._outcomes}

    @cached_property
    def _outcomes(self) -> tuple[Outcome, ...]:
        return self.variant.outcomes[self.name]

    def _from_the_start(self, mistake: Mistake) -> Fit | None:
        step, key = self.variant.steps[self.name], self.variant.scope[self.name]
        for value in self._with_any_sign(mistake):
            if self.fits(value) and not counts_as(value, key, step):
                return Fit(value, Footing.RIGHT, mistake)
        return None

    def _with_any_sign(self, mistake: Mistake) -> Iterator[Value | None]:
        variant, name = self.variant, self.name
        problem, erring = recalling(variant.problem), {mistake.step: recalled(mistake.value)}
        scope = solve(problem, variant.given, erring, Shortcut(variant.scope, name))
        yield scope.get(name)
        for step in self._signed_ancestors:
            forms = equivalents(scope[step], problem.steps[step].rule) if step in scope else ()
            for form in forms[1:]:
                yield solve(problem, variant.given, {step: form}, Shortcut(scope, name)).get(name)

    @cached_property
    def _signed_ancestors(self) -> list[str]:
        variant, ancestors = self.variant, self.variant.problem.ancestors[self.name]
        steps = (step for step in variant.steps.values() if step.name in ancestors)
        return [step.name for step in steps if len(true_forms(variant, step)) > 1]

    def _shows(self, value: Value | None, direct: Verdict) -> bool:
        """Whether the answer is this mistaken value, or falls short in the same way."""
        if value is None or self.fits(value):
            return value is not None
        if direct.status is not Status.PARTIAL:
            return False
        reading = read(value, self.rule)
        key = self.variant.keys[self.name]
        return isinstance(reading, Reading) and judge(reading, key, self.rule).code == direct.code

    def _fits_rounded(self, path: Path, value: Value | None, *, as_typed: bool = False) -> bool:
        """With `as_typed`, the working may also have started from rounded answers."""
        if value is None or not self._is_rounded:
            return False
        # The typed value is turned to the exact one's sign, which is the one that errors add to.
        for form in self._typed_forms:
            if not is_near(form, value):
                continue
            if self.fits(defensible(self.approach, path, value, form)):
                return True
            if as_typed and self.follow([self.approach.as_typed(path)]):
                return True
        return False

    @cached_property
    def _typed_forms(self) -> tuple[Value, ...]:
        return equivalents(self.typed, self.rule)
