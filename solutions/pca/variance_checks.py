"""Independent checks of the problems that start from a covariance matrix.

Most build data with that covariance and measure them, where the problems use algebra.
"""

import numpy as np

from examsmith.authoring import check

from .checks import ROUNDING, Array, Found, pca_from_covariance, principal_axes


def _data_with(covariance: Array) -> Array:
    """Centred rows whose mean products are this matrix."""
    values, components = principal_axes(covariance)
    half = np.sqrt(len(values) * values.clip(0))[:, None] * components
    return np.vstack([half, -half])


def _spread(covariance: Array, direction: Array) -> float:
    return float(np.var(_data_with(covariance) @ direction) / (direction @ direction))


def _degrees(direction: Array) -> float:
    return float(np.angle(complex(*direction[:2]), deg=True))


@check
def variance_of_weighted_sum(covariance: Array, weights: Array) -> Found:
    return {
        "raw_variance": np.var(_data_with(covariance) @ weights),
        "variance": _spread(covariance, weights),
        "best": np.linalg.norm(covariance, 2),
        "angle": _degrees(weights),
    }


@check
def variance_of_multiple(variance: float, factor: float) -> Found:
    return {"scaled_variance": np.var(factor * _data_with(np.array([[variance]])))}


@check
def variance_by_angle(covariance: Array, angles: Array) -> Found:
    """The coefficients are read off the Fourier transform of the measured variances."""

    def measured(degrees: Array) -> list[float]:
        return [_spread(covariance, np.array([np.cos(t), np.sin(t)])) for t in np.radians(degrees)]

    level, wave, _ = np.fft.rfft(measured(np.arange(0.0, 180, 45))) / 4
    values, components = principal_axes(covariance)
    return {
        "coefficients": [level.real, 2 * wave.real, -2 * wave.imag],
        "variances": measured(angles),
        "angle": _degrees(components[0]),
        "min_angle": _degrees(components[1]),
        "max_variance": values[0],
        "min_variance": values[1],
    }


@check
def eigenvector_by_decomposition(covariance: Array, vector: Array) -> Found:
    """In the basis of the components, an eigenvector has weight on one eigenvalue only."""
    values, components = principal_axes(covariance)
    weights = components @ vector
    used = values[np.abs(weights) > ROUNDING * np.linalg.norm(vector)]
    return {
        "product": (values * weights) @ components,
        "is_eigenvector": bool(np.ptp(used) <= ROUNDING * values[0]),
        "eigenvalue": _spread(covariance, vector),
        "other_eigenvalue": _spread(covariance, np.array([-vector[1], vector[0]])),
    }


@check
def pca_in_new_units(covariance: Array, factors: Array) -> Found:
    rescaled = _data_with(covariance) * factors
    scaled, correlations = np.cov(rescaled.T, ddof=0), np.asarray(np.corrcoef(rescaled.T))
    raw, standardized = pca_from_covariance(scaled), pca_from_covariance(correlations)
    return {name: raw[name] for name in ("eigenvalues", "u1", "pve1")} | {
        "scaled_covariance": scaled,
        "angle": _degrees(raw["u1"]),
        "correlation": correlations[0, 1],
        "std_eigenvalues": standardized["eigenvalues"],
        "std_u1": standardized["u1"],
    }


@check
def pca_with_a_tie(covariance: Array) -> Found:
    values, components = principal_axes(covariance)
    is_tied = np.isclose(values, values[1], rtol=ROUNDING, atol=ROUNDING * values[0])
    space = components[is_tied]
    # Row-echelon form pivots on the columns that raise the rank.
    ranks = [np.linalg.matrix_rank(space[:, : j + 1], ROUNDING) for j in range(len(values))]
    pivots = np.diff(ranks, prepend=0) > 0
    return pca_from_covariance(covariance) | {
        "last_component": components[-1],
        "second_unique": bool(is_tied.sum() == 1),
        "tied_space": np.linalg.solve(space[:, pivots], space),
    }
