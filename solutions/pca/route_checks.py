"""Independent checks of ellipses, of other routes to the components, and of cross-validation."""

import numpy as np

from examsmith.authoring import check

from .checks import ROUNDING, Array, Found, pca_from_points, principal_axes


def _tilt(major_axis: Array, axis_ratio: float) -> str:
    if axis_ratio < 1 + ROUNDING:
        return "round"
    lean = major_axis.prod()
    return "axis-aligned" if abs(lean) < ROUNDING else "rising" if lean > 0 else "falling"


@check
def shape_of_ellipse(covariance: Array, reported: Array) -> Found:
    """The Cholesky factor maps a circle to the ellipse. Its singular values are the axes, and the
    correlation is the cosine between its rows."""
    factor = np.linalg.cholesky(covariance)
    axes, lengths, _ = np.linalg.svd(factor)
    first, second = factor / np.linalg.norm(factor, axis=1, keepdims=True)
    is_symmetric = np.allclose(reported, reported.T, rtol=ROUNDING, atol=0)
    return {
        "correlation": first @ second,
        "eigenvalues": lengths**2,
        "axis_ratio": lengths[0] / lengths[1],
        "major_axis": axes[:, 0],
        "tilt": _tilt(axes[:, 0], lengths[0] / lengths[1]),
        "valid": bool(is_symmetric and np.linalg.eigvalsh(reported)[0] > -ROUNDING),
    }


@check
def shape_of_cloud(points: Array, ddof: int) -> Found:
    """Reads the tilt, and the feature that spreads more, from the first component."""
    pca = pca_from_points(points, ddof)
    larger, smaller = pca["eigenvalues"]
    tilt = _tilt(pca["u1"], larger / max(smaller, ROUNDING))
    return {"tilt": tilt, "matching": f"{('wide', 'tall')[np.argmax(np.abs(pca['u1']))]}-{tilt}"}


@check
def svd_of_covariance(covariance: Array, records: int, ddof: int) -> Found:
    """A real singular value decomposition, of the matrix and of data that have it."""
    left, values, right = np.linalg.svd(covariance)
    data = np.linalg.cholesky((records - ddof) * covariance).T
    return {
        "eigenvalues": values,
        "u1": left[:, 0],
        "rank_one": values[0] * np.outer(left[:, 0], right[0]),
        "same_factors": bool(np.allclose(left, right.T)),
        "data_singular_values": np.linalg.svd(data, compute_uv=False),
    }


@check
def pca_from_svd(singular_values: Array, right_vectors: Array, records: int, ddof: int) -> Found:
    """Builds data with this decomposition, and takes the eigenvectors of their covariance."""
    left = np.linalg.qr(np.vander(np.linspace(-1, 1, min(records, 50)), 3, increasing=True))[0]
    data = left[:, 1:] * singular_values @ right_vectors.T
    covariance = data.T @ data / (records - ddof)
    values, components = principal_axes(covariance)
    return {
        "eigenvalues": values,
        "u1": components[0],
        "covariance": covariance,
        "rank_one": covariance - values[1] * np.outer(components[1], components[1]),
        "same_factors": left[:, 1:].shape == right_vectors.shape,
    }


@check
def power_iteration(covariance: Array, start: Array, steps: int, features: int) -> Found:
    """Works in the basis of the eigenvectors, where a step only rescales each coordinate."""
    values, components = principal_axes(covariance)
    weights = values**steps * (components @ start)
    weights /= np.linalg.norm(weights)
    return {
        "iterate": weights @ components,
        "rayleigh": values @ weights**2,
        "rate": values[1] / values[0],
        "limit": components[0],
        "cost": np.prod([steps, features, features], dtype=float),
    }


@check
def rows_in_folds(records: int, folds: int) -> Found:
    """Deals the rows out in turn, and counts those that the first fold does not get."""
    return {"fit_rows": records - len(range(0, records, folds))}
