"""Prose, working and whole papers as plain text, with the maths in Unicode and no LaTeX."""

import re
from collections.abc import Iterable, Iterator, Sequence
from textwrap import indent
from typing import ClassVar

from examsmith.maths.mathml import Macros
from examsmith.maths.spans import as_markdown
from examsmith.problems.text import Figure, Line, PartText, ProblemText, Solution
from examsmith.render.documents import Paper, Setting
from examsmith.render.sizes import chunks, following_on
from examsmith.render.terminal_maths import Block, beside, formula_block, grid, word
from examsmith.render.wording import letter, precision_note, rounding_rule, say, slips_note
from examsmith.render.writer import DISPLAY, SLOT, Table, Writer, cut_formulas, hanging

_INDENT = "    "
_EMS_PER_CELL = 0.3


class _TextWriter(Writer):
    """Wraps as it goes, so it must know its formulas: each serves one piece of prose."""

    tags: ClassVar = {"em": "@", "strong": "@", "heading": "@", "hardbreak": "\n", "hr": "────────"}

    def __init__(self, formulas: Iterable[str], macros: Macros, width: int) -> None:
        super().__init__(macros)
        self.formulas, self.width = iter(formulas), width

    def escape(self, text: str) -> str:
        return text

    def paragraph(self, inside: str) -> str:
        rows: list[str] = []
        for text in re.split(f"({DISPLAY})|\n", inside):
            if text == DISPLAY:
                rows.append(self.display(next(self.formulas)))
            elif text:
                rows.append(_flow(self._words(text), self.width))
        return "\n".join(rows)

    def _words(self, text: str) -> Iterator[Block]:
        """What must stay together, with the space before it."""
        for spaced in re.findall(r" *[^ ]+", text):
            held: list[Block] = []
            for piece in SLOT.split(spaced):
                terms = self._terms(next(self.formulas)) if SLOT.match(piece) else [word(piece)]
                for term in terms[:-1]:
                    yield beside((*held, term))
                    held = []
                held.append(terms[-1])
            yield beside(held)

    def _terms(self, latex: str) -> list[Block]:
        whole = formula_block(latex, self.macros)
        if whole.width <= self.width - len(_INDENT):
            return [whole]
        return [formula_block(t, self.macros) for t in chunks(latex, self.width * _EMS_PER_CELL)]

    def inline(self, latex: str) -> str:
        return formula_block(latex, self.macros).flat

    def display(self, latex: str) -> str:
        return self.equation(Line("", (latex,)))

    def equation(self, line: Line) -> str:
        pieces = following_on(line.pieces)
        terms = (term for piece in pieces for term in self._terms(piece))
        return indent(_flow(terms, self.width - len(_INDENT)), _INDENT)

    def figure(self, figure: Figure, height: float | None = None) -> str:
        return self.text(figure.alt)

    def quotation(self, inside: str) -> str:
        return indent(inside, "  ")

    def code(self, text: str, block: bool) -> str:
        return indent("\n".join(map(self.text, text.split("\n"))), _INDENT * block)

    def link(self, address: str, label: str) -> str:
        return label if label == address else f"{label} ({address})"

    def listing(self, items: Sequence[str], start: int | None) -> str:
        markers = ("• " if start is None else f"{start + at}. " for at in range(len(items)))
        return "\n".join(map(hanging, markers, items))

    def table(self, table: Table) -> str:
        head, *body = ([beside(self._words(cell)) for cell in row] for row in table.rows)
        whole = grid([head, *body], table.aligns, ["  "] * (len(head) - 1) + [""])
        lines = list(whole.lines)
        lines.insert(len(beside(head).lines), "─" * whole.width)
        return "\n".join(f"  {line}".rstrip() for line in lines)


def prose_text(prose: str, macros: Macros = (), width: int = 80) -> str:
    r"""
    >>> print(prose_text(r"Let $A^T = \begin{bmatrix} 1 & -2 \\ 30 & 4 \end{bmatrix}$."))
    Let Aᵀ = ⎡  1  −2 ⎤.
             ⎣ 30   4 ⎦
    """
    skeleton, formulas = cut_formulas(prose)
    return _TextWriter(formulas, macros, width).walk(skeleton, True)


def line_text(line: Line, macros: Macros = (), width: int = 80) -> str:
    """The reason, and the equation indented under it."""
    equation = _TextWriter((), macros, width).equation(line)
    return _stack(prose_text(line.reason, macros, width), equation)


