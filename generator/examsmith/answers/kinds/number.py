"""One real number, right within a tolerance."""

import math
import re
from typing import ClassVar

from sympy import Rational

from examsmith.answers.closeness import close
from examsmith.answers.kind import right_if
from examsmith.answers.numeric import Numeric, is_real, plain_number
from examsmith.answers.phrases import without_aside
from examsmith.answers.quantities import without_ratios
from examsmith.answers.reading import ReadError, ambiguous
from examsmith.answers.rule import Rule
from examsmith.answers.terms import Term
from examsmith.answers.verdict import Verdict
from examsmith.maths.scalars import approximate
from examsmith.maths.values import Value

_WITH_WORKING = re.compile(r"(?:[^=:≈]*[=:≈] ?)?(?:(-?[\d.,]+) \((.+)\)|(.+) \((-?[\d.,]+)\))")
_ROUGHLY = 0.02


class Number(Numeric):
    noun = "a number"
    may_be_ratio: ClassVar[bool] = True
    """Whether `7:3` and `40 times` are ways to type it."""

    def read_tidy(self, text: str, rule: Rule) -> tuple[Value, ...]:
        if self.may_be_ratio:
            text = without_ratios(text)
        links = super().read_tidy(text, rule)
        aside = text.endswith(")") and _WITH_WORKING.fullmatch(text)
        if aside and without_aside(text) == text:
            self._refuse_restatement(*filter(None, aside.groups()), rule=rule)
        return links

    def _refuse_restatement(self, outside: str, inside: str, *, rule: Rule) -> None:
        """2 (3 + 4) is a product, but 12 (7 + 5) is as likely an answer with its working."""
        try:
            sides = [Numeric.read_tidy(self, side, rule)[0] for side in (outside, inside)]
        except ReadError:
            return
        if all(map(is_real, sides)) and math.isclose(*map(approximate, sides), rel_tol=_ROUGHLY):
            chain, product = f"{outside} = {inside}", f"{outside} * ({inside})"
            raise ambiguous(chain, product, "Type = or * between them.")

    def shape(self, term: Term, rule: Rule) -> Value:
        return plain_number(term)

    def take(self, value: Value, rule: Rule) -> Value:
        return value if is_real(value) else None

    def compare(self, value: Value, key: Value, rule: Rule) -> Verdict:
        return right_if(close(value, key, rule))

    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        return "2*sqrt(3)/7" if rule.exact else f"{self.typed(Rational(7, 4), rule)} or 7/4"


KIND = Number()
