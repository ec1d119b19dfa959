"""The work that one answer may ask of SymPy.

SymPy has no time limit, and a clock would make marks depend on the machine. So each operation is
charged beforehand, by the size of what it works on. The prices come from timing hostile input: a
unit is about a tenth of a millisecond.
"""

import math
from collections.abc import Callable
from functools import lru_cache

from sympy import Add, Expr, Pow, Rational, S, Symbol

from examsmith.answers.reading import past_limit
from examsmith.errors import MathsError
from examsmith.maths import scalars

MAX_EXPONENT = 300
"""Numbers lie between 10 to the minus this and 10 to this, or are zero."""
MAX_WORK = 400
_MAX_DEPTH = 9
_MAX_FACTORED_BITS = 256
_MAX_ROOT_BITS = 2048
_SURELY_IN_RANGE = 10**MAX_EXPONENT
_CLOSED_ON_RATIONALS = (scalars.add, scalars.multiply, scalars.divide)


class Allowance:
    def __init__(self) -> None:
        self.work = 0.0
        self._root_index, self._root_bits = 1, 0
        self._paid_for: set[tuple[object, ...]] = set()
        self._hidden: dict[Expr, Expr] = {}

    def do(self, operation: Callable[..., Expr], *operands: Expr) -> Expr:
        """Pay for an operation and carry it out. A repeat is all but free, being cached."""
        self.charge(0.2)
        first, last = operands[0], operands[-1]
        if first.is_Rational and last.is_Rational and operation in _CLOSED_ON_RATIONALS:
            value = operation(first, last)
            return value if max(abs(value.p), value.q) < _SURELY_IN_RANGE else _within_range(value)
        if any(operand.is_Number and not operand.is_Rational for operand in operands):
            raise MathsError("Infinity is not a number to calculate with.")
        if self._is_new(operation, *operands):
            self.charge(_price(operation, operands))
        return _within_range(operation(*operands))

    def charge(self, work: float) -> None:
        self.work += min(work, MAX_WORK + 1)
        if self.work > MAX_WORK:
            raise past_limit("long a calculation")

    def charge_factoring(self, number: Expr) -> int:
        """Roots and logarithms factor the whole numbers in what they are given."""
        bits = sum((atom.p * atom.q).bit_length() for atom in number.atoms(Rational))
        if bits > _MAX_FACTORED_BITS:
            raise past_limit("long a number under a root or logarithm")
        self.charge(max(bits - 16, 0) / 3)
        return bits

    def charge_root(self, base: Expr, exponent: Expr) -> None:
        """SymPy holds the nth root of a number by way of its (n - 1)th power, and joins roots."""
        if not self._is_new("root", base, exponent):
            return
        index = _denominator(exponent) * math.lcm(*(_denominator(x.exp) for x in base.atoms(Pow)))
        self._root_index = math.lcm(self._root_index, index)
        self._root_bits += self.charge_factoring(base)
        if self._root_index * self._root_bits > _MAX_ROOT_BITS:
            raise past_limit("fine a power")

    def hide(self, function: Callable[..., Expr], *arguments: Expr) -> Expr:
        """A plain symbol to stand for a function of the variables, until `reveal`.

        To simplify √cosh(x⁷), SymPy would expand it into real and imaginary parts, for seconds.
        """
        value = _within_range(function(*map(self.reveal, arguments), evaluate=False))
        self.charge(3 + size_of(value) / 2)
        known = (symbol for symbol, hidden in self._hidden.items() if hidden == value)
        symbol = next(known, None) or Symbol(f"#{len(self._hidden)}")
        self._hidden[symbol] = value
        return symbol

    def reveal(self, value: Expr) -> Expr:
        if self._hidden.keys().isdisjoint(value.free_symbols):
            return value
        if value.is_Symbol:
            self.charge(size_of(self._hidden[value]) / 2)
            return self._hidden[value]
        return value.func(*map(self.reveal, value.args), evaluate=False)

    def _is_new(self, *work: object) -> bool:
        is_new = work not in self._paid_for
        self._paid_for.add(work)
        return is_new


@lru_cache(4096)
def size_of(value: Expr) -> int:
    if value.is_Rational:
        return int(1 + (value.p.bit_length() + value.q.bit_length()) // 40)
    return 1 + sum(map(size_of, value.args))


def _price(operation: Callable[..., Expr], operands: tuple[Expr, ...]) -> float:
    size = sum(map(size_of, operands))
    if operation is scalars.add:
        return 1 + size / 8
    if operation in _CLOSED_ON_RATIONALS:
        return size / 4 + 2 * math.prod(len(Add.make_args(operand)) for operand in operands)
    # Powers and functions ask SymPy's assumptions about every level of their operands.
    return size * (1 + max(map(_depth, operands)))


def _within_range(value: Expr) -> Expr:
    if not value.is_Rational:
        if value.has(S.ComplexInfinity, S.NaN, S.ImaginaryUnit):
            raise MathsError("This has no real value.")
        if _depth(value) > _MAX_DEPTH:
            raise past_limit("deeply nested")
        if value.free_symbols:
            return value
    size = abs(scalars.approximate(value))
    is_zero = not size and (value.is_Add or value is S.Zero)
    if not (is_zero or 10.0**-MAX_EXPONENT <= size <= 10.0**MAX_EXPONENT):
        raise past_limit("large or small a number")
    return S.Zero if is_zero else value


@lru_cache(4096)
def _depth(value: Expr) -> int:
    return 1 + max(map(_depth, value.args), default=0)


def _denominator(value: Expr) -> int:
    return math.lcm(*(atom.q for atom in value.atoms(Rational)))
