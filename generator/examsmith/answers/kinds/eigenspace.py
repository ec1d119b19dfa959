"""Any unit vector in the span of the key's rows. Where several are given, each must be one."""

from examsmith.answers import directions
from examsmith.answers.kind import CORRECT, WRONG
from examsmith.answers.kinds import direction
from examsmith.answers.kinds.matrix import Matrix
from examsmith.answers.kinds.vector import wrong_length
from examsmith.answers.numeric import Numeric
from examsmith.answers.rule import Rule
from examsmith.answers.terms import Array, Term, entries_of
from examsmith.answers.verdict import Verdict
from examsmith.errors import MathsError
from examsmith.maths import printer
from examsmith.maths.notation import Style
from examsmith.maths.values import Value, is_vector


class Eigenspace(Matrix):
    noun = "a vector"
    may_be_single = False

    def read_tidy(self, text: str, rule: Rule) -> tuple[Value, ...]:
        """Vectors may be given as columns, and are never sizes, so a matrix's doubts fall away."""
        return Numeric.read_tidy(self, text, rule)

    def shapes(self, term: Term, rule: Rule) -> tuple[Value, ...]:
        if not all(isinstance(entry, Array) for entry in entries_of(term)):
            return tuple((vector,) for vector in direction.KIND.shapes(term, rule))
        return (self.shape(Array(entries_of(term), column=True), rule),)

    def take(self, value: Value, rule: Rule) -> Value:
        vector = direction.KIND.take(value, rule)
        return super().take((vector,) if is_vector(vector) else value, rule)

    def as_key(self, value: Value, rule: Rule) -> Value:
        rows = tuple(row for row in super().as_key(value, rule) if not directions.is_zero(row))
        if not rows:
            raise MathsError('The kind "eigenspace" needs rows that are not all zero.')
        return rows

    def as_answer(self, value: Value, rule: Rule) -> Value:
        return tuple(map(directions.normalized, value)) if rule.unit else value

    def compare(self, value: Value, key: Value, rule: Rule) -> Verdict:
        if len(value[0]) != len(key[0]):
            return wrong_length(len(value[0]))
        if any(map(directions.is_zero, value)):
            return directions.ZERO_VECTOR
        if not all(directions.points_into(row, key, rule) for row in value):
            return WRONG
        if rule.unit and not all(directions.is_unit_in(row, key, rule) for row in value):
            return directions.NOT_UNIT
        return CORRECT

    def typed(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        return super().typed(value[0] if len(value) == 1 else value, rule, in_decimals)

    def latex(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        return r",\ ".join(direction.KIND.latex(row, rule, in_decimals) for row in value)

    def write(self, key: Value, rule: Rule) -> str:
        return super().write(self.as_answer(key[:1], rule), rule)

    def show(self, key: Value, rule: Rule, style: Style) -> str:
        rows = " and ".join(f"${printer.readable_latex(row, style)}$" for row in key)
        return f"any {'unit' if rule.unit else 'nonzero'} vector in the span of {rows}"

    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        return direction.KIND.example(rule, shape or (3,))


KIND = Eigenspace()
