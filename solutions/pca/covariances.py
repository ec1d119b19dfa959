"""Covariance matrices with whole eigenvalues, built from their eigenvectors."""

from functools import cache
from itertools import product
from math import gcd
from random import Random

from examsmith.authoring import Value, Vector, function, sampler

Block = tuple[int, int, int, int]
"""Two variances, their covariance, and the larger eigenvalue."""


@cache
def _blocks(max_entry: int) -> list[list[Block]]:
    """Every m·I + t·vvᵀ within bounds, grouped by v. Its eigenvalues are m + t‖v‖² and m."""
    sizes = range(1, max_entry + 1)
    groups = (
        [
            (m + t * a * a, m + t * b * b, t * a * b, m + t * (a * a + b * b))
            for m, t in product(sizes, sizes)
            if m + t * max(a * a, b * b) <= max_entry
        ]
        for a, b in product(range(1, 4), (-3, -2, -1, 1, 2, 3))
        if gcd(a, b) == 1
    )
    return [group for group in groups if group]


@sampler
def nice_covariance(stream: Random, max_entry: int = 12) -> list[list[int]]:
    """A 2×2 covariance matrix with whole eigenvalues and a covariance that is not zero."""
    first, second, between, _ = stream.choice(stream.choice(_blocks(min(max_entry, 100))))
    return [[first, between], [between, second]]


@sampler
def block_covariance(stream: Random, max_entry: int = 12, trap: bool = False) -> list[list[int]]:
    """A 3×3 covariance matrix with one uncorrelated feature. With `trap`, that feature has the
    largest variance and still does not give the first component."""
    while True:
        first, second, between, top = stream.choice(stream.choice(_blocks(min(max_entry, 100))))
        variances = range(max(first, second) + 1, top) if trap else range(1, max_entry + 1)
        if variances or max_entry < 3:
            break
    rows = [[first, between, 0], [between, second, 0], [0, 0, stream.choice(variances)]]
    order = stream.choice(((0, 1, 2), (0, 2, 1), (2, 0, 1)))
    return [[rows[i][j] for j in order] for i in order]


@function(notation="#1")
def placed(entries: Vector, positions: Vector, size: int) -> list[Value]:
    """A vector of this size with the entries at those positions, and zeros elsewhere."""
    at = dict(zip(map(int, positions), entries, strict=True))
    return [at.get(position, 0) for position in range(1, min(size, 100) + 1)]
