"""The operators of the expression language, on numbers, vectors and matrices."""

from collections.abc import Callable

from sympy import Expr, Integer, floor

from examsmith.errors import MathsError
from examsmith.maths import scalars
from examsmith.maths.values import Matrix, Value, Vector, describe, equal, is_matrix, is_vector

MAX_PRODUCTS = 1_000_000
_LARGEST_QUOTIENT = 1e50
"""SymPy cannot find the whole part of a much larger irrational number."""


def add(a: Value, b: Value) -> Value:
    return _entrywise(scalars.add, "add", a, b)


def subtract(a: Value, b: Value) -> Value:
    return _entrywise(scalars.subtract, "subtract", a, b)


def negate(a: Value) -> Value:
    return multiply(scalars.fraction(-1), a)


def divide(a: Value, b: Value) -> Value:
    if isinstance(b, tuple) and is_matrix(b):
        raise MathsError("Nothing can be divided by a matrix.", fix="Multiply by inverse(...).")
    return _entrywise(scalars.divide, "divide", a, b)


def multiply(a: Value, b: Value) -> Value:
    """Scaling, or the matrix product, in which a vector is a row on the left, else a column."""
    if not (isinstance(a, tuple) and isinstance(b, tuple)):
        return _entrywise(scalars.multiply, "multiply", a, b)
    product_of = scalars.sum_of_products
    if not is_matrix(a):
        if is_vector(a) and is_matrix(b) and len(a) == len(b):
            return tuple([product_of(a, column) for column in transpose(b)])
    elif is_vector(b) and len(a[0]) == len(b):
        return tuple([product_of(row, b) for row in a])
    elif is_matrix(b) and len(a[0]) == len(b):
        if len(a) * len(b) * len(b[0]) > MAX_PRODUCTS:
            raise MathsError("The matrices are too large to multiply.")
        columns = transpose(b)
        return tuple([tuple([product_of(row, column) for column in columns]) for row in a])
    fix = "Use dot(a, b) or outer(a, b)." if is_vector(a) and is_vector(b) else ""
    raise MathsError(f"Cannot multiply {describe(a)} by {describe(b)}.", fix=fix)


def power(a: Value, b: Value) -> Value:
    """A power of a number, of each entry of a vector, or of a matrix as a whole."""
    if not (isinstance(a, tuple) and is_matrix(a)):
        return _entrywise(scalars.power, "take a power of", a, b)
    if not (isinstance(b, Integer) and 1 <= b <= 64):
        raise MathsError("A matrix takes whole powers from 1 to 64.", fix="For -1, use inverse().")
    return a if b == 1 else multiply(a, power(a, b - 1))


def remainder(a: Value, b: Value) -> Value:
    return _entrywise(_modulo, "take the remainder of", a, b)


def _modulo(a: Expr, b: Expr) -> Expr:
    quotient = scalars.divide(a, b)
    is_irrational = not (quotient.is_Rational or scalars.has_variable(quotient))
    if is_irrational and abs(scalars.approximate(quotient)) > _LARGEST_QUOTIENT:
        raise MathsError("The number is too large to take this remainder of.")
    return scalars.subtract(a, scalars.multiply(b, floor(quotient)))


def dot(a: Vector, b: Vector) -> Expr:
    if len(a) != len(b):
        raise MathsError(f"Cannot take the dot product of {describe(a)} and {describe(b)}.")
    return scalars.sum_of_products(a, b)


def transpose(matrix: Matrix) -> Matrix:
    return tuple(zip(*matrix, strict=True))


def order(a: Value, b: Value) -> int:
    if not (isinstance(a, Expr) and isinstance(b, Expr)):
        raise MathsError(f"Cannot tell which is larger: {describe(a)} or {describe(b)}.")
    return scalars.compare(a, b)


def contains(entry: Value, entries: Value) -> bool:
    if not isinstance(entries, tuple):
        raise MathsError(f'"in" needs a list, not {describe(entries)}.')
    return any(equal(entry, other) for other in entries)


def _entrywise(operate: Callable[[Expr, Expr], Expr], verb: str, a: Value, b: Value) -> Value:
    """A number meets every entry, and a vector meets every row of a matrix."""
    if isinstance(a, Expr):
        if isinstance(b, Expr):
            return operate(a, b)
        if is_vector(b):
            return tuple([operate(a, y) for y in b])
        if isinstance(b, tuple):
            return tuple([_entrywise(operate, verb, a, y) for y in b])
    elif is_vector(a):
        if isinstance(b, Expr):
            return tuple([operate(x, b) for x in a])
        if is_vector(b) and len(a) == len(b):
            return tuple(map(operate, a, b))
    elif isinstance(a, tuple):
        if isinstance(b, Expr) or (a and isinstance(a[0], tuple) and is_vector(b)):
            return tuple([_entrywise(operate, verb, x, b) for x in a])
        if isinstance(b, tuple) and len(a) == len(b) and not is_vector(b):
            return tuple([_entrywise(operate, verb, x, y) for x, y in zip(a, b, strict=True)])
    raise MathsError(f"Cannot {verb} {describe(a)} and {describe(b)}.")


ON_NUMBERS: dict[str, Callable[[Expr, Expr], Expr]] = {
    "+": scalars.add,
    "-": scalars.subtract,
    "*": scalars.multiply,
    "/": scalars.divide,
    "^": scalars.power,
    "%": _modulo,
}
OPERATORS: dict[str, Callable[[Value, Value], Value]] = {
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
    "^": power,
    "%": remainder,
}
RELATIONS: dict[str, Callable[[Value, Value], bool]] = {
    "==": equal,
    "!=": lambda a, b: not equal(a, b),
    "<": lambda a, b: order(a, b) < 0,
    "<=": lambda a, b: order(a, b) <= 0,
    ">": lambda a, b: order(a, b) > 0,
    ">=": lambda a, b: order(a, b) >= 0,
    "in": contains,
    "not in": lambda a, b: not contains(a, b),
}
