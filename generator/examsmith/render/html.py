"""HTML with MathML, which needs no script and no network, and pieces of it for other pages."""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape
from typing import ClassVar

from markupsafe import Markup

from examsmith.maths.mathml import Macros, to_mathml
from examsmith.problems.text import Figure, Line, Plot
from examsmith.render.documents import Setting
from examsmith.render.figures.svg import data_uri, plot_svg
from examsmith.render.macros import expand
from examsmith.render.pages import Document, Rendered, fill
from examsmith.render.sizes import chunks, following_on, is_wider
from examsmith.render.templates import read_beside_templates, templates
from examsmith.render.writer import Table, Writer

# A browser never wraps inside a formula, so they are cut to suit a phone.
_NARROW = 16
_OPENS_A_FORMULA = re.compile(r"\\(?=[(\[]|begin)|\$(?=\$)")


class HtmlWriter(Writer):
    folder = suffix = "html"
    tags: ClassVar = {
        "em": "<em>@</em>",
        "strong": "<strong>@</strong>",
        "heading": "<p><strong>@</strong></p>",
        "blockquote": "<blockquote>@</blockquote>",
        "hardbreak": "<br>",
        "hr": "<hr>",
    }

    def __init__(self, macros: Macros = (), measure: float = 42, decimal_mark: str = ".") -> None:
        super().__init__(macros, measure, decimal_mark)
        # General formulas are the same on every page, and nice numbers make terms recur.
        self._known_piece = lru_cache(2048)(self._piece)
        self._known_mathml = lru_cache(8192)(self._mathml)

    def escape(self, text: str) -> str:
        return escape(text)

    def inline(self, latex: str) -> str:
        return "<wbr>".join([self._scrolling(term) for term in chunks(latex, _NARROW)])

    def _scrolling(self, latex: str) -> str:
        mathml = self._known_mathml(latex, False)
        return f'<span class="wide">{mathml}</span>' if is_wider(latex, _NARROW) else mathml

    def display(self, latex: str) -> str:
        return f'<span class="display">{self._piece(latex)}</span>'

    def equation(self, line: Line) -> str:
        if not line.pieces:
            return ""
        pieces = following_on(line.pieces)
        return f'<span class="equation">{"".join(map(self._known_piece, pieces))}</span>'

    def _piece(self, latex: str) -> str:
        terms = "<wbr>".join([self._known_mathml(term, True) for term in chunks(latex, _NARROW)])
        return f'<span class="piece">{terms}</span>'

    def _mathml(self, latex: str, display: bool) -> str:
        mathml = to_mathml(latex, display=display, macros=self.macros)
        # Chromium sets the arrow of \vec beside its letter, not over it.
        mathml = mathml.replace(">\u20d7<", ' style="font-size: 0.7em">→<')
        return mathml.replace(' display="block"', ' displaystyle="true"')

    def figure(self, figure: Figure, height: float | None = None) -> str:
        if isinstance(figure, Plot):
            return plot_svg(figure, self.decimal_mark)
        # As an <img>, an author's SVG can run no script and fetch nothing.
        size = f' style="height: {height:g}mm"' if height else ""
        return f'<img src="{data_uri(figure)}" alt="{self.text(figure.alt)}"{size}>'

    def filters(self) -> dict[str, Callable[..., str]]:
        return super().filters() | {"formula": self.inline}

    def paragraph(self, inside: str) -> str:
        return f"<p>{inside}</p>"

    def code(self, text: str, block: bool) -> str:
        code = f"<code>{escape(text)}</code>"
        return f"<pre>{code}</pre>" if block else code

    def link(self, address: str, label: str) -> str:
        return f'<a href="{escape(address)}" rel="noreferrer">{label}</a>'

    def listing(self, items: Sequence[str], start: int | None) -> str:
        inside = "".join(f"<li>{item}</li>" for item in items)
        return f"<ul>{inside}</ul>" if start is None else f'<ol start="{start}">{inside}</ol>'

    def table(self, table: Table) -> str:
        rows = [
            "".join(
                f'<{tag} style="text-align: {align}; padding: 0.2em 0.7em">{cell}</{tag}>'
                for cell, align in zip(row, table.aligns, strict=True)
            )
            for tag, row in zip(("th", *["td"] * len(table.rows)), table.rows, strict=False)
        ]
        head, *body = (f"<tr>{row}</tr>" for row in rows)
        return (
            f'<div class="table"><table><thead>{head}</thead>'
            f"<tbody>{''.join(body)}</tbody></table></div>"
        )


class MathJaxWriter(HtmlWriter):
    r"""For an LMS, which sets `\( \)` itself and knows no macros or style sheet of ours."""

    def escape(self, text: str) -> str:
        # MathJax does not look across elements, so these can no longer open a formula.
        return _OPENS_A_FORMULA.sub(lambda found: f"<span>{found[0]}</span>", escape(text))

    def inline(self, latex: str) -> str:
        return rf"\({escape(expand(latex, self.macros), quote=False)}\)"

    def display(self, latex: str) -> str:
        return self._set_apart([latex], "text-align: center; margin: 0.6em 0")

    def equation(self, line: Line) -> str:
        return self._set_apart(self.terms(line), "margin: 0.4em 0 0.4em 1.5em")

    def _set_apart(self, terms: Sequence[str], style: str) -> str:
        inside = " ".join(self.inline(rf"\displaystyle {term}") for term in terms)
        return inside and f'<span style="display: block; {style}">{inside}</span>'


WRITER = HtmlWriter


def render(document: Document, setting: Setting) -> Rendered:
    return Rendered(fill(WRITER, document, setting, maths_css=maths_css(setting)).encode())


@lru_cache(16)
def _writer(macros: Macros, mathjax: bool) -> HtmlWriter:
    return (MathJaxWriter if mathjax else HtmlWriter)(macros)


def prose_html(prose: str, macros: Macros = (), *, mathjax: bool = False) -> Markup:
    """As paragraphs."""
    return Markup(_writer(macros, mathjax).prose(prose))


def maths_font(setting: Setting) -> bytes:
    """As WOFF2. Without a maths font, brackets and roots do not stretch."""
    return read_beside_templates("html/maths.woff2", setting)


def maths_css(setting: Setting, font_url: str | None = None) -> Markup:
    """The styles that formulas need. The font is inside, unless it is served at a URL."""
    url = font_url or f"data:font/woff2;base64,{b64encode(maths_font(setting)).decode()}"
    rules = templates(WRITER, setting).get_template("maths.css").render()
    return Markup(f'@font-face {{ font-family: "Examsmith Math"; src: url("{url}"); }}\n{rules}')
