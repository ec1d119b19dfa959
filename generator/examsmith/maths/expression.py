"""An expression, parsed once and evaluated for every variant."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from sympy import Symbol

from examsmith.errors import MathsError, Place
from examsmith.maths.functions import STANDARD
from examsmith.maths.parser import Parser
from examsmith.maths.scalars import fraction
from examsmith.maths.tree import Node, Scope, as_truth
from examsmith.maths.values import Value
from examsmith.maths.vocabulary import Vocabulary

_FRACTION = re.compile(r"(-?[0-9]{1,30})(?:\.([0-9]{1,30})|/([1-9][0-9]{0,30}))?")
_ENTRY = re.compile(r"[^\[\], ][^\[\],]*")


@dataclass(frozen=True, eq=False)
class Expression:
    """
    >>> parse("lambda[1] / 3 + 0.1").evaluate({"lambda": read_value("[2, 1]")})
    23/30
    """

    text: str
    tree: Node
    names: frozenset[str]
    draws: bool
    place: Place | None = None

    def evaluate(self, scope: Scope) -> Value:
        try:
            return self.tree.evaluate(scope)
        except MathsError as error:
            raise self._placed(error) from None

    def holds(self, scope: Scope) -> bool:
        try:
            return as_truth(self.evaluate(scope))
        except MathsError as error:
            raise self._placed(error) from None

    def _placed(self, error: MathsError) -> MathsError:
        return MathsError(error.cause, error.place or self.place, error.fix)


def parse(
    text: str,
    vocabulary: Vocabulary = STANDARD,
    *,
    defined: Collection[str] = (),
    place: Place | None = None,
) -> Expression:
    parser = Parser(vocabulary, defined)
    try:
        tree = parser.parse(text)
    except MathsError as error:
        raise MathsError(error.cause, place, error.fix) from None
    return Expression(" ".join(text.split()), tree, frozenset(parser.names), parser.draws, place)


@lru_cache(16384)
def read_value(text: str) -> Value:
    """The value that `printer.source` wrote. Any name in it is a variable."""
    if number := _FRACTION.fullmatch(text):
        whole, decimals, bottom = number.groups("")
        return fraction(int(whole + decimals), int(bottom or 10 ** len(decimals)))
    if text.startswith("[") and '"' not in text:
        # The entries recur far more often than whole lists do, so they are read one by one.
        with suppress(ValueError, RecursionError, MathsError):
            if text.count("[") == 1 and text.endswith("]"):
                return tuple(map(read_value, text[1:-1].split(", ")))
            return _read_entries(json.loads(_ENTRY.sub(_quoted, text)))
    expression = parse(text)
    if expression.draws:
        raise MathsError(f'"{text}" is not a fixed value.')
    return expression.evaluate({name: Symbol(name) for name in expression.names})


def _quoted(entry: re.Match[str]) -> str:
    return f'"{entry[0]}"'


def _read_entries(entries: list[Any]) -> Value:
    return tuple([read_value(e) if isinstance(e, str) else _read_entries(e) for e in entries])
