"""What every format's writer shares: reading prose, and walking it.

Formulas are cut out before Markdown is read, so a `|` or `_` in one means nothing to it. What is
left, the skeleton, is nearly always the same on every paper, and is written once.
"""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from typing import Any, ClassVar

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from examsmith.errors import InputError
from examsmith.maths.mathml import Macros
from examsmith.maths.spans import split
from examsmith.problems.text import Figure, Line
from examsmith.render.sizes import chunks, is_wider, trimmed, width, wrapped

# Noncharacters, which no text holds: they stand where the formulas were.
INLINE, DISPLAY = "\ufdd0", "\ufdd1"
SLOT = re.compile(f"([{INLINE}{DISPLAY}])")
_SPACED_DISPLAY = re.compile(rf"\s*{DISPLAY}\s*")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
_LONG_CELL = 24
# Widths are estimates, so whatever comes this near to the margin is measured when it is set.
_SAFE_SHARE = 0.75
_TERM_SHARE = 0.85


@dataclass(frozen=True)
class Table:
    rows: Sequence[Sequence[str]]
    """Written cells, the heading first."""
    aligns: Sequence[str]
    """For each column: left, center or right."""
    wraps: bool
    """Whether some cell is a sentence, which should wrap rather than shrink."""
    may_overflow: bool


class Writer(ABC):
    """Turns text, prose, formulas and figures into one format's markup."""

    folder: ClassVar[str]
    """Where its templates are, inside a template folder."""
    suffix: ClassVar[str]
    tags: ClassVar[Mapping[str, str]]
    """The markup for each plain Markdown element, with `@` for what it holds."""
    syntax: ClassVar[Mapping[str, Any]] = {}
    """Options for Jinja, where its usual delimiters would clash with the format's."""
    curls_quotes: ClassVar[bool] = True

    def __init__(self, macros: Macros = (), measure: float = 42, decimal_mark: str = ".") -> None:
        """`measure` is the width of a line in ems."""
        self.macros, self.measure, self.decimal_mark = macros, measure, decimal_mark
        self.safe_width, self.longest_term = measure * _SAFE_SHARE, measure * _TERM_SHARE
        self._skeleton = lru_cache(2048)(self._write_skeleton)
        self._inline = lru_cache(2048)(self.inline)

    def prose(self, prose: str) -> str:
        """As paragraphs."""
        return self._write(prose, True)

    def phrase(self, prose: str) -> str:
        """To run on within a line: a lone paragraph loses its wrapping."""
        return self._write(prose, False)

    def text(self, text: str) -> str:
        """Plain text, on one line, to be read as it is."""
        return self.escape(text if text.isprintable() else _UNPRINTABLE.sub(" ", text))

    def terms(self, line: Line) -> Sequence[str]:
        """The formulas that make up a line of working, between which it may wrap."""
        return wrapped(line.pieces, self.safe_width, self.longest_term)

    def wide_terms(self, latex: str) -> list[str]:
        """A displayed formula in terms to wrap or shrink; none if it surely fits as it is."""
        return chunks(latex, self.measure) if is_wider(latex, self.safe_width) else []

    def filters(self) -> dict[str, Callable[..., str]]:
        """What templates may call. Each returns finished markup."""
        return {
            "prose": self.prose,
            "phrase": self.phrase,
            "equation": self.equation,
            "figure": self.figure,
        }

    @abstractmethod
    def escape(self, text: str) -> str: ...

    @abstractmethod
    def inline(self, latex: str) -> str: ...

    @abstractmethod
    def display(self, latex: str) -> str: ...

    @abstractmethod
    def equation(self, line: Line) -> str:
        """A line of working without its reason."""

    @abstractmethod
    def figure(self, figure: Figure, height: float | None = None) -> str:
        """`height` is for an author's picture, in millimetres."""

    @abstractmethod
    def code(self, text: str, block: bool) -> str: ...

    @abstractmethod
    def link(self, address: str, label: str) -> str: ...

    @abstractmethod
    def listing(self, items: Sequence[str], start: int | None) -> str:
        """Bullets, or numbers from `start`."""

    @abstractmethod
    def table(self, table: Table) -> str: ...

    def paragraph(self, inside: str) -> str:
        return inside

    def quotation(self, inside: str) -> str:
        return self.tags["blockquote"].replace("@", inside)

    def _write(self, prose: str, block: bool) -> str:
        skeleton, formulas = cut_formulas(prose)
        is_wide = "|" in skeleton and (
            _table_width(skeleton, tuple(map(width, formulas))) > self.safe_width
        )
        pieces = list(self._skeleton(skeleton, block, is_wide))
        if len(pieces) != 2 * len(formulas) + 1:
            raise InputError(
                f'A formula would be lost in "{prose.strip()[:60]}".',
                fix="Give a table's heading a cell for every column, and keep formulas out of "
                "web addresses.",
            )
        if DISPLAY in skeleton:
            pieces[1::2] = [
                self.display(latex) if slot == DISPLAY else self._inline(latex)
                for slot, latex in zip(pieces[1::2], formulas, strict=True)
            ]
        else:
            pieces[1::2] = map(self._inline, formulas)
        return "".join(pieces)

    def _write_skeleton(self, skeleton: str, block: bool, may_overflow: bool) -> tuple[str, ...]:
        return tuple(SLOT.split(self.walk(skeleton, block, may_overflow)))

    def walk(self, skeleton: str, block: bool, may_overflow: bool = False) -> str:
        root = SyntaxTreeNode(_parser(self.curls_quotes).parse(skeleton))
        for node in root.walk():
            if node.type == "table":
                node.meta["may_overflow"] = may_overflow
        if not block and [node.type for node in root.children] == ["paragraph"]:
            return self._inside(root.children[0])
        return self._inside(root, "\n\n")

    def _inside(self, node: SyntaxTreeNode, between: str = "") -> str:
        return between.join(map(self._node, node.children))

    def _node(self, node: SyntaxTreeNode) -> str:
        match node.type:
            case "inline":
                return _SPACED_DISPLAY.sub(DISPLAY, self._inside(node))
            case "text":
                pieces = SLOT.split(node.content)
                pieces[::2] = [self.text(text) if text else "" for text in pieces[::2]]
                return "".join(pieces)
            case "softbreak":
                return " "
            case "paragraph":
                return self.paragraph(self._inside(node))
            case "blockquote":
                return self.quotation(self._inside(node, "\n\n"))
            case "code_inline" | "fence":
                return self.code(node.content.rstrip("\n"), block=node.type == "fence")
            case "link":
                return self.link(str(node.attrs["href"]), self._inside(node))
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                return self.listing([self._inside(item, "\n\n") for item in node.children], start)
            case "table":
                return self.table(self._table(node))
            case name if name in self.tags:
                return self.tags[name].replace("@", self._inside(node))
        fix = 'Add a picture under "figures".' if node.type == "image" else "Leave it out."
        raise InputError(f"Prose cannot hold a Markdown {node.type}.", fix=fix)

    def _table(self, node: SyntaxTreeNode) -> Table:
        rows = [row.children for half in node.children for row in half.children]
        return Table(
            [[self._inside(cell).replace(DISPLAY, INLINE) for cell in row] for row in rows],
            [str(cell.attrs.get("style", ":center")).partition(":")[2] for cell in rows[0]],
            any(len(cell.children[0].content) > _LONG_CELL for row in rows for cell in row),
            node.meta["may_overflow"],
        )


