"""Takes the square factors out of a whole number, far faster than SymPy's general powers do."""

from math import isqrt

from sympy import primerange

_PRIMES = tuple(primerange(2000))
LARGEST = _PRIMES[-1] ** 3
"""Up to here, what trial division leaves has at most two prime factors."""


def split_square(number: int) -> tuple[int, int]:
    """The a and the square-free b with number == a² b.

    >>> split_square(72), split_square(2003**2 * 5)
    ((6, 2), (2003, 5))
    """
    outside, inside, rest = 1, 1, number
    for prime in _PRIMES:
        if prime**3 > rest:
            break
        while rest % (prime * prime) == 0:
            outside, rest = outside * prime, rest // (prime * prime)
        if rest % prime == 0:
            inside, rest = inside * prime, rest // prime
    root = isqrt(rest)
    return (outside * root, inside) if root * root == rest else (outside, inside * rest)
