"""Independent checks of training targets, densities and samples."""

from statistics import NormalDist

import numpy as np

from examsmith.authoring import check

from ..pca.checks import Found


@check
def next_tokens(tokens: tuple[str, ...]) -> Found:
    """The second column of a window of two that slides along the finished text."""
    text = np.array([*tokens, "<eos>"])
    return {"targets": np.lib.stride_tricks.sliding_window_view(text, 2)[:, 1]}


@check
def gaussian_model(mean: float, std: float, point: float, draw: float) -> Found:
    """Finds the density's constant by adding up the area under the bell."""
    grid, spacing = np.linspace(mean - 10 * std, mean + 10 * std, 201, retstep=True)
    bell = np.exp(-((np.append(grid, point) - mean) ** 2) / (2 * std**2))
    return {
        "density": bell[-1] / (bell[:-1].sum() * spacing),
        "sample": mean + std * round(NormalDist().inv_cdf(draw), 2),
    }
