"""Spares marking from working out a step twice from the same values.

The routes, signs and mistakes that are tried for one answer share most of their steps, and the
next part's share them again.
"""

from dataclasses import replace
from functools import lru_cache

from examsmith.maths.expression import Expression
from examsmith.maths.tree import Scope
from examsmith.maths.values import Value
from examsmith.problems.problem import Problem

_MOST_RECALLED = 4096
# Each result is kept with its inputs, whose ids could otherwise pass to others.
_results: dict[tuple[object, ...], tuple[Value, list[Value]]] = {}


class Recalled(Expression):
    """The same inputs give the very same object, so the steps after it are recalled as well."""

    def evaluate(self, scope: Scope) -> Value:
        inputs = list(map(scope.get, self.names))
        key = self.tree, *map(id, inputs)
        if (found := _results.get(key)) is None:
            if len(_results) >= _MOST_RECALLED:
                _results.clear()
            found = _results[key] = super().evaluate(scope), inputs
        return found[0]


@lru_cache(4096)
def recalled(route: Expression) -> Recalled:
    return Recalled(route.text, route.tree, route.names, route.draws, route.place)


@lru_cache(1024)
def recalling(problem: Problem, names: frozenset[str] | None = None) -> Problem:
    """The problem with only these steps, or with all, and each of them recalled."""
    steps = (step for step in problem.steps.values() if names is None or step.name in names)
    return replace(problem, steps={s.name: replace(s, value=recalled(s.value)) for s in steps})
