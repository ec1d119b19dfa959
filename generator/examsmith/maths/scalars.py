"""Exact real arithmetic on SymPy numbers, kept in one normal form without `simplify`.

Products are multiplied out, denominators are rationalized and logarithms are split into primes,
so equal values nearly always have equal trees, and print as a textbook would.
"""

import math
from functools import cmp_to_key, lru_cache
from itertools import chain

import sympy
from sympy import Add, Expr, Mul, Pow, Rational, S

from examsmith.errors import MathsError
from examsmith.maths import roots
from examsmith.maths.bounds import MAX_BITS, MAX_TERMS, bits, bounded, bounded_tree
from examsmith.maths.remembering import remembered

_LARGEST_FACTORED = 10**12
_CACHED = 16384
_SYMPY_ORDER = cmp_to_key(Expr.compare)
_ROOT_POWERS = (S.Half, -S.Half)
_INFINITIES = frozenset({S.Infinity, S.NegativeInfinity})
DIGITS = 60
_NEGLIGIBLE = sympy.Float("1e-45")


@lru_cache(4 * _CACHED)
def fraction(top: int, bottom: int = 1) -> Rational:
    """SymPy's own operators cost several times as much, and most of our arithmetic repeats."""
    divisor = math.gcd(top, bottom) * (-1 if bottom < 0 else 1)
    if divisor != 1:
        return fraction(top // divisor, bottom // divisor)
    return bounded(Rational.from_coprime_ints(top, bottom))


@lru_cache(_CACHED)
def _as_they_stand(operation: type[Add | Mul], arguments: tuple[Expr, ...]) -> Expr:
    """Made once, as fractions are, so that `remembered` finds equal numbers by identity."""
    return operation._from_args(arguments, is_commutative=True)


def _terms(a: Expr) -> tuple[Expr, ...]:
    return tuple(a.args) if a.is_Add else (a,)


def _factors(a: Expr) -> tuple[Expr, ...]:
    return tuple(a.args) if a.is_Mul else (a,)


def add(a: Expr, b: Expr) -> Expr:
    if a.is_Rational and b.is_Rational:
        return fraction(a.p * b.q + b.p * a.q, a.q * b.q)
    return _total((a, b))


def subtract(a: Expr, b: Expr) -> Expr:
    if a.is_Rational and b.is_Rational:
        return fraction(a.p * b.q - b.p * a.q, a.q * b.q)
    return _total((a, negate(b)))


def negate(a: Expr) -> Expr:
    return multiply(S.NegativeOne, a)


def total(terms: tuple[Expr, ...]) -> Expr:
    result = S.Zero
    for term in terms:
        if not term.is_Rational:
            return _total(terms)
        result = fraction(result.p * term.q + term.p * result.q, result.q * term.q)
    return result


@remembered
def _total(terms: tuple[Expr, ...]) -> Expr:
    if any(map(has_variable, terms)):
        return _defined(Add(*terms), "oo - oo")
    shares: dict[Expr, Rational] = {}
    for term in chain.from_iterable(map(_terms, terms)):
        share, rest = term.as_coeff_Mul(rational=True)
        shares[rest] = add(shares.get(rest, S.Zero), share)
    whole = shares.pop(S.One, S.Zero)
    collected = [_scaled(share, rest) for rest, share in shares.items() if share.p]
    if any(term.is_Number for term in collected):
        return _defined(Add(whole, *collected), "oo - oo")  # Infinities have their own rules.
    ordered = sorted(collected, key=_SYMPY_ORDER)
    return _as_they_stand(Add, (*[whole] * bool(whole.p), *ordered))


def _defined(result: Expr, form: str) -> Expr:
    if result is S.NaN:
        raise MathsError(f"{form} has no value.", fix="Use limit().")
    return result


def _scaled(share: Rational, rest: Expr) -> Expr:
    """A fraction times something with no fraction in it, without SymPy sorting it all again."""
    if rest is S.One or not share.p:
        return share
    if rest.is_Add or rest.is_Number:
        return share * rest
    return _as_they_stand(Mul, (*[share] * (share is not S.One), *_factors(rest)))


@lru_cache(_CACHED)
def _product_of_rests(a: Expr, b: Expr) -> tuple[Rational, Expr]:
    if a is S.One or b is S.One:
        return S.One, b if a is S.One else a
    factors = (*_factors(a), *_factors(b))
    if _stay_apart(factors):
        return S.One, _as_they_stand(Mul, tuple(sorted(factors, key=_SYMPY_ORDER)))
    are_roots = all(x.is_Pow and x.exp is S.Half and x.base.is_Integer for x in (a, b))
    product = sqrt(multiply(a.base, b.base)) if are_roots else a * b
    share, rest = product.as_coeff_Mul(rational=True)
    return bounded(share), rest


def _stay_apart(factors: tuple[Expr, ...]) -> bool:
    """Whether SymPy would combine none of these, which can take it a millisecond to find out."""
    bases = {factor.as_base_exp()[0] for factor in factors if not factor.is_Number}
    return len(bases) == len(factors) and sum(base.is_Number for base in bases) <= 1


def _product_of_terms(a: Expr, b: Expr) -> Expr:
    (first, x), (second, y) = a.as_coeff_Mul(rational=True), b.as_coeff_Mul(rational=True)
    third, rest = _product_of_rests(x, y)
    return _scaled(multiply(multiply(first, second), third), rest)


@lru_cache(_CACHED)
def _has_variable(a: Expr) -> bool:
    return bool(a.is_Symbol) or any(map(has_variable, a.args))


def has_variable(a: Expr) -> bool:
    return not a.is_Rational and _has_variable(a)


def multiply(a: Expr, b: Expr) -> Expr:
    if a.is_Rational and b.is_Rational:
        return fraction(a.p * b.p, a.q * b.q)
    return _multiply_out((a, b))


@remembered
def _multiply_out(factors: tuple[Expr, Expr]) -> Expr:
    a, b = factors
    if a in _INFINITIES or b in _INFINITIES or has_variable(a) or has_variable(b):
        return bounded_tree(_defined(a * b, "0 * oo, like oo / oo,"))
    left, right = _terms(a), _terms(b)
    if len(left) * len(right) > MAX_TERMS**2:
        raise MathsError("The expression has grown too long to work with.")
    if len(left) == len(right) == 1:
        return _product_of_terms(a, b)
    return bounded_tree(total(tuple([_product_of_terms(x, y) for x in left for y in right])))


def sum_of_products(left: tuple[Expr, ...], right: tuple[Expr, ...]) -> Expr:
    top, bottom = 0, 1
    for a, b in zip(left, right, strict=True):
        if not (a.is_Rational and b.is_Rational) or bottom.bit_length() > MAX_BITS:
            return total(tuple(map(multiply, left, right)))
        top, bottom = top * a.q * b.q + a.p * b.p * bottom, bottom * a.q * b.q
    return fraction(top, bottom)


def divide(a: Expr, b: Expr) -> Expr:
    if a.is_Rational and b.is_Rational and b.p:
        return fraction(a.p * b.q, a.q * b.p)
    return multiply(a, _reciprocal(b))


@lru_cache(_CACHED)
def _reciprocal(a: Expr) -> Expr:
    if not a.free_symbols and sign(a) == 0:
        raise MathsError("Division by zero.")
    if a.is_Add and len(a.args) == 2 and not a.free_symbols:
        first, second = a.args
        norm = subtract(multiply(first, first), multiply(second, second))
        if norm.is_Rational and norm.p:
            return divide(subtract(first, second), norm)
    if a.is_Pow and a.base.is_Integer and a.exp is S.Half:
        return _scaled(fraction(1, a.base.p), a)
    if a.is_Pow and a.base.is_Add and a.exp is S.Half:
        return Pow(a.base, -S.Half, evaluate=False)
    share, rest = a.as_coeff_Mul(rational=True)
    return 1 / a if share is S.One or rest is S.One else divide(_reciprocal(rest), share)


@lru_cache(_CACHED)
def power(base: Expr, exponent: Expr) -> Expr:
    """A real power.

    >>> power(1 + sympy.sqrt(2), fraction(-2))
    3 - 2*sqrt(2)
    """
    if has_variable(exponent):
        return base**exponent
    if abs(approximate(exponent)) * bits(base) > MAX_BITS:
        raise MathsError("The power is too large to work with.")
    if base.is_Rational and exponent.is_Integer and exponent.p >= 0:
        return fraction(base.p**exponent.p, base.q**exponent.p)
    if has_variable(base):
        return base**exponent
    if sign(exponent) < 0:
        return _reciprocal(power(base, negate(exponent)))
    if base.is_Add and exponent.is_Integer and exponent > 1:
        half = power(base, exponent // 2)
        return multiply(multiply(half, half), base if exponent % 2 else S.One)
    if not exponent.is_Integer and sign(base) <= 0:
        if sign(base) == 0:
            return S.Zero
        if not (exponent.is_Rational and exponent.q % 2):
            raise MathsError("The root of a negative number is not real.")
        return S.NegativeOne**exponent.p * power(negate(base), exponent)
    return base**exponent


@lru_cache(_CACHED)
def sqrt(a: Expr) -> Expr:
    if a.is_Rational and 0 < a.p < roots.LARGEST and a.q < roots.LARGEST:
        # Top and bottom share no factor, so each can be split alone.
        (top, above), (bottom, below) = roots.split_square(a.p), roots.split_square(a.q)
        outside, inside = top * bottom, above * below
        root = S.One if inside == 1 else Pow(fraction(inside), S.Half, evaluate=False)
        return _scaled(fraction(outside, a.q), root)
    if a.is_Add and not has_variable(a) and sign(a) > 0:
        return Pow(a, S.Half, evaluate=False)
    return power(a, S.Half)


@lru_cache(_CACHED)
def exp(a: Expr) -> Expr:
    if not a.free_symbols and abs(approximate(a)) > MAX_BITS:
        raise MathsError("The power is too large to work with.")
    return sympy.exp(a)


@lru_cache(_CACHED)
def log(a: Expr) -> Expr:
    """The natural logarithm, split so that log 4 and 2 log 2 are one value.

    >>> log(Rational(4, 3))
    -log(3) + 2*log(2)
    """
    if a.free_symbols:
        return sympy.log(a)
    if sign(a) <= 0:
        raise MathsError("The logarithm needs a positive number.")
    if a.is_Rational and max(a.p, a.q) < _LARGEST_FACTORED:
        counts = sympy.factorrat(a).items()
        return total(tuple(multiply(fraction(n), sympy.log(prime)) for prime, n in counts))
    if a.is_Mul and all(sign(factor) > 0 for factor in a.args):
        return total(tuple(log(factor) for factor in a.args))
    base, exponent = a.as_base_exp()
    if exponent != 1 and sign(base) > 0:
        return multiply(exponent, log(base))
    return sympy.log(a)


def absolute(a: Expr) -> Expr:
    if has_variable(a):
        return sympy.Abs(a)
    return negate(a) if sign(a) < 0 else a


def approximate(a: Expr) -> float:
    """The nearest float; infinite beyond a float's range."""
    if a.is_Rational:
        try:
            return float(a.p / a.q)
        except OverflowError:
            return math.inf if a.p > 0 else -math.inf
    return _approximate(a)


@lru_cache(_CACHED)
def _approximate(a: Expr) -> float:
    if has_variable(a):
        raise MathsError(f"A number is needed, but {a} holds a variable.")
    if a.is_Mul:
        return math.prod(map(approximate, a.args))
    if a.is_Pow and a.exp in _ROOT_POWERS and 1e-300 < (base := approximate(a.base)) < math.inf:
        return math.sqrt(base) if a.exp is S.Half else 1 / math.sqrt(base)
    if a.is_Add:
        terms = [approximate(term) for term in a.args]
        if abs(quick := sum(terms)) > 1e-3 * max(map(abs, terms)):
            return quick
    precise = a.evalf(DIGITS)
    if not precise.is_extended_real:
        raise MathsError(f"{a} is not a real number.")
    # An exact zero that SymPy has not recognised evaluates to noise far below the precision.
    return 0.0 if a.is_Add and abs(precise) < _NEGLIGIBLE * max(map(abs, terms)) else float(precise)


def sign(a: Expr) -> int:
    if a.is_Rational:
        return 1 if a.p > 0 else -1 if a.p else 0
    size = _approximate(a)
    if not size and not a.is_Add:
        return 1 if a.is_positive else -1 if a.is_negative else 0  # Too small for a float.
    return int(size > 0) - int(size < 0)


def compare(a: Expr, b: Expr) -> int:
    """-1, 0 or 1 as `a` is less than, equal to or greater than `b`."""
    if a.is_Rational and b.is_Rational:
        left, right = a.p * b.q, b.p * a.q
    else:
        left, right = approximate(a), approximate(b)
        if math.isclose(left, right, rel_tol=1e-9):
            return 0 if a == b else sign(subtract(a, b))
    return 1 if left > right else -1 if left < right else 0


def same_number(a: Expr, b: Expr) -> bool:
    """Mathematical equality, where SymPy's `==` compares trees.

    >>> same_number(sympy.sqrt(3 + 2 * sympy.sqrt(2)), 1 + sympy.sqrt(2))
    True
    """
    if a.is_Rational and b.is_Rational:
        return bool(a.p == b.p and a.q == b.q)
    if has_variable(a) or has_variable(b):
        return bool(a == b or sympy.expand(a - b) == 0 or a.equals(b))
    return compare(a, b) == 0
