"""A problem with numbers."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from string import ascii_uppercase
from typing import NamedTuple

from sympy import Integer

from examsmith.answers.judge import as_key, show, write
from examsmith.answers.rule import Rule
from examsmith.errors import MathsError
from examsmith.maths.effort import effort
from examsmith.maths.plain import plain
from examsmith.maths.printer import source
from examsmith.maths.remembering import remembered
from examsmith.maths.tree import Scope
from examsmith.maths.values import Value, floats
from examsmith.problems.parts import counts_as, distinction, outline, rule_for
from examsmith.problems.problem import Mistake, Problem, Step
from examsmith.problems.solve import Overrides, Shortcut, solve
from examsmith.problems.timelimit import within_limit

_write = remembered(write)


class Outcome(NamedTuple):
    """What a part comes to for a student who makes one mistake."""

    mistake: Mistake
    value: Value


@dataclass(eq=False)
class Variant:
    problem: Problem
    given: Scope
    scope: Scope
    """The givens, the fields of its story, and every step."""
    options: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    """For parts answered with letters: the value behind A, B, ..."""
    known_outcomes: Mapping[str, tuple[Outcome, ...]] = field(default_factory=dict)
    """Outcomes that need not, or must not, be worked out again."""
    known_rules: Mapping[str, Rule] = field(default_factory=dict)
    """The kinds and tolerances that were frozen."""
    is_intact: bool = True
    """False where the steps no longer give the frozen keys, which then stand alone."""

    def __post_init__(self) -> None:
        self.parts, self.asked, self.labels, self.steps, self.chains = outline(
            self.problem, self.scope
        )

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return {part.name: self._rule(part.step) for part in self.parts}

    @cached_property
    def keys(self) -> dict[str, Value]:
        """What each part's answer is judged against."""
        return {part.name: self._key(part.step) for part in self.parts}

    @cached_property
    def typed_keys(self) -> dict[str, str]:
        return {
            name: self._reasons(name)
            if part.task == "reasons"
            else _write(self.keys[name], self.rules[name])
            for name, part in self.asked.items()
        }

    @cached_property
    def fingerprint(self) -> str:
        return distinction(self.problem, self.scope)

    @property
    def effort(self) -> int:
        scope = self.scope
        return sum([effort(scope[step.name]) for chain in self.chains.values() for step in chain])

    @cached_property
    def outcomes(self) -> Mapping[str, tuple[Outcome, ...]]:
        """For each part: the likely wrong answers from mistakes in its own lines of working."""
        if list(self.known_outcomes) == [part.name for part in self.parts]:
            return self.known_outcomes  # A copy would read those that nobody asks for.
        return {
            part.name: self.known_outcomes[part.name]
            if part.name in self.known_outcomes
            else self.outcomes_of(self.mistakes_in(self.chains[part.name]), part.name)
            for part in self.parts
        }

    def mistakes_in(self, steps: Iterable[Step]) -> list[Mistake]:
        """Those that can be made with these numbers."""
        return [m for s in steps for m in s.mistakes if not m.when or m.when.holds(self.scope)]

    def mistakes_before(self, name: str) -> list[Mistake]:
        """Those at this step and at every step that it depends on."""
        ancestors = self.problem.ancestors.get(name, frozenset())
        return self.mistakes_in(
            step
            for step in self.problem.steps.values()
            if step.name in self.scope and (step.name == name or step.name in ancestors)
        )

    def outcomes_of(self, mistakes: Iterable[Mistake], name: str) -> tuple[Outcome, ...]:
        """The answers that these mistakes lead to, where that shows."""
        step, key = self.steps[name], self.scope[name]
        found = []
        for mistake in mistakes:
            value = self.value_with({mistake.step: mistake.value}, name)
            if value is not None and not counts_as(value, key, step):
                found.append(Outcome(mistake, value))
        return tuple(found)

    def value_with(
        self, overrides: Overrides, name: str, carry: Callable[[Value], Value] | None = None
    ) -> Value | None:
        """What one step comes to under these overrides, if anything."""
        run = partial(solve, self.problem, self.given, overrides, Shortcut(self.scope, name), carry)
        return within_limit(self.problem, "solve", run).get(name)

    def as_answer(self, name: str, value: Value) -> Value | None:
        """A step's value as the student gives it: itself, or the letters of its options."""
        if name not in self.options:
            return value
        if self.steps[name].options and isinstance(self.scope[name], tuple):
            if not isinstance(value, tuple):
                return None
            letters = [self._letter(name, entry) for entry in value]
            return None if None in letters else tuple(letters)
        return self._letter(name, value)

    def as_value(self, name: str, answer: Value) -> Value:
        """The reverse of `as_answer`."""
        if name not in self.options:
            return answer
        if isinstance(answer, tuple):
            return tuple(self.as_value(name, letter) for letter in answer)
        return self.options[name][ascii_uppercase.index(answer)]

    def option_prose(self, name: str, option: Value) -> str:
        step = self.steps[name]
        if not step.options:
            return show(option, rule_for(step, self.scope[name]), self.problem.style)
        if isinstance(option, Integer):
            scope = {**self.scope, "number": option}
            return step.options.numbered.fill(self.problem.filling(scope))
        return step.options.listed[option].fill(self.problem.filling(self.scope))

    def _letter(self, name: str, value: Value) -> str | None:
        for letter, option in zip(ascii_uppercase, self.options[name], strict=False):
            step = self.steps[name]
            if (value == option) if step.options else counts_as(value, option, step):
                return letter
        return None

    def _rule(self, step: Step) -> Rule:
        if step.name not in self.options:
            return self.known_rules.get(step.name) or rule_for(step, self.scope[step.name])
        if not step.options:
            return Rule("choice", options=((),) * len(self.options[step.name]))
        macros, names = self.problem.conventions.macro_table, []
        for option in self.options[step.name]:
            # An id such as "right" would answer a shuffled question unread.
            id = () if step.options.shuffle else (str(option),)
            names.append((plain(self.option_prose(step.name, option), macros), *id))
        return Rule(step.rule.kind, options=tuple(names))

    def _key(self, step: Step) -> Value:
        value = self.scope[step.name]
        answer = self.as_answer(step.name, value)
        try:
            if answer is None:
                raise MathsError(f"{source(value)} is not among its options.")
            return _as_sound_key(answer, self.rules[step.name])
        except MathsError as error:
            raise MathsError(
                f'Step "{step.name}": {error.cause}', step.value.place, error.fix
            ) from None

    def _reasons(self, name: str) -> str:
        filling = self.problem.filling(self.scope)
        reasons = " ".join(
            step.say.fill(filling) for step in self.chains.get(name, ()) if step.show
        )
        return plain(reasons, self.problem.conventions.macro_table) or self.steps[name].title


@remembered
def _as_sound_key(answer: Value, rule: Rule) -> Value:
    key = as_key(answer, rule)
    if rule.kind == "direction" and rule.unit and abs(math.hypot(*floats(key)) - 1) > 1e-9:
        fix = 'Write unit(...), or add "unit: false".'
        raise MathsError(f"{source(key)} does not have length 1.", fix=fix)
    return key
