"""A whole number, with no tolerance."""

from examsmith.answers import commas
from examsmith.answers.kinds.number import Number
from examsmith.answers.rule import Rule
from examsmith.errors import MathsError
from examsmith.maths import printer
from examsmith.maths.notation import Style
from examsmith.maths.values import Value


class Integer(Number):
    noun = "a whole number"
    has_tolerance = False
    is_whole = True

    def read_tidy(self, text: str, rule: Rule) -> tuple[Value, ...]:
        return super().read_tidy(commas.ungrouped(text, rule.decimal_mark), rule)

    def as_key(self, value: Value, rule: Rule) -> Value:
        key = super().as_key(value, rule)
        if not key.is_Integer:
            cause = f'The kind "integer" needs a whole number, but this is {printer.typed(key)}.'
            raise MathsError(cause, fix='Use the kind "number".')
        return key

    def is_legible(self, key: Value) -> bool:
        return True

    def forms(self, key: Value, rule: Rule, style: Style) -> list[str]:
        return [printer.latex(key, style)]

    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        return "17"


KIND = Integer()