def paper_text(paper: Paper, setting: Setting, width: int = 80) -> str:
    page = PageText(setting, width)
    blocks = []
    if paper.code:
        heading = (setting.course, setting.title, say("kind_key", setting) * paper.is_key)
        holder = (paper.name, paper.student_id, f"{say('paper_code', setting)} {paper.code}")
        blocks += [
            _stack(*(page.plain(" · ".join(filter(None, row))) for row in (heading, holder)))
        ]
    if paper.code and not paper.is_key:
        blocks += page.prose(setting.instructions), page.plain(rounding_rule(setting))
    for section in paper.sections:
        blocks += page.underlined(section.title, "═"), page.prose(section.introduction)
        blocks += [page.problem(number, problem) for number, problem in section.problems]
    return _stack(*blocks, between="\n\n") + "\n"


class PageText:
    """The pieces of a paper, for whoever shows them one at a time."""

    def __init__(self, setting: Setting, width: int = 80) -> None:
        self.setting, self.width = setting, width

    def prose(self, prose: str, marker: str = "") -> str:
        text = prose_text(prose, self.setting.macros, self.width - len(marker))
        return hanging(marker, text)

    def plain(self, text: str) -> str:
        return self.prose(as_markdown(text))

    def underlined(self, title: str, rule: str = "─") -> str:
        text = self.plain(title)
        return _stack(text, rule * max(map(len, text.split("\n"))))

    def problem(self, number: int, problem: ProblemText) -> str:
        label = say("problem", self.setting, n=number)
        points = say("points", self.setting, n=float(problem.points))
        return _stack(
            self.underlined(f"{label}. {problem.title}" + f" ({points})" * bool(problem.points)),
            self.statement(problem),
            *map(self.part, problem.parts),
            *map(self._figure, problem.key_figures),
            self._remark("takeaway", problem.takeaway),
            between="\n\n",
        )

    def statement(self, problem: ProblemText) -> str:
        """With its figures in words, and any working in which errors are to be found."""
        inner = self._narrower(4)
        steps = (
            hanging(f"{number}.".ljust(4), inner.lines(lines))
            for number, lines in enumerate(problem.attempt, 1)
        )
        figures = map(self._figure, problem.figures)
        return _stack(self.prose(problem.statement), *figures, *steps, between="\n\n")

    def part(self, part: PartText) -> str:
        marker = f"({part.label}) " if part.label else ""
        inner = self._narrower(len(marker))
        notes = [say("points", self.setting, n=float(part.points))] * bool(part.points)
        if part.task == "answer" and not part.solution:
            notes.append(precision_note(part, self.setting))
        note = "; ".join(filter(None, notes))
        body = _stack(
            inner.prose(part.ask + f" \\[{as_markdown(note)}\\]" * bool(note)),
            *(inner.prose(option, f"  {letter(at)}. ") for at, option in enumerate(part.options)),
            inner.solution(part.solution) if part.solution else inner._help(part),
        )
        return hanging(marker, body)

    def lines(self, lines: Iterable[Line]) -> str:
        return _stack(*(line_text(line, self.setting.macros, self.width) for line in lines))

    def solution(self, solution: Solution) -> str:
        slips = f"{say('if_you_see', self.setting)} {slips_note(solution.slips)}"
        return _stack(
            self.lines(solution.lines),
            self._remark("answer", solution.answer),
            self._remark("check", solution.confirm),
            self.plain(slips) if solution.slips else "",
        )

    def _help(self, part: PartText) -> str:
        hints = (self._remark("hint", hint) for hint in part.hints)
        if part.task != "reasons":
            return _stack(*hints, self.lines(part.worked))
        bare = self.lines(Line("", line.pieces) for line in part.worked)
        return _stack(*hints, self.plain(say("give_reasons", self.setting)), bare)

    def _figure(self, figure: Figure) -> str:
        return self._remark("figure", as_markdown(figure.alt))

    def _remark(self, key: str, prose: str) -> str:
        return prose and self.prose(f"{as_markdown(say(key, self.setting))}: {prose}")

    def _narrower(self, cells: int) -> "PageText":
        return PageText(self.setting, self.width - cells)


def _stack(*texts: str, between: str = "\n") -> str:
    return between.join(filter(None, texts))


def _flow(blocks: Iterable[Block], width: int) -> str:
    rows: list[list[Block]] = []
    used = width
    for block in blocks:
        if not rows or used + block.width > width:
            rows.append([])
            used = 0
            spare = min(len(line) - len(line.lstrip(" ")) for line in block.lines)
            block = Block(tuple(line[spare:] for line in block.lines), block.baseline)
        rows[-1].append(block)
        used += block.width
    return "\n".join(line.rstrip() for row in rows for line in beside(row).lines)
