"""What a given or a step can hold.

A value is a SymPy number or expression, a bool, a word, or a tuple of values. A vector is a tuple
of numbers and a matrix a tuple of rows, so every value is immutable, hashable and cheap.
"""

import math
import numbers
from collections.abc import Callable
from decimal import Decimal
from itertools import chain
from typing import Any, TypeAlias

from sympy import Add, Basic, Expr, Mul, Pow, Rational

from examsmith.errors import MathsError
from examsmith.maths import scalars

Value: TypeAlias = Any
Vector: TypeAlias = tuple[Expr, ...]
Matrix: TypeAlias = tuple[Vector, ...]
_EXACT = (Rational, bool, Mul, Add, Pow, str)
_SEQUENCES = (tuple, list, range)


def is_number(value: Value) -> bool:
    """Whether this is one SymPy number or expression."""
    return isinstance(value, Expr)


def is_vector(value: Value) -> bool:
    if not (isinstance(value, tuple) and value):
        return False
    for entry in value:  # noqa: SIM110 - a generator would double the cost of this hot test.
        if not isinstance(entry, Expr):
            return False
    return True


def is_matrix(value: Value) -> bool:
    if not (isinstance(value, tuple) and value and isinstance(value[0], tuple)):
        return False
    width = len(value[0])
    for row in value:  # noqa: SIM110
        if not (is_vector(row) and len(row) == width):
            return False
    return True


def shape(value: Value) -> tuple[int, ...]:
    """The length at each level, following first entries: (2, 3) for two rows of three."""
    if not isinstance(value, tuple):
        return ()
    return (len(value), *shape(value[0])) if value else (0,)


def leaves(value: Value) -> tuple[Value, ...]:
    """Every entry, in reading order."""
    if type(value) is not tuple:
        return (value,)
    if tuple not in map(type, value):
        return value
    return tuple(chain.from_iterable(map(leaves, value)))


def size(value: Value, limit: int) -> int:
    """How many entries there are, counting no further than just past the limit."""
    if type(value) is not tuple:
        return 1
    count = len(value)
    for entry in value:
        if type(entry) is tuple and count <= limit:
            count += max(size(entry, limit - count + 1) - 1, 0)
    return count


def map_numbers(change: Callable[[Expr], Any], value: Value) -> Value:
    """The same nesting with each number changed, and words and bools left alone."""
    if isinstance(value, tuple):
        return tuple([change(x) if isinstance(x, Expr) else map_numbers(change, x) for x in value])
    return change(value) if isinstance(value, Expr) else value


def equal(a: Value, b: Value) -> bool:
    """Mathematical equality, entry by entry."""
    if a is b:
        return True
    if isinstance(a, Expr):
        return isinstance(b, Expr) and scalars.same_number(a, b)
    if isinstance(a, tuple) and isinstance(b, tuple):
        return len(a) == len(b) and all(map(equal, a, b))
    return not isinstance(b, Expr) and bool(a == b)


def floats(value: Value) -> Any:
    """The same nesting in floating point."""
    return map_numbers(scalars.approximate, value)


def exact(thing: object) -> Value:
    """A Python, NumPy or SymPy object as a value. A float is the decimal that it prints as.

    >>> exact([[1, 0.1], [2, 2.5]])
    ((1, 1/10), (2, 5/2))
    """
    if type(thing) is int:
        return scalars.fraction(thing)
    if isinstance(thing, _EXACT):
        return thing
    if isinstance(thing, _SEQUENCES):
        return tuple([entry if isinstance(entry, _EXACT) else exact(entry) for entry in thing])
    if hasattr(thing, "tolist"):
        is_sympy_vector = getattr(thing, "is_Matrix", False) and getattr(thing, "cols", 0) == 1
        rows = thing.tolist()
        return exact([row[0] for row in rows] if is_sympy_vector else rows)
    if isinstance(thing, Basic):
        return _exact_sympy(thing)
    if isinstance(thing, numbers.Rational):
        return Rational(thing.numerator, thing.denominator)
    if isinstance(thing, float | Decimal) and Decimal(thing).is_finite():
        return Rational(str(thing))
    raise MathsError(f"{thing!r} is not a number, a word or a list of them.")


def _exact_sympy(thing: Basic) -> Value:
    if thing.is_Boolean:
        return bool(thing)
    return exact(float(thing)) if thing.is_Float else thing


def describe(value: Value) -> str:
    """What sort of value this is, for messages.

    >>> describe(exact([[1, 2, 3], [4, 5, 6]]))
    'a 2×3 matrix'
    """
    if is_matrix(value):
        return f"a {len(value)}×{len(value[0])} matrix"
    if isinstance(value, tuple):
        return f"a list of {len(value)}"
    if isinstance(value, bool):
        return "true or false"
    if isinstance(value, str):
        return f'the word "{value}"'
    if isinstance(value, Rational) and max(abs(value.p), value.q) < 10**15:
        return f"the number {value}"
    if isinstance(value, Expr) and value.is_comparable and math.isinf(value):
        return "an infinite or enormous number"
    return "a formula" if isinstance(value, Expr) and value.free_symbols else "a number"
