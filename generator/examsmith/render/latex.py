"""LaTeX that an instructor can edit, and that pdflatex, xelatex and lualatex all compile."""

import hashlib
import re
from collections.abc import Callable, Sequence
from typing import ClassVar

from markupsafe import Markup

from examsmith.maths.mathml import Macros
from examsmith.problems.text import Figure, Image, Line, Plot
from examsmith.render import glyphs, latex_text
from examsmith.render.columns import terms_beside
from examsmith.render.documents import Paper, Setting
from examsmith.render.figures.layout import draw
from examsmith.render.figures.tikz import tikz
from examsmith.render.macros import arity
from examsmith.render.pages import Document, Rendered, fill, tidied
from examsmith.render.sizes import chunks, is_wider
from examsmith.render.templates import templates
from examsmith.render.typesetter import convert
from examsmith.render.writer import Table, Writer

# Which characters need declaring is known only once the whole document is written.
_DECLARATIONS = "\ufdd2"
_OWN_DISPLAY = re.compile(r"\\(begin|end)\{(align|gather|equation)\*?\}")
_INNER_FORMS = {"align": "aligned", "gather": "gathered", "equation": "gathered"}


class LatexWriter(Writer):
    folder = suffix = "tex"
    tags: ClassVar = {
        "em": r"\emph{@}",
        "strong": r"\textbf{@}",
        "heading": r"\textbf{@}\par\nopagebreak",
        "blockquote": "\\begin{quote}\n@\n\\end{quote}",
        "hardbreak": "\\newline\n",
        "hr": r"\noindent\hrulefill",
    }
    syntax: ClassVar = {
        "block_start_string": "<%",
        "block_end_string": "%>",
        "variable_start_string": "<<",
        "variable_end_string": ">>",
        "comment_start_string": "<#",
        "comment_end_string": "#>",
    }

    def __init__(self, macros: Macros = (), measure: float = 42, decimal_mark: str = ".") -> None:
        super().__init__(macros, measure, decimal_mark)
        self.pictures: dict[str, bytes] = {}

    def escape(self, text: str) -> str:
        return latex_text.escape(text)

    def inline(self, latex: str) -> str:
        return r"\allowbreak".join([self._fitted(term) for term in chunks(latex, self.safe_width)])

    def display(self, latex: str) -> str:
        if terms := self.wide_terms(latex):
            return f"\n\\begin{{centred}}\n{self._pieces(terms)}\n\\end{{centred}}\n"
        return f"\n\\[ {_nestable(latex)} \\]\n"

    def equation(self, line: Line) -> str:
        terms = self.terms(line)
        return f"\\begin{{working}}\n{self._pieces(terms)}\n\\end{{working}}" if terms else ""

    def beside(self, line: Line) -> str:
        return self._pieces(terms_beside(line, self.measure))

    def _pieces(self, terms: Sequence[str]) -> str:
        return "\n".join([rf"  \piece{{{_nestable(term)}}}" for term in terms])

    def _fitted(self, latex: str) -> str:
        formula = f"${_nestable(latex)}$"
        return rf"\fit{{{formula}}}" if is_wider(latex, self.safe_width) else formula

    def figure(self, figure: Figure, height: float | None = None) -> str:
        if isinstance(figure, Plot):
            picture = tikz(draw(figure, self.decimal_mark), self.text)
            return f"% {self.text(figure.alt)}\n\\plot{{{picture}}}"
        name, content = _picture_file(figure)
        self.pictures[name] = content
        size = f"height={height:g}mm" if height else r"max width=\linewidth, max height=75mm"
        return rf"\adjincludegraphics[{size}]{{{name}}}"

    def filters(self) -> dict[str, Callable[..., str]]:
        return super().filters() | {"definition": _definition} | {"beside": self.beside}

    def code(self, text: str, block: bool) -> str:
        lines = [self.text(line.expandtabs(4)) for line in text.split("\n")]
        if not block:
            return rf"\texttt{{{' '.join(lines)}}}"
        body = "\\\\\n".join(line.replace(" ", "~") or "~" for line in lines)
        return f"\\begin{{flushleft}}\\ttfamily\n{body}\n\\end{{flushleft}}"

    def link(self, address: str, label: str) -> str:
        address = re.sub(r"[%#&]", r"\\\g<0>", address)
        return rf"\href{{{address}}}{{{label}}}"

    def listing(self, items: Sequence[str], start: int | None) -> str:
        name, options = ("itemize", "") if start is None else ("enumerate", f"[start={start}]")
        body = "".join(f"  \\item {item}\n" for item in items)
        return f"\\begin{{{name}}}{options}\n{body}\\end{{{name}}}"

    def table(self, table: Table) -> str:
        head, *body = (f"  {' & '.join(row)} \\\\\n" for row in table.rows)
        rows = f"  \\toprule\n{head}  \\midrule\n{''.join(body)}  \\bottomrule\n"
        columns = "".join(align[0] for align in table.aligns)
        if table.wraps:
            inside = (
                f"\\begin{{tabulary}}{{\\linewidth}}{{{columns.upper()}}}\n{rows}\\end{{tabulary}}"
            )
        else:
            inside = f"\\begin{{tabular}}{{{columns}}}\n{rows}\\end{{tabular}}"
            inside = rf"\fit{{{inside}}}" if table.may_overflow else inside
        return f"\\begin{{center}}\n{inside}\n\\end{{center}}"


WRITER = LatexWriter


def render(document: Document, setting: Setting) -> Rendered:
    name = document.name if isinstance(document, Paper) else ""
    in_name = _unprintable(latex_text.unusual_characters(latex_text.escape(name)))
    source = fill(
        WRITER, document, setting, characters=Markup(_DECLARATIONS), name_is_rare=bool(in_name)
    )
    unusual = [sign for sign in latex_text.unusual_characters(source) if sign != _DECLARATIONS]
    warnings = []
    if in_name and isinstance(document, Paper):
        warnings.append(glyphs.name_warning(document, "the LaTeX", _font_fix(in_name)))
    if elsewhere := _unprintable(unusual) - in_name:
        warnings.append(glyphs.text_warning(elsewhere, "the LaTeX", _font_fix(elsewhere)))
    source = source.replace(_DECLARATIONS, "\n".join(map(latex_text.declaration, unusual)))
    writer = templates(WRITER, setting).writer
    assert isinstance(writer, LatexWriter)
    assets = {file: content for file, content in writer.pictures.items() if file in source}
    return Rendered(tidied(source).encode(), assets, tuple(warnings))


def _nestable(latex: str) -> str:
    """LaTeX refuses `align` inside a formula, which the other formats take."""
    if r"\begin" not in latex:
        return latex
    return _OWN_DISPLAY.sub(lambda match: rf"\{match[1]}{{{_INNER_FORMS[match[2]]}}}", latex)


def _definition(macro: tuple[str, str]) -> str:
    name, body = macro
    parameters = "".join(f"#{number + 1}" for number in range(arity(body)))
    return rf"\mathsmacro{{{name}}}{{{parameters}}}{{{body}}}"


def _picture_file(image: Image) -> tuple[str, bytes]:
    name = f"figures/{hashlib.sha256(image.content).hexdigest()[:16]}"
    if image.format != "svg":
        return f"{name}.{image.format}", image.content
    return f"{name}.pdf", convert(image, "pdf")


def _unprintable(characters: Sequence[str]) -> set[str]:
    return {character for character in characters if latex_text.definition(character) is None}


def _font_fix(missing: set[str]) -> str:
    font = glyphs.font_for(missing)
    return f"Install a font such as {font}, and name it in your own templates/tex/fonts.tex."
