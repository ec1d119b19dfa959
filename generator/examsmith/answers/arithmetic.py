"""Exact arithmetic on what was typed, within a fixed allowance of work.

SymPy has no time limit, and a clock would make marks depend on the machine. So each operation
that leaves the rationals is charged beforehand, by the size of what it works on.
"""

import math
from collections.abc import Callable
from functools import lru_cache

import sympy
from sympy import Add, Expr, Integer, Rational, S

from examsmith.answers.reading import ReadError, past_limit
from examsmith.answers.terms import Array, Both, Number, Term, map_terms, number_of
from examsmith.errors import MathsError
from examsmith.maths import scalars

MAX_EXPONENT = 300
"""Numbers lie between 10 to the minus this and 10 to this, or are zero."""
MAX_WORK = 400
_MAX_DEPTH = 9
_MAX_RADICAND_BITS = 128
_MAX_ANGLE = 1e6
_MAX_FACTORIAL = 150
DEGREE = S.Pi / 180

_TRIGONOMETRY = {"sin": sympy.sin, "cos": sympy.cos, "tan": sympy.tan}
_INVERSES = {"asin": sympy.asin, "acos": sympy.acos, "atan": sympy.atan}
_OTHERS = {name: getattr(sympy, name) for name in ("sinh", "cosh", "tanh", "sech", "sign")}
_ALIASES = {"ln": "log", "√": "sqrt", "sgn": "sign", "cbrt": "root_3"}
_ALIASES |= {"log2": "log_2", "log10": "log_10", "log_e": "log"}


def numeral(text: str) -> Number:
    """
    >>> numeral("8.50E-01")[:2]
    (17/20, 3)
    """
    digits, _, exponent = text.lower().partition("e")
    whole, _, fraction = digits.partition(".")
    places = len(fraction) - int(exponent or 0)
    if max(abs(places), len(whole) - places, len(digits)) > MAX_EXPONENT:
        raise past_limit("large or small a number")
    units = int(whole + fraction)
    value = Rational(units, 10**places) if places > 0 else Integer(units * 10**-places)
    return Number(value, places)


