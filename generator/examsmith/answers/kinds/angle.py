"""An angle in degrees, perhaps only up to a period."""

from sympy import Integer, Rational, S

from examsmith.answers.closeness import close
from examsmith.answers.kind import right_if
from examsmith.answers.kinds.number import Number
from examsmith.answers.numeric import plain_number
from examsmith.answers.reading import ambiguous
from examsmith.answers.rule import Rule
from examsmith.answers.terms import DEGREE, Term, number_of
from examsmith.answers.verdict import Verdict
from examsmith.maths import printer, scalars
from examsmith.maths.digits import round_decimals
from examsmith.maths.notation import Style
from examsmith.maths.values import Value

_SIGN = r"^\circ"


class Angle(Number):
    noun = "an angle in degrees"
    decimals = 1
    may_be_ratio = False

    def shape(self, term: Term, rule: Rule) -> Value:
        number = number_of(term)
        value = plain_number(number._replace(unit=""))
        if not number.unit and value.has(S.Pi) and not (value / S.Pi).has(S.Pi):
            size = printer.typed(value)
            raise ambiguous(f"{size} degrees", f"{size} radians", "Add ° or rad.")
        return scalars.divide(value, DEGREE) if number.unit == "rad" else value

    def compare(self, value: Value, key: Value, rule: Rule) -> Verdict:
        if rule.period:
            turns = round_decimals(scalars.subtract(value, key) / rule.period, 0)
            value = scalars.subtract(value, Integer(turns.p * rule.period))
        return right_if(close(value, key, rule))

    def is_legible(self, key: Value) -> bool:
        return bool(key.is_Rational) and super().is_legible(key)

    def typed(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        text = super().typed(value, rule, in_decimals)
        return f"{text}°" if value.is_Rational else f"({text})°"

    def latex(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        text = super().latex(value, rule, in_decimals)
        return text + _SIGN if value.is_Rational else rf"\left({text}\right){_SIGN}"

    def forms(self, key: Value, rule: Rule, style: Style) -> list[str]:
        forms = super().forms(key, rule, style)
        if rule.exact and not key.is_Rational:
            return [rf"\left({forms[0]}\right){_SIGN}"]
        return [form + _SIGN for form in (forms if self.is_legible(key) else forms[-1:])]

    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        return super().typed(Rational(127, 10), rule)


KIND = Angle()
