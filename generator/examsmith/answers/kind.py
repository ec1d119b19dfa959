"""What an answer kind is: how to read it, judge it and write it."""

from abc import ABC, abstractmethod
from typing import ClassVar

from examsmith.answers.rule import Rule
from examsmith.answers.verdict import Status, Verdict
from examsmith.errors import MathsError
from examsmith.maths import printer
from examsmith.maths.notation import Style
from examsmith.maths.spans import as_markdown
from examsmith.maths.values import Value, describe

CORRECT = Verdict(Status.CORRECT, 1, "correct")
_STYLES = {mark: Style(decimal_mark=mark) for mark in ".,"}


def wrong(code: str = "wrong", message: str = "") -> Verdict:
    return Verdict(Status.WRONG, 0, code, message)


WRONG = wrong()


def right_if(condition: bool) -> Verdict:
    return CORRECT if condition else WRONG


def style_of(rule: Rule) -> Style:
    return _STYLES[rule.decimal_mark or "."]


def separator(rule: Rule) -> str:
    return "; " if rule.decimal_mark == "," else ", "


class Kind(ABC):
    noun: ClassVar[str]
    """What a value of this kind is, with its article, for messages."""
    decimals: ClassVar[int] = 3
    """The places to which its numbers are marked, unless the rule says otherwise."""
    has_tolerance: ClassVar[bool] = True
    """Without one, only equality is right, whatever the rule."""
    is_whole: ClassVar[bool] = False
    """Whether its numbers are counts, so that no wrong answer is a rounding."""

    @abstractmethod
    def read(self, text: str, rule: Rule) -> tuple[Value, ...]:
        """The values that the text claims, the most exact first. Raises ReadError."""

    @abstractmethod
    def take(self, value: Value, rule: Rule) -> Value:
        """A value in this kind's own shape, or None if it has no such form."""

    @abstractmethod
    def typed(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        """The value as it would be typed, unrounded."""

    @abstractmethod
    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        """A fixed sample of how to type an answer."""

    def compare(self, value: Value, key: Value, rule: Rule) -> Verdict:
        """Both have been through `take`."""
        return right_if(value == key)

    def as_key(self, value: Value, rule: Rule) -> Value:
        key = self.take(value, rule)
        if key is None:
            cause = f'The kind "{rule.kind}" needs {self.noun}, but this is {describe(value)}.'
            raise MathsError(cause, fix="Change the kind or the value.")
        return key

    def as_answer(self, value: Value, rule: Rule) -> Value:
        """What a student who had reached this value would give."""
        return value

    def equivalents(self, key: Value, rule: Rule) -> tuple[Value, ...]:
        return (key,)

    def rule_for(self, key: object, rule: Rule) -> Rule:
        """For a key that comes with no problem: the rule, with what the key implies filled in."""
        return rule

    def lone_key(self, value: Value, rule: Rule) -> Value:
        """For a key that comes with no problem, and so is surely no mistake's value."""
        return self.as_key(value, rule)

    def write(self, key: Value, rule: Rule) -> str:
        return self.typed(key, rule)

    def latex(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        return printer.text_latex(self.typed(value, rule))

    def show(self, key: Value, rule: Rule, style: Style) -> str:
        return as_markdown(self.typed(key, rule))
