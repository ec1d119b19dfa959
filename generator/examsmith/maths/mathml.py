"""The one parser of LaTeX formulas. Problem files are checked with it, and pages set from it."""

import re
from functools import lru_cache
from typing import TypeAlias

from math_core import LatexError, LatexToMathML

from examsmith.errors import InputError

Macros: TypeAlias = tuple[tuple[str, str], ...]
"""A course's own commands: each name, without its backslash, and what it stands for."""

# math-core would print the optional gap of a line break as text.
_ROW_GAP = re.compile(r"\\\\\s*\[\s*-?[\d.]+\s*(?:pt|em|ex|mm|cm)\s*\]")
_COMMENT = re.compile(r"(?<!\\)(?:\\\\)*%")


@lru_cache(8)
def _converter(macros: Macros) -> LatexToMathML:
    try:
        return LatexToMathML(
            macros=dict(macros), fancy_error=False, allow_unreliable_rendering=True
        )
    except LatexError as error:
        reason = re.sub(r"^macro\d+:\d+: ", "", str(error)).rstrip(".")
        raise InputError(f"A macro cannot be read: {reason}") from None


def to_mathml(latex: str, *, display: bool = False, macros: Macros = ()) -> str:
    """Well-formed MathML for a formula.

    >>> to_mathml("x^2")
    '<math><msup><mi>x</mi><mn>2</mn></msup></math>'
    """
    if "%" in latex and _COMMENT.search(latex):
        cause = f'In the formula ${latex.strip()}$, "%" would hide the rest.'
        raise InputError(cause, fix=r'Write "\%".')
    has_rows = r"\\" in latex
    if has_rows and r"\begin" not in latex:
        cause = f"The formula ${latex.strip()}$ breaks a line outside any environment."
        raise InputError(cause, fix=r"Put the lines in \begin{aligned}...\end{aligned}.")
    plain = _ROW_GAP.sub(r"\\\\", latex) if has_rows and "[" in latex else latex
    try:
        mathml = _converter(macros).convert_with_local_state(plain, displaystyle=display)
    except LatexError as error:
        reason = re.sub(r"^\d+: ", "", str(error)).rstrip(".")
        raise InputError(
            f"The formula ${latex.strip()}$ cannot be typeset: {reason}.",
            fix='Check its spelling and braces; declare your own commands under "macros" in '
            "course.yaml.",
        ) from None
    return mathml.replace("&ApplyFunction;", "\u2061")
