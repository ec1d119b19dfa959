"""A covariance matrix and a change of units, after which PCA can still be done by hand."""

from functools import cache
from itertools import combinations, product
from random import Random

from sympy import Rational

from examsmith.authoring import Expr, sampler
from examsmith.maths.effort import is_nice

_DIRECTIONS = ((1, 2), (1, 3), (1, 4), (1, 5), (1, 7), (2, 3), (3, 4), (3, 5), (4, 5))
_FACTORS = ((2, 1), (3, 1), (4, 1), (5, 1), (10, 1), (1, 2), (1, 3), (1, 5), (1, 10))
_LARGEST_DEVIATION = 22
_LARGEST_PRODUCT = 112
"""Of the two standard deviations in the new units; the determinant is about its square."""


@sampler
def unit_change(stream: Random) -> list[list[Expr]]:
    """Three rows: a 2×2 covariance matrix, then a factor for each feature. The standard deviations
    are whole, and the eigenvalues in the new units are short decimals."""
    *deviations, between = stream.choice(_rescaled())
    changes = [
        (kept, changed * down // up, Rational(up, down))
        for (kept, changed), (up, down) in product((deviations, deviations[::-1]), _FACTORS)
        if changed * down % up == 0
        and kept != changed * down // up <= _LARGEST_DEVIATION
        and 100 * between % up == 0
    ]
    kept, changed, factor = stream.choice(changes)
    covariance, order = stream.choice((1, -1)) * between / factor, stream.choice((1, -1))
    rows = [[kept**2, covariance][::order], [covariance, changed**2][::order]][::order]
    return [*rows, [1, factor][::order]]


@cache
def _rescaled() -> list[tuple[int, int, Expr]]:
    """The standard deviations p < q in the new units, and the covariance. The first component lies
    along (a, b) exactly when that is (q² - p²)ab / (b² - a²)."""
    found = []
    for (p, q), (a, b) in product(combinations(range(1, _LARGEST_DEVIATION + 1), 2), _DIRECTIONS):
        tenths, rest = divmod(10 * (q * q - p * p) * a * b, b * b - a * a)
        if not rest and tenths < 10 * p * q <= 10 * _LARGEST_PRODUCT:
            between = Rational(tenths, 10)
            if is_nice((p * q) ** 2 - between**2):
                found.append((p, q, between))
    return found
