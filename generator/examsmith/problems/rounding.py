"""What a value comes to for a student who keeps four significant figures in the working."""

from collections.abc import Iterator

from sympy import Add, Expr, Mul

from examsmith.errors import MathsError
from examsmith.maths import arithmetic, scalars
from examsmith.maths.values import Value, is_number, leaves, map_numbers, shape
from examsmith.problems.solve import Overrides
from examsmith.problems.variant import Variant

WORKING_FIGURES = 4
_NEAR = 0.02


def rounded_results(
    variant: Variant, overrides: Overrides, name: str, exact: Value
) -> Iterator[Value]:
    """Each result comes with its mirror image, since another order of work errs the other way."""
    results = (
        variant.value_with(overrides, name, carry=written_down),
        map_numbers(_from_rounded_factors, exact),
        map_numbers(_from_rounded_terms, exact),
    )
    for result in results:
        if result is not None and result != exact and is_near(result, exact):
            yield result
            yield arithmetic.add(exact, arithmetic.subtract(exact, result))


def written_down(value: Value) -> Value:
    return map_numbers(_kept, value)


def is_near(value: Value, other: Value) -> bool:
    """Whether rounding alone could explain the difference."""
    if shape(value) != shape(other):
        return False
    pairs = list(zip(leaves(value), leaves(other), strict=False))
    try:
        return all(
            is_number(a)
            and is_number(b)
            and abs(scalars.approximate(a) - scalars.approximate(b))
            <= _NEAR * (1 + abs(scalars.approximate(b)))
            for a, b in pairs
        )
    except MathsError:
        return False


def _kept(number: Expr) -> Expr:
    """Whole numbers are not rounded by hand, however long."""
    if number.is_Integer or number.free_symbols or number.is_infinite:
        return number
    return scalars.round_significant(number, WORKING_FIGURES)


def _from_rounded_factors(number: Expr) -> Expr:
    """With each root and logarithm read off a calculator."""
    terms = (Mul.make_args(term) for term in Add.make_args(number))
    return Add(*(Mul(*(f if f.is_Rational else _kept(f) for f in term)) for term in terms))


def _from_rounded_terms(number: Expr) -> Expr:
    return Add(*map(_kept, number.args)) if number.is_Add else number
