"""Typst source, from which the PDF is set. Users' text is always inside a string literal."""

import re
from collections.abc import Callable, Sequence
from typing import ClassVar

from examsmith.problems.text import Figure, Line, Plot
from examsmith.render.columns import terms_beside
from examsmith.render.sizes import chunks, is_wider
from examsmith.render.typesetter import convert, svg_literal
from examsmith.render.typst_formula import typst_formula
from examsmith.render.typst_maths import string
from examsmith.render.typst_plots import typst_plot
from examsmith.render.writer import Table, Writer

# A number or a point needs nothing of Typst's maths, and is much cheaper as text.
_NUMBERS = re.compile(r"N|\(N(?:, N)+\)".replace("N", r"-?[0-9]+(?:\.[0-9]+)?"))
_COMMA = ",\u202f"  # With a thin space at which no line ends.
_TALL = re.compile(r"mat\(|display\(|#cells|boxed\(|limits\(")


class TypstWriter(Writer):
    folder, suffix = "typst", "typ"
    tags: ClassVar = {
        "em": "#emph[@];",
        "strong": "#strong[@];",
        "heading": "#block(sticky: true, strong[@]);",
        "blockquote": "#pad(x: 1.5em)[@];",
        "hardbreak": "#linebreak();",
        "hr": "#line(length: 100%, stroke: 0.4pt);",
    }

    def escape(self, text: str) -> str:
        return f"#{string(text)};"

    def inline(self, latex: str) -> str:
        if _NUMBERS.fullmatch(latex) and not is_wider(latex, self.safe_width):
            return self.escape(latex.replace("-", "−").replace(", ", _COMMA))
        terms = chunks(latex, self.safe_width)
        written = "\u200b".join([self._fitted(term, f"${self._maths(term)}$") for term in terms])
        return f"#tall[{written}];" if _TALL.search(written) else written

    def display(self, latex: str) -> str:
        if terms := self.wide_terms(latex):
            return f"#centred(tall[{self._in_display_style(terms)}]);"
        return f"$ {self._maths(latex, True)} $"

    def equation(self, line: Line) -> str:
        terms = self.terms(line)
        return f"#working[{self._in_display_style(terms)}];" if terms else ""

    def beside(self, line: Line) -> str:
        return self._in_display_style(terms_beside(line, self.measure))

    def _in_display_style(self, terms: Sequence[str]) -> str:
        formulas = [self._fitted(term, f"$display({self._maths(term, True)})$") for term in terms]
        if len(formulas) == 1:
            return formulas[0]
        return "".join(f"#box[{formula}];" for formula in formulas)

    def _fitted(self, latex: str, formula: str) -> str:
        return f"#fit[{formula}];" if is_wider(latex, self.safe_width) else formula

    def _maths(self, latex: str, display: bool = False) -> str:
        return typst_formula(latex, self.macros, display)

    def figure(self, figure: Figure, height: float | None = None) -> str:
        if isinstance(figure, Plot):
            return typst_plot(figure, self.decimal_mark, self.text)
        convert(figure, "pdf")  # Names the picture if it is damaged.
        size = f"{height:g}mm" if height else "auto"
        return f"#picture({svg_literal(figure)}, {string(figure.alt)}, {size});"

    def filters(self) -> dict[str, Callable[..., str]]:
        return super().filters() | {
            "literal": lambda value: string(str(value)),
            "full_size": self.full_size,
            "beside": self.beside,
        }

    def full_size(self, prose: str) -> str:
        """A phrase whose fractions are as large as displayed ones."""
        return f"#full-size[{self.phrase(prose)}];" if "frac" in prose else self.phrase(prose)

    def code(self, text: str, block: bool) -> str:
        return f"#raw({string(text)}, block: {str(block).lower()});"

    def link(self, address: str, label: str) -> str:
        return f"#link({string(address)}, underline[{label}]);" if address else label

    def listing(self, items: Sequence[str], start: int | None) -> str:
        opening = (
            "#list(indent: 0.6em, " if start is None else f"#enum(indent: 0.6em, start: {start}, "
        )
        return opening + ", ".join(f"[{item}]" for item in items) + ");"

    def table(self, table: Table) -> str:
        cells = ",".join(f"[{cell}]" for row in table.rows for cell in row)
        written = (
            f"{'data' if table.wraps else 'short-data'}(({', '.join(table.aligns)},), {cells})"
        )
        if table.may_overflow and not table.wraps:
            written = f"fit({written})"
        return f"#centred({written});"
