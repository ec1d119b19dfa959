"""Picks one of the equally right answers, since an LMS can compare a box with one value only.

The question then says which one it wants, so that no other is right as it is worded.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import sympy
from sympy import Expr, Rational

from examsmith.answers.directions import is_zero, normalized
from examsmith.answers.kinds.list import entry_kind
from examsmith.answers.registry import kind_named
from examsmith.answers.rule import Rule
from examsmith.maths import scalars
from examsmith.maths.values import Matrix, Value, Vector, is_number, leaves, map_numbers

COLLECTIONS = ("list", "set")


def entry_rule(rule: Rule) -> Rule:
    """The rule of a collection's entries; any other rule as it is."""
    return entry_kind(rule)[1] if rule.kind in COLLECTIONS else rule


def is_free(rule: Rule) -> bool:
    """Whether later steps come out differently from another right value of this step."""
    return entry_rule(rule).kind in ("direction", "unmixing")


def settle(value: Value, rule: Rule) -> Value:
    """The value of a free step that later steps must build on.

    >>> from examsmith.maths.values import exact
    >>> settle(exact([0, -0.6, 0.8]), Rule("direction"))
    (0, 3/5, -4/5)
    >>> settle(exact([[0, -3], [2, 4]]), Rule("unmixing"))
    ((1, 2), (0, 1))
    """
    if kind_named(rule.kind).take(value, rule) is None:
        return value
    match rule.kind:
        case "direction":
            return _scaled(value, to_one=not rule.unit)
        case "unmixing":
            rows = (_scaled(row, to_one=True) for row in value)
            return tuple(sorted(rows, key=_in_order, reverse=True))
        case "list" | "set":
            return tuple(settle(entry, entry_rule(rule)) for entry in value)
    return value


def pin(value: Value, rule: Rule) -> Value | None:
    """The one answer that stands for this value, or None if the value is not of this kind."""
    taken = kind_named(rule.kind).take(value, rule)
    if taken is None:
        return None
    if rule.kind == "eigenspace":
        vector = _scaled(_representative(taken)[0], to_one=not rule.unit)
        return normalized(vector) if rule.unit else vector
    if rule.kind not in COLLECTIONS:
        return settle(taken, rule) if is_free(rule) else taken
    each = entry_rule(rule)
    entries = taken if each.kind == "number" else [pin(entry, each) for entry in taken]
    if rule.kind == "list":
        return tuple(entries)
    if each.kind == "angle" and each.period:
        entries = [_within_period(angle, each.period) for angle in entries]
    return tuple(sorted(entries, key=_in_order))


def pins(key: Value, rule: Rule) -> Iterator[tuple[str, dict[str, object]]]:
    """What the question must add for `pin` to give its only right answer: phrases, with values."""
    each = entry_rule(rule)
    if each.kind in ("direction", "eigenspace"):
        yield "lms_pin_sign" if rule.unit else "lms_pin_scale", {}
    if each.kind == "eigenspace":
        spaces = key if rule.kind in COLLECTIONS else (key,)
        # A line gets the sentence too, or its absence would tell the dimension.
        for zeros in (_representative(space)[1] or (2,) for space in spaces):
            yield "lms_pin_zeros", {"n": len(zeros), "places": ", ".join(map(str, zeros))}
    if each.kind == "unmixing":
        yield "lms_pin_rows", {}
    if each.kind == "angle" and each.period:
        yield "lms_pin_turn" if rule.kind == "set" else "lms_pin_angle", {"period": each.period}
    if rule.kind == "set":
        is_flat = each.kind in ("number", "integer", "angle", "expression", "words")
        yield "lms_pin_order" if is_flat else "lms_pin_order_by_entries", {}


def shown_as(rule: Rule) -> Rule:
    """The rule by which a pinned answer is printed."""
    if entry_rule(rule).kind != "eigenspace":
        return rule
    return replace(rule, of="vector") if rule.of else replace(rule, kind="vector")


def _scaled(vector: Vector, *, to_one: bool) -> Vector:
    lead = next((entry for entry in leaves(vector) if scalars.sign(entry)), None)
    if lead is None or (scalars.sign(lead) > 0 and not to_one):
        return vector
    scaled: Vector = map_numbers(
        (lambda entry: scalars.divide(entry, lead)) if to_one else scalars.negate, vector
    )
    return scaled


@lru_cache(256)
def _representative(rows: Matrix) -> tuple[Vector, tuple[int, ...]]:
    """A vector of the span, and the places whose being zero leaves only its multiples."""
    if len(rows) == 1 or all(map(is_zero, rows)):
        return rows[0], ()
    reduced, pivots = sympy.Matrix(rows).rref(iszerofunc=lambda entry: not scalars.sign(entry))
    basis = {pivot: tuple(reduced.row(index)) for index, pivot in enumerate(pivots)}
    # The fullest one, since a coordinate axis would follow from the zeros alone.
    chosen = max(basis, key=lambda pivot: sum(bool(scalars.sign(x)) for x in basis[pivot]))
    return basis[chosen], tuple(pivot + 1 for pivot in pivots if pivot != chosen)


def _within_period(angle: Expr, period: int) -> Expr:
    return scalars.subtract(angle, Rational(period * (scalars.approximate(angle) // period)))


def _in_order(value: Value) -> list[tuple[float, str]]:
    return [
        (float(f"{scalars.approximate(leaf):.12g}"), "")
        if is_number(leaf) and not leaf.free_symbols
        else (0, str(leaf).casefold())
        for leaf in leaves(value)
    ]
