"""A LaTeX formula as Typst's maths. Formulas that differ only in their numbers share the work."""

import re
from functools import lru_cache
from xml.etree.ElementTree import fromstring

from examsmith.errors import InputError
from examsmith.maths.mathml import Macros, to_mathml
from examsmith.render import mathtree
from examsmith.render.typst_maths import write_maths

# A sign goes with its number, so that matrices and points of one size share their blank.
_NUMBER = re.compile(
    r"([-0-9](?:(?<=[0-9])(?<![\w^.].)[0-9]*"
    r"|(?:(?<=\(-)|(?<=[,=&] -)|(?<=\\\\ -)|(?<=matrix\}-)|(?<=matrix\} -))[0-9]+)"
    r"(?:\.[0-9]+)?)"
)
_ENTRY = r'(?:\\−)?"[0-9.]+"'
_POINT = re.compile(rf"(?<!lr\()\\\(({_ENTRY}(?:\\,{_ENTRY})+)\\\)(?![_^\'])")
_COMMA = ",\u2006"  # With the thin space that Typst would put after it.
_STAND_IN = "7193{:04}.5"


@lru_cache(2048)
def typst_formula(latex: str, macros: Macros = (), display: bool = False) -> str:
    r"""What goes between Typst's dollar signs.

    >>> print(typst_formula(r"\frac{x_1}{2} < y"))
    frac(x_("1"),"2")\<y
    """
    pieces = _NUMBER.split(latex)
    if blank := _blank(tuple(pieces[::2]), macros, display):
        return blank.format(*" ".join(pieces[1::2]).replace("-", "−").split())
    mathml = to_mathml(latex, display=display, macros=macros)
    try:
        return _written(mathml)
    except InputError as error:
        raise mathtree.in_formula(error, latex) from None


@lru_cache(4096)
def _blank(between: tuple[str, ...], macros: Macros, display: bool) -> str | None:
    """Typst, with a field for each number. None if one is something else, such as a length."""
    numbers = [_STAND_IN.format(index) for index in range(len(between) - 1)]
    latex = "".join(text + number for text, number in zip(between, (*numbers, ""), strict=True))
    try:
        mathml = to_mathml(latex, display=display, macros=macros)
        blank = _written(mathml).replace("{", "{{").replace("}", "}}")
    except InputError:
        return None
    for index, number in enumerate(numbers):
        if mathml.count(number) != 1 or f"<mn>{number}</mn>" not in mathml:
            return None
        blank = blank.replace(number, f"{{{index}}}")
    return blank


def _written(mathml: str) -> str:
    """A point is one piece of text, which Typst sets faster than its many digits and signs."""
    return _POINT.sub(_as_text, write_maths(fromstring(mathml)))


def _as_text(point: re.Match[str]) -> str:
    entries = point[1].replace('"', "").replace("\\−", "−").split("\\,")
    return '"(' + _COMMA.join(entries) + ')"'
