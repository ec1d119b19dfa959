"""Moodle's cloze fields, and the escaping without which they are silently cut short."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import lru_cache
from html import escape
from math import gcd, lcm

from examsmith.errors import InputError
from examsmith.lms.export.fields import Box, Choice, Field, TextBox
from examsmith.render.wording import letter

_LOOKS_LIKE_A_FIELD = re.compile(r"\{(?=#|\d*:)")
_LOOKS_LIKE_AN_OPTION = re.compile(r";\s+(?=\([A-Z]{1,2}\))")
_NUMBER_WIDTH, _TEXT_WIDTH = 12, 40
_MOST_WEIGHT = 10_000
"""Moodle stores a question's mark, the sum of its weights, with five digits."""


def outside_fields(html: str) -> str:
    """
    >>> outside_fields("{1:NM:=2} and {#1}, but {x}")
    '&#123;1:NM:=2} and &#123;#1}, but {x}'
    """
    return _LOOKS_LIKE_A_FIELD.sub("&#123;", html)


def inside_a_field(html: str) -> str:
    r"""Moodle decodes entities once, and then unescapes `\}` and `\#`.

    >>> print(inside_a_field(r"\frac{1}{2} &lt; ~"))
    \frac{1\}{2\} &amp;lt; &amp;\#126;
    """
    # An escaped tilde would keep its backslash.
    return _escaped(outside_fields(html).replace("~", "&#126;").replace("\n", "&#10;"))


def _escaped(text: str) -> str:
    text = escape(text, quote=False).replace("}", r"\}").replace("#", r"\#")
    # A delimiter straight after either of these would not count as one.
    return f"{text} " if text.endswith(("\\", "&amp;")) else text


def cloze_field(field: Field, weight: int, width: int, html: Callable[[str], str]) -> str:
    """`width` is that of every box of the part, and `html` writes prose."""

    def alternative(credit: float, answer: str, feedback: str = "") -> str:
        # Among tick boxes, any other spelling of full credit makes wrong ticks cost nothing.
        share = "=" if credit == 1 else f"%{round(100 * credit)}%"
        return share + answer + (feedback and _feedback(feedback, html))

    # A box is as wide as its longest answer, so each gets one that nobody will type.
    padding = alternative(0, "-" + "9" * (width - 1))
    match field:
        case Box(bands):
            kind = "NUMERICAL"
            answers = [
                alternative(b.credit, f"{_number(b.centre)}:{_number(b.margin)}", b.feedback)
                for b in bands
            ]
            answers.append(padding)
        case TextBox(spellings):
            kind = "SHORTANSWER"
            answers = [alternative(s.credit, _literal(s.text), s.feedback) for s in spellings]
            answers.append(padding)
        case Choice(options, "menu"):
            kind = "MULTICHOICE"
            answers = [alternative(o.credit, _escaped(o.prose), o.feedback) for o in options]
        case Choice(options, style):
            kind = "MULTICHOICE_V" if style == "one" else "MULTIRESPONSE"
            answers = [
                alternative(o.credit, _lettered(i, html(o.prose)), o.feedback)
                for i, o in enumerate(options)
            ]
    return f"{{{weight}:{kind}:{'~'.join(answers)}}}"


@lru_cache(1024)
def _feedback(prose: str, html: Callable[[str], str]) -> str:
    return f"#{inside_a_field(html(prose))}"


@lru_cache(1024)
def _lettered(index: int, html: str) -> str:
    """Reports join the ticked options' texts by "; ", and only these letters tell them apart."""
    return inside_a_field(f"({letter(index)}) {_LOOKS_LIKE_AN_OPTION.sub(';', html)}")


def box_width(fields: Sequence[Field]) -> int:
    """One width for the boxes of a part, which hides the length of all but huge answers."""
    lengths = [_NUMBER_WIDTH]
    for field in fields:
        if isinstance(field, Box):
            lengths += (len(_number(band.centre)) for band in field.bands)
        elif isinstance(field, TextBox) and field.holds == "text":
            lengths += (_TEXT_WIDTH, *(len(spelling.text) for spelling in field.spellings))
    return max(lengths)


def weights(points: Sequence[float], counts: Sequence[int]) -> list[int]:
    """For each part: the whole weight of each of its fields, so that parts keep their shares.

    >>> weights([1, 2, 0.5], [2, 4, 3])
    [3, 3, 1]
    """
    common = lcm(*counts)
    whole = [round(100 * p) * common // n for p, n in zip(points, counts, strict=True)]
    if not any(whole):
        return [1] * len(whole)
    whole = [weight // gcd(*whole) for weight in whole]
    total = sum(weight * count for weight, count in zip(whole, counts, strict=True))
    return whole if total <= _MOST_WEIGHT else [round(w * _MOST_WEIGHT / total) for w in whole]


@lru_cache(4096)
def _number(number: Decimal) -> str:
    return f"{number:f}" if -6 <= number.adjusted() < 15 else f"{number:e}"


def _literal(text: str) -> str:
    if "~" in text:
        raise InputError(f'Moodle cannot take a "~" in the typed answer "{text}".')
    return _escaped(text.replace("*", r"\*"))
