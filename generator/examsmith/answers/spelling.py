"""Brings Unicode, LaTeX and the words around an answer to the one spelling of the grammar."""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property

from examsmith.maths.notation import GREEK

Replacement = str | Callable[[re.Match[str]], str]


class Rewrites:
    """Patterns and their replacements, compiled at first use since most runs need none."""

    def __init__(self, *steps: tuple[str, Replacement]) -> None:
        self._steps = steps

    @cached_property
    def _compiled(self) -> list[tuple[re.Pattern[str], Replacement]]:
        return [(re.compile(pattern), replacement) for pattern, replacement in self._steps]

    def apply(self, text: str) -> str:
        for pattern, replacement in self._compiled:
            text = pattern.sub(replacement, text)
        return text


def _greek_letter(name: str) -> str:
    case = "CAPITAL" if name.istitle() else "SMALL"
    return unicodedata.lookup(f"GREEK {case} LETTER {name.upper().replace('LAMBDA', 'LAMDA')}")


GREEK_LETTERS = {name: _greek_letter(name) for name in GREEK}

_SIGNS = {
    "-": "−–—‐‑‒⁃➖",
    "*": "·⋅∙∗✱•",
    "×": "✕✖⨯",
    "/": "÷∕⁄⌟➗",
    "'": "‘’′´",
    '"': "“”„″«»",
    "°": "º˚∘",
    "≈": "≃≅∼≒",
    "<=": "≤⩽≦",
    ">=": "≥⩾≧",
    "<": "⟨〈〈",
    ">": "⟩〉〉",
    "[": "【",
    "]": "】",
    "|": "∣",
    "||": "‖",
    ",": "、،",
    ".": "。٫",
    "%": "٪",
    "^": "ˆ",
    "E": "ᴇ",
    "^T": "ᵀᵗ",
    "T": "⊤",
    "root_{3}": "∛",
    "root_{4}": "∜",
    "∅": "Ø⌀",
    "\n": "\u2028\u2029\x85",
    "": "\u200b\u200c\u200d\u200e\u200f\u2060\u2061\u2062\ufe0f\ufeff\xad\u202a\u202c",
}
_SIGN_TABLE = {ord(sign): plain for plain, signs in _SIGNS.items() for sign in signs}


def _vulgar(match: re.Match[str]) -> str:
    top, _, bottom = unicodedata.normalize("NFKC", match[0]).partition("⁄")
    return rf"\frac{{{top}}}{{{bottom}}}"


# These come before NFKC, which would turn 2² into 22 and 1½ into 11/2.
_UNICODE = Rewrites(
    (r"[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+⁄[₀-₉]+", _vulgar),
    (r"[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿˣʸ]+", r"^{\g<0>}"),
    (r"^([-−]?0)·(?=\d\d+$)", r"\1."),  # A raised decimal point: nobody answers 0 times 707.
    (r"[₀-₉]+", r"_{\g<0>}"),
    (r"(?<=\d)[\u2009\u202f](?=\d{3}(?!\d))", ""),
)

_DROPPED = """left right big Big bigg Bigg bigl bigr Bigl Bigr displaystyle textstyle limits rm bf
boxed fbox mathbf mathit mathbb mathsf mathcal boldsymbol bm vec hat widehat bar overline tilde"""
_COMMANDS = {
    **dict.fromkeys(_DROPPED.split(), ""),
    **GREEK_LETTERS,
    **dict.fromkeys(("frac", "dfrac", "tfrac", "cfrac", "nicefrac", "sfrac"), r"\frac"),
    **dict.fromkeys(("approx", "simeq", "sim", "cong"), "≈"),
    **dict.fromkeys(("le", "leq", "leqslant"), "<="),
    **dict.fromkeys(("ge", "geq", "geqslant"), ">="),
    **dict.fromkeys(("lt", "langle"), "<"),
    **dict.fromkeys(("gt", "rangle"), ">"),
    **dict.fromkeys(("vert", "lvert", "rvert", "mid"), "|"),
    **dict.fromkeys(("emptyset", "varnothing"), "∅"),
    **dict.fromkeys(("circ", "degree"), "°"),
    **dict.fromkeys(("top", "intercal"), "T"),
    **dict.fromkeys(("quad", "qquad"), " "),
    **dict.fromkeys(("ldots", "dots", "cdots"), "..."),
    **dict.fromkeys(("to", "rightarrow"), "→"),
    **dict.fromkeys(("ne", "neq"), "≠"),
    "cdot": "*",
    "ast": "*",
    "times": "×",
    "div": "/",
    "pm": "±",
    "mp": "∓",
    "infty": "∞",
    "in": "∈",
    "lbrace": "{",
    "rbrace": "}",
    "lbrack": "[",
    "rbrack": "]",
    "cr": "\\\\",
    "varphi": "φ",
    "vartheta": "θ",
    "varepsilon": "ε",
    "land": " and ",
    "wedge": " and ",
}


