"""Cuts tidy text into tokens, and gathers what stands between brackets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from examsmith.answers.reading import ReadError, past_limit
from examsmith.answers.spelling import GREEK_LETTERS

MAX_NESTING = 20
MAX_TOKENS = 600

BREAKS = frozenset({"_SEPARATOR", "_ROW"})
ENDS_OPERAND = frozenset({"NUMBER", "NAME", "GROUP", "WORD", "POSTFIX"})
STARTS_OPERAND = frozenset({"NUMBER", "NAME", "GROUP", "WORD", "FUNCTION", "_FRACTION", "LABEL"})

_PARTNERS = {"(": ")", "[": "]", "{": "}", "<": ">", "|": "|"}
_FUNCTION = r"""(?i: (?:log|root) _ (?: \{\w+\} | \d+ | e ) | log(?:10|2) (?=\() | sqrt | √ | cbrt
    | exp | ln | log | abs | (?:arc|a)(?:sin|cos|tan) | (?:sin|cos|tan)h? | sech | sign | sgn
    | diag | eye | cbind | transpose )"""
_TOKEN = r"""(?P<space> \s* ) (?:
      (?P<NUMBER>   (?: \d+ (?:\.(?!\.)\d*)? | \.\d+ ) (?: [eE][-+]?\d+ )? )
    | (?P<OTHER>    [<>!]= | =[<>] | =/= | -> )
    | (?P<OPEN>     [(\[{<] )
    | (?P<CLOSE>    [)\]}>] )
    | (?P<_SEPARATOR> [,&] )
    | (?P<_ROW>     ; | \\\\ )
    | (?P<SIGN>     [-+±∓] )
    | (?P<_EQUALS>  :?[=≈~](?:\s*[=≈~])? | :(?:\s*≈)? )
    | (?P<POSTFIX>  [%°'] | !(?!!) | \.' | (?: \^\s*TRANSPOSE | \.T | (?<=[)\]])T ) (?!\w)
                  | \^\{TRANSPOSE\} | (?i: deg(?:rees?)? | derece | rad(?:ians?|yan|s)? ) \b )
    | (?P<_POWER>   \^ | \*\* )
    | (?P<_TIMES>   [*×] | LETTER_X )
    | (?P<_OVER>    / )
    | (?P<BAR>      \| )
    | (?P<_FRACTION> \\frac )
    | (?P<LONG_NAME> LONG_VARIABLES )
    | (?P<FUNCTION> FUNCTIONS )
    | (?P<NAME>     VARIABLES | (?i: pi | inf(?:inity|ty)?\b ) | oo\b | [π∞] | [eE](?![\d_])
                  | I_?\d\b | I_\{\d\} )
    | (?P<WORD>     [^\W\d] \w* (?: (?<=_) \{[^{}]*\} )? )
    | (?P<UNKNOWN>  \S )
)"""


@dataclass(slots=True)
class Item:
    """A token, or a bracketed group with its own items."""

    type: str
    text: str
    space: str = ""
    """The white space before it."""
    items: "list[Item] | None" = None

    def source(self) -> str:
        if self.items is None:
            return self.text
        return self.text + source_of(self.items) + _PARTNERS[self.text]


def source_of(items: list[Item]) -> str:
    return "".join(item.space + item.source() for item in items).strip()


def scan(text: str, variables: tuple[str, ...] = ()) -> list[Item]:
    """
    >>> [(item.type, item.source()) for item in scan("2λ₁ (1, 2)".replace("₁", "_1"), ("lambda1",))]
    [('NUMBER', '2'), ('NAME', 'lambda1'), ('GROUP', '(1, 2)')]
    """
    level: list[Item] = []
    around: list[list[Item]] = []
    for item in _tokens(text, variables):
        if item.type not in ("OPEN", "CLOSE", "BAR"):
            level.append(item)
            continue
        opener = around[-1][-1].text if around else ""
        closes_bar = (
            item.type == "BAR" and opener == "|" and level and level[-1].type in ENDS_OPERAND
        )
        if item.type == "CLOSE" or closes_bar:
            if _PARTNERS.get(opener) != item.text:
                raise ReadError(f'The "{item.text}" has no partner before it.')
            level = around.pop()
        else:
            if len(around) == MAX_NESTING:
                raise past_limit("deeply nested")
            item.type, item.items = "GROUP", []
            level.append(item)
            around.append(level)
            level = item.items
    if around:
        raise ReadError(f'A "{around[-1][-1].text}" is never closed.')
    return level


def _tokens(text: str, variables: tuple[str, ...]) -> Iterator[Item]:
    pattern, spellings = _scanner(variables)
    for count, match in enumerate(pattern.finditer(text.strip())):
        if count == MAX_TOKENS:
            raise past_limit("long")
        kind = match.lastgroup or ""
        token = match[kind]
        if kind in ("NAME", "LONG_NAME"):
            kind, token = "NAME", spellings.get(token, token)
        yield Item(kind, token, match["space"])


@lru_cache(256)
def _scanner(variables: tuple[str, ...]) -> tuple[re.Pattern[str], dict[str, str]]:
    """The variables are part of the pattern, so that `2ab` is a product and `2xy` is not."""
    spellings = {other: name for name in variables for other in _spellings(name)}
    spellings |= {name: name for name in variables}
    longest_first = sorted(spellings, key=len, reverse=True)

    def any_of(names: list[str]) -> str:
        return "|".join(rf"{re.escape(name)}(?![\d_])" for name in names) or "(?!)"

    parts = {
        "LONG_VARIABLES": any_of([name for name in longest_first if len(name) > 2]),
        "VARIABLES": any_of(longest_first),
        "FUNCTIONS": _FUNCTION,
        "TRANSPOSE": "(?!)" if {"T", "t"} & set(variables) else "[Tt]",
        "LETTER_X": "(?!)" if variables else r"[xX](?=\s*[\d.])(?:(?<=[\d)].)|(?<=[\d)]\s.))",
    }
    pattern = re.sub("|".join(parts), lambda name: parts[name[0]], _TOKEN)
    return re.compile(pattern, re.VERBOSE), spellings


def _spellings(name: str) -> Iterator[str]:
    """A phone capitalises the first letter, and an index may be set low or not."""
    stem = name.rstrip("0123456789")
    index, stem = name[len(stem) :], stem.rstrip("_")
    stems = {stem, GREEK_LETTERS.get(stem, stem), stem[:1].upper() + stem[1:]}
    indexes = (index, f"_{index}", f"_{{{index}}}") if index else ("",)
    return (stem + index for stem in stems for index in indexes)


def is_built_in(name: str) -> bool:
    """Whether a word is a function or a constant, and so no variable."""
    return bool(re.fullmatch(rf"{_FUNCTION} \d* | log10 | (?i: pi | e )", name, re.VERBOSE))
