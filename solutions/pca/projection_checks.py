"""Independent checks of the problems that project data, mostly by fitting least squares."""

import numpy as np

from examsmith.authoring import check

from .checks import (
    ROUNDING,
    Array,
    Found,
    components_to_keep,
    pca_from_covariance,
    pca_from_points,
)


def _fit(columns: Array, target: Array) -> Array:
    return np.asarray(np.linalg.lstsq(columns, target, rcond=None)[0])


@check
def rebuilt_from_components(components: Array, point: Array, mean: Array | float = 0) -> Found:
    """The reconstruction is the nearest point that the components can reach."""
    scores = _fit(components.T, point - mean)
    reconstruction = mean + scores @ components
    return {
        "scores": scores,
        "reconstruction": reconstruction,
        "residual": point - reconstruction,
        "squared_error": np.sum((point - mean) ** 2) - np.sum(scores**2),
    }


@check
def rebuilt_from_loadings(components: Array, point: Array, k: int) -> Found:
    """The meaning is that of the plain pattern which the second component matches best."""
    patterns = {
        "overall": [1, 1, 1, 1],
        "halves": [1, 1, -1, -1],
        "alternate": [1, -1, 1, -1],
        "ends": [1, -1, -1, 1],
    }
    found = rebuilt_from_components(components[:k], point)
    if components.shape != (4, 4):
        return found
    return found | {"meaning": max(patterns, key=lambda name: abs(components[1] @ patterns[name]))}


@check
def three_fitted_lines(points: Array, ddof: int) -> Found:
    """The misses are measured point by point."""
    x, y = (points - points.mean(axis=0)).T
    across, up = pca_from_points(points, ddof)["u1"]
    slopes = np.polyfit(x, y, 1)[0], up / across
    normals = [(np.cos(tilt), -np.sin(tilt)) for tilt in np.arctan(slopes)]
    return {
        "ls_slope": slopes[0],
        "reverse_slope": 1 / np.polyfit(y, x, 1)[0],
        "pca_slope": slopes[1],
        "r_squared": 1 - np.var(y - slopes[0] * x) / np.var(y),
        "vertical_misses": [np.var(y - slope * x, ddof=ddof) for slope in slopes],
        "perpendicular_misses": [np.var(a * y + b * x, ddof=ddof) for a, b in normals],
    }


@check
def deflated_by_svd(points: Array, ddof: int) -> Found:
    """What is left is the second term of the singular value decomposition."""
    left, singular, rows = np.linalg.svd(points - points.mean(axis=0), full_matrices=False)
    deflated = singular[1] * np.outer(left[:, 1], rows[1])
    return {
        "deflated": deflated,
        "deflated_covariance": np.cov(deflated.T, ddof=ddof),
        "u2": rows[1],
        "lambda2": singular[1] ** 2 / (len(points) - ddof),
    }


@check
def regression_on_scores(z1: Array, z2: Array, response: Array) -> Found:
    """A joint fit with an intercept, which does not assume that the scores are orthogonal."""
    design = np.column_stack([np.ones(len(z1)), z1, z2])
    alone, together = _fit(design[:, :2], response), _fit(design, response)
    return {
        "beta_single": alone[1],
        "betas": together[1:],
        "changes": not np.isclose(alone[1], together[1]),
    }


@check
def sensors_end_to_end(
    points: Array, target: float, reading: int, output: Array, ddof: int
) -> Found:
    """An output separates the sources when its pattern of nonzero entries is orthogonal."""
    mean, covariance = points.mean(axis=0), np.cov(points.T, ddof=ddof)
    found = pca_from_covariance(covariance)
    kept = np.array([found["u1"], found["u2"]])
    pattern = (np.abs(output) > ROUNDING).astype(int)
    return {
        **found,
        **rebuilt_from_components(kept, points[reading - 1], mean),
        "mean": mean,
        "covariance": covariance,
        "k": components_to_keep(found["eigenvalues"], target)["k"],
        "ica_failed": not np.array_equal(pattern @ pattern.T, np.eye(len(output))),
    }
