"""Short lists of whole numbers that total zero, from which centred data are built."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

Whole = NDArray[np.int64]


@cache
def centred_lists(size: int, reach: int) -> Whole:
    """Each with entries within ±reach, but for all zeros. Seeds depend on their order."""
    free = np.indices((2 * reach + 1,) * (size - 1)).reshape(size - 1, -1).T - reach
    lists = np.column_stack([free, -free.sum(axis=1)])
    return np.asarray(lists[(np.abs(lists[:, -1]) <= reach) & lists.any(axis=1)])