def _command(match: re.Match[str]) -> str:
    name = match[1]
    if name.isalpha():
        return _COMMANDS.get(name, name)
    return match[0] if name == "\\" else " " if name in ",;: " else "" if name == "!" else name


def _repeating(match: re.Match[str]) -> str:
    whole, fixed, cycle = match.groups()
    tail = Fraction(int(cycle), (10 ** len(cycle) - 1) * 10 ** len(fixed))
    return f"({Fraction(f'{whole}.{fixed}0') + tail})"


_ENVIRONMENT = r"\{(?:[pbB]?matrix|smallmatrix|array)\*?\}"
_LATEX = Rewrites(
    (r"(?<!\\)\\[()\[\]]", ""),
    (r"\\\\\[[\d.]+[a-z]{2}\]", r"\\\\"),
    (rf"\\begin\s*{_ENVIRONMENT}(?:\{{[lcr| ]+\}}|\[[lcr]\])?", "{"),
    (rf"\\end\s*{_ENVIRONMENT}", "}"),
    (r"\\(?:text[a-z]*|mathrm|mathsf|mbox|operatorname)\s*\{([^{}]*)\}", r"\1"),
    (r"(?<![\d.,])(\d+)[.,](\d*)\\(?:overline|bar|dot)\{(\d+)\}", _repeating),
    (r"\\[dt]?binom\s*\{([^{}]*)\}\{([^{}]*)\}", r"{\1\\\\\2}"),
    (r"(?<=\d)\\,(?=\d{3}(?!\d))", ""),
    (r"~", " "),
    (r"\\([a-zA-Z]+|.)", _command),
    (r"\\frac\s*(\d)\s*(\d)", r"\\frac{\1}{\2}"),
    (r"sqrt\s*\[(\d+)\](?=\s*[{\d])", r"root_{\1}"),
    (r"\}\s+\{", "}{"),
)
_MARKUP = Rewrites((r"\$|`+", ""), (r"\{,\}", ","), (r"\^\s*(?:°|\{\s*°\s*\})", "°"))
_GAP = re.compile(r"\s{2,}|\r")
_HAS_MARKUP = re.compile(r"[$`°]|\{,")
_WRAPPED = re.compile(r"""(\*\*|["'])(?P<inside>[^"']+)\1\.?""")
_LEAD_IN = re.compile(
    r"'?=?\s*(?:(?:the |my )?(?:final )?(?:answer|ans|cevap|yanıt)(?:\s*[:=]|\s+is\b:?)\s*)?",
    re.IGNORECASE,
)
_NOTHING = re.compile(
    r"none(?: of (?:them|these|the above))?|no(?: wrong)? (?:errors?|mistakes?|steps?|lines?)"
    r"|there (?:is|are) no(?:ne| errors?| mistakes?)|nothing|empty(?: set)?|set\(\)"
    r"|hi[cç]\s?b[iı]r[iı]|(?:hata )?yok|∅|\{\s*\}|\[\s*\]|\(\s*\)",
    re.IGNORECASE,
)


def plain_characters(text: str) -> str:
    """One character for each sign that keyboards and word processors have several of.

    >>> plain_characters("−２·x²")
    '-2*x^{2}'
    """
    if not text.isascii():
        text = _UNICODE.apply(text).translate(_SIGN_TABLE)
        text = unicodedata.normalize("NFKC", text).translate(_SIGN_TABLE)
    return _GAP.sub(_widest, text.strip())


def _widest(gap: re.Match[str]) -> str:
    """A run of white space as one character, which also keeps later patterns quick."""
    return "\n" if "\n" in gap[0] or "\r" in gap[0] else "\t" if "\t" in gap[0] else " "


def tidy(text: str) -> str:
    r"""The answer itself, without markup, a spreadsheet's guard or a closing full stop.

    >>> print(tidy(r"Answer: $\left(\tfrac12, -\pi\right)$."))
    (\frac{1}{2}, -π)
    """
    text = plain_characters(text)
    if "\\" in text:
        text = _GAP.sub(_widest, _LATEX.apply(text))
    if _HAS_MARKUP.search(text):
        text = _GAP.sub(_widest, _MARKUP.apply(text)).strip()
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped["inside"]
    text = _LEAD_IN.sub("", text, count=1).strip()
    return text if text.endswith("..") else text.removesuffix(".").rstrip()


def folded(text: str) -> str:
    """Text to compare without regard to case, spacing or the Turkish dotted and dotless i."""
    return " ".join(text.replace("İ", "i").replace("ı", "i").casefold().split())


def unbracketed(text: str) -> str:
    return text[1:-1] if text[:1] + text[-1:] in ("()", "[]", "{}") else text


def says_nothing(text: str) -> bool:
    """Whether tidy text names the empty set."""
    return bool(_NOTHING.fullmatch(text) or _NOTHING.fullmatch(unbracketed(text)))
