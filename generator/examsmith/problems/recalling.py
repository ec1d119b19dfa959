"""Spares marking from working out a step twice from the same values.

The routes, signs and mistakes that are tried for one answer share most of their steps, and the
next part's share them again.
"""

from dataclasses import replace
from functools import lru_cache

from examsmith.errors import MathsError
from examsmith.maths.expression import Expression
from examsmith.maths.remembering import remembered
from examsmith.maths.tree import Node, Scope
from examsmith.maths.values import Value
from examsmith.problems.problem import Problem


class Recalled(Expression):
    """The same inputs give the very same object, so the steps after it are recalled as well."""

    def evaluate(self, scope: Scope) -> Value:
        try:
            return _value(tuple(map(scope.get, self.names)), self.tree, self.names)
        except MathsError as error:
            raise self._placed(error) from None


@remembered
def _value(inputs: tuple[Value, ...], tree: Node, names: frozenset[str]) -> Value:
    named = zip(names, inputs, strict=True)
    return tree.evaluate({name: value for name, value in named if value is not None})


@lru_cache(4096)
def recalled(route: Expression) -> Recalled:
    return Recalled(route.text, route.tree, route.names, route.draws, route.place)


@lru_cache(1024)
def recalling(problem: Problem, names: frozenset[str] | None = None) -> Problem:
    """The problem with only these steps, or with all, and each of them recalled."""
    steps = (step for step in problem.steps.values() if names is None or step.name in names)
    return replace(problem, steps={s.name: replace(s, value=recalled(s.value)) for s in steps})
