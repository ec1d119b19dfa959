"""A set of step numbers, which may be empty."""

import re

from sympy import Integer

from examsmith.answers.kind import Kind
from examsmith.answers.reading import ReadError, ambiguous, hedged
from examsmith.answers.rule import Rule
from examsmith.answers.spelling import folded, says_nothing, tidy
from examsmith.maths.values import Value, is_number

_FILLER = re.compile(
    r"(?:are|is) (?:wrong|incorrect)$|^(?:the )?(?:errors?|mistakes?)(?: is| are)?(?: in| at| on|:)"
    r"|^wrong\b|(?<![^\W\d])(?:steps?|lines?|adim|satir|and|ve|only|both|the|c(?=\())(?![^\W\d])"
    r"|(?<=\d)(?:st|nd|rd|th)\b|\.(?!\d)|^=|[,;&#:()\[\]{}]"
)
_RANGE = re.compile(r"\b(\d\d?) (?:to|through) (\d\d?)\b")
_DASH = re.compile(r"(\d+) ?- ?(\d+)")
_STEP = re.compile(r"[1-9]\d{0,3}")


class Steps(Kind):
    noun = "step numbers"
    has_tolerance = False
    is_whole = True

    def read(self, text: str, rule: Rule) -> tuple[Value, ...]:
        text = folded(tidy(text))
        if says_nothing(text):
            return ((),)
        if dash := _DASH.search(text):
            low, high = dash.groups()
            raise ambiguous(f"{low} and {high}", f"{low} to {high}", "List each step.")
        words = _RANGE.sub(_spelt_out, " ".join(_FILLER.sub(" ", text).split())).split()
        if "or" in words:
            raise hedged()
        if not words or not all(map(_STEP.fullmatch, words)):
            raise ReadError("This is not a list of steps.")
        return (tuple(map(Integer, sorted(set(map(int, words))))),)

    def take(self, value: Value, rule: Rule) -> Value:
        steps = value if isinstance(value, tuple) else (value,)
        if not all(is_number(step) and step.is_Integer and step.p > 0 for step in steps):
            return None
        return tuple(sorted(set(steps), key=int))

    def typed(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        return ", ".join(map(str, value)) or "none"

    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        return "7, 9 or none"


def _spelt_out(span: re.Match[str]) -> str:
    return " ".join(map(str, range(int(span[1]), int(span[2]) + 1))) or span[0]


KIND = Steps()
