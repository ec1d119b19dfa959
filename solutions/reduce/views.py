"""Projections of two views whose correlation is a short decimal, and an independent check."""

from functools import cache
from random import Random

import numpy as np

from examsmith.authoring import check, sampler

from ..centred import Whole, centred_lists
from ..pca.checks import Array, Found

_REACH = 7


@sampler
def rival_projections(stream: Random, misleading: bool = False) -> list[list[list[int]]]:
    """Two pairs of centred lists of four whole numbers, whose correlations are positive and in
    hundredths. With `misleading`, the pair with the lower correlation has the higher covariance."""
    groups = _pairs_by_correlation()
    # Square roots even out the correlations without exhausting the rare ones at once.
    weights = [len(group) ** 0.5 for group in groups]
    while True:
        low, high = sorted(stream.choices(range(len(groups)), weights, k=2))
        pairs = [stream.choice(groups[low]), stream.choice(groups[high])]
        weaker, stronger = (s @ t for s, t in pairs)
        if low < high and weaker != stronger and (weaker > stronger) == misleading:
            return [pair.tolist() for pair in stream.sample(pairs, 2)]


@cache
def _pairs_by_correlation() -> list[Whole]:
    lists = centred_lists(4, _REACH)
    squares = (lists**2).sum(axis=1)
    # Whole mean squares keep the root short.
    fits = squares % 4 == 0
    lists, squares = lists[fits], squares[fits]
    hundredths = (100 * (lists @ lists.T) / np.sqrt(np.outer(squares, squares))).round(9)
    groups = (lists[np.argwhere(hundredths == wanted)] for wanted in range(10, 100))
    return [group for group in groups if len(group)]


@check
def correlation_of_views(view_a: Array, view_b: Array, pairs: Array, ddof: int) -> Found:
    """From the joint covariance matrix of the two views, without projecting any record."""
    joint = np.cov(np.hstack([view_a, view_b]).T, ddof=ddof)
    covariances, correlations = [], []
    for a, b in pairs:
        weights = np.zeros((2, len(joint)))
        weights[0, : len(a)], weights[1, len(a) :] = a, b
        projected = weights @ joint @ weights.T
        covariances.append(projected[0, 1])
        correlations.append(projected[0, 1] / np.sqrt(projected.diagonal().prod()))
    return {
        "covariances": covariances,
        "correlations": correlations,
        "best": np.argmax(correlations) + 1,
    }
