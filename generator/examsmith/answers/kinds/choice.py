"""One option."""

from examsmith.answers.options import Lettered, as_letter, letters_of
from examsmith.answers.reading import hedged
from examsmith.answers.rule import Rule
from examsmith.maths.values import Value


class Choice(Lettered):
    noun = "the letter of one option"

    def gather(self, letters: list[str]) -> Value:
        if len(set(letters)) > 1:
            raise hedged()
        return letters[0]

    def take(self, value: Value, rule: Rule) -> Value:
        return as_letter(value, rule)

    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        return " or ".join(letters_of(rule)[:2])


KIND = Choice()
