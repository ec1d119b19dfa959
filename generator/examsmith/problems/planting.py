"""Find-the-error: plants mistakes in a solution, and works out which lines are then wrong.

A line is a part with the steps that lead to it. It is wrong only if it does not follow from the
lines above, so a line that carries a wrong value forward faithfully is sound.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations

from sympy import Integer

from examsmith.answers.rule import Rule
from examsmith.errors import InputError, MathsError, did_you_mean
from examsmith.maths.effort import effort, is_nice
from examsmith.maths.expression import parse
from examsmith.maths.tree import Scope
from examsmith.maths.values import leaves
from examsmith.problems.parts import counts_as, looks_like
from examsmith.problems.problem import ERRORS, WRONG_STEPS, Mistake, Part, Problem, Step
from examsmith.problems.prose import Prose
from examsmith.problems.solve import Overrides, Shortcut, solve
from examsmith.problems.variant import Outcome, Variant

_MOST_EXTRA_EFFORT = 1.6


@dataclass(frozen=True)
class Flawed:
    """A solution with mistakes planted in it. Lines are numbered from 1."""

    scope: Scope
    planted: dict[int, Mistake]
    carried: tuple[int, ...]
    """The sound lines whose result is wrong."""


def wrong_steps_part(problem: Problem, errors: range) -> Part:
    words = problem.words
    stated = f"errors_{errors[0]}" if len(errors) == 1 and errors[0] else "errors_unknown"
    placeholder = parse("[]")
    blame = Mistake(
        "blame-carried-step",
        WRONG_STEPS,
        placeholder,
        words["blame_carried_title"],
        Prose((words["blame_carried_why"],)),
        Prose((words["blame_carried_tempts"],)),
        Prose((words["blame_carried_wrong"],)),
        Prose((words["blame_carried_right"],)),
    )
    step = Step(
        WRONG_STEPS,
        placeholder,
        Rule("steps"),
        title=words["wrong_steps_title"],
        mistakes=(blame,),
        ask=Prose((f"{words[stated]} {words['wrong_steps_ask']}",)),
        hints=tuple(Prose((words[f"wrong_steps_hint_{n}"],)) for n in (1, 2, 3)),
        room=2,
    )
    # The sound lines can be copied, so finding the errors carries a third of the points.
    return Part(step, max(1, round(sum(part.points for part in problem.parts) / 2)))


def candidates(variant: Variant) -> list[Mistake]:
    """The mistakes that a printed line could show."""
    lines = (chain for chain in variant.chains.values() if _is_computed(variant, chain[-1]))
    return [mistake for chain in lines for mistake in variant.mistakes_in(chain) if mistake.plant]


def named(variant: Variant, names: Sequence[str]) -> list[Mistake]:
    """Mistakes by id, or by step:id."""
    offered = variant.mistakes_in(step for chain in variant.chains.values() for step in chain)
    known = {name: m for m in reversed(offered) for name in (m.id, m.reference)}
    for name in names:
        if name not in known:
            fix = did_you_mean(str(name), known, f"Choose from {', '.join(m.id for m in offered)}.")
            raise InputError(f'{variant.problem.id} has no mistake "{name}" to plant.', fix=fix)
    return [known[name] for name in names]


def flaw(variant: Variant, mistakes: Sequence[Mistake]) -> Flawed | None:
    """The solution with these mistakes, if exactly their lines then fail to follow."""
    lines = list(variant.chains.values())
    planted = {
        n: m
        for n, line in enumerate(lines, 1)
        for m in mistakes
        if variant.steps.get(m.step) in line
    }
    scope = _solved(variant, {mistake.step: mistake.value for mistake in mistakes})
    if len(planted) < len(mistakes) or any(
        step.name not in scope for line in lines for step in line
    ):
        return None
    carried = []
    for number, line in enumerate(lines, 1):
        result, shown = line[-1], scope[line[-1].name]
        if number in planted and _follows(variant, scope, line):
            return None
        if number not in planted and not counts_as(shown, variant.scope[result.name], result):
            carried.append(number)
    return Flawed(scope, planted, tuple(carried))


def is_plausible(variant: Variant, flawed: Flawed) -> bool:
    """Whether nothing but the arithmetic tells the flawed solution from a true one."""
    steps = [step for chain in variant.chains.values() for step in chain]
    for step in steps:
        shown, true = flawed.scope[step.name], variant.scope[step.name]
        if not looks_like(shown, true, step) or (is_nice(true) and not is_nice(shown)):
            return False
        if not is_valid(step, flawed.scope):
            return False
    for mistake in flawed.planted.values():
        if mistake.when and not mistake.when.holds(flawed.scope):
            return False
    # Two errors must not cancel, which would leave a wrong line with the right result.
    results = (list(variant.chains.values())[number - 1][-1] for number in flawed.planted)
    if any(counts_as(flawed.scope[s.name], variant.scope[s.name], s) for s in results):
        return False
    shown_effort = sum(effort(flawed.scope[step.name]) for step in steps)
    return shown_effort <= _MOST_EXTRA_EFFORT * variant.effort + 4


def is_valid(step: Step, scope: Scope) -> bool:
    try:
        return not step.valid or step.valid.holds(scope)
    except MathsError:
        return False


def with_errors(variant: Variant, flawed: Flawed) -> Variant:
    """The variant that asks for these errors."""
    offered = {m.id: m for m in named(variant, [m.id for m in flawed.planted.values()])}
    errors = tuple(m.id if offered[m.id] is m else m.reference for m in flawed.planted.values())
    blame = variant.problem.parts[0].step.mistakes[0]
    blamed = (
        Outcome(blame, tuple(map(Integer, sorted((*flawed.planted, *extra)))))
        for count in range(len(flawed.carried), 0, -1)
        for extra in combinations(flawed.carried[:4], count)
    )
    return replace(
        variant,
        given={**variant.given, ERRORS: errors},
        scope={**variant.scope, ERRORS: errors, WRONG_STEPS: tuple(map(Integer, flawed.planted))},
        known_outcomes={WRONG_STEPS: tuple(blamed)},
    )


@lru_cache(128)  # Grading asks for it to mark a batch, and again for their pages.
def flawed_solution(variant: Variant) -> Flawed | None:
    """The working that a find-the-error variant prints."""
    if variant.problem.errors is None:
        return None
    return flaw(variant, named(variant, variant.given[ERRORS]))


def _solved(variant: Variant, overrides: Overrides) -> Scope:
    return solve(variant.problem, variant.given, overrides, Shortcut(variant.scope))


def _follows(variant: Variant, scope: Scope, line: tuple[Step, ...]) -> bool:
    """Whether the line's result is what some right route gives from the lines above."""
    result, own = line[-1], {step.name: step.value for step in line}
    routes = [own, *(own | {step.name: route} for step in line for route in step.also)]
    shortcut = Shortcut(scope, result.name)
    reached = (solve(variant.problem, {}, route, shortcut).get(result.name) for route in routes)
    return any(key is None or counts_as(scope[result.name], key, result) for key in reached)


def _is_computed(variant: Variant, step: Step) -> bool:
    return not step.options and not any(
        isinstance(x, str) for x in leaves(variant.scope[step.name])
    )
