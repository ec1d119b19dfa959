"""Lays a marking key out: each slip explained once, and as many parts abreast as will fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from examsmith.problems.text import Slip
from examsmith.render.documents import KeyCell, KeyTable, MarkingKey
from examsmith.render.sizes import width
from examsmith.render.wording import letter
from examsmith.render.writer import cut_formulas

# In ems of the key's small type, beside the column of paper codes.
_UPRIGHT, _SIDEWAYS = 52.0, 72.0
_PADDING = 2.0
_LONGEST_WORDS = 12.0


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
    slips: tuple[tuple[str, str], ...]
    """Each wrong answer, after its letter in the legend."""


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
    legend: tuple[tuple[str, str, str], ...]
    """Each slip's letter, title and reason."""
    rows: tuple[Row, ...]
    width: float
    """In ems, with nothing to spare."""


def lay_out(key: MarkingKey) -> list[Sheet]:
    return [sheet for table in key.tables if table.rows for sheet in _sheets(table)]


def needs_landscape(sheets: Sequence[Sheet]) -> bool:
    return any(sheet.width > _UPRIGHT for sheet in sheets)


def _sheets(table: KeyTable) -> Iterator[Sheet]:
    widths: dict[int, float] = {}
    for index, (_, name, _) in enumerate(table.parts):
        cells = (cell for row in table.rows if (cell := row.cells[index]))
        widest = max((_width(cell) for cell in cells), default=0.0)
        needed = max(widest, min(0.6 * len(name), _LONGEST_WORDS), 4.0) + _PADDING
        if widths and sum(widths.values()) + needed > _SIDEWAYS:
            yield _sheet(table, widths)
            widths = {}
        widths[index] = needed
    if widths:
        yield _sheet(table, widths)


def _sheet(table: KeyTable, widths: dict[int, float]) -> Sheet:
    reasons: dict[str, str] = {}
    for index in widths:
        for slip in (
            slip for row in table.rows if (cell := row.cells[index]) for slip in cell.slips
        ):
            # A reason that quotes one paper's numbers would mislead on the others.
            is_general = reasons.get(_meaning(slip), slip.why) == slip.why
            reasons[_meaning(slip)] = slip.why if is_general and slip.title else ""
    marks = {meaning: letter(index) for index, meaning in enumerate(reasons)}

    def marked(cell: KeyCell | None) -> Cell | None:
        return cell and Cell(cell.answer, tuple((marks[_meaning(s)], s.answer) for s in cell.slips))

    numbers, total = {row.number for row in table.rows}, sum(widths.values())
    return Sheet(
        table.title,
        numbers.pop() if len(numbers) == 1 else None,
        tuple(Column(*table.parts[index], round(ems / total, 3)) for index, ems in widths.items()),
        tuple((marks[meaning], meaning, why) for meaning, why in reasons.items()),
        tuple(
            Row(row.code, row.number, tuple(marked(row.cells[index]) for index in widths))
            for row in table.rows
        ),
        total,
    )


def _meaning(slip: Slip) -> str:
    return slip.title or slip.why


def _width(cell: KeyCell) -> float:
    """Slips are set smaller, after a letter."""
    return max(
        [_prose_width(cell.answer), *(1 + 0.85 * _prose_width(s.answer) for s in cell.slips)]
    )


def _prose_width(prose: str) -> float:
    skeleton, formulas = cut_formulas(prose)
    return max([min(0.5 * len(skeleton), _LONGEST_WORDS), *map(width, formulas)])
