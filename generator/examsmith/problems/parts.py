"""How a problem's steps group into parts, and the rule by which each part is marked."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from examsmith.answers.judge import accepts, tolerance
from examsmith.answers.numeric import is_real
from examsmith.answers.rule import Rule
from examsmith.maths import scalars
from examsmith.maths.printer import source
from examsmith.maths.remembering import remembered
from examsmith.maths.tree import Scope
from examsmith.maths.values import Value, equal, is_matrix, is_number, leaves, shape
from examsmith.problems.problem import Part, Problem, Step

SIGNIFICANT_WHEN_TINY = 3
_ENTRY_BY_ENTRY = ("", "number", "integer", "vector", "list", "matrix")
TINY = 5
"""In tolerances: a smaller key is one that zero, or almost anything small, would match."""


class Outline(NamedTuple):
    """What all the variants share in which the same steps have values."""

    parts: tuple[Part, ...]
    asked: Mapping[str, Part]
    """The parts that the student answers."""
    labels: Mapping[str, str]
    steps: Mapping[str, Step]
    chains: Mapping[str, tuple[Step, ...]]
    """For each part: the steps that lead to it and to no earlier part, and then its own."""


def outline(problem: Problem, scope: Scope) -> Outline:
    return _outline(problem, tuple(filter(scope.__contains__, problem.all_steps)))


@lru_cache(512)
def _outline(problem: Problem, present: tuple[str, ...]) -> Outline:
    parts = scaled([part for part in problem.parts if part.name in present], problem.total)
    return Outline(
        parts,
        {part.name: part for part in parts if part.task != "read"},
        {part.name: letter for part, letter in zip(parts, ascii_lowercase, strict=False)},
        {name: problem.all_steps[name] for name in present},
        _chains(problem, [name for name in present if name in problem.steps]),
    )


def _chains(problem: Problem, present: list[str]) -> dict[str, tuple[Step, ...]]:
    found, left = {}, present
    for name in (part.name for part in problem.parts if part.name in present):
        mine = [other for other in left if other == name or other in problem.ancestors[name]]
        left = [other for other in left if other not in mine]
        found[name] = tuple(problem.steps[other] for other in mine)
    return found


def distinction(problem: Problem, scope: Scope) -> str:
    """Equal for two variants between which copying would pay."""
    telling = [expression.evaluate(scope) for expression in problem.distinct_by]
    values = tuple(telling or (scope[part.name] for part in problem.parts if part.name in scope))
    return source(values[0] if len(values) == 1 else values)


def rule_for(step: Step, key: Value) -> Rule:
    return step.rule if step.rule.kind not in ("", "number") else _fitted_rule(key, step)


@remembered
def _fitted_rule(key: Value, step: Step) -> Rule:
    rule = step.rule if step.rule.kind else _with_inferred_kind(step.rule, key)
    if rule.kind == "number" and is_number(key) and not (rule.significant or rule.exact):
        size = abs(scalars.approximate(key))
        if 0 < size < TINY * scalars.approximate(tolerance(key, rule)):
            return replace(rule, significant=SIGNIFICANT_WHEN_TINY, decimals=None)
    return rule


def _with_inferred_kind(rule: Rule, key: Value) -> Rule:
    first = next(iter(leaves(key)), None)
    if isinstance(first, bool):
        kind = "boolean"
    elif isinstance(first, str):
        return _of_kind(rule, "words")
    elif any(scalars.has_variable(entry) for entry in leaves(key) if is_number(entry)):
        kind = "expression"
    elif len(shape(key)) == 3 or is_matrix(key):
        return _of_kind(rule, "matrix") if is_matrix(key) else _of_kind(rule, "list", "matrix")
    else:
        return _of_kind(rule, "vector" if isinstance(key, tuple) else "number")
    return _of_kind(rule, "list", kind) if isinstance(key, tuple) else _of_kind(rule, kind)


@lru_cache(256)
def _of_kind(rule: Rule, kind: str, of: str | None = None) -> Rule:
    return replace(rule, kind=kind, of=of)


def counts_as(value: Value, key: Value, step: Step) -> bool:
    """Whether a student who reached this value would be marked right against that key."""
    if value is key:
        return True
    if not step.rule.of and _is_far(value, key, step.rule):
        return False
    if step.rule.kind == "selection":
        return isinstance(value, tuple) and set(value) == set(key)
    return equal(value, key) if step.options else accepts(value, key, rule_for(step, key))


def _is_far(value: Value, key: Value, rule: Rule) -> bool:
    """A quick look at the first entries, which tells most wrong values from the key."""
    is_unit = rule.kind == "direction" and rule.unit
    if not (is_unit or rule.kind in _ENTRY_BY_ENTRY) or rule.significant:
        return False
    while isinstance(value, tuple) and isinstance(key, tuple) and value and key:
        value, key = value[0], key[0]
    if not (is_real(value) and is_real(key)):
        return False
    ours, theirs = scalars.approximate(value), scalars.approximate(key)
    if is_unit:  # Either sign is right.
        ours, theirs = abs(ours), abs(theirs)
    return not math.isclose(ours, theirs, abs_tol=2 * 10.0 ** -(rule.decimals or 0))


def looks_like(value: Value, key: Value, step: Step) -> bool:
    """Whether this could pass for an answer to the step: its shape alone does not betray it."""
    return step.rule.kind in ("set", "selection", "steps") or shape(value) == shape(key)


def scaled(parts: Sequence[Part], total: float | None) -> tuple[Part, ...]:
    """The parts sharing this total in their usual proportions, in the roundest units that fit."""
    weight = sum(part.points for part in parts)
    if total is None or not weight:
        return tuple(parts)
    shares = [part.points * total / weight for part in parts]
    least = min(filter(None, shares))
    unit = next((u for u in (0.5, 0.25, 0.1) if u <= least and _divides(u, total)), 0.01)
    units = [int(share / unit + 1e-9) for share in shares]
    neediest = sorted(range(len(parts)), key=lambda i: units[i] - shares[i] / unit)
    for index in neediest[: round(total / unit) - sum(units)]:
        units[index] += 1
    return tuple(replace(p, points=round(n * unit, 2)) for p, n in zip(parts, units, strict=True))


def _divides(unit: float, total: float) -> bool:
    return abs(total / unit - round(total / unit)) < 1e-9
