"""Rounds exact numbers as by hand."""

import math

import sympy
from sympy import Expr, Rational

from examsmith.maths.scalars import DIGITS, approximate, fraction, sign


def round_decimals(a: Expr, places: int) -> Rational:
    """Round half away from zero, as by hand.

    >>> round_decimals(Rational(-1, 8), 2)
    -13/100
    """
    if a.is_Rational:
        top, bottom = a.p, a.q
    elif abs(nearest := approximate(a)) * 10.0**places < 1e11 and nearest:
        top, bottom = nearest.as_integer_ratio()
    else:
        top, bottom = Rational(a.evalf(DIGITS)).as_numer_denom()
    up, down = (10**places, 1) if places >= 0 else (1, 10**-places)
    units = (2 * abs(top) * up + bottom * down) // (2 * bottom * down)
    return fraction(int(units if top >= 0 else -units) * down, up)


def leading_place(a: Expr) -> int:
    """The power of ten of the first digit: 1 for 12, -2 for 0.03, and 0 for zero."""
    if sign(a) == 0:
        return 0
    size = abs(approximate(a))
    if 0 < size < math.inf:
        return math.floor(math.log10(size))
    return int(sympy.floor(sympy.log(abs(a.evalf(DIGITS)), 10).evalf()))


def round_significant(a: Expr, digits: int) -> Rational:
    return round_decimals(a, digits - 1 - leading_place(a))
