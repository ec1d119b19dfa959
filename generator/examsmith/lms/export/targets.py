"""What each part comes to once the free choices are pinned: rightly, by rounding, by mistake."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from sympy import Expr

from examsmith.answers.closeness import places
from examsmith.answers.rule import Rule
from examsmith.errors import InputError
from examsmith.lms.export.pinning import entry_rule, is_free, pin, pins, settle
from examsmith.maths.digits import round_decimals
from examsmith.maths.tree import Scope
from examsmith.maths.values import Value, map_numbers
from examsmith.problems.parts import counts_as
from examsmith.problems.problem import Mistake
from examsmith.problems.rounding import is_near
from examsmith.problems.solve import Overrides, Shortcut, solve
from examsmith.problems.variant import Outcome, Variant

_NEVER_ROUNDED = ("integer", "expression", "eigenspace", "steps")


@dataclass(frozen=True)
class Targets:
    variant: Variant
    _keys: dict[str, Value] = field(default_factory=dict)

    @cached_property
    def scope(self) -> Scope:
        """Every step, for a student who follows the pins."""
        scope = self._settled(self.variant.scope, {})
        for name in self.variant.asked.keys() - scope.keys():
            raise InputError(f'Part "{name}" has no answer once the earlier signs are pinned.')
        return scope

    def key(self, name: str) -> Value:
        if name not in self._keys:
            self._keys[name] = self._answer(name, self.scope[name])
        return self._keys[name]

    def outcomes(self, name: str, mistakes: Iterable[Mistake] | None = None) -> tuple[Outcome, ...]:
        """By default, of the mistakes in the part's own lines of working."""
        variant = self.variant
        if mistakes is None and self._free.keys().isdisjoint(self._ancestors(name)):
            found = variant.outcomes[name]
        else:
            made = variant.mistakes_in(variant.chains[name]) if mistakes is None else mistakes
            reached = (Outcome(m, self._value_with({m.step: m.value}, name)) for m in made)
            key, step = self.scope[name], variant.steps[name]
            found = tuple(
                o for o in reached if o.value is not None and not counts_as(o.value, key, step)
            )
        pinned = (Outcome(o.mistake, self._answer(name, o.value)) for o in found)
        return tuple(outcome for outcome in pinned if outcome.value is not None)

    @cached_property
    def rounded(self) -> dict[str, tuple[Value, ...]]:
        """For each part: what it comes to from the earlier answers as they were typed."""
        found: dict[str, tuple[Value, ...]] = {}
        from_exact: dict[str, Value] = {}
        from_typed: dict[str, Value] = {}
        names = list(filter(self._is_rounded, self.variant.asked))
        built_on = set[str]().union(*map(self._ancestors, names))
        for name in names:
            exact, ancestors = self.scope[name], self._ancestors(name)
            used = [
                {n: v for n, v in t.items() if n in ancestors} for t in (from_typed, from_exact)
            ]
            reached = (self._value_with(overrides, name) for overrides in self._routes(name, used))
            near = [value for value in reached if value is not None and is_near(value, exact)]
            found[name] = tuple(self._answer(name, value) for value in dict.fromkeys(near))
            if name not in built_on:
                continue
            alone = self._as_typed(name, exact)
            carried = self._as_typed(name, near[0]) if near else alone
            for typed, written in ((from_exact, alone), (from_typed, carried)):
                if written != exact:
                    typed[name] = written
        return found

    def pins(self, name: str) -> list[tuple[str, dict[str, object]]]:
        """The phrases that leave this part one right answer."""
        variant, ancestors = self.variant, self._ancestors(name)
        own = () if name in variant.options else pins(variant.keys[name], variant.rules[name])
        found = list(own)
        if (self._free.keys() - variant.asked.keys()) & ancestors:
            found.append(("lms_pin_earlier_sign", {}))
        if any(is_free(variant.steps[n].rule) for n in self._printed & ancestors):
            found.append(("lms_pin_printed_sign", {}))
        return found

    def _routes(self, name: str, used: list[dict[str, Value]]) -> Iterator[Overrides]:
        if used[0]:
            yield used[0]
        if used[1] and used[1] != used[0]:
            yield used[1]
        for step in self.variant.chains[name] if used[0] else ():
            yield from ({**used[0], step.name: route} for route in step.also)

    def _is_rounded(self, name: str) -> bool:
        variant = self.variant
        is_typed = variant.asked[name].task == "answer" and name not in variant.options
        return is_typed and entry_rule(variant.rules[name]).kind not in _NEVER_ROUNDED

    def _as_typed(self, name: str, value: Value) -> Value:
        rule = self.variant.rules[name]

        def rounded(number: Expr) -> Expr:
            is_kept = number.is_Integer or number.is_infinite or number.free_symbols
            return number if is_kept else round_decimals(number, places(number, rule))

        return map_numbers(rounded, value)

    def _answer(self, name: str, value: Value) -> Value | None:
        variant = self.variant
        if name in variant.options:
            return variant.as_answer(name, value) if variant.steps[name].options else value
        return pin(value, variant.rules[name])

    def _ancestors(self, name: str) -> frozenset[str]:
        return self.variant.problem.ancestors.get(name, frozenset())

    @cached_property
    def _printed(self) -> set[str]:
        """The steps whose value the student is shown, and so has no choice in."""
        variant = self.variant
        printed = {*variant.problem.text.names, *variant.options}
        for part in variant.parts:
            printed |= part.step.ask.names
            if part.task != "answer":
                printed.update(step.name for step in variant.chains[part.name])
        return printed & variant.steps.keys()

    @cached_property
    def _free(self) -> dict[str, Rule]:
        """In order. Of a direction that is not asked, only the sign is pinned."""
        variant, free = self.variant, {}
        for name, step in variant.steps.items():
            if name not in self._printed and step.rule.kind and is_free(step.rule):
                if name in variant.asked:
                    free[name] = step.rule
                elif entry_rule(step.rule).kind == "direction":
                    free[name] = replace(step.rule, unit=True)
        return free

    def _value_with(self, overrides: Overrides, name: str) -> Value | None:
        variant = self.variant
        scope = solve(variant.problem, variant.given, overrides, Shortcut(self.scope, name))
        return self._settled(scope, overrides, name).get(name)

    def _settled(self, scope: Scope, overrides: Overrides, wanted: str | None = None) -> Scope:
        variant = self.variant
        for name, rule in self._free.items():
            is_needed = wanted in (None, name) or name in self._ancestors(str(wanted))
            if is_needed and name in scope and (value := settle(scope[name], rule)) != scope[name]:
                later = {n: way for n, way in overrides.items() if name in self._ancestors(n)}
                shortcut = Shortcut(scope, wanted)
                scope = solve(variant.problem, variant.given, {**later, name: value}, shortcut)
        return scope
