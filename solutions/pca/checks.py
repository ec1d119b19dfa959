"""Independent checks of the eigen-decomposition problems, by LAPACK in floating point."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from examsmith.authoring import check

Array = NDArray[np.floating[Any]]
Found = dict[str, Any]
ROUNDING = 1e-9


def with_first_entry_positive(vectors: Array) -> Array:
    """The course's sign rule, applied to each row."""
    leading = np.argmax(np.abs(vectors) > ROUNDING, axis=1)
    return np.asarray(vectors * np.sign(vectors[np.arange(len(vectors)), leading])[:, None])


def principal_axes(covariance: Array) -> tuple[Array, Array]:
    """The eigenvalues, largest first, and the components as rows."""
    values, vectors = np.linalg.eigh(covariance)
    return values[::-1], with_first_entry_positive(vectors.T[::-1])


@check
def pca_from_covariance(covariance: Array, point: Array | None = None) -> Found:
    values, components = principal_axes(covariance)
    found: Found = {"eigenvalues": values, "pve1": values[0] / values.sum()}
    for number, (value, component) in enumerate(zip(values, components, strict=True), 1):
        found |= {f"lambda{number}": value, f"u{number}": component}
    return found if point is None else found | {"score": components[0] @ point}


@check
def pca_from_points(points: Array, ddof: int) -> Found:
    """By the singular value decomposition, which never forms the covariance matrix."""
    mean = points.mean(axis=0)
    _, singular, rows = np.linalg.svd(points - mean, full_matrices=False)
    values, components = singular**2 / (len(points) - ddof), with_first_entry_positive(rows)
    scores = (points - mean) @ components[0]
    return {
        "mean": mean,
        "covariance": components.T * values @ components,
        "eigenvalues": values,
        "u1": components[0],
        "scores": scores,
        "score1": scores[0],
        "pve1": values[0] / values.sum(),
    }


@check
def components_to_keep(eigenvalues: Array, target: float) -> Found:
    """From the variance left out, where the problem works from the variance kept."""
    falling = np.sort(eigenvalues)[::-1]
    left_out = np.triu(np.ones((len(falling),) * 2), 1) @ falling
    k = 1 + int(np.argmax(left_out <= (1 - target) * falling.sum() * (1 + 1e-12) + 1e-15))
    found = {
        "pve": falling / np.linalg.norm(falling, 1),
        "cumulative": 1 - left_out / falling.sum(),
        "k": k,
        "discarded": left_out[k - 1],
    }
    return found | ({"elbow": 2 + np.argmax(np.diff(falling, 2))} if len(falling) > 2 else {})
