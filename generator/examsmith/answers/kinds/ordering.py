"""Options in an order."""

from examsmith.answers.options import Lettered, letters_of
from examsmith.answers.reading import ReadError
from examsmith.answers.rule import Rule
from examsmith.maths.values import Value


class Ordering(Lettered):
    noun = "the letters in order"
    in_order = True

    def gather(self, letters: list[str]) -> Value:
        if len(set(letters)) < len(letters):
            raise ReadError("An option is named twice.", "repeated-option")
        return tuple(letters)

    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        return ", ".join(letters_of(rule)[: None if rule.options else 3])


KIND = Ordering()
