"""Finds the formulas in prose, so that filling in values and typesetting agree on them."""

import re
from typing import Any, Literal, NamedTuple

from examsmith.errors import InputError

# Every branch opens with a plain character, which lets the search skip the text between.
_SPAN = re.compile(
    r"""
      \\. | ` (?<!``) (?P<ticks>`*+) .+? ` (?P=ticks)  # escapes and code hold no formula
    | \$\$ (?P<display> (?:[^\\$]++|\\.)++ ) \$\$
    | \$ (?!\s) (?P<inline> (?:[^\\$\n]++|\\.|\n(?!\s*\n))++ ) (?<!\s) \$ (?!\d)
    | \$ (?P<stray> (?!\d) )                           # "$5" is a price
    """,
    re.VERBOSE | re.DOTALL,
)
_MARKDOWN_SIGN = re.compile(r"[\\`*_\[\]<>$|#&~]")


class Span(NamedTuple):
    mode: Literal["text", "inline", "display"]
    content: str
    start: int


def split(prose: str) -> list[Span]:
    """Markdown text and the LaTeX between dollar signs, in order.

    >>> [(span.mode, span.content) for span in split("Pay $5 if $x > 1$.")]
    [('text', 'Pay $5 if '), ('inline', 'x > 1'), ('text', '.')]
    """
    spans, position = [], 0
    for match in _SPAN.finditer(prose):
        mode: Any = match.lastgroup
        if mode == "stray":
            raise InputError(
                f'A "$" has no partner near "{prose[match.start() :][:24].strip()}".',
                fix=r'Close the formula, with no space just inside either "$", or write "\$".',
            )
        if mode in ("inline", "display"):
            start, end = match.span()
            if start > position:
                spans.append(Span("text", prose[position:start], position))
            spans.append(Span(mode, match[mode], match.start(mode)))
            position = end
    if position < len(prose):
        spans.append(Span("text", prose[position:], position))
    return spans


def as_markdown(text: str) -> str:
    r"""Prose that reads as exactly this text.

    >>> print(as_markdown("<eos> costs $5_"))
    \<eos\> costs \$5\_
    """
    return _MARKDOWN_SIGN.sub(lambda sign: "\\" + sign[0], text)
