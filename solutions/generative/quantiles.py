"""The standard normal table that a paper prints."""

from functools import lru_cache

from sympy import Rational, erfinv, sqrt

from examsmith.authoring import Expr, function


@function(notation=r"\Phi^{-1}(#1)")
def table_quantile(u: Expr) -> Expr:
    """The standard normal quantile to two decimals, as a table gives it."""
    return _to_hundredths(u)


@lru_cache(256)  # Every paper prints the same few, and each takes milliseconds.
def _to_hundredths(u: Expr) -> Expr:
    return Rational(round(100 * sqrt(2) * erfinv(2 * u - 1)), 100)
