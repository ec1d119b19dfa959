"""The lift behind a polynomial kernel, and an independent check by tensor powers."""

from collections import Counter
from functools import reduce
from itertools import combinations_with_replacement
from math import factorial, prod

import numpy as np
from sympy import Mul, sqrt

from examsmith.authoring import Expr, Vector, check, function

from ..pca.checks import Array, Found

_MOST_FEATURES = 4
_HIGHEST_DEGREE = 5


@function(notation=r"\phi(#1)")
def polynomial_lift(point: Vector, degree: int, offset: Expr, power: Expr | int = 1) -> list[Expr]:
    """The features whose dot product is (x·y + offset)^degree, highest degree first. Each is a
    monomial times a weight, which is raised to `power`."""
    if len(point) > _MOST_FEATURES or not 1 <= degree <= _HIGHEST_DEGREE:
        raise ValueError(f"the limits are {_MOST_FEATURES} features and degree {_HIGHEST_DEGREE}")
    lifted = []
    for order in range(degree, -1, -1) if offset else [degree]:
        for factors in combinations_with_replacement(range(len(point)), order):
            repeats = [*Counter(factors).values(), degree - order]
            ways = factorial(degree) // prod(map(factorial, repeats))
            weight = sqrt(ways * offset ** (degree - order))
            lifted.append(Mul(weight**power, *(point[i] for i in factors)))
    return lifted


@check
def kernel_by_tensor_power(points: Array, degree: int, offset: float) -> Found:
    """The tensor power holds every ordered product; the lift merges those that are equal."""
    extended = np.column_stack([points, np.full(2, np.sqrt(offset))]) if offset else points
    x, y = (reduce(np.kron, [row] * degree) for row in extended)
    factors = np.sort(np.indices([extended.shape[1]] * degree).reshape(degree, -1), axis=0)
    constants = (factors == points.shape[1]).sum(axis=0)
    _, first, repeats = np.unique(
        np.vstack([constants, factors]), axis=1, return_index=True, return_counts=True
    )
    lift_x, lift_y = np.sqrt(repeats) * [x[first], y[first]]
    return {"kernel": x @ y, "lift_x": lift_x, "lift_y": lift_y, "lifted_dot": x @ y}
