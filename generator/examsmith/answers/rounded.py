"""Tells an answer that was only rounded too far from one that is wrong for another reason."""

import re
from dataclasses import replace

from sympy import Expr

from examsmith.answers.closeness import can_pair, close, places
from examsmith.answers.numeric import is_real
from examsmith.answers.reading import Reading
from examsmith.answers.registry import kind_named, kind_of_entries
from examsmith.answers.rule import Rule
from examsmith.answers.verdict import Verdict
from examsmith.errors import MathsError
from examsmith.maths import scalars
from examsmith.maths.notation import decimal_places
from examsmith.maths.values import Value, is_number, leaves, shape

_DECIMALS = re.compile(r"[.,](\d+)")
_HALF = 0.5 + 1e-9
"""A tie may be rounded either way."""


def with_rounding_named(verdict: Verdict, reading: Reading, key: Value, rule: Rule) -> Verdict:
    """The verdict with the same credit, and with its reason if that is the rounding."""
    if kind_of_entries(rule).is_whole:
        return verdict
    if not (reading.in_decimals or any(map(_is_long_whole, leaves(reading.value)))):
        return verdict
    kind = kind_named(rule.kind)
    if (key := kind.take(key, rule)) is None:
        return verdict
    keys = kind.equivalents(key, rule)
    try:
        for link in reading.links:
            if not any(_rounds(link, form, reading, rule) for form in keys):
                return verdict
    except MathsError:
        return verdict
    if rule.exact or not kind_of_entries(rule).has_tolerance:
        return replace(verdict, code="not-exact", message="This is rounded. Give the exact value.")
    message = f"This is rounded too far. Give {_wanted(key, rule)}."
    return replace(verdict, code="rounded-too-far", message=message)


def _wanted(key: Value, rule: Rule) -> str:
    count = rule.significant or places(key, rule)
    noun = "significant figure" if rule.significant else "decimal place"
    return f"{count} {noun}{'s' * (count != 1)}" if count > 0 else "more figures"


def _is_long_whole(entry: Value) -> bool:
    """1 for 6/7 is a claim of its own, but 333 for 1000/3 is a rounding."""
    return bool(is_number(entry) and entry.is_Integer and abs(entry.p) >= 10)


def _rounds(value: Value, key: Value, reading: Reading, rule: Rule) -> bool:
    def fits(entry: Value, true: Value) -> bool:
        if not (is_real(entry) and is_real(true)):
            return bool(entry == true)
        return _is_rounding(entry, true, reading, rule) or close(entry, true, rule)

    entries, keys = list(leaves(value)), list(leaves(key))
    if shape(value) != shape(key) or len(entries) != len(keys):
        return False
    if rule.kind == "set" and len(shape(key)) == 1:
        return can_pair(entries, keys, fits)
    return all(map(fits, entries, keys))


def _is_rounding(entry: Expr, true: Expr, reading: Reading, rule: Rule) -> bool:
    needed = decimal_places(entry) if entry.is_Rational else None
    if needed is None or not entry.p:
        return False
    # 0.50 claims two places, though its value needs one.
    typed = (len(digits) for digits in _DECIMALS.findall(reading.source))
    kept = min((count for count in typed if count >= needed), default=needed)
    if not kept and not _is_long_whole(entry):
        return False
    if not kept and rule.significant:
        kept = len(str(entry.p).rstrip("0")) - len(str(entry.p))
    error = abs(scalars.approximate(entry) - scalars.approximate(true))
    return bool(error <= _HALF * 10.0**-kept)
