"""Eigenvalue spectra and variance targets."""

from itertools import accumulate
from random import Random

from sympy import Rational

from examsmith.authoring import Expr, Vector, sampler

_TARGETS = tuple(Rational(percent, 100) for percent in range(60, 96, 5))


@sampler
def spectrum(stream: Random, size: int, total: int) -> list[Expr]:
    """Different falling eigenvalues, in tenths, with this total."""
    stairs = size * (size + 1) // 2
    spare = 10 * total - stairs
    if spare < 0:
        raise ValueError("the total is too small for so many different tenths")
    cuts = [0, *sorted(stream.randint(0, spare) for _ in range(size - 1)), spare]
    rising = sorted(cuts[i + 1] - cuts[i] for i in range(size))
    return [Rational(part + step, 10) for step, part in enumerate(rising, 1)][::-1]


@sampler
def variance_target(stream: Random, eigenvalues: Vector, exactly: bool = False) -> Expr:
    """A round share to keep. With `exactly`, one that some k meets exactly, if there is one."""
    total = sum(eigenvalues)
    reached = {running / total for running in accumulate(eigenvalues)}
    hits = [target for target in _TARGETS if exactly and target in reached]
    return stream.choice(hits or _TARGETS)
