"""How far from the exact value a student may end up who keeps four significant figures."""

from collections.abc import Iterator
from decimal import Decimal
from functools import reduce

from sympy import Add, Expr, Mul, S

from examsmith.errors import MathsError
from examsmith.maths import scalars
from examsmith.maths.digits import round_significant
from examsmith.maths.effort import is_nested
from examsmith.maths.expression import Expression
from examsmith.maths.remembering import remembered
from examsmith.maths.values import Value, leaves, map_numbers, shape
from examsmith.problems.following import Approach, Footing, Path

WORKING_FIGURES = 4
_NEAR = 0.02
_INFINITIES = frozenset((S.Infinity, S.NegativeInfinity, S.ComplexInfinity))


def defensible(approach: Approach, path: Path, exact: Value, typed: Value) -> Value:
    """The value nearest to the typed one that rounded working could make of the exact one.

    Another order of work errs the other way, or by less, so each error found counts as a range.
    """
    true = _floats(exact)
    drifts = [0.0] * len(true)
    for result, start in _rounded_results(approach, path, exact):
        # A mistake's value need not have the shape of the key.
        if result is not None and is_near(result, start) and len(_floats(start)) == len(true):
            errors = (abs(a - b) for a, b in zip(_floats(result), _floats(start), strict=True))
            drifts = list(map(max, drifts, errors))
    shifts = (
        _as_fraction(min(max(wanted - value, -drift), drift))
        for wanted, value, drift in zip(_floats(typed), true, drifts, strict=True)
    )
    return map_numbers(lambda number: scalars.add(number, next(shifts)), exact)


@remembered
def written_down(value: Value) -> Value:
    return map_numbers(_kept, value)


def is_near(value: Value, other: Value) -> bool:
    """Whether rounding alone could explain the difference."""
    if isinstance(value, tuple):
        if not isinstance(other, tuple) or shape(value) != shape(other):
            return False
        ours, theirs = leaves(value), leaves(other)
        return len(ours) == len(theirs) and all(map(is_near, ours, theirs))
    if not (isinstance(value, Expr) and isinstance(other, Expr)):
        return False
    try:
        true = scalars.approximate(other)
        return abs(scalars.approximate(value) - true) <= _NEAR * (1 + abs(true))
    except MathsError:
        return False


def _rounded_results(
    approach: Approach, path: Path, exact: Value
) -> Iterator[tuple[Value | None, Value]]:
    """What each way of rounding gives, with what it would give unrounded."""
    variant, name = approach.variant, approach.name
    yield map_numbers(_from_rounded_factors, exact), exact
    yield map_numbers(_from_rounded_terms, exact), exact
    kept = {
        step: taken if isinstance(taken, Expression) else written_down(taken)
        for step, taken in path.overrides.items()
    }
    for overrides in (path.overrides, kept):
        yield approach.scope(overrides, written_down).get(name), exact
    if path.footing is Footing.RIGHT:  # Errors may have built up from the very first step.
        routes = ({step.name: route} for step in approach.open for route in step.also)
        for overrides in ({}, *routes):
            yield variant.value_with(overrides, name, written_down), variant.scope[name]


def _floats(value: Value) -> list[float]:
    return [scalars.approximate(number) for number in leaves(value)]


def _as_fraction(shift: float) -> Expr:
    return scalars.fraction(*Decimal(f"{shift:.6e}").as_integer_ratio())


def _kept(number: Expr) -> Expr:
    """Whole numbers are not rounded by hand, however long."""
    if number.is_Integer or scalars.has_variable(number) or number in _INFINITIES:
        return number
    return round_significant(number, WORKING_FIGURES)


def _from_rounded_factors(number: Expr) -> Expr:
    """With each root and logarithm read off a calculator."""
    if number.is_Rational:
        return number
    terms = (
        reduce(scalars.multiply, [f if f.is_Rational else _kept(f) for f in Mul.make_args(term)])
        for term in Add.make_args(number)
    )
    return scalars.total(tuple(terms))


def _from_rounded_terms(number: Expr) -> Expr:
    """Nobody multiplies a nested root out, and the terms that we get can be far larger than it."""
    if not number.is_Add or is_nested(number):
        return number
    return scalars.total(tuple(map(_kept, number.args)))
