"""Orthogonal sets in whole numbers: components without roots, and uncorrelated columns."""

from collections import defaultdict
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray
from sympy import Rational

from examsmith.authoring import Expr, Value, sampler
from examsmith.maths.values import floats

from ..centred import Whole, centred_lists

_FRAMES = {
    2: ((5, ((3, 4), (4, -3))),),
    3: ((3, ((1, 2, 2), (2, 1, -2), (2, -2, 1))), (7, ((2, 3, 6), (3, -6, 2), (6, 2, -3)))),
}
"""For each dimension: a whole length, and orthogonal rows of that length."""
_LONGEST_CONTRAST = 6
_LARGEST_REACH = 9
_BLOCK_REACH = 8
_BLOCK_TRACE = 70


@sampler
def rational_components(stream: Random, features: int, count: int) -> list[list[Expr]]:
    """So many orthonormal rows of fractions, for 2 or 3 features, each starting positive."""
    length, rows = stream.choice(_FRAMES[features])
    order = stream.sample(range(features), features)
    signs = [stream.choice((1, -1)) for _ in order]
    mixed = [
        [sign * row[i] for sign, i in zip(signs, order, strict=True)]
        for row in stream.sample(rows, count)
    ]
    return [[Rational(entry, length if row[0] > 0 else -length) for entry in row] for row in mixed]


@sampler
def orthogonal_contrast(
    stream: Random, size: int, reach: int, others: tuple[Value, ...] = ()
) -> list[int]:
    """Up to six whole numbers within ±reach that total zero and are orthogonal to each of the
    others. All zeros, if nothing else is."""
    found = _contrasts(size, reach, np.array(floats(others)))
    return list(found[stream.randrange(len(found))].tolist()) if len(found) else [0] * size


@sampler
def block_cloud(stream: Random, ddof: int = 0) -> list[list[int]]:
    """Four centred points in three features, one of them uncorrelated with the other two. The
    covariance matrix and its eigenvalues are whole numbers."""
    first, second, lone = stream.choice(stream.choice(_block_columns(4 - ddof)))
    columns = [first, second]
    columns.insert(stream.randrange(3), stream.choice((1, -1)) * lone)
    return stream.sample(np.transpose(columns).tolist(), 4)


@cache
def _block_columns(divisor: int) -> list[list[tuple[Whole, Whole, Whole]]]:
    """Every such cloud as its three columns, grouped by covariance matrix."""
    grouped = defaultdict(list)
    lists = centred_lists(4, _BLOCK_REACH)
    lists = lists[(lists**2).sum(axis=1) % divisor == 0]
    for lone in lists[(np.diff(lists) >= 0).all(axis=1)]:
        others = lists[lists @ lone == 0]
        sums, squares = others @ others.T, (others**2).sum(axis=1)
        trace, lone_squares = squares[:, None] + squares, int(lone @ lone)
        gap = np.sqrt((squares[:, None] - squares) ** 2 + 4 * sums**2)
        fits = (sums != 0) & (sums % divisor == 0) & (gap % divisor == 0) & (gap < trace)
        fits &= (abs(trace - 2 * lone_squares) != gap) & (
            trace + lone_squares <= _BLOCK_TRACE * divisor
        )
        for i, j in np.argwhere(fits):
            key = squares[i], squares[j], sums[i, j], lone_squares
            grouped[key].append((others[i], others[j], lone))
    return list(grouped.values())


def _contrasts(size: int, reach: int, others: NDArray[np.float64]) -> Whole:
    if not 2 <= size <= _LONGEST_CONTRAST:
        return np.empty((0, size), dtype=np.int64)
    found = centred_lists(size, min(reach, _LARGEST_REACH))
    for other in others:
        found = found[np.abs(found @ other) < 1e-9]
    return found
