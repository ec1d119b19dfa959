"""Covariance matrices and clouds whose shape is to be read, and doubtful matrices to judge."""

from functools import cache
from itertools import product
from math import cos, gcd, radians, sin
from random import Random

from sympy import Rational

from examsmith.authoring import Expr, sampler

Rows = list[list[int]]
_LARGEST_VARIANCE = {True: 100, False: 200}
"""Smaller for a tilted ellipse, whose eigenvalues must be worked out."""


@sampler
def ellipse_covariance(stream: Random, tilted: bool = True) -> Rows:
    """A 2×2 covariance matrix of whole numbers, whose ellipse has axes in a simple ratio."""
    first, second, between = stream.choice(stream.choice(_ellipses(tilted)))
    first, second = stream.sample((first, second), 2)
    between *= stream.choice((1, -1))
    return [[first, between], [between, second]]


@cache
def _ellipses(tilted: bool) -> list[list[tuple[int, int, int]]]:
    """Two variances and a covariance, grouped by the ratio p : q of the axes."""
    directions = ((1, 1), (2, 1), (3, 1), (3, 2), (4, 1), (4, 3)) if tilted else ((1, 0),)
    groups: dict[tuple[int, int], list[tuple[int, int, int]]] = {}
    for p, q, m, (a, b) in product(range(2, 8), range(1, 5), range(1, 26), directions):
        stretch, remainder = divmod(m * (p * p - q * q), a * a + b * b)
        if p > q and gcd(p, q) == 1 and not remainder and m * p * p <= _LARGEST_VARIANCE[tilted]:
            entries = (m * q * q + stretch * a * a, m * q * q + stretch * b * b, stretch * a * b)
            groups.setdefault((p, q), []).append(entries)
    return [group for group in groups.values() if len(group) > 3]


@sampler
def doubtful_covariance(stream: Random) -> Rows:
    """A 2×2 matrix with a positive diagonal. Half are covariance matrices; the others are not
    symmetric, or have a negative determinant."""
    first, second = stream.sample(range(2, 13), 2)
    largest = int((first * second - 1) ** 0.5)
    (fault,) = stream.choices(("none", "too large", "asymmetric"), (5, 4, 1))
    size = largest + stream.randint(2, 3) if fault == "too large" else stream.randint(2, largest)
    between = size * stream.choice((1, -1))
    return [[first, between], [-between if fault == "asymmetric" else between, second]]


@sampler
def tilted_cloud(stream: Random, n: int) -> list[list[Expr]]:
    """Random points in tenths, in a long cloud that leans clearly towards one axis."""
    angle = radians(stream.choice((25, 65, 115, 155)))
    length = stream.uniform(2, 4)
    drawn = [(stream.gauss(0, length), stream.gauss(0, length / 3)) for _ in range(min(n, 200))]
    turned = ((p * cos(angle) - q * sin(angle), p * sin(angle) + q * cos(angle)) for p, q in drawn)
    return [[Rational(round(10 * x), 10) for x in point] for point in turned]
