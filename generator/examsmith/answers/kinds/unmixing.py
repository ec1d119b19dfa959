"""A matrix up to the order of its rows and a nonzero scale for each."""

from examsmith.answers import directions
from examsmith.answers.closeness import can_pair
from examsmith.answers.kinds.matrix import Matrix
from examsmith.answers.rule import Rule
from examsmith.errors import MathsError
from examsmith.maths.values import Value


class Unmixing(Matrix):
    def as_key(self, value: Value, rule: Rule) -> Value:
        key = super().as_key(value, rule)
        if any(map(directions.is_zero, key)):
            raise MathsError('The kind "unmixing" needs a matrix with no row of zeros.')
        return key

    def rows_match(self, value: Value, key: Value, rule: Rule) -> bool:
        return can_pair(value, key, lambda row, true: directions.points_into(row, (true,), rule))


KIND = Unmixing()
