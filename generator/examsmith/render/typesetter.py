"""Runs Typst, and knows which characters its fonts can print."""

import re
import threading
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from examsmith.errors import InputError
from examsmith.problems.text import Figure, Image
from examsmith.render.figures.svg import standalone_svg
from examsmith.render.glyphs import beyond_ascii
from examsmith.render.typst_maths import string

if TYPE_CHECKING:
    from typst import Compiler

Fonts = Literal["built-in", "system"]

COMMON_SIGNS = "\u2003\u2006\u200b\u202f–—‘’“”…‖−∑∏√∞≈≠≤≥⊤⋅⋯ℓ→ΔΛΣΦ"
"""The built-in fonts have these, so none costs a trial run."""

_UNUSUAL = re.compile(rf"[^\x00-\u017fα-ω{COMMON_SIGNS}]")
_FAMILY = re.compile(r'font: *\(?"([^"]*)"')
_BUILT_IN_FAMILIES = frozenset(("New Computer Modern", "Libertinus Serif"))
_ONE_AT_A_TIME = threading.Lock()


class TypesettingError(InputError):
    """Typst refused its source. `source_line` is the text at fault."""

    source_line = ""


def typeset(source: str, **options: Any) -> bytes:
    """System fonts are slow to find and differ between machines, so they are a last resort."""
    needed = {fonts_for(character) for character in unusual_characters(source)}
    names_a_font = not _BUILT_IN_FAMILIES.issuperset(_FAMILY.findall(source))
    fonts: Fonts = "system" if "system" in needed or names_a_font else "built-in"
    try:
        # Evaluated from a string, equal passages are equal to Typst's cache wherever they stand.
        return _compile(f'#eval({string(source)}, mode: "markup")', fonts, **options)
    except TypesettingError:
        return _compile(source, fonts, **options)  # This time the error knows its line.


def release_memory() -> None:
    """Typst keeps what it has laid out until ten later runs have not used it."""
    for _ in range(10):
        _compile("", "built-in", format="svg")


def unusual_characters(text: str) -> set[str]:
    return set(filter(_UNUSUAL.match, beyond_ascii(text)))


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


@lru_cache(16)
def convert(figure: Figure, format: Literal["png", "pdf"], decimal_mark: str = ".") -> bytes:
    """A figure as a file of its own. A PNG has twice the usual screen resolution."""
    if isinstance(figure, Image) and figure.format == format:
        return figure.content
    page = "#set page(width: auto, height: auto, margin: 0pt)\n"
    try:
        source = f'{page}#image(bytes({svg_literal(figure, decimal_mark)}), format: "svg")'
        content = typeset(source, format=format, ppi=192, pdf_tags=False)
    except (TypesettingError, UnicodeDecodeError):
        content = b""
    # Typst passes over a bitmap that it cannot decode.
    is_bitmap = isinstance(figure, Image) and figure.format != "svg"
    if not content or (is_bitmap and format == "pdf" and b"/XObject" not in content):
        fix = "Save it again as PNG, JPEG or SVG."
        raise InputError(f'The picture "{figure.alt}" cannot be read.', fix=fix)
    return content


def svg_literal(figure: Figure, decimal_mark: str = ".") -> str:
    """Any figure as SVG in a string, which is how one gets into Typst without a file."""
    return string(standalone_svg(figure, decimal_mark).decode("utf-8-sig"))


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
