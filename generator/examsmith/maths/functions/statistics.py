"""Probability and statistics

Pass the course's convention as `ddof`: 0 divides by n, and 1 by n - 1.
"""

from statistics import NormalDist

import sympy
from sympy import Expr, Integer, Rational

from examsmith.maths import arithmetic, scalars
from examsmith.maths.digits import round_decimals
from examsmith.maths.functions.lists import sort, total
from examsmith.maths.functions.numbers import binomial, factorial
from examsmith.maths.values import Value, Vector
from examsmith.maths.vocabulary import function


@function(notation=r"\overline{#1}", by_hand="sum(entries) / len(entries)")
def mean(entries: tuple[Value, ...]) -> Value:
    """The average of the entries, or of the rows."""
    return arithmetic.divide(total(entries), scalars.fraction(len(entries)))


@function(notation=r"\operatorname{median} #1")
def median(entries: Vector) -> Value:
    """The middle entry, or the average of the middle two."""
    ordered = sort(entries)
    return mean((ordered[(len(entries) - 1) // 2], ordered[len(entries) // 2]))


@function(
    notation=r"\operatorname{Cov}(#1, #2)",
    by_hand="dot(x - mean(x), y - mean(y)) / (len(x) - ddof)",
)
def cov(x: Vector, y: Vector, ddof: int = 0) -> Expr:
    """The covariance of two lists."""
    offsets = [arithmetic.subtract(entries, mean(entries)) for entries in (x, y)]
    return scalars.divide(arithmetic.dot(*offsets), Integer(len(x) - ddof))


@function(
    notation=r"\operatorname{Var}(#1)",
    by_hand="sum([d^2 for d in x - mean(x)]) / (len(x) - ddof)",
)
def var(x: Vector, ddof: int = 0) -> Expr:
    """The variance."""
    return cov(x, x, ddof)


@function(notation=r"\operatorname{sd}(#1)", by_hand="sqrt(var(x, ddof))")
def std(x: Vector, ddof: int = 0) -> Expr:
    """The standard deviation."""
    return scalars.sqrt(var(x, ddof))


@function(notation=r"\operatorname{Corr}(#1, #2)", by_hand="cov(x, y) / sqrt(var(x) * var(y))")
def corr(x: Vector, y: Vector) -> Expr:
    """The correlation."""
    return scalars.divide(cov(x, y), scalars.sqrt(scalars.multiply(var(x), var(y))))


@function(by_hand="binomial(n, k) * p^k * (1 - p)^(n - k)")
def binomial_pmf(k: int, n: int, p: Expr) -> Expr:
    """The probability of exactly k successes in n trials."""
    ways = binomial(n, k)
    return ways and ways * scalars.power(p, Integer(k)) * scalars.power(1 - p, Integer(n - k))


@function(by_hand="rate^k * exp(-rate) / factorial(k)")
def poisson_pmf(k: int, rate: Expr) -> Expr:
    """The probability of exactly k events."""
    return scalars.power(rate, Integer(k)) * scalars.exp(-rate) / factorial(k)


@function(notation=r"\varphi(#1)", by_hand="exp(-z^2 / 2) / sqrt(2 * pi)")
def normal_pdf(z: Expr) -> Expr:
    """The standard normal density."""
    return scalars.exp(-(z**2) / 2) / sympy.sqrt(2 * sympy.pi)


@function(notation=r"\Phi(#1)")
def normal_cdf(z: Expr) -> Expr:
    """The standard normal distribution function, to twelve decimals."""
    return round_decimals(Rational(NormalDist().cdf(scalars.approximate(z))), 12)


@function(notation=r"\Phi^{-1}(#1)")
def normal_quantile(p: Expr) -> Expr:
    """The z with normal_cdf(z) == p, to twelve decimals."""
    return round_decimals(Rational(NormalDist().inv_cdf(scalars.approximate(p))), 12)
