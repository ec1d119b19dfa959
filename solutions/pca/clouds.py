"""Small data sets whose principal components can be found by hand, built backwards from them.

A centred point is (p·(a, b) + q·(-b, a)) / d. If the lists p and q each total zero and are
orthogonal, then (a, b) and (-b, a) are the components, and the eigenvalues follow from the lengths.
"""

from functools import cache
from itertools import product
from random import Random

import numpy as np
from numpy.typing import NDArray

from examsmith.authoring import sampler

_DIRECTIONS = ((2, 1, 1), (3, 1, 2), (3, 2, 1), (4, 1, 1), (4, 3, 5))
"""Each as (a, b, d). The diagonal is left out: there, two common slips change nothing."""
_REACH = {4: 12, 5: 6, 6: 4}
"""For each number of points, the largest entry of p and q."""
_LARGEST_COORDINATE = 10

Clouds = NDArray[np.int64]


@sampler
def nice_cloud(stream: Random, n: int, ddof: int = 0) -> list[list[int]]:
    """4, 5 or 6 different centred points whose covariance matrix has whole eigenvalues."""
    by_direction = _clouds(n, n - ddof)
    # Square roots even out the directions without exhausting the rare ones at once.
    (by_covariance,) = stream.choices(by_direction, [len(group) ** 0.5 for group in by_direction])
    points = stream.choice(stream.choice(by_covariance)).tolist()
    flip, mirror, swap = (stream.choice((1, -1)) for _ in range(3))
    return [[flip * x, flip * mirror * y][::swap] for x, y in stream.sample(points, n)]


@cache
def _clouds(n: int, divisor: int) -> list[list[list[Clouds]]]:
    """Every cloud, grouped by direction and then by covariance matrix."""
    if n not in _REACH:
        raise ValueError("a cloud has 4, 5 or 6 points")
    p, q = _orthogonal_pairs(n)
    groups = (_along(direction, p, q, divisor) for direction in _DIRECTIONS)
    return [group for group in groups if group]


def _orthogonal_pairs(n: int) -> tuple[Clouds, Clouds]:
    reach = _REACH[n]
    free = np.array(list(product(range(-reach, reach + 1), repeat=n - 1)))
    lists = np.column_stack([free, -free.sum(axis=1)])
    lists = lists[(np.abs(lists[:, -1]) <= reach) & lists.any(axis=1)]
    rising = lists[(np.diff(lists) >= 0).all(axis=1)]
    first, second = np.nonzero(rising.astype(np.float32) @ lists.T.astype(np.float32) == 0)
    p, q = rising[first], lists[second]
    is_longer = (p**2).sum(axis=1) > (q**2).sum(axis=1)
    return p[is_longer], q[is_longer]


def _along(
    direction: tuple[int, int, int], p: Clouds, q: Clouds, divisor: int
) -> list[list[Clouds]]:
    a, b, d = direction
    scaled = np.stack([a * p - b * q, b * p + a * q], axis=2)
    fits = ((scaled % d == 0) & (np.abs(scaled) <= d * _LARGEST_COORDINATE)).all(axis=(1, 2))
    for scores in (p, q):
        fits &= (a * a + b * b) * (scores**2).sum(axis=1) % (divisor * d * d) == 0
    grouped: dict[bytes, list[Clouds]] = {}
    for cloud in scaled[fits] // d:
        scatter = cloud.T @ cloud
        if (
            len(set(map(tuple, cloud.tolist()))) == len(cloud)
            and not (100 * scatter % divisor).any()
        ):
            grouped.setdefault(scatter.tobytes(), []).append(cloud)
    return list(grouped.values())
