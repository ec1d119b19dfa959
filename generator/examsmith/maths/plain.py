"""Prose as one line of plain text, for messages, labels and spreadsheet cells."""

import re
import unicodedata
from functools import lru_cache
from xml.etree.ElementTree import Element, fromstring

from examsmith.maths import spans
from examsmith.maths.mathml import Macros, to_mathml

_SPACED = frozenset("=≈≠≤≥<>+−×∈→")
_RAISED = str.maketrans("0123456789+−⊤T∘", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵀᵀ°")
_LOWERED = str.maketrans("0123456789ijkmnt", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₘₙₜ")
_ACCENTS = {"¯": "\u0304", "\u0332": "\u0304", "ˆ": "\u0302", "˜": "\u0303"}


@lru_cache(4096)
def plain(prose: str, macros: Macros = ()) -> str:
    r"""
    >>> plain(r"Divide **each** $\lambda_1^2$ by $\frac{n - 1}{\sqrt{2}}$.")
    'Divide each λ₁² by (n−1)/√2.'
    >>> plain(r"$\sqrt[3]{2}$ or $\binom{4}{2}$")
    '³√2 or (4 choose 2)'
    """
    pieces = (
        re.sub(r"\\([^\w\s]|_)|\*+|`", lambda mark: mark[1] or "", span.content)
        if span.mode == "text"
        else _flat(fromstring(to_mathml(span.content, macros=macros)))
        for span in spans.split(prose)
    )
    return " ".join("".join(pieces).split())


def _flat(element: Element) -> str:
    parts = [_flat(child) for child in element]
    match element.tag, parts:
        case "mfrac", [top, bottom] if element.get("linethickness") == "0":
            return f"{_grouped(top)} choose {_grouped(bottom)}"
        case "mroot", [inside, degree]:
            return f"{_script('^', degree, _RAISED)}√{_grouped(inside)}"
        case "mfrac", [top, bottom]:
            return f"{_grouped(top)}/{_grouped(bottom)}"
        case "msqrt", _:
            return "√" + _grouped("".join(parts))
        case "mover", [base, accent] if accent in _ACCENTS:
            return base + _ACCENTS[accent]
        case "msup" | "mover", [base, above]:
            return base + _script("^", above, _RAISED)
        case "msub" | "munder", [base, below]:
            return base + _script("_", below, _LOWERED)
        case "msubsup" | "munderover", [base, below, above]:
            return base + _script("_", below, _LOWERED) + _script("^", above, _RAISED)
        case "mtable" | "mtr", _:
            return ("; " if element.tag == "mtable" else " ").join(parts)
    return "".join(parts) or _token(element)


def _token(element: Element) -> str:
    text = element.text or " " * ("width" in element.attrib)
    if element.tag == "mo" and text in _SPACED and element.get("lspace") != "0":
        return f" {text} "
    if text in ",;" and text and element.get("rspace") != "0":
        return f"{text} "
    if text == "\u2061":
        return " " * ("lspace" in element.attrib)
    return "".join(unicodedata.normalize("NFKC", c) if c > "\uffff" else c for c in text)


def _grouped(text: str) -> str:
    return text if re.fullmatch(r"√?[\w.]+|\([^()]*\)", text) else f"({text})"


def _script(mark: str, text: str, table: dict[int, int]) -> str:
    return text.translate(table) if all(ord(c) in table for c in text) else mark + _grouped(text)
