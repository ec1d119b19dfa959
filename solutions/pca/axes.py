"""The axes of a covariance matrix, and the angles of directions in the plane."""

import numpy as np
from sympy import S

from examsmith.authoring import Expr, Matrix, Value, Vector, function
from examsmith.maths import scalars
from examsmith.maths.functions.linear import norm, primitive
from examsmith.maths.functions.numbers import atan, degrees
from examsmith.maths.values import floats

from .checks import ROUNDING


@function()
def is_covariance(matrix: Matrix) -> bool:
    """Whether the matrix is symmetric, and has no eigenvalue below zero by more than rounding."""
    entries = np.array(floats(matrix))
    if not np.array_equal(entries, entries.T):
        return False
    values = np.linalg.eigvalsh(entries)
    return bool(values[0] >= -ROUNDING * values[-1])


@function()
def major_direction(covariance: Matrix) -> Value:
    """An eigenvector of the larger eigenvalue of a symmetric 2×2 matrix, in the smallest whole
    numbers if it has that form."""
    (first, between), (_, second) = covariance
    if scalars.sign(between) == 0:
        return (1, 0) if scalars.compare(first, second) >= 0 else (0, 1)
    half_gap = scalars.subtract(second, first) / 2
    return primitive((between, scalars.add(half_gap, norm((half_gap, between)))))


@function()
def axis_angle(v: Vector) -> Expr:
    """The angle from the first axis to the line along v, in degrees from 0 up to 180."""
    x, y = v
    if scalars.sign(x) == 0:
        return S(90)
    slope = scalars.divide(y, x)
    return degrees(atan(slope)) + (180 if scalars.sign(slope) < 0 else 0)


@function(notation=r"\operatorname{angle} #1")
def polar_angle(point: Vector) -> Expr:
    """The angle from the positive first axis round to this point, in degrees from 0 up to 360."""
    x, y = map(scalars.sign, point)
    return axis_angle(point) + (180 if (y or x) < 0 else 0)
