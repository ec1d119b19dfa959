"""Small data sets whose principal components can be found by hand, built backwards from them.

A centred point is (p·(a, b) + q·(-b, a)) / d. If the lists p and q each total zero and are
orthogonal, then (a, b) and (-b, a) are the components, and the eigenvalues follow from the lengths.
"""

from functools import cache
from random import Random

import numpy as np

from examsmith.authoring import sampler

from ..centred import Whole, centred_lists

_DIRECTIONS = ((2, 1, 1), (3, 1, 2), (3, 2, 1), (4, 1, 1), (4, 3, 5))
"""Each as (a, b, d). The diagonal is left out: there, two common slips change nothing."""
_REACH = {4: 12, 5: 6, 6: 4}
"""For each number of points, the largest entry of p and q."""
_LARGEST_COORDINATE = 9


@sampler
def nice_cloud(stream: Random, n: int, ddof: int = 0, max_trace: int = 100) -> list[list[int]]:
    """4, 5 or 6 different centred points whose covariance matrix has whole eigenvalues. There is
    by far the most choice when n - ddof is 5."""
    by_direction = _clouds(n, n - ddof, max_trace)
    # Square roots even out the directions without exhausting the rare ones at once.
    (by_covariance,) = stream.choices(by_direction, [len(group) ** 0.5 for group in by_direction])
    clouds = stream.choice(by_covariance)
    points = clouds[stream.randrange(len(clouds))].tolist()
    flip, mirror, swap = (stream.choice((1, -1)) for _ in range(3))
    return [[flip * x, flip * mirror * y][::swap] for x, y in stream.sample(points, n)]


@cache
def _clouds(n: int, divisor: int, max_trace: int) -> list[list[Whole]]:
    """Every cloud, grouped by direction and then by covariance matrix."""
    if n not in _REACH:
        raise ValueError("a cloud has 4, 5 or 6 points")
    p, q = _orthogonal_pairs(n)
    squares = np.column_stack([(p**2).sum(axis=1), (q**2).sum(axis=1)])
    groups = []
    for a, b, d in _DIRECTIONS:
        eigenvalues, rest = np.divmod((a * a + b * b) * squares, divisor * d * d)
        fits = ~rest.any(axis=1) & (eigenvalues[:, 0] > eigenvalues[:, 1])
        fits &= eigenvalues.sum(axis=1) <= max_trace
        scaled = np.stack([a * p[fits] - b * q[fits], b * p[fits] + a * q[fits]], axis=2)
        groups.append(_by_covariance(scaled[~(scaled % d).any(axis=(1, 2))] // d, divisor))
    return [group for group in groups if group]


@cache
def _orthogonal_pairs(n: int) -> tuple[Whole, Whole]:
    lists = centred_lists(n, _REACH[n])
    rising = lists[(np.diff(lists) >= 0).all(axis=1)]
    columns = lists.T.astype(np.float32)  # Exact for these, and far faster to multiply.
    partners = [np.flatnonzero(p @ columns == 0) for p in rising.astype(np.float32)]
    return rising.repeat(list(map(len, partners)), axis=0), lists[np.concatenate(partners)]


def _by_covariance(clouds: Whole, divisor: int) -> list[Whole]:
    """Those that are small, have no point twice, and have a covariance in short decimals."""
    scatters = np.einsum("cni,cnj->cij", clouds, clouds).reshape(-1, 4)
    fits = (np.abs(clouds) <= _LARGEST_COORDINATE).all(axis=(1, 2))
    fits &= np.diff(np.sort(clouds @ [1000, 1])).all(axis=1)
    fits &= ~(100 * scatters % divisor).any(axis=1)
    clouds, keys = clouds[fits], scatters[fits, 0] * 10**6 + scatters[fits, 3]
    return [clouds[keys == key] for key in sorted(set(keys.tolist()))]
