"""The house printer: any value as a good textbook would set it, or as a student would type it."""

import json
import math
import re
from itertools import repeat

from sympy import Expr, S

from examsmith.maths import scalars
from examsmith.maths.effort import is_legible
from examsmith.maths.notation import Latex, Style, Typed, Unicode, decimal_places, ends_within
from examsmith.maths.remembering import remembered
from examsmith.maths.values import Value, is_matrix, is_number, is_vector, leaves, map_numbers

DEFAULT_STYLE = Style()
_LATEX_TEXT = {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}


@remembered
def latex(value: Value, style: Style = DEFAULT_STYLE) -> str:
    r"""The exact value, with a shared root taken out in front.

    >>> from sympy import Rational, sqrt
    >>> print(latex((2 / sqrt(5), 1 / sqrt(5))), latex(Rational(28, 5)))
    \frac{1}{\sqrt{5}} (2, 1) 5.6
    """
    if is_number(value):
        return Latex.of(style).number(value)
    if not (is_vector(value) or is_matrix(value)):
        return _other(value, style)
    if (factor := _shared_factor(value)) is not None:
        whole = map_numbers(lambda entry: scalars.divide(entry, factor), value)
        return f"{latex(factor, style._replace(fractions=True))} {latex(whole, style)}"
    if None in [decimal_places(entry) for entry in leaves(value) if entry.is_Rational]:
        style = style._replace(fractions=True)
    return arrange(map_numbers(Latex.of(style).number, value), style)


def rounded_latex(value: Value, style: Style = DEFAULT_STYLE, places: int | None = None) -> str:
    """The value in decimals; entries that need fewer places keep their short form."""
    spelt = _rounded(Latex.of(style), value, places)
    return arrange(spelt, style)


def readable_latex(value: Value, style: Style = DEFAULT_STYLE) -> str:
    """Exact where a reader can take that in, else in decimals with digits to spare."""
    if is_legible(value):
        return latex(value, style)
    return rounded_latex(value, style, style.decimals + 1)


@remembered
def result_pieces(value: Value, style: Style, places: int | None = None) -> tuple[str, ...]:
    """The end of a line of working, from its relation sign on."""
    numbers = [entry for entry in leaves(value) if is_number(entry)]
    limit = max(style.decimals if places is None else places, 4)
    if all(ends_within(entry, limit) or scalars.has_variable(entry) for entry in numbers):
        return (f"= {latex(value, style)}",)
    approximation = rf"\approx {rounded_latex(value, style, places)}"
    return (f"= {latex(value, style)}", approximation) if is_legible(value) else (approximation,)


def typed(value: Value, style: Style = DEFAULT_STYLE) -> str:
    """The exact value as a student would type it.

    >>> from sympy import Rational
    >>> typed(((Rational(1, 2), Rational(1, 3)),))
    '[[0.5, 1/3]]'
    >>> typed((Rational(3, 5), Rational(4, 5)), Style(decimal_mark=","))
    '(0,6; 0,8)'
    """
    return _typed(map_numbers(Typed.of(style).number, value), style)


@remembered
def brief(value: Value, style: Style, places: int | None = None, exactly: bool = False) -> str:
    """Numbers as one short line of plain text: in decimals, after their exact form if wanted.

    >>> brief((scalars.fraction(-1, 3), scalars.fraction(2)), DEFAULT_STYLE, None, True)
    '(−1/3, 2) ≈ (−0.333, 2)'
    """
    notation = Unicode.of(style)
    text = _on_one_line(_rounded(notation, value, places), style)
    if exactly and is_legible(value):
        in_full = _on_one_line(map_numbers(notation.number, value), style)
        text = text if in_full == text else f"{in_full} ≈ {text}"
    return text.replace("-", "−")


def _on_one_line(cells: Value, style: Style) -> str:
    if not (isinstance(cells, tuple) and cells and isinstance(cells[0], tuple)):
        return _typed(cells, style)
    if all(map(_is_row, cells)):
        between = " | " if style.decimal_mark == "," else "; "
        return f"[{between.join(_typed(row, style)[1:-1] for row in cells)}]"
    return f"{_comma(style)} ".join(_on_one_line(cell, style) for cell in cells)


@remembered
def source(value: Value) -> str:
    """The value as an expression, for storing: `expression.read_value` gives it back exactly."""
    if isinstance(value, tuple):
        return f"[{', '.join(map(source, value))}]"
    if isinstance(value, bool | str):
        return json.dumps(value, ensure_ascii=False)
    return Typed.of(DEFAULT_STYLE).number(value)


def arrange(cells: Value, style: Style) -> str:
    """Entries that are already LaTeX, as a row in brackets, a matrix, or a list of those."""
    if not isinstance(cells, tuple):
        return _other(cells, style) if isinstance(cells, bool) else str(cells)
    comma = _comma(style)
    if _is_row(cells):
        return Latex.of(style).brackets(f"{comma} ".join(cells))
    if all(map(_is_row, cells)) and len(set(map(len, cells))) == 1:
        rows = [" & ".join(row).replace(r"\frac", r"\tfrac") for row in cells]
        gap = r" \\[3pt] " if "frac" in "".join(rows) else r" \\ "
        return rf"\begin{{bmatrix}} {gap.join(rows)} \end{{bmatrix}}"
    if all(isinstance(cell, tuple) for cell in cells):
        return rf"{comma}\ ".join(arrange(cell, style) for cell in cells)
    return Latex.of(style).brackets(f"{comma} ".join(arrange(cell, style) for cell in cells))


def text_latex(text: str) -> str:
    r"""A word inside a formula.

    >>> print(text_latex("50% & up"))
    \text{50\% \& up}
    """
    escaped = re.sub(r"[\\^~{}$&#_%]", lambda m: _LATEX_TEXT.get(m[0], "\\" + m[0]), text)
    return rf"\text{{{escaped}}}"


def _other(value: Value, style: Style) -> str:
    if isinstance(value, tuple):
        entries = rf"{_comma(style)}\ ".join(latex(entry, style) for entry in value)
        return entries or r"\varnothing"
    return text_latex(str(value).lower() if isinstance(value, bool) else value)


def _is_row(cells: Value) -> bool:
    return isinstance(cells, tuple) and all(map(isinstance, cells, repeat(str)))


def _comma(style: Style) -> str:
    return ";" if style.decimal_mark == "," else ","


def _typed(cells: Value, style: Style, brackets: str = "()") -> str:
    if not isinstance(cells, tuple):
        return str(cells).lower() if isinstance(cells, bool) else str(cells)
    if cells and isinstance(cells[0], tuple):
        brackets = "[]"
    entries = cells if _is_row(cells) else [_typed(cell, style, "[]") for cell in cells]
    return brackets[0] + f"{_comma(style)} ".join(entries) + brackets[1]


def _rounded(notation: Typed, value: Value, places: int | None) -> Value:
    kept = notation.style.decimals if places is None else places
    return map_numbers(lambda number: notation.to_places(number, kept), value)


def _shared_factor(array: Value) -> Expr | None:
    """What leaves whole numbers behind, when every entry is a multiple of one square root."""
    if all(entry.is_Rational for entry in leaves(array)):
        return None
    parts = [entry.as_coeff_Mul(rational=True) for entry in leaves(array) if entry is not S.Zero]
    roots = {root for _, root in parts}
    if len(parts) < 2 or len(roots) != 1:
        return None
    (root,) = roots
    if not (root.is_Pow and root.base.is_Integer and root.exp is S.Half):
        return None
    denominator = math.lcm(*(coefficient.q for coefficient, _ in parts))
    return scalars.multiply(scalars.fraction(1, denominator), root)
