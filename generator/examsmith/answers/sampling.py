"""Decides whether two expressions are the same function, by evaluating both at fixed points.

SymPy's `equals` has no bound on its time. Two different formulas of the size that can be typed do
not agree to 60 digits at points that nobody has aimed for.
"""

import math
import random
from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from typing import Any

from mpmath import MPContext
from sympy import Expr, S

_SCALES = (1, 1, 0.3, 3, 1, 0.01, 10, 3, 100, 1e4, 0.3, 1)
_FEWEST_POINTS = 3
_LARGEST_ARGUMENT = 1e5
_DIGITS = 100
_AGREEING_DIGITS = 60

Point = dict[str, Any]


class Agreement(Enum):
    SAME = auto()
    DIFFERENT = auto()
    UNDECIDED = auto()
    """The same wherever the key has a value, but not shown to be the same function."""


class _TooLargeError(Exception):
    """The value exists, but this point is no place to compare it."""


def agreement(value: Expr, key: Expr, positive: tuple[str, ...]) -> Agreement:
    if value == key:
        return Agreement.SAME
    names = tuple(sorted(symbol.name for symbol in value.free_symbols | key.free_symbols))
    agreed, is_wider = 0, False
    for index in range(2 * len(_SCALES)):
        try:
            typed, true = (_value_at(side, names, positive, index) for side in (value, key))
        except _TooLargeError:
            continue
        if true is None:
            is_wider |= typed is not None
        elif typed is None or not _agree(typed, true):
            return Agreement.DIFFERENT
        else:
            agreed += 1
    is_shown = agreed >= _FEWEST_POINTS and not is_wider
    if is_shown and (gap := value - key).is_Rational and gap:
        return Agreement.DIFFERENT
    return Agreement.SAME if is_shown else Agreement.UNDECIDED


@lru_cache(1)
def _context() -> Any:
    """Our own, since mpmath's shared precision changes under other threads."""
    context = MPContext()
    context.dps = _DIGITS
    return context


def _agree(typed: tuple[Any, Any], true: tuple[Any, Any]) -> bool:
    return bool(abs(typed[0] - true[0]) * 10**_AGREEING_DIGITS <= max(typed[1], true[1]))


@lru_cache(1024)
def _point(names: tuple[str, ...], positive: tuple[str, ...], index: int) -> Point:
    """Points come in opposite pairs, and run through every pattern of signs for a few names."""
    draw = random.Random(index // 2)
    point = {}
    for place, name in enumerate(names):
        size = _SCALES[index // 2] * (0.1 + 1.9 * draw.random())
        flips = index + (index >> place if place else 0)
        point[name] = _context().mpf(-size if flips % 2 and name not in positive else size)
    return point


@lru_cache(4096)
def _value_at(
    expression: Expr, names: tuple[str, ...], positive: tuple[str, ...], index: int
) -> tuple[Any, Any] | None:
    """The real value and the size that its rounding error is in proportion to, or None."""
    try:
        return _evaluate(expression, _point(names, positive, index))
    except (ValueError, ZeroDivisionError):
        return None


def _evaluate(node: Expr, point: Point) -> tuple[Any, Any]:
    context = _context()
    if node.is_Symbol:
        value = point[node.name]
    elif node.is_Rational:
        value = context.mpf(node.p) / node.q
    elif node in (S.Pi, S.Exp1):
        value = +(context.pi if node is S.Pi else context.e)
    else:
        values, sizes = zip(*(_evaluate(part, point) for part in node.args), strict=True)
        if node.is_Add:
            return sum(values), max(sizes)
        if node.is_Mul:
            return math.prod(values), math.prod(sizes)
        # Cancellation has eaten the digits that a comparison would need.
        if any(size > abs(part) * 1e20 for part, size in zip(values, sizes, strict=True) if part):
            raise _TooLargeError
        value = _power(node, *values) if node.is_Pow else _function(node)(_moderate(node, *values))
        if not isinstance(value, context.mpf) or not context.isfinite(value):
            raise ValueError("not real")
        if type(node).__name__ in ("log", "sin", "cos", "acos"):
            return value, max(abs(value), 1)
    return value, abs(value)


def _power(node: Expr, base: Any, exponent: Any) -> Any:
    context = _context()
    if base and abs(exponent) * (1 + abs(context.mag(base))) > 10 * _LARGEST_ARGUMENT:
        raise _TooLargeError
    if base < 0 and node.exp.is_Rational and node.exp.q % 2:
        return (-1) ** (node.exp.p % 2) * (-base) ** exponent
    return base**exponent


def _moderate(node: Expr, argument: Any) -> Any:
    if abs(argument) > _LARGEST_ARGUMENT and type(node).__name__ not in ("log", "Abs", "sign"):
        raise _TooLargeError
    return argument


def _function(node: Expr) -> Callable[[Any], Any]:
    name = type(node).__name__
    function: Callable[[Any], Any] | None = (
        abs if name == "Abs" else getattr(_context(), name, None)
    )
    if function is None:
        raise _TooLargeError
    return function
