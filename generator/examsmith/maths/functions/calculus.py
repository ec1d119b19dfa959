"""Algebra and calculus

A problem declares its symbols with `variables: [x]`.
"""

import math

import sympy
from sympy import Expr

from examsmith.errors import MathsError
from examsmith.maths import scalars
from examsmith.maths.functions.lists import sort
from examsmith.maths.values import Value, Vector, map_numbers
from examsmith.maths.vocabulary import function

MAX_DEGREE = 40
MAX_EXPANDED = 20_000
_UNRESOLVED = (
    sympy.AccumBounds,
    sympy.CRootOf,
    sympy.Integral,
    sympy.Limit,
    sympy.Piecewise,
    sympy.RootSum,
)


@function(notation=r"\frac{d}{d#2} #1")
def diff(f: Value, x: Expr) -> Value:
    """The derivative with respect to x."""
    return map_numbers(lambda entry: sympy.diff(entry, x), f)


@function(notation=r"\nabla #1")
def gradient(f: Expr, variables: Vector) -> list[Expr]:
    """The partial derivatives."""
    return [diff(f, x) for x in variables]


@function(notation=r"\int #1 \, d#2")
def antiderivative(f: Expr, x: Expr) -> Expr:
    """An antiderivative, without a constant."""
    return _closed_form(sympy.integrate(_modest(f), x))


@function(notation=r"\int_{#3}^{#4} #1 \, d#2")
def integral(f: Expr, x: Expr, low: Expr, high: Expr) -> Expr:
    """The definite integral; an end may be oo or -oo."""
    return _closed_form(sympy.integrate(_modest(f), (x, low, high)))


@function(notation=r"\lim_{#2 \to #3} #1")
def limit(f: Expr, x: Expr, towards: Expr) -> Expr:
    """The limit as x approaches a point from both sides, or oo."""
    sides = "+" if towards.is_infinite else "+-"
    return _closed_form(sympy.limit(_modest(f), x, towards, sides))


@function(notation=r"\left. #1 \right|_{#2 = #3}")
def at(f: Value, x: Expr, point: Expr) -> Value:
    """The value when x is this point."""
    return map_numbers(lambda entry: _closed_form(_substituted(entry, x, point)), f)


@function(notation="#1")
def expand(f: Value) -> Value:
    """With the brackets multiplied out."""
    return map_numbers(lambda entry: sympy.expand(_modest(entry)), f)


@function(notation="#1")
def factor(f: Expr) -> Expr:
    """As a product of factors."""
    return sympy.factor(_modest(f))


@function()
def roots(polynomial: Expr, x: Expr) -> list[Expr]:
    """The real zeros of a polynomial, smallest first, with repeats."""
    found = sympy.real_roots(sympy.Poly(_modest(polynomial), x))
    return sort(tuple(map(_closed_form, found)))


@function()
def coefficients(polynomial: Expr, x: Expr) -> Value:
    """The coefficients of a polynomial, highest power first."""
    return sympy.Poly(_modest(polynomial), x).all_coeffs()


def _substituted(f: Expr, x: Expr, point: Expr) -> Expr:
    """Rebuilt with our own operations, which keep the normal form and the size limits."""
    if f == x or not f.has(x):
        return point if f == x else f
    parts = [_substituted(part, x, point) for part in f.args]
    if f.is_Mul:
        return scalars.multiply(parts[0], _substituted(sympy.Mul(*f.args[1:]), x, point))
    ours = {sympy.Pow: scalars.power, sympy.log: scalars.log, sympy.exp: scalars.exp}
    return ours.get(f.func, f.func)(*parts)


def _degree(f: Expr) -> float:
    degrees = [_degree(part) for part in f.args]
    if f.is_Pow and f.exp.is_Rational:
        return degrees[0] * abs(float(f.exp))
    return sum(degrees) if f.is_Mul else max(degrees, default=f.is_Symbol)


def _expanded_terms(power: Expr) -> int:
    """How many terms a whole power of a sum has once it is multiplied out."""
    exponent = abs(power.exp.p) if power.exp.is_Integer else 0
    return math.comb(len(sympy.Add.make_args(power.base)) - 1 + exponent, exponent)


def _modest(f: Expr) -> Expr:
    if _degree(f) * max(len(f.free_symbols) - 1, 1) > MAX_DEGREE:
        raise MathsError(f"The formula's degree is too high; the limit is {MAX_DEGREE}.")
    if any(_expanded_terms(power) > MAX_EXPANDED for power in f.atoms(sympy.Pow)):
        raise MathsError(f"Multiplied out, the formula would have over {MAX_EXPANDED:,} terms.")
    return f


def _closed_form(result: Expr) -> Expr:
    if result.has(*_UNRESOLVED, sympy.I, sympy.nan, sympy.zoo):
        raise MathsError("The result has no simple real form.")
    return result
