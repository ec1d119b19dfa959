"""Code lengths, and independent checks of shapes and storage, read off real arrays."""

from random import Random

import numpy as np

from examsmith.authoring import check, sampler

from ..pca.checks import Array, Found

_LONGEST_CODE = 200


@sampler
def code_length(stream: Random, pixels: int, multiple_of: int = 1) -> int:
    """How many scores to keep: at most a third of the pixels, and a divisor of them if any fits."""
    most = min(pixels // 3, _LONGEST_CODE)
    lengths = range(2 * multiple_of, most + 1, multiple_of)
    return stream.choice([k for k in lengths if pixels % k == 0] or [max(most, 1)])


def _blank(*shape: float) -> Array:
    """An array of this shape that takes no memory."""
    return np.broadcast_to(0.0, [int(side) for side in shape])


@check
def shapes_in_pca(
    records: int, k: int, image: Array | None = None, features: int | None = None
) -> Found:
    """Runs the products on an empty stack of data sets, which has their shapes and no entries."""
    width = int(features or 0) if image is None else _blank(*image).size
    data = np.empty((0, records, width))
    covariance = data.swapaxes(1, 2) @ data
    kept, variances = covariance[:, :, :k], covariance[:, :k, :k]
    projection = kept.swapaxes(1, 2)
    return {
        "features": width,
        "mean_length": data.sum(axis=1).shape[1],
        "covariance_shape": covariance.shape[1:],
        "projection_shape": projection.shape[1:],
        "factor_shapes": [factor.shape[1:] for factor in (kept, variances, projection)],
        "product_shape": (kept @ variances @ projection).shape[1:],
        "score_shape": (data @ kept).shape[1:],
    }


@check
def storage_of_images(image: Array, k: int, count: int) -> Found:
    originals, codes = _blank(count, *image), _blank(count, k)
    stored = codes.size + _blank(k + 1, *image).size
    return {
        "features": originals[0].size,
        "ratio": originals.size / codes.size,
        "stored": stored,
        "net_ratio": originals.size / stored,
    }


@check
def storage_of_patches(image: Array, patch: int, k: int) -> Found:
    """Cuts the patches out, and compares the whole image with all of their codes."""
    pixels = _blank(*image)
    patches = np.lib.stride_tricks.sliding_window_view(pixels, (patch, patch))[::patch, ::patch]
    count = patches[:, :, 0, 0].size
    return {"features": patches[0, 0].size, "count": count, "ratio": pixels.size / (count * k)}
