"""Lists

Positions start at 1. A matrix is a list of its rows.
"""

from functools import cmp_to_key, reduce
from itertools import accumulate

from sympy import Rational, S

from examsmith.errors import MathsError
from examsmith.maths import arithmetic, scalars
from examsmith.maths.tree import MAX_ENTRIES
from examsmith.maths.values import Value, Vector, equal, is_vector, leaves
from examsmith.maths.vocabulary import function

_BY_SIZE = cmp_to_key(arithmetic.order)


@function("len")
def length(entries: tuple[Value, ...]) -> int:
    """How many entries, or rows."""
    return len(entries)


@function("range")
def whole_numbers(first: int, last: Value = None) -> range:
    """The whole numbers from first to last, both included; range(n) is 1 to n."""
    span = range(1, first + 1) if last is None else range(first, last + 1)
    if len(span) > MAX_ENTRIES:
        raise MathsError(f"A list may hold at most {MAX_ENTRIES:,} entries.")
    return span


@function("sum", notation=r"\sum #1")
def total(entries: tuple[Value, ...]) -> Value:
    """The total of the entries, or of the rows."""
    if is_vector(entries) or not entries:
        return scalars.total(entries)
    return reduce(arithmetic.add, entries)


@function(notation=r"\prod #1")
def product(entries: tuple[Value, ...]) -> Value:
    """The entries multiplied together."""
    return reduce(arithmetic.multiply, entries, S.One)


@function(by_hand="[sum(entries[1:i]) for i in range(len(entries))]")
def cumsum(entries: Vector) -> Vector:
    """The running totals."""
    return tuple(accumulate(entries, scalars.add))


@function("min", notation=r"\min #1")
def smallest(*entries: Value) -> Value:
    """The smallest of a list, or of several numbers."""
    return min(leaves(entries), key=_BY_SIZE)


@function("max", notation=r"\max #1")
def largest(*entries: Value) -> Value:
    """The largest of a list, or of several numbers."""
    return max(leaves(entries), key=_BY_SIZE)


@function()
def argmin(entries: Vector) -> int:
    """The position of the first smallest entry."""
    return position(smallest(entries), entries)


@function()
def argmax(entries: Vector) -> int:
    """The position of the first largest entry."""
    return position(largest(entries), entries)


@function()
def sort(entries: Vector, descending: bool = False) -> list[Value]:
    """The entries in order of size."""
    return sorted(entries, key=_BY_SIZE, reverse=descending)


@function()
def reverse(entries: tuple[Value, ...]) -> tuple[Value, ...]:
    """The entries from last to first."""
    return entries[::-1]


@function()
def position(entry: Value, entries: tuple[Value, ...]) -> int:
    """Where this entry first stands."""
    if places := where(tuple(equal(entry, other) for other in entries)):
        return places[0]
    raise MathsError(f"{entry} is not in the list.")


@function()
def where(truths: tuple[Value, ...]) -> list[int]:
    """The positions of the true entries."""
    return [place for place, truth in enumerate(truths, 1) if _truth(truth)]


@function()
def count(truths: tuple[Value, ...]) -> int:
    """How many entries are true."""
    return len(where(truths))


@function("all")
def every(truths: tuple[Value, ...]) -> bool:
    """Whether every entry is true."""
    return all(map(_truth, truths))


@function("any")
def some(truths: tuple[Value, ...]) -> bool:
    """Whether at least one entry is true."""
    return any(map(_truth, truths))


@function()
def distinct(entries: tuple[Value, ...]) -> bool:
    """Whether no two entries are equal."""
    if all(isinstance(leaf, str | Rational) for leaf in leaves(entries)):
        return len(set(entries)) == len(entries)
    return not any(arithmetic.contains(entry, entries[:i]) for i, entry in enumerate(entries))


@function("zip")
def side_by_side(*lists: Value) -> list[Value]:
    """The first entries together, then the second, and so on."""
    return list(zip(*lists, strict=True))


@function()
def join(*lists: Value) -> list[Value]:
    """The lists one after another."""
    return [entry for entries in lists for entry in entries]


@function()
def flatten(entries: Value) -> list[Value]:
    """Every entry of a matrix, row by row."""
    return list(leaves(entries))


def _truth(value: Value) -> bool:
    if not isinstance(value, bool):
        raise MathsError(f"{value} is not true or false.", fix="Compare it with something.")
    return value
