"""A unit vector of either sign, or with `unit: false` any nonzero multiple."""

from examsmith.answers import directions
from examsmith.answers.closeness import all_close
from examsmith.answers.kind import CORRECT, WRONG
from examsmith.answers.kinds.vector import Vector, wrong_length
from examsmith.answers.rule import Rule
from examsmith.answers.terms import Term, members_of
from examsmith.answers.verdict import Verdict
from examsmith.errors import MathsError
from examsmith.maths import scalars
from examsmith.maths.remembering import remembered
from examsmith.maths.values import Value, map_numbers


@remembered
def _opposite(key: Value) -> Value:
    return map_numbers(scalars.negate, key)


class Direction(Vector):
    may_be_size = False

    def shapes(self, term: Term, rule: Rule) -> tuple[Value, ...]:
        """±(0.6, 0.8) claims two vectors, and both can be right."""
        return tuple(self.shape(part, rule) for part in members_of(term))

    def as_key(self, value: Value, rule: Rule) -> Value:
        """The length is left alone: a mistake's value may be one that was never normalized."""
        key = super().as_key(value, rule)
        if directions.is_zero(key):
            raise MathsError('The kind "direction" needs a vector that is not zero.')
        return key

    def lone_key(self, value: Value, rule: Rule) -> Value:
        return directions.normalized(self.as_key(value, rule))

    def equivalents(self, key: Value, rule: Rule) -> tuple[Value, ...]:
        return key, _opposite(key)

    def compare(self, value: Value, key: Value, rule: Rule) -> Verdict:
        if len(value) != len(key):
            return wrong_length(len(value))
        if directions.is_zero(value):
            return directions.ZERO_VECTOR
        is_unit = directions.has_unit_length(key)
        # One answer is tried against many keys, so it is the answer that is turned round.
        if (rule.unit or is_unit) and (
            all_close(value, key, rule) or all_close(_opposite(value), key, rule)
        ):
            return CORRECT
        if (rule.unit and not is_unit) or not directions.points_into(value, (key,), rule):
            return WRONG
        return directions.NOT_UNIT if rule.unit else CORRECT


KIND = Direction()
