"""One real number, right within a tolerance."""

from sympy import Rational

from examsmith.answers.closeness import close
from examsmith.answers.kind import right_if
from examsmith.answers.numeric import Numeric, is_real, plain_number
from examsmith.answers.rule import Rule
from examsmith.answers.terms import Term
from examsmith.answers.verdict import Verdict
from examsmith.maths.values import Value


class Number(Numeric):
    noun = "a number"

    def shape(self, term: Term, rule: Rule) -> Value:
        return plain_number(term)

    def take(self, value: Value, rule: Rule) -> Value:
        return value if is_real(value) else None

    def compare(self, value: Value, key: Value, rule: Rule) -> Verdict:
        return right_if(close(value, key, rule))

    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        return "2*sqrt(3)/7" if rule.exact else f"{self.typed(Rational(7, 4), rule)} or 7/4"


KIND = Number()
