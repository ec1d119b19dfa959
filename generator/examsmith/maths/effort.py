"""How much hand arithmetic a value stands for."""

from sympy import Add, Expr, Mul, acos, asin, atan

from examsmith.maths.notation import decimal_places
from examsmith.maths.remembering import remembered
from examsmith.maths.scalars import has_variable
from examsmith.maths.values import Value, is_number

NICE_DIGITS = 4
NICE_DENOMINATOR = 400
NICE_RADICAND = 50
_LEGIBLE_EFFORT = 14
_LEGIBLE_PLACES = 6


@remembered
def effort(value: Value) -> int:
    """Digits written, with two more for each root, logarithm or power.

    >>> from sympy import Rational, sqrt
    >>> effort(Rational(12)), effort(Rational(6, 7)), effort(3 * sqrt(5))
    (2, 3, 4)
    """
    if isinstance(value, tuple):
        return sum(map(effort, value))
    return _effort(value) if is_number(value) else 0


@remembered
def is_nice(value: Value) -> bool:
    """Whether every entry can be carried exactly by hand: short, with at most a small root."""
    if isinstance(value, tuple):
        return all(map(is_nice, value))
    return not is_number(value) or _is_nice(value)


@remembered
def is_legible(value: Value) -> bool:
    """Whether the exact form tells a reader more than its decimals do."""
    if isinstance(value, tuple):
        return all(map(is_legible, value))
    return not is_number(value) or _is_legible(value)


def _effort(number: Expr) -> int:
    if number.is_Rational:
        fraction = len(str(abs(number.p))) + (len(str(number.q)) + 1) * (number.q > 1)
        places = decimal_places(number)
        return min(fraction, _digits(number, places) + 1) if places else fraction
    if number.is_Add or number.is_Mul:
        return sum(map(effort, number.args))
    if number.is_Pow:
        return 2 + _effort(number.base)
    return 1 if number.is_Atom else 2 + sum(map(_effort, number.args))


def _digits(number: Expr, places: int) -> int:
    return len(str(abs(number.p) * 10**places // number.q).rstrip("0"))


def _is_nice(number: Expr) -> bool:
    if number.is_Rational:
        places = decimal_places(number)
        if places is not None and _digits(number, places) <= NICE_DIGITS + 1:
            return places <= NICE_DIGITS or number.q <= NICE_DENOMINATOR
        return bool(abs(number.p) < 10**NICE_DIGITS and number.q <= NICE_DENOMINATOR)
    if has_variable(number):
        return True
    if number.is_Add or number.is_Mul:
        return len(number.args) <= 4 and all(map(is_nice, number.args))
    if number.is_Pow and number.base.is_Rational:
        return bool(number.base <= NICE_RADICAND)
    return not is_nested(number) and all(map(_is_nice, number.args))


def is_nested(number: Expr) -> bool:
    """Whether it holds a root or power of a sum."""
    return any(
        factor.is_Pow and factor.base.is_Add
        for term in Add.make_args(number)
        for factor in Mul.make_args(term)
    )


def _is_legible(number: Expr) -> bool:
    if number.is_Rational:
        places = decimal_places(number)
        return is_nice(number) or (places is not None and places <= _LEGIBLE_PLACES)
    if has_variable(number):
        return True
    if number.has(asin, acos, atan):
        return False
    if is_nice(number):
        return True
    return not is_nested(number) and _effort(number) <= _LEGIBLE_EFFORT
