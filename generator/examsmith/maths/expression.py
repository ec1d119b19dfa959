"""An expression, parsed once and evaluated for every variant."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from sympy import Symbol

from examsmith.errors import MathsError, Place
from examsmith.maths.functions import STANDARD
from examsmith.maths.parser import Parser
from examsmith.maths.scalars import fraction
from examsmith.maths.tree import Index, Name, Node, Scope, as_truth
from examsmith.maths.values import Value
from examsmith.maths.vocabulary import Vocabulary

_FRACTION = re.compile(r"-?[0-9]{1,30}(?:\.[0-9]{1,30}|/[1-9][0-9]{0,30})?")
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
            if not self._inputs:
                return self.tree.evaluate(scope)
            return _evaluated(self, tuple(map(scope.get, self._inputs)))
        except MathsError as error:
            raise self._placed(error) from None

    @cached_property
    def _inputs(self) -> tuple[str, ...]:
        """Its names in order; none where remembering its value is wrong or not worthwhile."""
        return () if self.draws or isinstance(self.tree, Name | Index) else tuple(self.names)

    def holds(self, scope: Scope) -> bool:
        try:
            return as_truth(self.evaluate(scope))
        except MathsError as error:
            raise self._placed(error) from None

    def _placed(self, error: MathsError) -> MathsError:
        return MathsError(error.cause, error.place or self.place, error.fix)


@lru_cache(65536)
def _evaluated(expression: Expression, inputs: tuple[Value, ...]) -> Value:
    """Nice numbers recur, and a variant is solved again for each mistake and for printing."""
    named = zip(expression._inputs, inputs, strict=True)
    return expression.tree.evaluate({name: value for name, value in named if value is not None})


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
    if _FRACTION.fullmatch(text):
        return fraction(*Fraction(text).as_integer_ratio())
    if text.startswith("[") and '"' not in text:
        # The entries recur far more often than whole lists do, so they are read one by one.
        with suppress(ValueError, RecursionError):
            return _read_entries(json.loads(_ENTRY.sub(r'"\g<0>"', text)))
    expression = parse(text)
    if expression.draws:
        raise MathsError(f'"{text}" is not a fixed value.')
    return expression.evaluate({name: Symbol(name) for name in expression.names})


def _read_entries(entries: list[Any]) -> Value:
    return tuple([read_value(e) if isinstance(e, str) else _read_entries(e) for e in entries])
