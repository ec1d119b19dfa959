"""Markdown with `$` formulas, as GitHub, pandoc and most editors read it."""

import re
from collections.abc import Callable, Sequence
from textwrap import indent
from typing import ClassVar

from examsmith.maths.spans import as_markdown
from examsmith.problems.text import Figure, Line
from examsmith.render.documents import Setting
from examsmith.render.figures.svg import data_uri
from examsmith.render.macros import expand
from examsmith.render.pages import Document, Rendered, fill, tidied
from examsmith.render.sizes import width, wrapped
from examsmith.render.writer import DISPLAY, Table, Writer, hanging

_BLOCK_START = re.compile(r"(\s*\d*)([-+.)=])(?=\s|$|[-=])")
_BAR_OR_TEXT = re.compile(r"\\(?:text\w*|begin\{array\})\{[^}]*\}|\\.|\|")
_OWN_LINE = re.compile(r"[|>]|\$\$|```|- |\d+\. ")
_PICTURE = re.compile(r"\]\((data:image/[^)]*)\)")
_BARS = {r"\|": r"\Vert ", "|": r"\vert "}
_RULES = {"left": ":--", "center": ":-:", "right": "--:"}


class MarkdownWriter(Writer):
    folder = suffix = "md"
    tags: ClassVar = {
        "em": "*@*",
        "strong": "**@**",
        "heading": "**@**",
        "hardbreak": "\\\n",
        "hr": "---",
    }
    curls_quotes = False

    def escape(self, text: str) -> str:
        escaped = as_markdown(text).replace("@", r"\@").replace("^", r"\^")
        if start := _BLOCK_START.match(escaped):
            return _escape_marker(start) + escaped[start.end() :]
        return escaped

    def inline(self, latex: str) -> str:
        latex = expand(latex, self.macros)
        if "|" in latex:  # A bar would end a table's cell.
            latex = _BAR_OR_TEXT.sub(lambda bar: _BARS.get(bar[0], bar[0]), latex).strip()
        return f"${latex}$"

    def display(self, latex: str) -> str:
        return f"$${expand(latex, self.macros)}$$"

    def equation(self, line: Line) -> str:
        terms = wrapped(line.pieces, self.measure, self.longest_term)
        if len(terms) == 1:
            return self.display(terms[0])
        rows: list[str] = []
        used = 0.0
        for term in terms:
            if rows and (used := used + width(term)) <= self.measure:
                rows[-1] += " " + term.removeprefix("{}")
            else:
                rows.append(term)
                used = width(term)
        if len(rows) > 1:
            rows = [r"\begin{aligned} & " + r" \\ & \quad ".join(rows) + r" \end{aligned}"]
        return "".join(map(self.display, rows))

    def figure(self, figure: Figure, height: float | None = None) -> str:
        return f"![{self.text(figure.alt)}]({data_uri(figure, self.decimal_mark)})"

    def filters(self) -> dict[str, Callable[..., str]]:
        return super().filters() | {"cell": self.cell}

    def phrase(self, prose: str) -> str:
        """A list, table or display cannot begin halfway along a line."""
        written = self.prose(prose)
        return f"\n\n{written}" if _OWN_LINE.match(written) else written

    def cell(self, prose: str) -> str:
        """Prose on one line, as a table or a list needs it."""
        return " ".join(self.prose(prose).split())

    def paragraph(self, inside: str) -> str:
        return inside.replace(DISPLAY, f"\n\n{DISPLAY}\n\n").replace("\n" * 4, "\n\n").strip("\n")

    def quotation(self, inside: str) -> str:
        return indent(inside, "> ", lambda _: True)

    def code(self, text: str, block: bool) -> str:
        ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + (3 if block else 1))
        gap = "\n" if block else " " * ("`" in text)
        return f"{ticks}{gap}{text}{gap}{ticks}"

    def link(self, address: str, label: str) -> str:
        return f"[{label}](<{address}>)"

    def listing(self, items: Sequence[str], start: int | None) -> str:
        return "\n".join(
            hanging("- " if start is None else f"{start + index}. ", item)
            for index, item in enumerate(items)
        )

    def table(self, table: Table) -> str:
        head, *body = ([re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in row] for row in table.rows)
        rules = [_RULES[align] for align in table.aligns]
        return "\n".join(f"| {' | '.join(row)} |" for row in (head, rules, *body))


def _escape_marker(match: re.Match[str]) -> str:
    """Only what would open a list or draw a rule: "1." and "-", but not a lone full stop."""
    is_marker = (match[2] in ".)") == bool(match[1].strip())
    return f"{match[1]}\\{match[2]}" if is_marker else match[0]


WRITER = MarkdownWriter


def render(document: Document, setting: Setting) -> Rendered:
    pieces = _PICTURE.split(fill(WRITER, document, setting))
    # Pictures go at the end, so that the text can be read as it is.
    addresses = "".join(f"[figure-{n}]: {uri}\n" for n, uri in enumerate(pieces[1::2], 1))
    pieces[1::2] = (f"][figure-{n}]" for n in range(1, len(pieces) // 2 + 1))
    return Rendered(tidied("".join(pieces) + "\n\n" + addresses).encode())
