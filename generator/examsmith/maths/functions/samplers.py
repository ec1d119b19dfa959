"""Drawing

These can be used only in givens. Both ends of a range are included.
"""

from random import Random

from sympy import Expr, floor

from examsmith.errors import MathsError
from examsmith.maths.functions.linear import det
from examsmith.maths.tree import MAX_ENTRIES
from examsmith.maths.values import Value, Vector, exact, floats
from examsmith.maths.vocabulary import sampler

_TRIES = 2000


@sampler
def pick(stream: Random, *options: Value) -> Value:
    """One of the options, or one entry of a single list."""
    if len(options) == 1 and isinstance(options[0], tuple):
        options = options[0]
    if not options:
        raise MathsError("There is nothing to pick from.")
    return stream.choice(options)


@sampler
def weighted(stream: Random, options: tuple[Value, ...], weights: Vector) -> Value:
    """One of the options, with chances in proportion to the weights."""
    chances = floats(weights)
    if len(chances) != len(options) or min(chances) < 0 or not any(chances):
        raise MathsError("weighted() needs a weight for each option, none negative and not all 0.")
    return stream.choices(options, chances)[0]


@sampler
def integer(stream: Random, low: int, high: int, nonzero: bool = False) -> int:
    """A whole number."""
    skips_zero = nonzero and low <= 0 <= high
    if low > high - skips_zero:
        raise MathsError(f"There is no such whole number from {low} to {high}.")
    drawn = stream.randint(low, high - skips_zero)
    return drawn + (skips_zero and drawn >= 0)


@sampler
def decimal(stream: Random, low: Expr, high: Expr, step: Expr) -> Expr:
    """One of low, low + step, … up to high."""
    if step <= 0 or low > high:
        raise MathsError(f"No steps of {step} lead up from {low} to {high}.")
    return low + step * stream.randint(0, int(floor((high - low) / step)))


@sampler
def integer_vector(
    stream: Random, size: int, low: int, high: int, nonzero: bool = False
) -> list[int]:
    """A vector of whole numbers."""
    return integer_matrix(stream, 1, size, low, high, nonzero)[0]


@sampler
def integer_matrix(
    stream: Random, rows: int, columns: int, low: int, high: int, nonzero: bool = False
) -> list[list[int]]:
    """A matrix of whole numbers."""
    if min(rows, columns) < 1 or rows * columns > MAX_ENTRIES:
        raise MathsError(f"A vector or matrix holds from 1 to {MAX_ENTRIES:,} entries.")
    return [[integer(stream, low, high, nonzero) for _ in range(columns)] for _ in range(rows)]


@sampler
def invertible_matrix(
    stream: Random, size: int, low: int, high: int, determinants: tuple[Value, ...] = ()
) -> Value:
    """A square matrix of whole numbers whose determinant, up to sign, is one of these (if any)."""
    for _ in range(_TRIES):
        matrix = exact(integer_matrix(stream, size, size, low, high))
        volume = abs(det(matrix))
        if volume and (not determinants or volume in determinants):
            return matrix
    raise MathsError("No such matrix was found.", fix="Widen the range or the determinants.")


@sampler
def sample(stream: Random, entries: tuple[Value, ...], count: int) -> list[Value]:
    """So many different entries, in random order."""
    if not 0 <= count <= len(entries):
        raise MathsError(f"Cannot take {count} different entries from a list of {len(entries)}.")
    return stream.sample(entries, count)


@sampler
def shuffle(stream: Random, entries: tuple[Value, ...]) -> list[Value]:
    """The entries in random order."""
    return stream.sample(entries, len(entries))


@sampler
def partition(stream: Random, total: int, parts: int) -> list[int]:
    """So many positive whole numbers that add up to the total, largest first."""
    if not 1 <= parts <= min(total, MAX_ENTRIES):
        raise MathsError(f"Cannot split {total} into {parts} positive whole numbers.")
    cuts = [0, *sorted(stream.sample(range(1, total), parts - 1)), total]
    return sorted((cuts[i + 1] - cuts[i] for i in range(parts)), reverse=True)
