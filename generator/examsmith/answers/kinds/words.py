"""Words in order. Case, quotes and the brackets round a marker such as <eos> do not count."""

import re

from examsmith.answers.kind import Kind, right_if
from examsmith.answers.reading import ReadError
from examsmith.answers.rule import Rule
from examsmith.answers.spelling import folded, plain_characters
from examsmith.answers.verdict import Verdict
from examsmith.maths.values import Value

_BETWEEN = re.compile(r"->|[\s,;→]+|(?<=\w)(?=<)")
_WRAPPING = "\"'`()[]{}"


def _split(text: str) -> tuple[str, ...]:
    return tuple(word for piece in _BETWEEN.split(text) if (word := piece.strip(_WRAPPING)))


def _cores(words: tuple[str, ...]) -> list[str]:
    pieces = _split(plain_characters(" ".join(words)))
    return [folded(word.strip(f"<>.{_WRAPPING}") or word) for word in pieces]


class Words(Kind):
    noun = "a list of words"

    def read(self, text: str, rule: Rule) -> tuple[Value, ...]:
        words = _split(re.sub(r"^\w+\s*(?:=|:\s)|(?<=[\])\"'])\.$", "", text))
        if not any(character.isalnum() for word in words for character in word):
            raise ReadError("I found no word in this.")
        return (words,)

    def take(self, value: Value, rule: Rule) -> Value:
        is_words = isinstance(value, tuple) and all(isinstance(word, str) for word in value)
        return value if is_words and value and all(map(_split, value)) else None

    def compare(self, value: Value, key: Value, rule: Rule) -> Verdict:
        return right_if(_cores(value) == _cores(key))

    def typed(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        return ", ".join(value)

    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        return "red, green, blue"


KIND = Words()
