"""Rows of numbers. A row is not a column."""

import re

from examsmith.answers.closeness import all_close
from examsmith.answers.kind import right_if, wrong
from examsmith.answers.kinds.vector import samples
from examsmith.answers.numeric import Numeric, is_real, plain_number
from examsmith.answers.reading import ReadError, ambiguous
from examsmith.answers.rule import Rule
from examsmith.answers.sizes import each_size, has_only_sizes
from examsmith.answers.terms import Term, rows_of
from examsmith.answers.verdict import Verdict
from examsmith.maths import values
from examsmith.maths.values import Value, describe, is_matrix, leaves

_COLUMN_LABEL = re.compile(r"\b(?:[Cc]ol(?:umn)?s?|[Ss]ütun)(?![^\W\d_])")


class Matrix(Numeric):
    noun = "a matrix"
    depth = 2
    may_be_single = True

    def read_tidy(self, text: str, rule: Rule) -> tuple[Value, ...]:
        if _COLUMN_LABEL.search(text):
            raise ReadError("This gives the columns. Type the rows.", "columns")
        if has_only_sizes(text, rule.decimal_mark):
            return self._read_sizes(text, rule)
        links = super().read_tidy(text, rule)
        if " / " in text and len(links[0]) == 1:
            raise ambiguous("a division", "the end of a row", "Put ; between rows.")
        return links

    def _read_sizes(self, text: str, rule: Rule) -> tuple[Value, ...]:
        """2x3; 4x5 is two sizes, one to a row, or a column of two products."""
        try:
            sizes = super().read_tidy(each_size(text, rule.decimal_mark), rule)
        except ReadError:
            return super().read_tidy(text, rule)
        try:
            products = super().read_tidy(text, rule)
        except ReadError:
            return sizes
        first, second = (self.typed(links[0], rule) for links in (sizes, products))
        raise ambiguous(first, second, "Type the one that you mean.")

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
