"""What typed text amounts to, before its kind gives it a shape."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from sympy import Expr, S

from examsmith.answers.reading import ReadError, hedged, past_limit
from examsmith.maths import scalars
from examsmith.maths.digits import round_decimals

MAX_LINKS = 10
DEGREE = S.Pi / 180


class Number(NamedTuple):
    value: Expr
    places: int | None = None
    """The decimal places typed, where it is a plain numeral."""
    unit: str = ""
    """For an angle, "°" or "rad"."""
    boxed: bool = False
    """Alone in square brackets, so a row of one."""


class Array(NamedTuple):
    entries: "tuple[Term, ...]"
    column: bool = False
    boxed: bool = False


class Both(NamedTuple):
    """The two values of an expression with ± in it."""

    first: "Term"
    second: "Term"


class Chain(NamedTuple):
    links: "tuple[Term, ...]"


Term: TypeAlias = Number | Array | Both | Chain


def both(first: Term, second: Term) -> Both:
    if _has_both(first) or _has_both(second):
        raise hedged()
    return Both(first, second)


def _has_both(term: Term) -> bool:
    return any(map(_has_both, term.entries)) if isinstance(term, Array) else isinstance(term, Both)


def members_of(term: Term) -> tuple[Term, ...]:
    """The two values of a term with ± in it, or else the one."""
    return (term.first, term.second) if isinstance(term, Both) else (term,)


def number_of(term: Term) -> Number:
    if isinstance(term, Number):
        return term
    if isinstance(term, Both):
        raise hedged()
    raise ReadError("I read several values where one number belongs.", "shape")


def entries_of(term: Term) -> tuple[Term, ...]:
    return term.entries if isinstance(term, Array) else (term,)


def rows_of(term: Term) -> list[tuple[Term, ...]]:
    """A term as a matrix: a flat array is one row, or one column."""
    if not isinstance(term, Array):
        return [(term,)]
    arrays = [entry for entry in term.entries if isinstance(entry, Array)]
    if not arrays:
        return [(entry,) for entry in term.entries] if term.column else [term.entries]
    if not term.column and all(array.column for array in arrays):
        raise ReadError("These could be the rows or the columns. Type the rows.", "ambiguous")
    rows = [entries_of(entry) for entry in term.entries]
    if len(set(map(len, rows))) > 1:
        raise ReadError("The rows are not all the same length.", "ragged")
    return rows


def transposed(term: Term) -> Term:
    if not isinstance(term, Array):
        raise ReadError("Only a vector or a matrix can be transposed.")
    if not any(isinstance(entry, Array) for entry in term.entries):
        return Array(term.entries, not term.column)
    return Array(tuple(Array(row) for row in zip(*rows_of(term), strict=True)), column=True)


def map_terms(change: Callable[[Number], Term], term: Term) -> Term:
    if isinstance(term, Number):
        return change(term)
    if isinstance(term, Array):
        return term._replace(entries=tuple(map_terms(change, entry) for entry in term.entries))
    if isinstance(term, Both):
        return Both(map_terms(change, term.first), map_terms(change, term.second))
    raise ReadError("An equals sign stands inside a calculation.")


def links_of(term: Term) -> list[Term]:
    """The whole values that a term claims, the most exact first, with no chain left in them."""
    if isinstance(term, Chain):
        links = [link for part in term.links for link in links_of(part)]
        if len(links) > MAX_LINKS:
            raise past_limit("long a chain")
        if len({type(link) for link in links}) > 1:
            raise ReadError("The two sides of an equals sign have different shapes.", "shape")
        for earlier in links[:-1]:
            links[-1] = _unrounded(links[-1], earlier)
        return sorted(links, key=_coarseness)
    if isinstance(term, Array) and not all(isinstance(entry, Number) for entry in term.entries):
        each = [links_of(entry) for entry in term.entries]
        return [term._replace(entries=entries) for entries in _side_by_side(each)]
    return [term]


def _side_by_side(chains: list[list[Term]]) -> Iterator[tuple[Term, ...]]:
    """The first links together, then the second, with a short chain's last link repeated."""
    for step in range(max(map(len, chains))):
        yield tuple([links[min(step, len(links) - 1)] for links in chains])


def _unrounded(last: Term, earlier: Term) -> Term:
    """The last link, with each correct rounding of an earlier link replaced by what it rounds."""
    if isinstance(last, Array) and isinstance(earlier, Array):
        if len(last.entries) == len(earlier.entries):
            return last._replace(entries=tuple(map(_unrounded, last.entries, earlier.entries)))
    elif isinstance(last, Number) and isinstance(earlier, Number) and _rounds(last, earlier):
        return earlier
    return last


def _rounds(short: Number, long: Number) -> bool:
    if short.places is None or long.value.free_symbols or long.value.is_infinite:
        return False
    # 6/7 = 1 is a claim of its own, but 1000/3 = 333 is a rounding.
    is_decimal = short.places > 0 or abs(short.value) >= 10
    value = long.value
    if (short.unit == "rad") != (long.unit == "rad"):
        value = (scalars.multiply if short.unit == "rad" else scalars.divide)(value, DEGREE)
    return bool(is_decimal and round_decimals(value, short.places) == short.value)


def _coarseness(term: Term) -> float:
    if isinstance(term, Number):
        return 1 / term.places if term.places and term.places > 0 else 0
    return sum(map(_coarseness, term.entries)) if isinstance(term, Array) else 0