class Arithmetic:
    """The operations of one answer. With `angles`, an inverse function gives an angle."""

    def __init__(self, angles: bool = False) -> None:
        self._angles = angles
        self._work = 0.0
        self._charged: set[tuple[object, ...]] = set()

    def add(self, a: Term, b: Term) -> Term:
        if isinstance(a, Both) or isinstance(b, Both):
            return _both(self.add, a, b)
        if isinstance(a, Array) and isinstance(b, Array) and len(a.entries) == len(b.entries):
            return a._replace(entries=tuple(map(self.add, a.entries, b.entries)))
        a, b = number_of(a), number_of(b)
        if a.unit != b.unit and not (_is_in_radians(a) and _is_in_radians(b)):
            a, b = self.in_degrees(a), self.in_degrees(b)
        return Number(self._do(scalars.add, a.value, b.value), unit=a.unit or b.unit)

    def negate(self, a: Term) -> Term:
        def negated(number: Number) -> Number:
            value = number.value
            is_plain = value.is_Number  # An infinity has a sign, though it has no arithmetic.
            value = -value if is_plain else self._do(scalars.multiply, S.NegativeOne, value)
            return Number(value, number.places, number.unit)

        return map_terms(negated, a)

    def multiply(self, a: Term, b: Term) -> Term:
        if isinstance(a, Both) or isinstance(b, Both):
            return _both(self.multiply, a, b)
        if isinstance(a, Array) and isinstance(b, Array):
            raise ReadError("Multiply the vectors or matrices out.")
        if isinstance(a, Array) or isinstance(b, Array):
            array, factor = (a, b) if isinstance(a, Array) else (b, a)
            return map_terms(lambda entry: self.multiply(factor, entry), array)
        a, b = number_of(a), number_of(b)
        unit = a.unit or b.unit
        if unit == "rad" and _is_over_pi(b.value if a.unit else a.value):
            unit = ""  # Times 180/π: converted by hand.
        return Number(self._do(scalars.multiply, a.value, b.value), unit=unit)

    def divide(self, a: Term, b: Term) -> Term:
        if isinstance(a, Both) or isinstance(b, Both):
            return _both(self.divide, a, b)
        if isinstance(a, Array):
            return map_terms(lambda entry: self.divide(entry, b), a)
        a, b = number_of(a), number_of(b)
        unit = "" if a.unit == "rad" and b.value.has(S.Pi) else a.unit or b.unit
        return Number(self._do(scalars.divide, a.value, b.value), unit=unit)

    def power(self, a: Term, b: Term) -> Number:
        base, exponent = number_of(a).value, number_of(b).value
        if base is S.Exp1:
            return Number(self._do(scalars.exp, exponent))
        if exponent.is_Rational and max(abs(exponent.p), exponent.q) > 100 * MAX_EXPONENT:
            raise past_limit("large or fine a power")
        if not exponent.is_Integer:
            self._charge_root(base, exponent)
        elif base.is_Add and not base.free_symbols:
            half = min(abs(exponent.p), MAX_EXPONENT) // 2
            self._charge(math.comb(len(base.args) + half - 1, half) ** 2 * 2)
        if base is S.Zero and exponent is S.Zero:
            raise MathsError("0^0 has no value.")
        return Number(self._do(scalars.power, base, exponent), unit=number_of(b).unit)

    def call(self, name: str, argument: Term) -> Number:
        name = name.lower().replace("arc", "a").replace("{", "").replace("}", "")
        name, _, base = _ALIASES.get(name, name).partition("_")
        number = number_of(argument)
        if base and not base.isdecimal():
            raise ReadError(f'"{base}" is not a base that I can use.')
        if name in ("sqrt", "root"):
            index = scalars.divide(S.One, numeral(base or "2").value)
            return self.power(number, Number(index))
        if name == "log":
            self._charge_root(number.value, S.Half)
            result = Number(self._do(scalars.log, number.value))
            return (
                number_of(self.divide(result, self.call(name, numeral(base)))) if base else result
            )
        if name == "exp":
            return self.power(Number(S.Exp1), number)
        if name == "abs":
            return Number(self._do(_absolute, number.value), unit=number.unit)
        return self._special(name, number)

    def factorial(self, a: Number) -> Number:
        if not (a.value.is_Integer and 0 <= a.value.p <= _MAX_FACTORIAL):
            raise (
                past_limit("large a factorial") if a.value.is_Integer else ReadError('A stray "!".')
            )
        return Number(Integer(math.factorial(a.value.p)))

    def in_degrees(self, a: Number) -> Number:
        if a.unit != "rad":
            return a._replace(unit="°")
        return Number(self._do(scalars.divide, a.value, DEGREE), unit="°")

    def _special(self, name: str, argument: Number) -> Number:
        value = argument.value
        function = _TRIGONOMETRY.get(name) or _INVERSES.get(name) or _OTHERS[name]
        if value.free_symbols:
            self._charge(2 + _size(value))
            return Number(function(value, evaluate=False))
        if argument.unit == "°":
            value = self._do(scalars.multiply, value, DEGREE)
        size = abs(scalars.approximate(value))
        if size > (MAX_EXPONENT if name in _OTHERS else _MAX_ANGLE):
            raise past_limit("large a number")
        if name in ("asin", "acos") and size > 1:
            raise MathsError(f"{name} needs a number from -1 to 1.")
        self._charge(20 + 4 * _size(value))
        unit = "rad" if self._angles and name in _INVERSES else ""
        return Number(self._do(function, value), unit=unit)

    def _do(self, operation: Callable[..., Expr], *operands: Expr) -> Expr:
        first, last = operands[0], operands[-1]
        if first.is_Rational and last.is_Rational and operation in _CLOSED_ON_RATIONALS:
            return _within_range(operation(first, last))
        if any(operand.is_Number and not operand.is_Rational for operand in operands):
            raise MathsError("Infinity is not a number to calculate with.")
        if (operation, *operands) not in self._charged:
            self._charged.add((operation, *operands))
            self._charge(_cost(operation, operands))
        return _within_range(operation(*operands))

    def _charge_root(self, base: Expr, exponent: Expr) -> None:
        """Roots and logarithms factor their numbers, raised to the power that is asked for."""
        bits = sum(atom.p.bit_length() + atom.q.bit_length() for atom in base.atoms(Rational))
        if bits > _MAX_RADICAND_BITS:
            raise past_limit("long a number under a root or logarithm")
        if exponent.is_Rational and bits * exponent.q > 64 * MAX_EXPONENT:
            raise past_limit("fine a power")
        self._charge(max(bits - 16, 0) / 3)

    def _charge(self, work: float) -> None:
        self._work += work
        if self._work > MAX_WORK:
            raise past_limit("long a calculation")


_CLOSED_ON_RATIONALS = (scalars.add, scalars.multiply, scalars.divide)


def _cost(operation: Callable[..., Expr], operands: tuple[Expr, ...]) -> float:
    size = sum(map(_size, operands))
    if operation is scalars.add:
        return 1 + size / 8
    if operation in _CLOSED_ON_RATIONALS:
        return size / 4 + 2 * math.prod(len(Add.make_args(operand)) for operand in operands)
    return 2 * size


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
def _size(value: Expr) -> int:
    return 1 + sum(map(_size, value.args))


@lru_cache(4096)
def _depth(value: Expr) -> int:
    return 1 + max(map(_depth, value.args), default=0)


def _absolute(value: Expr) -> Expr:
    return sympy.Abs(value, evaluate=False) if value.free_symbols else scalars.absolute(value)


def _is_in_radians(number: Number) -> bool:
    return number.unit == "rad" or (not number.unit and number.value.has(S.Pi))


def _is_over_pi(value: Expr) -> bool:
    return bool(value.has(S.Pi) and not (value * S.Pi).has(S.Pi))


def _both(operation: Callable[[Term, Term], Term], a: Term, b: Term) -> Both:
    left, right = (term if isinstance(term, Both) else Both(term, term) for term in (a, b))
    return Both(operation(left.first, right.first), operation(left.second, right.second))
