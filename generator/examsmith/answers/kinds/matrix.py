"""Rows of numbers. A row is not a column."""

from examsmith.answers.closeness import all_close
from examsmith.answers.kind import right_if, wrong
from examsmith.answers.kinds.vector import samples
from examsmith.answers.numeric import Numeric, is_real, plain_number
from examsmith.answers.rule import Rule
from examsmith.answers.terms import Term, rows_of
from examsmith.answers.verdict import Verdict
from examsmith.maths import values
from examsmith.maths.values import Value, describe, is_matrix, leaves


class Matrix(Numeric):
    noun = "a matrix"
    depth = 2
    may_be_single = True

    def shape(self, term: Term, rule: Rule) -> Value:
        return tuple([tuple([plain_number(entry) for entry in row]) for row in rows_of(term)])

    def take(self, value: Value, rule: Rule) -> Value:
        return value if is_matrix(value) and all(map(is_real, leaves(value))) else None

    def compare(self, value: Value, key: Value, rule: Rule) -> Verdict:
        if values.shape(value) != values.shape(key):
            return wrong("wrong-shape", f"I read {describe(value)}, which is not the right shape.")
        return right_if(self.rows_match(value, key, rule))

    def rows_match(self, value: Value, key: Value, rule: Rule) -> bool:
        return all(all_close(row, true, rule) for row, true in zip(value, key, strict=True))

    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        height, width = shape if len(shape) == 2 else (2, 2)
        entries = samples(height * width)
        return self.typed(tuple(entries[row::height] for row in range(height)), rule)


KIND = Matrix()
