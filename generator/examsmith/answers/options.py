"""Reads answers that name lettered options, by their letters or by their own words."""

import re
from abc import abstractmethod
from dataclasses import replace
from functools import lru_cache
from string import ascii_uppercase

from examsmith.answers.kind import Kind
from examsmith.answers.reading import ReadError, ambiguous, hedged
from examsmith.answers.rule import Rule
from examsmith.answers.spelling import folded, says_nothing, tidy
from examsmith.maths.values import Value

Options = tuple[tuple[str, ...], ...]

_FILLER = r"""[\s,;&+.:()\[\]{}'"] | (?:and|ve|options?|choices?|letters?|only|both|şikki) \b"""
_ARROW = r"| [-=]*> | [-→⇒] | (?:then|steps?|lines?) \b"
_HEDGE = re.compile(r"\b(?:or|not|maybe|veya)\b|[/?]")
_WORD = re.compile(r"[^\W\d]+|\d+")
_SUBSCRIPT = re.compile(r"_(?:\{(\w+)\}|(\w))")
_PLACE = re.compile(r"\b(\d+)[.):] ?(?=[^\W\d])")
_USUAL_OPTIONS = 8


def letters_of(rule: Rule) -> str:
    return ascii_uppercase[: len(rule.options) or None]


def as_letter(value: Value, rule: Rule) -> str | None:
    """The letter that a value stands for: itself, or that of the one option that it names."""
    if isinstance(value, tuple):
        return None
    if isinstance(value, str) and len(value) == 1 and value.upper() in letters_of(rule):
        return value.upper()
    named = _names(rule.options).get(_comparable(str(value)), "")
    return named if len(named) == 1 else None


def read_letters(text: str, rule: Rule, *, in_order: bool = False) -> list[str]:
    """The options that the text names, as it names them.

    >>> read_letters("red, green; (A)", Rule(options=(("blue",), ("red, green",))))
    ['B', 'A']
    """
    text, names = _comparable(text), _names(rule.options)
    text = _without_numbering(text) if in_order else text
    name_pattern, filler = _patterns(rule.options, in_order)
    found: list[str] = []
    position, just_lettered = 0, ""
    while position < len(text):
        word, name = _WORD.match(text, position), name_pattern.match(text, position)
        is_letter = word and len(word[0]) == 1 and word[0].upper() in letters_of(rule)
        if name and not (is_letter and len(name[0]) == 1):
            letters = names[name[0]]
            if not (just_lettered and just_lettered in letters):  # "B) its text" names B once.
                found.append(_only(letters))
            position, just_lettered = name.end(), ""
        elif skipped := filler.match(text, position):
            position = skipped.end()
        else:
            found += _spelt_out(word[0] if word else "", text, rule)
            position, just_lettered = position + len(word[0] if word else ""), found[-1]
    return found


def _comparable(text: str) -> str:
    """W₂, W_2 and W2 are one name."""
    return folded(_SUBSCRIPT.sub(r"\1\2", tidy(text)))


def _without_numbering(text: str) -> str:
    """The options of "1. C 2. A 3. B", where the numbers only count the places."""
    numbers = _PLACE.findall(text)
    counts_up = len(numbers) > 1 and numbers == [str(n + 1) for n in range(len(numbers))]
    return _PLACE.sub(" ", text) if counts_up else text


def _only(letters: str) -> str:
    if len(letters) > 1:
        raise ambiguous(f"option {letters[0]}", f"option {letters[1]}", "Type the letter.")
    return letters


def _spelt_out(word: str, text: str, rule: Rule) -> list[str]:
    """One letter, or several run together as in "ACD"."""
    letters, known = list(word.upper()), letters_of(rule)
    if len(letters) > 1 and not rule.options:
        known = known[:_USUAL_OPTIONS]  # Otherwise any word would be a list of options.
    if word.isdecimal() and len(set(word)) == len(word):
        letters = [_names(rule.options).get(digit, "?") for digit in word]
    if not letters or len(set(letters)) < len(letters) or not set(letters) <= set(known):
        if _HEDGE.search(text):
            raise hedged()
        raise ReadError(f'"{word or text[:40]}" is not one of the options.', "no-such-option")
    return letters


@lru_cache(256)
def _names(options: Options) -> dict[str, str]:
    """Each text, with the letters of the options that it names."""
    names: dict[str, str] = {}
    for letter, texts in zip(ascii_uppercase, options, strict=False):
        for name in {_comparable(text) for text in texts} - {""}:
            names[name] = names.get(name, "") + letter
    return names


@lru_cache(256)
def _patterns(options: Options, in_order: bool) -> tuple[re.Pattern[str], re.Pattern[str]]:
    longest_first = sorted(_names(options), key=len, reverse=True)
    names = "|".join(map(re.escape, longest_first)) or "(?!)"
    filler = _FILLER + _ARROW * in_order
    return re.compile(rf"(?:{names})(?!\w|\.\d)"), re.compile(filler, re.VERBOSE)


class Lettered(Kind):
    """A kind whose answers are options."""

    def read(self, text: str, rule: Rule) -> tuple[Value, ...]:
        plain = tidy(text)
        is_empty = says_nothing(plain) and _comparable(text) not in _names(rule.options)
        letters = [] if is_empty else read_letters(text, rule, in_order=self.in_order)
        if not letters and not (is_empty and self.may_be_empty):
            raise ReadError("I found no option in this.", "no-such-option")
        return (self.gather(letters),)

    in_order = False
    may_be_empty = False

    @abstractmethod
    def gather(self, letters: list[str]) -> Value:
        """The letters as a value of this kind. Raises ReadError."""

    def take(self, value: Value, rule: Rule) -> Value:
        if not isinstance(value, tuple) or not (value or self.may_be_empty):
            return None
        letters = [letter for entry in value if (letter := as_letter(entry, rule))]
        return self.gather(letters) if len(set(letters)) == len(value) else None

    def typed(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        return ", ".join(value) or "none"

    def rule_for(self, key: object, rule: Rule) -> Rule:
        """A key given in numbers means that the options are numbered."""
        if rule.options or not re.search(r"\d", str(key)):
            return rule
        return replace(rule, options=tuple((str(n + 1),) for n in range(len(ascii_uppercase))))
