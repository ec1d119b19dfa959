"""The words and shorthands that people put around numbers.

Only listed words are passed over: any other could change the meaning, as "million" does.
"""

import re

from examsmith.answers.reading import ambiguous, hedged
from examsmith.answers.spelling import Rewrites, folded

_COUNTS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_HEDGE = re.compile(
    r"\b(?:or|not|either|neither|nor|maybe|perhaps|than|least|most|veya|değil"
    r"|except|outside|never|below|above|over|under|less|more|up to|no(?!\.| of))\b|n't|≠",
    re.IGNORECASE,
)
_PRECISION = (
    r"(?:to )?\d\s*(?:d\.?p|s\.?f|decimals?(?: places?)?|sig(?:nificant|\.)? fig(?:ure)?s?)"
)
_WORDS = Rewrites(
    (rf"(?i)\s*\({_PRECISION}\.?\)$|\s+{_PRECISION}$|\s*\((?:approx\.?|rounded)\)$", ""),
    (rf"(?i)(?<![\w-])(?:{'|'.join(_COUNTS)})\b(?!-)", lambda m: str(_COUNTS.index(folded(m[0])))),
    (r"(?i)\b(?:about|approx(?:imately|\.)?|around|roughly|yaklaşık)(?=[\s\d])", "≈"),
    (r"(?i)\s(?:is|are|equals)\s", " : "),
    (r"(?i),?\s+(?:and|ve)\s+", ", "),
    (r"(?i)\bper ?cent\b", "%"),
    (r"(?i)\b(?:minus|negative)\s+", "-"),
)
_SHORTHANDS = Rewrites(
    (r"(?<=\d[.,]\d)(\d*)\.\.\.", r"\1"),
    (r"(?<![\d)}%])(?<![\d)}] )%\s?(\d+(?:[.,]\d+)?)", r"\1%"),
    (r"\+/-", "±"),
    # The commas of λ_{2,3} = are neither decimal marks nor separators.
    (
        r"(?:_\{|(?<=\b[^\W\d])_?)(\d(?:,\d)+)\}?(?= ?=)",
        lambda index: f"_{{{index[1].replace(',', '+')}}}",
    ),
    (r"""(\d+)°\s*([0-5]?\d)'(?:\s*([0-5]?\d(?:\.\d+)?)(?:"|''))?""", r"(\1+\2/60+0\3/3600)°"),
    (r"\s*\(\s*[=≈~]([^()]+)\)$", r" = \1"),
)
_HAS_WORD = re.compile(r"[^\W\d]{2}|≠|\.[pf]|'t")
_HAS_SHORTHAND = re.compile(r"\.\.\.|[%'=≈~]|\+/-")
_ASIDE = re.compile(
    r"(.*[\d%°]|.*\d ?(?:deg|rad)[a-z]*)\s+\((-?\d+[.,/]\d+|[-\d.,π/ ]+(?:%|°|rad|deg)[a-z]*)\)"
)
_BULLETS = re.compile(r"- [^\n]+(?:\n- [^\n]+)+")
_SPACED_EXPONENT = re.compile(r"(?<![\d.])([\d.]+) [eE] ?([-+]\d+)$")
_REPEATING = re.compile(r"\d+[.,]\d*\((\d+)\)")


def refuse_hedge(text: str) -> None:
    if _HEDGE.search(text):
        raise hedged()


def without_phrases(text: str) -> str:
    """
    >>> without_phrases("about three"), without_phrases("%85,7")
    ('≈ 3', '85,7%')
    """
    if _HAS_WORD.search(text):
        refuse_hedge(text)
        text = _WORDS.apply(text)
    if _HAS_SHORTHAND.search(text):
        text = _SHORTHANDS.apply(text)
    return text


def refuse_loose_notation(text: str, *, many: bool) -> None:
    """Spacing that the grammar would take one way, though it is as often meant the other."""
    if many and _BULLETS.fullmatch(text):
        raise ambiguous("negative numbers", "a list with dashes", "Type it on one line.")
    if not many and (spaced := _SPACED_EXPONENT.search(text)):
        digits, exponent = spaced.groups()
        raise ambiguous(f"{digits}e{exponent}", f"{digits}*e {exponent}", "Type one of those.")


def without_aside(text: str) -> str:
    """A single number that is given again in brackets, as in `0.857 (85.7%)`."""
    if not text.endswith(")"):
        return text
    if repeating := _REPEATING.fullmatch(text.lstrip("-")):
        raise ambiguous("a repeating decimal", f"times {repeating[1]}", "Type a fraction, or a *.")
    if not (aside := _ASIDE.fullmatch(text)):
        return text
    chain = f"{aside[1]} = {aside[2]}"
    if not (aside[1][-1] + aside[2][-1]).isdecimal():
        return chain  # With a unit on either, it is no product.
    raise ambiguous(chain, f"{aside[1]} * {aside[2]}", "Type = or * between them.")
