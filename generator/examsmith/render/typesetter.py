"""Runs Typst, and knows which characters its fonts can print."""

import re
import threading
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from examsmith.errors import InputError
from examsmith.problems.text import Figure
from examsmith.render.typst_markup import svg_literal
from examsmith.render.typst_maths import string

if TYPE_CHECKING:
    from typst import Compiler

Fonts = Literal["built-in", "system"]

_UNUSUAL = re.compile(r"[^\x00-\u017f\u200b\u2013\u2014\u2018-\u201d\u2212α-ω]")
_ONE_AT_A_TIME = threading.Lock()


class TypesettingError(InputError):
    """Typst refused its source. `source_line` is the text at fault."""

    source_line = ""


def typeset(source: str, **options: Any) -> bytes:
    """System fonts are slow to find and differ between machines, so they are a last resort."""
    needed = {fonts_for(character) for character in unusual_characters(source)}
    return _compile(source, "system" if "system" in needed else "built-in", **options)


def unusual_characters(text: str) -> set[str]:
    return set(_UNUSUAL.findall(text))


@lru_cache(8192)
def fonts_for(character: str) -> Fonts | None:
    """Where a glyph is to be had. Typst prints a box for a missing one, except in PDF/A."""
    choices: tuple[Fonts, ...] = ("built-in", "system")
    for fonts in choices:
        try:
            _compile(f"#{string('a' + character)}", fonts, pdf_standards="a-2b", pdf_tags=False)
        except TypesettingError:
            continue
        return fonts
    return None


def convert(figure: Figure, format: Literal["png", "pdf"], decimal_mark: str = ".") -> bytes:
    """A figure as a file of its own, on white. A PNG has twice the usual screen resolution."""
    if getattr(figure, "format", None) == format:
        return figure.content  # type: ignore[union-attr]
    page = "#set page(width: auto, height: auto, margin: 0pt)\n"
    source = f'{page}#image(bytes({svg_literal(figure, decimal_mark)}), format: "svg")'
    try:
        return typeset(source, format=format, ppi=192, pdf_tags=False)
    except TypesettingError as error:
        raise InputError(f'The picture "{figure.alt}" cannot be read: {error.cause}.') from None


def _compile(source: str, fonts: Fonts, **options: Any) -> bytes:
    from typst import TypstError

    try:
        with _ONE_AT_A_TIME:
            content = _compiler(fonts).compile(source.encode(), timestamp=0, **options)
    except TypstError as error:
        refusal = TypesettingError(error.message)
        quoted = re.search(r"^ *\d+ │ (.*)", error.diagnostic, re.MULTILINE)
        refusal.source_line = quoted[1] if quoted else ""
        raise refusal from None
    assert isinstance(content, bytes)
    return content


@cache
def _compiler(fonts: Fonts) -> "Compiler":
    import typst

    # Rooted here, where no user's file lies, a template cannot read the exam's record.
    root = Path(__file__).parent / "figures"
    return typst.Compiler(root=root, font_paths=typst.Fonts(fonts == "system"))
