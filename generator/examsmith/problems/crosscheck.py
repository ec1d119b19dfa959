"""Compares a variant's exact values with its problem's independent check."""

import inspect
import math
from collections.abc import Mapping
from functools import cache
from operator import mul
from typing import Any

import numpy as np

from examsmith.errors import CheckError
from examsmith.maths.arithmetic import negate
from examsmith.maths.printer import source
from examsmith.maths.scalars import approximate, has_variable
from examsmith.maths.tree import Scope
from examsmith.maths.values import Value, floats, is_matrix, is_number, is_vector, leaves
from examsmith.problems.library import Check
from examsmith.problems.problem import Step
from examsmith.problems.solve import Shortcut, solve
from examsmith.problems.variant import Variant
from examsmith.problems.yamlfile import place_of

_RELATIVE, _ABSOLUTE = 1e-7, 1e-9


def crosscheck(variant: Variant) -> set[str]:
    """The names of the steps that the check confirms. Any disagreement raises `CheckError`."""
    problem = variant.problem
    if problem.check is None:
        return set()
    found = _run(problem.check, variant)
    checked = {name for name in found if name in problem.steps and name in variant.scope}
    if not checked:
        raise _failure(variant, f"returns none of its steps, only {', '.join(found) or 'nothing'}")
    scope = _with_signs_of(found, checked, variant)
    for name in sorted(checked):
        if not _agrees(problem.steps[name], scope.get(name), found[name]):
            theirs = np.asarray(found[name], dtype=object).tolist()
            raise _failure(
                variant,
                f'has "{name}" = {theirs}, but the steps give {source(variant.scope[name])}',
            )
    return checked


def _with_signs_of(found: Mapping[str, Any], checked: set[str], variant: Variant) -> Scope:
    """The solution with each free sign chosen as the check chose it, and later steps following."""
    flips = {}
    for name in checked:
        step, ours = variant.problem.steps[name], variant.scope[name]
        if step.rule.kind == "direction" and sum(map(mul, floats(ours), _flat(found[name]))) < 0:
            flips[name] = negate(ours)
    return solve(variant.problem, {}, flips, Shortcut(variant.scope)) if flips else variant.scope


def _run(check: Check, variant: Variant) -> Mapping[str, Any]:
    scope, steps = variant.scope, variant.problem.steps
    hidden = {given.name for given in variant.problem.givens if given.hidden}
    names = (n for n in _parameters(check) if n in scope and n not in steps and n not in hidden)
    try:
        return check(**{name: _in_floats(scope[name]) for name in names})
    except Exception as error:  # An author's code can fail in any way.
        raise _failure(variant, f"failed with {type(error).__name__}: {error}") from error


@cache
def _parameters(check: Check) -> tuple[str, ...]:
    return tuple(inspect.signature(check).parameters)


def _in_floats(value: Value) -> Any:
    if is_number(value):
        return value if has_variable(value) else value.p if value.is_Integer else approximate(value)
    is_stack = isinstance(value, tuple) and bool(value) and all(map(is_matrix, value))
    if is_vector(value) or is_matrix(value) or is_stack:
        return np.array(floats(value))
    return value


def _agrees(step: Step, value: Value, theirs: Any) -> bool:
    ours, others = list(leaves(value)), _flat(theirs)
    if step.rule.kind in ("set", "selection", "steps"):
        ours, others = (sorted(side, key=_sortable) for side in (ours, others))
    if len(ours) != len(others):
        return False
    if period := step.rule.period:
        pairs = zip(floats(tuple(ours)), others, strict=True)
        others = [b + period * round((a - b) / period) for a, b in pairs]
    return all(map(_close, ours, others))


def _flat(thing: Any) -> list[Any]:
    if isinstance(thing, np.ndarray):
        return list(thing.ravel().tolist())
    if isinstance(thing, list | tuple | set | range):
        return [leaf for entry in thing for leaf in _flat(entry)]
    return [thing]


def _sortable(entry: Any) -> tuple[str, float]:
    return (entry, 0) if isinstance(entry, str) else ("", float(entry))


def _close(ours: Value, theirs: Any) -> bool:
    if not is_number(ours) or has_variable(ours) or isinstance(theirs, str):
        return bool(ours == theirs)
    return math.isclose(approximate(ours), theirs, rel_tol=_RELATIVE, abs_tol=_ABSOLUTE)


def _failure(variant: Variant, what: str) -> CheckError:
    problem = variant.problem
    given = ", ".join(f"{name} = {source(value)}" for name, value in variant.given.items())
    return CheckError(
        f"The check {problem.source.check} of {problem.id} {what}. The givens were {given}.",
        place_of(problem.source.check),
        "One of the two is wrong, so nothing is printed.",
    )
