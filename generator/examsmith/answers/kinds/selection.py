"""Any number of options, in any order."""

from examsmith.answers.options import Lettered, letters_of
from examsmith.answers.rule import Rule
from examsmith.maths.values import Value


class Selection(Lettered):
    noun = "the letters of options"
    may_be_empty = True

    def gather(self, letters: list[str]) -> Value:
        return tuple(sorted(set(letters)))

    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        return f"{', '.join(letters_of(rule)[:2])} or none"


KIND = Selection()
