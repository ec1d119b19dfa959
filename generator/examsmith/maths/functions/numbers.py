"""Numbers

Given a list or a matrix, a function of one number works on each entry.
"""

import math
from collections.abc import Callable

import sympy
from sympy import Expr, Integer

from examsmith.errors import MathsError
from examsmith.maths import effort, scalars
from examsmith.maths.bounds import MAX_BITS
from examsmith.maths.digits import round_decimals
from examsmith.maths.notation import decimal_places
from examsmith.maths.values import Value, leaves, map_numbers
from examsmith.maths.vocabulary import function

_LARGEST_FACTORIAL = 500


def _real(compute: Callable[[Expr], Expr], x: Value) -> Value:
    def checked(number: Expr) -> Expr:
        result = compute(number)
        if not result.free_symbols:
            scalars.approximate(result)  # Raises where the result is not a real number.
        return result

    return map_numbers(checked, x)


@function(notation=r"\sqrt{#1}")
def sqrt(x: Value) -> Value:
    """The square root."""
    return map_numbers(scalars.sqrt, x)


@function("abs", notation=r"\left|#1\right|")
def absolute(x: Value) -> Value:
    """The absolute value."""
    return map_numbers(scalars.absolute, x)


@function(notation="e^{#1}")
def exp(x: Value) -> Value:
    """e to this power."""
    return map_numbers(scalars.exp, x)


@function(notation=r"\log #1")
def log(x: Value) -> Value:
    """The natural logarithm."""
    return map_numbers(scalars.log, x)


@function(notation=r"\log_{10} #1")
def log10(x: Value) -> Value:
    """The logarithm to base ten."""
    return map_numbers(lambda n: scalars.divide(scalars.log(n), scalars.log(Integer(10))), x)


@function(notation=r"\sin #1")
def sin(x: Value) -> Value:
    """The sine of an angle in radians."""
    return _real(sympy.sin, x)


@function(notation=r"\cos #1")
def cos(x: Value) -> Value:
    """The cosine of an angle in radians."""
    return _real(sympy.cos, x)


@function(notation=r"\tan #1")
def tan(x: Value) -> Value:
    """The tangent of an angle in radians."""
    return _real(sympy.tan, x)


@function(notation=r"\tanh #1")
def tanh(x: Value) -> Value:
    """The hyperbolic tangent."""
    return _real(sympy.tanh, x)


@function(notation=r"\arcsin #1")
def asin(x: Value) -> Value:
    """The inverse sine, in radians."""
    return _real(sympy.asin, x)


@function(notation=r"\arccos #1")
def acos(x: Value) -> Value:
    """The inverse cosine, in radians."""
    return _real(sympy.acos, x)


@function(notation=r"\arctan #1")
def atan(x: Value) -> Value:
    """The inverse tangent, in radians."""
    return _real(sympy.atan, x)


@function(notation=r"\operatorname{atan2}(#1, #2)")
def atan2(y: Expr, x: Expr) -> Expr:
    """The angle of the point (x, y), in radians from -π to π."""
    return _real(lambda height: sympy.atan2(height, x), y)


@function(notation="#1")
def degrees(radians: Value) -> Value:
    """An angle in radians, as degrees."""
    return map_numbers(lambda angle: scalars.multiply(angle, 180 / sympy.pi), radians)


@function(notation=r"#1^\circ")
def radians(degrees: Value) -> Value:
    """An angle in degrees, as radians."""
    return map_numbers(lambda angle: scalars.multiply(angle, sympy.pi / 180), degrees)


@function(notation=r"\operatorname{sign} #1")
def sign(x: Value) -> Value:
    """-1, 0 or 1."""
    return map_numbers(scalars.sign, x)


@function(notation=r"\left\lfloor #1 \right\rfloor")
def floor(x: Value) -> Value:
    """Rounded down."""
    return _real(sympy.floor, x)


@function(notation=r"\left\lceil #1 \right\rceil")
def ceil(x: Value) -> Value:
    """Rounded up."""
    return _real(sympy.ceiling, x)


@function("round")
def rounded(x: Value, places: int = 0) -> Value:
    """Rounded to so many decimal places, halves away from zero."""
    if abs(places) > 30:
        raise MathsError("round() keeps at most 30 places.")
    return map_numbers(lambda number: round_decimals(number, places), x)


@function(notation=r"\gcd(#1, #2)")
def gcd(a: int, b: int) -> int:
    """The greatest common divisor."""
    return math.gcd(a, b)


@function(notation=r"\operatorname{lcm}(#1, #2)")
def lcm(a: int, b: int) -> int:
    """The least common multiple."""
    return math.lcm(a, b)


@function(notation="#1!")
def factorial(n: int) -> int:
    """1 · 2 · … · n."""
    if not 0 <= n <= _LARGEST_FACTORIAL:
        raise MathsError(f"factorial() starts at 0 and stops at {_LARGEST_FACTORIAL}.")
    return math.factorial(n)


@function(notation=r"\binom{#1}{#2}")
def binomial(n: int, k: int) -> int:
    """The number of ways to choose k things from n."""
    if min(k, n - k) > MAX_BITS:
        raise MathsError("The number of ways is too large to work with.")
    return math.comb(n, k) if 0 <= k <= n else 0


@function()
def is_integer(x: Value) -> bool:
    """Whether every entry is a whole number."""
    return all(entry.is_Integer for entry in leaves(x))


@function()
def is_rational(x: Value) -> bool:
    """Whether every entry is a fraction."""
    return all(entry.is_Rational for entry in leaves(x))


@function()
def is_decimal(x: Value, places: int = 3) -> bool:
    """Whether every entry can be written in full with so many decimal places."""
    needed = (decimal_places(entry) if entry.is_Rational else None for entry in leaves(x))
    return all(count is not None and count <= places for count in needed)


@function()
def is_nice(x: Value) -> bool:
    """Whether every entry is short enough to carry exactly by hand."""
    return effort.is_nice(x)
