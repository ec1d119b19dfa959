"""The kinds that are made of numbers, and so are read by the grammar."""

import math
import re
from abc import abstractmethod
from dataclasses import replace
from functools import partial
from typing import ClassVar

from sympy import Expr, Rational, S

from examsmith.answers import commas
from examsmith.answers.allowance import Allowance
from examsmith.answers.arithmetic import numeral
from examsmith.answers.closeness import places
from examsmith.answers.evaluate import evaluate
from examsmith.answers.kind import Kind, style_of
from examsmith.answers.layout import Spaces, terminals
from examsmith.answers.pasted import unwrapped, without_code
from examsmith.answers.phrases import refuse_loose_notation, without_aside, without_phrases
from examsmith.answers.plainly import plain_term
from examsmith.answers.quantities import without_unit
from examsmith.answers.reading import ReadError, past_limit
from examsmith.answers.rule import Rule
from examsmith.answers.spelling import tidy
from examsmith.answers.syntax import parse
from examsmith.answers.terms import Term, number_of
from examsmith.errors import MathsError
from examsmith.maths import printer, scalars
from examsmith.maths.digits import leading_place, round_decimals
from examsmith.maths.effort import is_legible
from examsmith.maths.notation import Style, Typed, decimal_places
from examsmith.maths.values import Value, is_number, leaves, map_numbers

_MOST_NUMBERS = 500
_SPARE_PLACES = 2
_ALL_PLACES = 30
_PLAIN_NUMERAL = re.compile(r"-?\d+(?:\.\d+)?")


def is_real(value: Value) -> bool:
    """Whether this is one real number, of a size that a float can hold."""
    if isinstance(value, Rational) and value.p.bit_length() < 1000:
        return True
    try:
        return is_number(value) and math.isfinite(scalars.approximate(value))
    except MathsError:
        return False


def plain_number(term: Term) -> Expr:
    number = number_of(term)
    if number.unit:
        raise ReadError("This is an angle, but a plain number is needed.", "unit")
    if not is_real(number.value):
        raise ReadError("This is not a finite number.", "no-value")
    return number.value


class Numeric(Kind):
    depth: ClassVar[int] = 0
    """0 for a number, 1 for a vector, 2 for a matrix."""
    may_be_single: ClassVar[bool] = False
    """Whether one entry alone is a likely answer, so that `2,5` could be a decimal."""

    @abstractmethod
    def shape(self, term: Term, rule: Rule) -> Value:
        """One link of an answer as a value of this kind. Raises ReadError."""

    def shapes(self, term: Term, rule: Rule) -> tuple[Value, ...]:
        """For a kind in which one link can claim two values."""
        return (self.shape(term, rule),)

    def read(self, text: str, rule: Rule) -> tuple[Value, ...]:
        if rule.decimal_mark != "," and _PLAIN_NUMERAL.fullmatch(text):
            return self.shapes(numeral(text), rule)  # The commonest answer needs no parser.
        text = without_phrases(without_code(tidy(text), rule.variables))
        if " " in text:
            refuse_loose_notation(text, many=self.depth > 0)
            text = without_unit(text, rule)
        return self.read_tidy(text, rule)

    def read_tidy(self, text: str, rule: Rule) -> tuple[Value, ...]:
        if not self.depth:
            text = commas.with_points(without_aside(text), rule.decimal_mark)
            return self._links(text, Spaces.JOIN, rule)
        return commas.read_entries(
            unwrapped(text) if self.depth == 1 else text,
            rule.decimal_mark,
            lambda spelt: self._entries(spelt, rule),
            may_be_single=self.may_be_single,
        )

    def _entries(self, text: str, rule: Rule) -> tuple[Value, ...]:
        try:
            return self._links(text, Spaces.SEPARATE, rule)
        except ReadError as error:
            if error.code not in ("shape", "ragged") or " " not in text:
                raise
            try:  # (2 √3; 1) is no matrix, but it is a vector.
                return self._links(text, Spaces.SEPARATE_SIGNS, rule)
            except ReadError:
                raise error from None

    def _links(self, text: str, spaces: Spaces, rule: Rule) -> tuple[Value, ...]:
        if not rule.variables and (term := plain_term(text)) is not None:
            links = [term]
        else:
            tree = parse(terminals(text, spaces, rule.variables))
            angles = "angle" in (rule.kind, rule.of)
            links = evaluate(tree, rule.variables, Allowance(), angles=angles, many=self.depth > 0)
        values = tuple([value for link in links for value in self.shapes(link, rule)])
        if len(values) > 1 and len(list(leaves(values))) > _MOST_NUMBERS:
            raise past_limit("long a chain")
        return values

    def typed(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        style = style_of(rule)
        if in_decimals:
            value = map_numbers(partial(_in_decimals, Typed(style)), value)
        return printer.typed(value, style)

    def latex(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        if in_decimals and _terminates(value):
            return printer.rounded_latex(value, style_of(rule), _ALL_PLACES)
        return printer.latex(value, style_of(rule))

    def write(self, key: Value, rule: Rule) -> str:
        if rule.exact or self.is_legible(key):
            return self.typed(key, rule)
        return self.typed(map_numbers(lambda x: _with_spare_places(x, rule), key), rule, True)

    def is_legible(self, key: Value) -> bool:
        return is_legible(key)

    def show(self, key: Value, rule: Rule, style: Style) -> str:
        return f"${' '.join(self.forms(key, rule, style))}$"

    def forms(self, key: Value, rule: Rule, style: Style) -> list[str]:
        r"""LaTeX for the key: exact, then `\approx` its decimals, or whichever of them helps."""
        if rule.exact:
            return [printer.latex(key, style)]
        if rule.significant is None and rule.decimals is None and rule.kind != "angle":
            rule = replace(rule, decimals=style.decimals)
        kept = max(0, *(places(entry, rule) for entry in leaves(key)))
        return [piece.removeprefix("= ") for piece in printer.result_pieces(key, style, kept)]


def _in_decimals(notation: Typed, number: Expr) -> Value:
    """0.85712 is shown back so, where the printer would choose 5357/6250."""
    count = decimal_places(number) if number.is_Rational else None
    return number if count is None else notation.decimal(number, count)


def _terminates(value: Value) -> bool:
    return all(entry.is_Rational and decimal_places(entry) is not None for entry in leaves(value))


def _with_spare_places(number: Expr, rule: Rule) -> Expr:
    if number.is_Integer or not scalars.sign(number):
        return number if number.is_Integer else S.Zero
    # A small entry keeps its digits too, for the kinds that are compared after scaling.
    hidden = 0 if rule.significant else max(0, -1 - leading_place(number))
    return round_decimals(number, places(number, rule) + _SPARE_PLACES + hidden)
