"""Candidate unmixing matrices to compare, and independent checks of densities and likelihoods."""

from functools import cache
from itertools import product
from random import Random

import numpy as np
from sympy import Rational

from examsmith.authoring import Expr, check, sampler

from ..pca.checks import Array, Found

Rows = list[list[int]]
_EDGE = 1e-12


@sampler
def unmixing_candidates(stream: Random, count: int, contest: str) -> list[Rows]:
    """Up to four whole-number 2×2 matrices with different determinants. The contest is "open";
    "scale", where one is 2I; or "tie", where two differ only in their rows' order and signs."""
    areas = (
        [4, *stream.sample((1, 2, 3), count - 1)]
        if contest == "scale"
        else stream.sample((1, 2, 3, 4), count)
    )
    candidates = [stream.choice(_with_determinant(area)) for area in areas]
    if contest == "scale":
        candidates[0] = [[2, 0], [0, 2]]
    elif contest == "tie":
        (a, b), second = candidates[0]
        candidates[1] = [second, stream.choice(([a, b], [-a, -b]))]
    return stream.sample(candidates, count)


@cache
def _with_determinant(size: int) -> list[Rows]:
    entries = product(range(-2, 3), repeat=4)
    return [[[a, b], [c, d]] for a, b, c, d in entries if abs(a * d - b * c) == size]


@sampler
def half_step_recordings(stream: Random, count: int) -> list[list[Expr]]:
    """Different points with coordinates from -1 to 1 in halves, not all on one line through 0."""
    grid = [point for point in product(range(-2, 3), repeat=2) if any(point)]
    while True:
        (x, y), *others = points = stream.sample(grid, max(count, 2))
        if any(x * v != y * u for u, v in others):
            return [[Rational(halves, 2) for halves in point] for point in points]


def source_density(sources: Array, source: str, bounds: Array | None = None) -> Array:
    """The density of each entry."""
    if source == "uniform" and bounds is not None:
        low, high = bounds
        return np.asarray(((sources >= low - _EDGE) & (sources <= high + _EDGE)) / (high - low))
    if source == "exponential":
        return np.where(sources >= -_EDGE, np.exp(-np.abs(sources)), 0)
    return np.exp(log_source_density(sources, source))


def log_source_density(sources: Array, source: str) -> Array:
    if source == "gaussian":
        return np.asarray(-np.log(np.sqrt(2 * np.pi)) - sources**2 / 2)
    return np.asarray(np.log(0.5) - np.abs(sources))


@check
def density_of_mixture(
    source: str,
    point: Array,
    mixing: Array | None = None,
    unmixing: Array | None = None,
    bounds: Array | None = None,
) -> Found:
    """Solves As = x without inverting, and takes the change of area from the singular values."""
    mixing = np.linalg.pinv(np.asarray(unmixing)) if mixing is None else mixing
    sources = np.linalg.solve(mixing, point)
    area = np.linalg.svd(mixing, compute_uv=False).prod()
    return {
        "unmixed": sources,
        "abs_det_w": 1 / area,
        "density": source_density(sources, source, bounds).prod() / area,
        "log_density": log_source_density(sources, source).sum() - np.log(area),
    }


@check
def likelihood_of_candidates(recordings: Array, source: str, candidates: Array) -> Found:
    """Recording by recording, with the determinant from an LU factorization."""
    outputs = np.einsum("cij,tj->cti", candidates, recordings)
    each = (
        log_source_density(outputs, source).sum(axis=2) + np.linalg.slogdet(candidates)[1][:, None]
    )
    totals = each.sum(axis=1)
    leaders = np.flatnonzero(totals > totals.max() - 1e-10)
    return {"log_likelihoods": totals, "best": int(leaders[0]) + 1 if len(leaders) == 1 else "tie"}
