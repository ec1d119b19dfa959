"""Reads a plainly typed vector or matrix entry by entry, since entries recur and wholes seldom do.

It takes only text in which no space, label or neighbour can change what an entry means, and gives
the very term that the grammar would. All other text, and every fault, is left to the grammar.
"""

import re
from functools import lru_cache

from examsmith.answers.allowance import MAX_WORK, Allowance
from examsmith.answers.arithmetic import Arithmetic, numeral
from examsmith.answers.evaluate import evaluate
from examsmith.answers.layout import Spaces, terminals
from examsmith.answers.reading import ReadError
from examsmith.answers.syntax import parse
from examsmith.answers.terms import Array, Term, transposed
from examsmith.errors import MathsError

_LONGEST = 200
"""So short a text cannot pass the limits on tokens, depth and roots that its entries share."""
_NUMBER = r"(?:\d+(?:\.\d+)?|\.\d+)"
_FACTOR = rf"(?:{_NUMBER}|pi|\d*(?:√\d+|sqrt\(\d+\))|(?:ln|log|exp)\(-?{_NUMBER}(?:\*pi)?\))"
_ENTRY = re.compile(rf"-?{_FACTOR}(?:(?:[-+*/]| [-+*/] ){_FACTOR})*")
_FRACTION = re.compile(rf"(-?{_NUMBER})(?:(?:/| / )({_NUMBER}))?")
_BRACKETED = re.compile(r"\((.*)\)|<(.*)>|\[(.*)\]")
_BETWEEN_ROWS = re.compile(r"\], ?\[")


class _NotPlainError(Exception):
    pass


def plain_term(text: str) -> Term | None:
    """For tidy text without variables.

    >>> [entry.value for entry in plain_term("(1/2, -√2)").entries], plain_term("(1 -2)")
    ([1/2, -sqrt(2)], None)
    """
    if len(text) > _LONGEST:
        return None
    costs: list[float] = []
    try:
        term = _array(text, costs) if "," in text else _entry(text)[0]
    except (_NotPlainError, ReadError, MathsError):
        return None
    # Entries that are read together pay only once for what they share, so never more than this.
    return term if sum(costs) < MAX_WORK - 1 else None


def _array(text: str, costs: list[float]) -> Term:
    if text.endswith(("]^T", ")^T")) and (bracketed := _BRACKETED.fullmatch(text[:-2])):
        return transposed(_inside(bracketed[bracketed.lastindex or 0], costs))
    if text.startswith("([") and text.endswith("])"):
        text = text[1:-1]
    bracketed = _BRACKETED.fullmatch(text)
    return _inside(bracketed[bracketed.lastindex or 0] if bracketed else text, costs)


def _inside(text: str, costs: list[float]) -> Array:
    if text.startswith("[") and text.endswith("]"):
        rows, is_column = _BETWEEN_ROWS.split(text[1:-1]), False
    elif ";" in text:
        rows, is_column = text.replace("; ", ";").split(";"), True
    else:
        return _row(text, costs)
    if len(rows) < 2:
        raise _NotPlainError
    return Array(tuple([_row(row, costs) for row in rows]), is_column)


def _row(text: str, costs: list[float]) -> Array:
    entries, each = zip(*map(_entry, text.replace(", ", ",").split(",")), strict=True)
    if len(entries) < 2:
        raise _NotPlainError
    costs += each
    return Array(entries)


@lru_cache(8192)
def _entry(text: str) -> tuple[Term, float]:
    """Its value, and the work that it was charged."""
    fraction = _FRACTION.fullmatch(text)
    if fraction and not fraction[2]:
        return numeral(text), 0
    allowance = Allowance()
    if fraction:
        quotient = Arithmetic(allowance).divide(numeral(fraction[1]), numeral(fraction[2]))
        return quotient, allowance.work
    if not _ENTRY.fullmatch(text):
        raise _NotPlainError
    tree = parse(terminals(text, Spaces.JOIN))
    return evaluate(tree, (), allowance, angles=False, many=False)[0], allowance.work
