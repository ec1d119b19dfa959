"""Lays a marking key out: each slip explained once, and as many parts abreast as will fit."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from examsmith.problems.text import Slip
from examsmith.render.documents import KeyCell, KeyTable, MarkingKey
from examsmith.render.sizes import width
from examsmith.render.writer import INLINE, cut_formulas

# In ems of the key's small type, beside the column of paper codes.
_UPRIGHT, _SIDEWAYS = 52.0, 72.0
_PADDING = 1.5
_LONGEST_WORDS = 12.0
_SMALL_MATRIX = re.compile(
    r"\\begin\{bmatrix\} @ & @ \\\\ @ & @ \\end\{bmatrix\}".replace("@", r"(-?[\d.]+)")
)
_PAIRS = (("{", "}"), ("(", ")"), (r"\left", r"\right"), (r"\begin", r"\end"))
_MARK, _SLIP_SIZE = 2.2, 0.85


@dataclass(frozen=True)
class Column:
    label: str
    name: str
    points: float
    share: float
    """Of the width that the columns have between them."""


@dataclass(frozen=True)
class Cell:
    answer: str
    slips: tuple[tuple[int, str], ...]
    """Each wrong answer, after its number in the legend."""


@dataclass(frozen=True)
class Row:
    code: str
    number: int
    cells: tuple[Cell | None, ...]


@dataclass(frozen=True)
class Sheet:
    """Some or all of one problem's parts, across the papers."""

    title: str
    number: int | None
    """The problem's number, if it is the same on every paper."""
    columns: tuple[Column, ...]
    legend: tuple[tuple[int, str, str], ...]
    """Each slip's number, title and reason."""
    rows: tuple[Row, ...]
    width: float
    """In ems, with nothing to spare."""


@dataclass(frozen=True)
class _Demand:
    """The width that a part's column needs, and how much more would put its slips on one line."""

    index: int
    least: float
    more: float


def lay_out(key: MarkingKey) -> list[Sheet]:
    return [sheet for table in key.tables if table.rows for sheet in _sheets(table)]


def needs_landscape(sheets: Sequence[Sheet]) -> bool:
    return any(sheet.width > _UPRIGHT for sheet in sheets)


def _sheets(table: KeyTable) -> Iterator[Sheet]:
    group: list[_Demand] = []
    for index in range(len(table.parts)):
        demand = _demand(table, index)
        if group and sum(each.least for each in (*group, demand)) > _SIDEWAYS:
            yield _sheet(table, group)
            group = []
        group.append(demand)
    if group:
        yield _sheet(table, group)


def _demand(table: KeyTable, index: int) -> _Demand:
    least = wanted = max(min(0.55 * len(table.parts[index][1]), _LONGEST_WORDS), 4.0)
    for cell in _cells(table, index):
        slips = [_MARK + _SLIP_SIZE * _prose_width(_short(slip)) for slip in cell.slips]
        least = max(least, _prose_width(cell.answer), *slips)
        wanted = max(wanted, least, sum(slips) + len(slips))
    return _Demand(index, least + _PADDING, wanted - least + 1)


def _sheet(table: KeyTable, group: list[_Demand]) -> Sheet:
    reasons = _reasons(cell for demand in group for cell in _cells(table, demand.index))
    marks = {meaning: number for number, meaning in enumerate(reasons, 1)}

    def marked(cell: KeyCell | None) -> Cell | None:
        if cell is None:
            return None
        return Cell(cell.answer, tuple((marks[_meaning(s)], _short(s)) for s in cell.slips))

    # What is left of the page goes to the columns whose slips it would save the most lines.
    least, more = sum(each.least for each in group), sum(each.more for each in group)
    page = max(least, _UPRIGHT if least <= _UPRIGHT else _SIDEWAYS)
    shares = [(each.least + (page - least) * each.more / more) / page for each in group]
    numbers = {row.number for row in table.rows}
    return Sheet(
        table.title,
        numbers.pop() if len(numbers) == 1 else None,
        tuple(
            Column(*table.parts[each.index], round(share, 3))
            for each, share in zip(group, shares, strict=True)
        ),
        tuple((marks[meaning], meaning, why) for meaning, why in reasons.items()),
        tuple(
            Row(row.code, row.number, tuple(marked(row.cells[each.index]) for each in group))
            for row in table.rows
        ),
        least,
    )


def _cells(table: KeyTable, index: int) -> Iterator[KeyCell]:
    return filter(None, (row.cells[index] for row in table.rows))


def _reasons(cells: Iterable[KeyCell]) -> dict[str, str]:
    reasons: dict[str, str] = {}
    for slip in (slip for cell in cells for slip in cell.slips):
        # A reason that quotes one paper's numbers would mislead on the others.
        is_general = reasons.get(_meaning(slip), slip.why) == slip.why
        reasons[_meaning(slip)] = slip.why if is_general and slip.title else ""
    return reasons


def _meaning(slip: Slip) -> str:
    return slip.title or slip.why


def _short(slip: Slip) -> str:
    """Enough to know a slip by, on one line: only its decimals, and a small matrix row by row."""
    skeleton, formulas = cut_formulas(slip.answer)
    if skeleton != INLINE:
        return slip.answer
    latex = _sides(formulas[0])[-1].strip()
    matrix = _SMALL_MATRIX.fullmatch(latex)
    return "$[{}, {};\\ {}, {}]$".format(*matrix.groups()) if matrix else f"${latex}$"


def _sides(latex: str) -> list[str]:
    """On either side of an approximation, where a line can break."""
    before, _, after = latex.rpartition(r"\approx ")
    is_whole = all(after.count(opening) == after.count(closing) for opening, closing in _PAIRS)
    return [before, after] if is_whole and after != latex else [latex]


def _prose_width(prose: str) -> float:
    skeleton, formulas = cut_formulas(prose)
    sides = (width(side) + 1 for formula in formulas for side in _sides(formula))
    return max([min(0.5 * len(skeleton), _LONGEST_WORDS), *sides])
