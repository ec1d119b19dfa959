"""Starts and learning rates for gradient ascent on l(w) = count·log(w/2) - total·w."""

from fractions import Fraction
from functools import cache
from math import floor, log10
from random import Random

from sympy import Rational

from examsmith.authoring import Expr, sampler

_THOUSANDTH = Fraction(1, 1000)
_STARTS = [Rational(n, 20) for n in (2, 4, 5, 6, 8, 10, 12, 15, 20, 24, 30, 40, 50, 60, 80, 100)]
_RATES = [n * _THOUSANDTH for n in (2, 5, 10, 20, 25, 40, 50, 100, 200, 250, 500, 1000)]


@sampler
def ascent_start(stream: Random, count: int, total: Expr) -> Expr:
    """A start from which some round rate climbs towards count/total in short decimals."""
    starts = [start for start in _STARTS if _short_rates(count, total, start)]
    return stream.choice(starts or [_power_of_ten_below(count / total / 2)])


@sampler
def ascent_rate(stream: Random, count: int, total: Expr, start: Expr) -> Expr:
    """A learning rate that never overshoots count/total, with two short steps if it can."""
    peak = count / total
    cautious = _power_of_ten_below(min(start, peak) * peak / count)
    return Rational(stream.choice(_short_rates(count, total, start) or [cautious]))


@cache
def _short_rates(count: int, total: Expr, start: Expr) -> list[Fraction]:
    if not (total.is_Rational and start.is_Rational):
        return []
    exact = [Fraction(number.p, number.q) for number in (total, start)]
    return [rate for rate in _RATES if _climbs_neatly(count, exact[0], exact[1], rate)]


def _climbs_neatly(count: int, total: Fraction, w: Fraction, rate: Fraction) -> bool:
    for _ in range(2):
        slope = count / w - total
        remaining, move = count / total - w, rate * slope
        if not remaining or not 0.1 <= move / remaining < 1:
            return False
        if slope % _THOUSANDTH or move % _THOUSANDTH or abs(move) < 10 * _THOUSANDTH:
            return False
        w += move
    return True


def _power_of_ten_below(number: Expr) -> Expr:
    return Rational(10) ** floor(log10(number))
