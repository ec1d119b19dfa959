"""Independent checks of the problems on mixing, unmixing and fitting, in floating point."""

from itertools import permutations

import numpy as np

from examsmith.authoring import check

from ..pca.checks import ROUNDING, Array, Found, pca_from_points
from .likelihoods import likelihood_of_candidates, log_source_density, source_density

_NUDGE = 1e-30
"""An imaginary step this small gives a derivative that is free of cancellation."""


@check
def scaled_uniform(factor: float, bounds: Array) -> Found:
    """Stretches a grid of sources, and spreads a probability of 1 over where it lands."""
    recordings = factor * np.linspace(bounds[0], bounds[1], 11)
    return {"support": [recordings.min(), recordings.max()], "density": 1 / np.ptp(recordings)}


@check
def mixed_and_unmixed(
    mixing: Array, sources: Array | None = None, recordings: Array | None = None
) -> Found:
    """Adds up the columns that the sources weight, and solves in place of inverting."""
    found: Found = {"unmixing": np.linalg.solve(mixing, np.eye(len(mixing)))}
    if sources is not None:
        found["recordings"] = sum(map(np.outer, sources.T, mixing.T))
    if recordings is not None:
        found["sources"] = np.linalg.solve(mixing, recordings.T).T
    return found


@check
def acceptable_candidates(mixing: Array, candidates: Array) -> Found:
    """Plays one source at a time, and looks for an order that makes the outputs diagonal."""
    products = np.stack([candidates @ column for column in mixing.T], axis=2)
    orders = [np.eye(len(mixing))[list(order)] for order in permutations(range(len(mixing)))]
    acceptable = [
        number
        for number, heard in enumerate(np.abs(products) > ROUNDING, 1)
        if any((heard == order).all() for order in orders)
    ]
    return {"products": products, "acceptable": acceptable, "another": np.linalg.pinv(mixing)}


@check
def rotated_model(mixing: Array, rotation: Array) -> Found:
    """Takes the covariance from the rotated matrix, and its inverse from the two factors."""
    rotated = np.linalg.solve(rotation, mixing.T).T
    return {
        "rotated_mixing": rotated,
        "covariance": rotated @ rotated.T,
        "rotated_unmixing": rotation.T @ np.linalg.pinv(mixing),
        "output": rotation.T,
    }


@check
def support_of_models(mixing: Array, rotation: Array, bounds: Array, point: Array) -> Found:
    """Solves each model on its own, and integrates over the square by Gauss's two-point rule."""
    nodes = bounds.mean() + np.polynomial.legendre.leggauss(2)[0] * np.ptp(bounds) / 2
    square = np.stack(np.meshgrid(nodes, nodes)).reshape(2, -1)
    found: Found = {"covariance": np.cov(mixing @ square, ddof=0)}
    for prefix, model in (("", mixing), ("rotated_", mixing @ rotation)):
        sources = np.linalg.solve(model, point)
        found[f"{prefix}unmixed"] = sources
        found[f"{prefix}possible"] = bool(source_density(sources, "uniform", bounds).all())
    return found


def _laplace_likelihood(recordings: Array, unmixing: Array) -> complex:
    """Written without abs, so that it can be differentiated along an imaginary step."""
    sources, volume = recordings @ unmixing.T, np.linalg.det(unmixing)
    sizes = sources * np.sign(sources.real)
    log_volume = np.log(volume * np.sign(volume.real))
    return complex((np.log(0.5) - sizes).sum() + len(recordings) * log_volume)


def _slope(recordings: Array, unmixing: Array, along: Array) -> float:
    return _laplace_likelihood(recordings, unmixing + 1j * _NUDGE * along).imag / _NUDGE


@check
def best_scale(recordings: Array, start: float, rate: float, steps: int) -> Found:
    """Differentiates the full matrix likelihood numerically. Two slopes locate the peak, since
    w times the slope is linear in w."""
    rows = recordings.reshape(len(recordings), -1)
    identity = np.eye(rows.shape[1])

    def slope(w: float) -> float:
        return _slope(rows, w * identity, identity)

    near = 1 / np.abs(rows).max()
    peak = near * (1 + slope(near) / (slope(near) - 2 * slope(2 * near)))
    path = [start]
    for _ in range(steps):
        path.append(path[-1] + rate * slope(path[-1]))
    return {
        "w_hat": peak,
        "log_likelihood": _laplace_likelihood(rows, peak * identity).real,
        "log_likelihood_at_one": log_source_density(rows, "laplace").sum(),
        "sources": peak * recordings,
        "iterates": path[1:],
    }


@check
def likelihood_gradient(recordings: Array, unmixing: Array) -> Found:
    """Nudges one entry of the matrix at a time."""
    nudges = np.eye(unmixing.size).reshape(-1, *unmixing.shape)
    gradient = np.reshape([_slope(recordings, unmixing, nudge) for nudge in nudges], unmixing.shape)
    volume_term = len(recordings) * np.linalg.pinv(unmixing.T)
    return {
        "sources": [unmixing @ recording for recording in recordings],
        "data_term": gradient - volume_term,
        "volume_term": volume_term,
        "gradient": gradient,
    }


@check
def components_against_sources(mixing: Array, sources: Array, ddof: int) -> Found:
    """PCA by the singular value decomposition, and the gap from two whole log-likelihoods."""
    recordings = sources @ mixing.T
    pca = pca_from_points(recordings, ddof)
    components = np.linalg.svd(recordings)[2]
    candidates = np.stack([np.linalg.pinv(mixing), components])
    true, rotated = likelihood_of_candidates(recordings, "laplace", candidates)["log_likelihoods"]
    return {
        "covariance": pca["covariance"],
        "u1": pca["u1"],
        "pca_angles": np.angle(components @ [1, 1j], deg=True),
        "source_angles": np.angle([1, 1j] @ mixing, deg=True),
        "abs_sums": np.abs(candidates @ recordings.T).sum(axis=(1, 2)),
        "gap": true - rotated,
    }
