"""The one function that does a problem's mathematics.

The key, a diagnosis, a planted error and a follow-through mark differ only in their overrides.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from examsmith.errors import MathsError
from examsmith.maths.expression import Expression
from examsmith.maths.tree import Scope
from examsmith.maths.values import Value
from examsmith.problems.problem import Given, Problem, Step

Overrides: TypeAlias = Mapping[str, Value | Expression]
"""For some steps: a value to take, or an expression to use in place of the step's own."""
NO_OVERRIDES: Overrides = MappingProxyType({})


class Shortcut(NamedTuple):
    """Spares the steps that the overrides cannot affect, or that nobody is waiting for."""

    solved: Scope
    wanted: str | None = None


def solve(
    problem: Problem,
    given: Scope,
    overrides: Overrides = NO_OVERRIDES,
    shortcut: Shortcut | None = None,
    carry: Callable[[Value], Value] | None = None,
) -> dict[str, Value]:
    """The givens and the value of every step. `carry` is how a value is written down for reuse.

    Without overrides a step that fails is an error. With them it is merely left out, along with
    whatever depends on it, since a wrong value often leads nowhere.
    """
    scope = dict(shortcut.solved) if shortcut else opening_scope(problem, given)
    wanted = shortcut.wanted if shortcut else None
    changed: set[str] = set()
    for step in _in_play(problem, tuple(overrides) if shortcut and not carry else None, wanted):
        name = step.name
        if carry or not shortcut or name in overrides or not changed.isdisjoint(step.reads):
            before = scope.get(name)
            try:
                take_step(step, scope, overrides.get(name), carry if name != wanted else None)
            except MathsError:
                if not (overrides or carry):
                    raise
                scope.pop(name, None)
            if scope.get(name) is not before:
                changed.add(name)
    return scope


@lru_cache(4096)
def _in_play(problem: Problem, sources: tuple[str, ...] | None, wanted: str | None) -> list[Step]:
    """The steps on the way from these sources to the wanted one. None leaves that end open."""
    ancestors = problem.ancestors
    return [
        step
        for name, step in problem.steps.items()
        if (sources is None or name in sources or not ancestors[name].isdisjoint(sources))
        and (wanted in (None, name) or name in ancestors[str(wanted)])
    ]


def take_step(
    step: Step,
    scope: dict[str, Value],
    override: Value | Expression | None = None,
    carry: Callable[[Value], Value] | None = None,
) -> None:
    if step.when and not step.when.holds(scope):
        scope.pop(step.name, None)
    elif override is None or isinstance(override, Expression):
        if override is not None and step.name in override.names:
            scope[step.name] = step.value.evaluate(scope)
        value = (override or step.value).evaluate(scope)
        scope[step.name] = carry(value) if carry else value
    else:
        scope[step.name] = override


def opening_scope(problem: Problem, given: Scope) -> dict[str, Value]:
    scope = {**problem.constants, **given}
    for entry in problem.givens:
        if entry.items and entry.name in given:
            open_item(entry, scope)
    return scope


def open_item(given: Given, scope: dict[str, Value]) -> None:
    """Make the fields of the chosen story or item readable by name."""
    for name, field in given.items[scope[given.name]].items():
        scope[name] = field.evaluate(scope) if isinstance(field, Expression) else field
