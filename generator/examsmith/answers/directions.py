"""Comparisons in which a vector's length and sign do not count."""

import math
from collections.abc import Sequence
from functools import lru_cache

from sympy import Rational, S

from examsmith.answers.closeness import tolerance
from examsmith.answers.kind import wrong
from examsmith.answers.rule import Rule
from examsmith.answers.verdict import Status, Verdict
from examsmith.maths import scalars
from examsmith.maths.values import Matrix, Vector, floats

NOT_UNIT = Verdict(
    Status.PARTIAL, 0.5, "not-unit", "The direction is right, but its length is not 1."
)
ZERO_VECTOR = wrong("zero-vector", "The zero vector has no direction.")
_NOISE = 1e-12

Floats = Sequence[float]


def is_zero(vector: Vector) -> bool:
    return not any(map(scalars.sign, vector))


def has_unit_length(vector: Vector) -> bool:
    return abs(math.hypot(*map(scalars.approximate, vector)) - 1) < _NOISE


def normalized(vector: Vector) -> Vector:
    if has_unit_length(vector) or is_zero(vector):
        return vector
    length = scalars.sqrt(_squared_length(vector))
    return tuple(scalars.divide(entry, length) for entry in vector)


def points_into(vector: Vector, rows: Matrix, rule: Rule) -> bool:
    """Whether the vector, scaled to length 1, is within tolerance of the span of the rows."""
    if len(vector) != len(rows[0]) or not _is_near(_unit(floats(vector)), rows, rule):
        return False
    return not rule.exact or _is_combination(vector, rows)


def is_unit_in(vector: Vector, rows: Matrix, rule: Rule) -> bool:
    """For a vector that points into the span: whether it is right as it stands."""
    if rule.exact:
        return scalars.same_number(_squared_length(vector), S.One)
    return _is_near(floats(vector), rows, rule)


def _is_near(vector: Floats, rows: Matrix, rule: Rule) -> bool:
    """Entry by entry, against the nearest unit vector in the span."""
    nearest = _unit(_projection(vector, _orthonormal(rows)))
    return any(nearest) and all(
        abs(typed - true) <= _allowed(true, rule) + _NOISE
        for typed, true in zip(vector, nearest, strict=True)
    )


def _allowed(entry: float, rule: Rule) -> float:
    key = Rational(f"{entry:.12f}") if rule.significant else S.One
    return scalars.approximate(tolerance(key, rule))


@lru_cache(1024)
def _orthonormal(rows: Matrix) -> tuple[Floats, ...]:
    basis: list[Floats] = []
    for row in map(_unit, floats(rows)):
        rest = [a - b for a, b in zip(row, _projection(row, basis), strict=True)]
        if math.hypot(*rest) > 1e-9:
            basis.append(_unit(rest))
    return tuple(basis)


def _projection(vector: Floats, basis: Sequence[Floats]) -> Floats:
    total = [0.0] * len(vector)
    for axis in basis:
        score = sum(a * b for a, b in zip(vector, axis, strict=True))
        total = [so_far + score * entry for so_far, entry in zip(total, axis, strict=True)]
    return total


def _unit(vector: Floats) -> Floats:
    length = math.hypot(*vector) or 1
    return [entry / length for entry in vector]


def _squared_length(vector: Vector) -> Rational:
    return scalars.total(tuple(scalars.multiply(entry, entry) for entry in vector))


def _is_combination(vector: Vector, rows: Matrix) -> bool:
    """Exactly, by eliminating with each row in turn."""
    if not rows or is_zero(vector):
        return is_zero(vector)
    row, *others = rows
    pivot = next((index for index, entry in enumerate(row) if scalars.sign(entry)), None)
    if pivot is None:
        return _is_combination(vector, tuple(others))

    def reduced(other: Vector) -> Vector:
        return tuple(
            scalars.subtract(scalars.multiply(a, row[pivot]), scalars.multiply(b, other[pivot]))
            for a, b in zip(other, row, strict=True)
        )

    return _is_combination(reduced(vector), tuple(map(reduced, others)))
