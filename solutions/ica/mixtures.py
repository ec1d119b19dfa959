"""Rotations, attempts at unmixing, and sources that tell two mixing matrices apart."""

from functools import cache
from itertools import product
from math import gcd
from random import Random

import numpy as np
from sympy import Rational

from examsmith.authoring import Expr, Matrix, sampler

Rows = list[list[int]]
_SCALES = (-3, -2, -1, 1, 2, 3)
_FAULTS = ("rows added", "rotated", "columns swapped", "source repeated")
_LOUDEST = 10
_CLEARANCE = 0.0499
"""How far a value stays from the edge of the square, so that rounding decides nothing."""


@sampler
def three_four_five_rotation(stream: Random) -> list[list[Expr]]:
    """A 2×2 rotation matrix whose entries are ±0.6 and ±0.8."""
    cos, sin = (Rational(side * stream.choice((1, -1)), 5) for side in stream.sample((3, 4), 2))
    return [[cos, -sin], [sin, cos]]


@sampler
def unmixing_attempts(stream: Random, unmixing: Matrix, count: int) -> list[list[list[Expr]]]:
    """Up to five variations on a 2×2 unmixing matrix. One or two only reorder and rescale its
    rows, and each of the others has a different fault."""
    true, good = np.array(unmixing, dtype=object), stream.randint(1, 2)
    attempts = []
    for fault in ["none"] * good + stream.sample(_FAULTS, count - good):
        a, b = stream.sample(_SCALES, 2)
        blends = {
            "rows added": [[a, b], stream.choice(([1, 0], [0, 1]))],
            "rotated": [[a, b], [-b, a]],
            "source repeated": stream.choice(([[a, 0], [b, 0]], [[0, a], [0, b]])),
        }
        rows = np.array(stream.sample(blends.get(fault, [[a, 0], [0, b]]), 2)) @ true
        attempts.append((rows[:, ::-1] if fault == "columns swapped" else rows).tolist())
    return stream.sample(attempts, count)


@sampler
def telling_sources(stream: Random, rotation: Matrix, inside: bool, stays: bool) -> list[Expr]:
    """Two values in tenths. They lie in the square from -1 to 1 if `inside`, and lie in it once
    the rotation is undone if `stays`."""
    by_verdict = _grid_by_verdict(rotation)
    tenths = stream.choice(by_verdict.get((inside, stays)) or by_verdict[True, True])
    return [Rational(tenth, 10) for tenth in tenths]


@cache
def _grid_by_verdict(rotation: Matrix) -> dict[tuple[bool, bool], Rows]:
    grid = np.array(list(product([tenth for tenth in range(-14, 15) if tenth], repeat=2)))
    turned = grid @ np.array(rotation, dtype=float)
    beyond = np.abs(np.hstack([grid, turned])) / 10 - 1
    is_telling = (np.abs(beyond) > _CLEARANCE).all(axis=1) & (np.hypot(*grid.T) > 7)
    found: dict[tuple[bool, bool], Rows] = {}
    for point, excess in zip(grid[is_telling].tolist(), beyond[is_telling].tolist(), strict=True):
        found.setdefault((max(excess[:2]) < 0, max(excess[2:]) < 0), []).append(point)
    return found


@sampler
def skewed_mixing(stream: Random) -> list[list[Expr]]:
    """A 2×2 mixing matrix of determinant 1 whose columns are not orthogonal, and below it a row
    (a, b). Mixing the sources (±a, 0) and (0, ±b) gives whole numbers with rational eigenvalues."""
    (m11, m12, m21, m22), twice_a, twice_b = stream.choice(_skewed())
    a, b = Rational(twice_a, 2), Rational(twice_b, 2)
    return [[m11 / a, m12 / b], [m21 / a, m22 / b], [a, b]]


@cache
def _skewed() -> list[tuple[list[int], int, int]]:
    """Each M = A·diag(a, b) with 2a and 2b, such that the entries of A are multiples of 0.05."""
    found = []
    for m11, m12, m21, m22 in _with_whole_spectrum():
        for twice_a in range(2, _LOUDEST * 2 + 1):
            twice_b, remainder = divmod(4 * (m11 * m22 - m12 * m21), twice_a)
            if remainder or not twice_a / 3 <= twice_b <= min(3 * twice_a, 2 * _LOUDEST):
                continue
            if not (40 * gcd(m11, m21) % twice_a or 40 * gcd(m12, m22) % twice_b):
                found.append(([m11, m12, m21, m22], twice_a, twice_b))
    return found


def _with_whole_spectrum() -> Rows:
    """Small matrices M with a positive determinant, for which MMᵀ has whole eigenvalues."""
    entries = np.arange(-_LOUDEST, _LOUDEST + 1)
    m11, m12, m21, m22 = grid = np.stack(np.meshgrid(*[entries] * 4)).reshape(4, -1)
    difference, between = m11**2 + m12**2 - m21**2 - m22**2, m11 * m21 + m12 * m22
    is_whole = np.sqrt(difference**2 + 4 * between**2) % 1 == 0
    is_skewed = (m11 * m12 + m21 * m22 != 0) & (between != 0) & (m11 * m22 > m12 * m21)
    is_small = (grid**2).sum(axis=0) <= 2 * _LOUDEST**2
    rows: Rows = grid.T[is_whole & is_skewed & is_small].tolist()
    return rows
