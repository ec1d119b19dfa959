"""Independent checks of features made by hand and of features made from eigenfaces."""

import numpy as np

from examsmith.authoring import check

from ..pca.checks import ROUNDING, Array, Found


@check
def body_index(weights: Array, heights: Array, threshold: float) -> Found:
    """Through logarithms, in which both features are linear. The flag compares weights."""
    logs = np.log([weights, heights])
    return {
        "index": np.exp([1, -2] @ logs),
        "simple_ratio": np.exp([1, -1] @ logs),
        "flagged": np.flatnonzero(weights > threshold * heights**2 + ROUNDING) + 1,
    }


@check
def nearest_face(mean: Array, components: Array, image: Array, gallery: Array) -> Found:
    """Fits the code by least squares, and measures distances between faces rather than codes."""
    scores = np.linalg.lstsq(components.T, image.ravel() - mean.ravel(), rcond=None)[0]
    rebuilt, *known = np.vstack([scores, gallery]) @ components + mean.ravel()
    distances = np.linalg.norm(np.array(known) - rebuilt, axis=1) ** 2
    return {
        "scores": scores,
        "reconstruction": rebuilt,
        "distances": distances,
        "identity": np.argmin(distances) + 1,
    }
