"""How people really write formulas: what is taken as it is, and what to say of the rest."""

import re
from collections.abc import Iterable

from examsmith.errors import MathsError, did_you_mean

QUOTED = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_SIGNS = dict(zip("×·⋅∗÷−–≤≥≠“”", [*"****/--", "<=", ">=", "!=", '"', '"'], strict=True))
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
_LOWERED = str.maketrans(_RAISED, "0123456789-")
_TYPESET = re.compile(rf"{QUOTED}|(?P<power>[{_RAISED}]+)|(?P<space>[^\S\n])|[{''.join(_SIGNS)}]")
_BRACKET_OR_COMMA = re.compile(
    rf"{QUOTED}|(?P<list>\w\s*\(|\[)|(?P<group>\()|(?P<close>[)\]])|(?P<comma>(?<=\d),(?=\d))"
)
_LIST_OF_DECIMALS = re.compile(r"(?:pick\(|\[)(?=[-\d, ]*, )[-\d, ]*?\d,\d[-\d, ]*[)\]]")
_OTHER_NAMES = {
    "ln": "log",
    "arcsin": "asin",
    "arccos": "acos",
    "arctan": "atan",
    "average": "mean",
    "choose": "binomial",
    "choice": "pick",
    "rand": "integer",
    "randint": "integer",
    "random": "integer",
    "uniform": "decimal",
}
_FIXES = (
    (r"[\\$]", "This is an expression, not LaTeX: write sqrt(x) and a/b."),
    (r"^\s*\w*\s*=[^=>]", 'Leave out "=" and what stands before it; to compare, write ==.'),
    (r"=[<>]", "Write >= or <=."),
    (r"[^=<>!]=[^=]", "Write == to compare."),
    (r"%\s*(?:$|[-+*/),])", "Write a percentage as 5/100."),
    (r"!(?!=)", "Write factorial(n)."),
    (r"\|", "Write abs(x)."),
    (r"√", "Write sqrt(x)."),
    (r"°", "Write radians(30) for 30 degrees."),
    (r"\.\.", "Write integer(1, 9) to draw a number, or range(1, 9) for the list."),
    (r"^\s*if\b", "Write: this if test else that."),
    (r";", "Separate entries with commas."),
    (r"[-+*/^<>]\s*$", "Something is missing at its end."),
)


def as_typed(text: str) -> str:
    """With the signs of a word processor as a keyboard has them.

    >>> as_typed("a² × b − 1")
    'a^(2) * b - 1'
    """
    return text if text.isascii() else _TYPESET.sub(_typed, text)


def _typed(match: re.Match[str]) -> str:
    if match["power"]:
        return f"^({match[0].translate(_LOWERED)})"
    return " " if match["space"] else _SIGNS.get(match[0], match[0])


def has_decimal_comma(text: str) -> bool:
    """Whether a comma between digits is likelier part of a number than the end of one.

    >>> [has_decimal_comma(text) for text in ("a * 0,5", "pick(0,5, 1,5)", "integer(1,9)")]
    [True, True, False]
    """
    in_list = [False]
    for token in _BRACKET_OR_COMMA.finditer(text) if "," in text else ():
        if token["comma"] and not in_list[-1]:
            return True
        if token["list"] or token["group"]:
            in_list.append(bool(token["list"]))
        elif token["close"] and len(in_list) > 1:
            in_list.pop()
    return bool(_LIST_OF_DECIMALS.search(text))


def unreadable(text: str) -> MathsError:
    fixes = (fix for sign, fix in _FIXES if re.search(sign, text))
    fix = next(fixes, "Write * to multiply, and put words in quotes.")
    if text.count("(") != text.count(")") or text.count("[") != text.count("]"):
        fix = "Its brackets do not match."
    return MathsError(f'Cannot read "{text.strip()[:80]}".', fix=fix)


def function_meant(name: str, known: Iterable[str]) -> str:
    name = name.lower()
    return did_you_mean(_OTHER_NAMES.get(name, name), known, '"examsmith functions" lists them.')