@lru_cache(8192)
def cut_formulas(prose: str) -> tuple[str, tuple[str, ...]]:
    """The skeleton of some prose, and the formulas that go into its slots."""
    if "$" not in prose:
        return prose, ()
    skeleton, formulas = "", []
    for span in split(prose):
        if span.mode == "text":
            skeleton += span.content
        else:
            skeleton += INLINE if span.mode == "inline" else DISPLAY
            formulas.append(trimmed(span.content))
    return skeleton, tuple(formulas)


@lru_cache(1024)
def _table_width(skeleton: str, formula_widths: tuple[float, ...]) -> float:
    """About how many ems the tables in some prose take."""
    widths, columns = iter(formula_widths), defaultdict[int, float](float)
    for row in skeleton.split("\n"):
        for index, cell in enumerate(row.strip(" |").split("|")):
            formulas = islice(widths, cell.count(INLINE) + cell.count(DISPLAY))
            ems = 0.6 * len(cell) + sum(formulas) + 0.5
            columns[index] = max(columns[index], ems * ("|" in row))
    return sum(columns.values())


@cache
def _parser(curls_quotes: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "typographer": curls_quotes})
    # An indented line is far more often a slip in a YAML block than a piece of code.
    return parser.enable(["table", "smartquotes"]).disable("code")


def hanging(marker: str, text: str) -> str:
    """Text under a list marker, its later lines indented to match."""
    return marker + re.sub(r"\n(?=.)", "\n" + " " * len(marker), text)
