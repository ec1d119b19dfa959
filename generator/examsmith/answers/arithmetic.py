"""Exact arithmetic on typed numbers, vectors, matrices and angles."""

import math
from collections.abc import Callable
from functools import lru_cache, partial

import sympy
from sympy import Expr, Integer, S

from examsmith.answers.allowance import MAX_EXPONENT, Allowance, size_of
from examsmith.answers.reading import ReadError, ambiguous, past_limit
from examsmith.answers.terms import DEGREE, Array, Both, Number, Term, both, map_terms, number_of
from examsmith.errors import MathsError
from examsmith.maths import scalars

_MAX_ANGLE = 1e6
_MAX_ARGUMENT_SIZE = 15
_MAX_FACTORIAL = 150
_ROUND_DEGREES = 15

_TRIGONOMETRY = {"sin": sympy.sin, "cos": sympy.cos, "tan": sympy.tan}
_INVERSES = {"asin": sympy.asin, "acos": sympy.acos, "atan": sympy.atan}
_OTHERS = {name: getattr(sympy, name) for name in ("sinh", "cosh", "tanh", "sech", "sign")}
_ALIASES = {"ln": "log", "√": "sqrt", "sgn": "sign", "cbrt": "root_3"}
_ALIASES |= {"log2": "log_2", "log10": "log_10", "log_e": "log"}


@lru_cache(4096)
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
    value = (
        scalars.fraction(units, 10**places) if places > 0 else scalars.fraction(units * 10**-places)
    )
    return Number(value, places)


class Arithmetic:
    """The operations of one answer. With `angles`, an inverse function gives an angle."""

    def __init__(self, allowance: Allowance, angles: bool = False) -> None:
        self._allowance, self._do, self._angles = allowance, allowance.do, angles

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

        return negated(a) if isinstance(a, Number) else map_terms(negated, a)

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
        if exponent.free_symbols or (base.free_symbols and not exponent.is_Integer):
            operation = (sympy.exp,) if base is S.Exp1 else (sympy.Pow, base)
            return Number(self._allowance.hide(*operation, exponent))
        if base is S.Exp1:
            for logarithm in exponent.atoms(sympy.log):
                # e^(ln 12 / 5) is a root in disguise.
                self._allowance.charge_root(logarithm, exponent)
            return Number(self._do(scalars.exp, exponent))
        if exponent.is_Rational and max(abs(exponent.p), exponent.q) > 100 * MAX_EXPONENT:
            raise past_limit("large or fine a power")
        if not exponent.is_Integer:
            self._allowance.charge_root(base, exponent)
            if abs(scalars.approximate(exponent)) > 4 * MAX_EXPONENT:
                raise past_limit("large a power")
        elif base.is_Add and not base.free_symbols:
            half = min(abs(exponent.p), MAX_EXPONENT) // 2
            self._allowance.charge(math.comb(len(base.args) + half - 1, half) ** 2 * 3)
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
            result = self._logarithm(number.value)
            return (
                number_of(self.divide(result, self.call(name, numeral(base)))) if base else result
            )
        if name == "exp":
            return self.power(Number(S.Exp1), number)
        if name == "abs" and number.value.free_symbols:
            return Number(self._allowance.hide(sympy.Abs, number.value))
        if name == "abs":
            return Number(self._do(scalars.absolute, number.value), unit=number.unit)
        return self._special(name, number)

    def _logarithm(self, value: Expr) -> Number:
        if value.free_symbols:
            return Number(self._allowance.hide(sympy.log, value))
        self._allowance.charge_factoring(value)
        return Number(self._do(scalars.log, value))

    def factorial(self, a: Number) -> Number:
        if not a.value.is_Integer:
            raise ReadError('A stray "!".')
        if not 0 <= a.value.p <= _MAX_FACTORIAL:
            raise past_limit("large a factorial")
        return Number(Integer(math.factorial(a.value.p)))

    def diagonal(self, entries: tuple[Term, ...]) -> Array:
        self._allowance.charge(len(entries) ** 2 / 2)
        zeros = (Number(S.Zero),) * len(entries)
        rows = (Array((*zeros[:i], number_of(x), *zeros[i + 1 :])) for i, x in enumerate(entries))
        return Array(tuple(rows), column=True)

    def in_degrees(self, a: Number) -> Number:
        if a.unit != "rad":
            return a._replace(unit="°")
        return Number(self._do(scalars.divide, a.value, DEGREE), unit="°")

    def _special(self, name: str, argument: Number) -> Number:
        value = argument.value
        function = _TRIGONOMETRY.get(name) or _INVERSES.get(name) or _OTHERS[name]
        if value.free_symbols:
            return Number(self._allowance.hide(function, value))
        is_round = value.is_Integer and value.p and not value.p % _ROUND_DEGREES
        if name in _TRIGONOMETRY and is_round and not argument.unit:
            raise ambiguous(f"{name}({value}°)", f"{name}({value} rad)", "Add ° or rad.")
        if argument.unit == "°":
            value = self._do(scalars.multiply, value, DEGREE)
        size = abs(scalars.approximate(value))
        if size > (MAX_EXPONENT if name in _OTHERS else _MAX_ANGLE):
            raise past_limit("large a number")
        if name in ("asin", "acos") and size > 1:
            raise MathsError(f"{name} needs a number from -1 to 1.")
        self._allowance.charge(15 + 4 * size_of(value))
        unit = "rad" if self._angles and name in _INVERSES else ""
        if name == "sign":
            return Number(Integer(scalars.sign(value)))
        if 0 < size < 1 / _MAX_ANGLE or size_of(value) > _MAX_ARGUMENT_SIZE:
            raise past_limit("intricate a calculation")
        if value.has(sympy.Function):  # SymPy's search for a special value is slow, and in vain.
            function = partial(function, evaluate=False)
        return Number(self._do(function, value), unit=unit)


def _is_in_radians(number: Number) -> bool:
    return number.unit == "rad" or (not number.unit and number.value.has(S.Pi))


def _is_over_pi(value: Expr) -> bool:
    return bool(value.has(S.Pi) and not (value * S.Pi).has(S.Pi))


def _both(operation: Callable[[Term, Term], Term], a: Term, b: Term) -> Both:
    left, right = (term if isinstance(term, Both) else Both(term, term) for term in (a, b))
    return both(operation(left.first, right.first), operation(left.second, right.second))
