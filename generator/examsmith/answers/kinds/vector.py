"""A row or a column of numbers."""

from itertools import cycle, islice
from typing import ClassVar

from sympy import Rational

from examsmith.answers.closeness import all_close
from examsmith.answers.kind import right_if, wrong
from examsmith.answers.numeric import Numeric, is_real, plain_number
from examsmith.answers.rule import Rule
from examsmith.answers.sizes import one_size
from examsmith.answers.terms import Term, entries_of
from examsmith.answers.verdict import Verdict
from examsmith.maths.values import Value, is_matrix, leaves

_SAMPLES = (Rational(7), Rational(-3, 2), Rational(2, 9), Rational(0), Rational(11))


def samples(count: int) -> tuple[Rational, ...]:
    return tuple(islice(cycle(_SAMPLES), count))


def wrong_length(count: int) -> Verdict:
    entries = "1 entry" if count == 1 else f"{count} entries"
    return wrong("wrong-shape", f"I read {entries}, which is not the right number.")


class Vector(Numeric):
    noun = "a vector"
    depth = 1
    may_be_size: ClassVar[bool] = True
    """Whether `200 x 50` is a way to type it."""

    def read_tidy(self, text: str, rule: Rule) -> tuple[Value, ...]:
        if self.may_be_size:
            text = one_size(text, rule.decimal_mark)
        return super().read_tidy(text, rule)

    def shape(self, term: Term, rule: Rule) -> Value:
        return tuple([plain_number(entry) for entry in entries_of(term)])

    def take(self, value: Value, rule: Rule) -> Value:
        if is_matrix(value) and 1 in (len(value), len(value[0])):
            value = tuple(leaves(value))
        return value if isinstance(value, tuple) and value and all(map(is_real, value)) else None

    def compare(self, value: Value, key: Value, rule: Rule) -> Verdict:
        if len(value) != len(key):
            return wrong_length(len(value))
        return right_if(all_close(value, key, rule))

    def typed(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        text = super().typed(value, rule, in_decimals)
        return f"{text[:-1]};)" if len(value) == 1 and "," in text else text

    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        return self.typed(samples(shape[-1] if shape else 2), rule)


KIND = Vector()
