"""Lays a marking key out: each slip explained once, and as many parts abreast as will fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from examsmith.problems.text import Slip
from examsmith.render.documents import KeyCell, KeyTable, MarkingKey, Setting
from examsmith.render.wording import say

# In characters of the key's small type, beside the column of paper codes.
_UPRIGHT, _SIDEWAYS = 138, 212
_PADDING, _NARROWEST, _LONGEST_UNBROKEN = 3, 9, 38
_MARK = 7
"""What a slip's mark and the gap after the slip add to its length."""
_SLIP_SIZE = 0.88
_GAP, _TIE = "\u2003", "\u00a0"
_TWO_MEANINGS = " / "


@dataclass(frozen=True)
class Column:
    label: str
    name: str
    points: float
    share: float
    """Of the width that the columns have between them."""


class Row(NamedTuple):
    code: str
    number: int
    cells: tuple[tuple[str, str], ...]
    """As plain text: each part's answer, and its wrong answers after their marks in the legend."""


@dataclass(frozen=True)
class Sheet:
    """Some or all of one problem's parts, across the papers."""

    title: str
    number: int | None
    """The problem's number, if it is the same on every paper."""
    columns: tuple[Column, ...]
    legend: tuple[tuple[str, str, str], ...]
    """Each slip's mark, title and reason. Only the reason is prose."""
    rows: tuple[Row, ...]
    is_wide: bool


@dataclass(frozen=True)
class _Demand:
    """The room that a part's column needs, in characters."""

    index: int
    least: float
    """For its longest unbroken piece."""
    answer: int
    """For an answer that is longer than most."""
    slip: float
    """For a slip that is longer than most."""
    most_slips: int

    def width(self, lines: int) -> float:
        """To fit a usual cell on this many lines, of which the answer takes one or two."""
        widths = (
            max(self.answer / taken, ceil(self.most_slips / (lines - taken)) * self.slip)
            for taken in range(1, min(lines, 3))
        )
        return max(self.least, min(widths) + _PADDING)


class _Legend:
    """Gives each slip a mark when it first occurs."""

    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._marks: dict[str, str] = {}
        self._reasons: dict[str, set[str]] = {}
        self._labels: dict[tuple[str, str], str] = {}

    def cell(self, cell: KeyCell | None) -> tuple[str, str]:
        if cell is None:
            return "–", ""
        answer = f" ≈{_TIE}".join(map(_unbroken, cell.answer.split(" ≈ ")))
        return answer, _GAP.join([self._label(s) + _unbroken(s.answer) for s in cell.slips])

    def entries(self) -> Iterator[tuple[str, str, str]]:
        for title, mark in self._marks.items():
            # A reason that quotes one paper's numbers would mislead on the others.
            reasons = self._reasons.get(title, ())
            yield mark, title, min(reasons) if len(reasons) == 1 else ""

    def _label(self, slip: Slip) -> str:
        meaning = slip.title, slip.why
        if meaning not in self._labels:
            if slip.why:
                self._reasons.setdefault(slip.title, set()).add(slip.why)
            titles = [slip.title] if slip.why else slip.title.split(_TWO_MEANINGS)
            self._labels[meaning] = f"{'/'.join(map(self._mark, titles))}:{_TIE}"
        return self._labels[meaning]

    def _mark(self, title: str) -> str:
        return self._marks.setdefault(
            title, say("slip_mark", self._setting, n=len(self._marks) + 1)
        )


def lay_out(key: MarkingKey, setting: Setting) -> list[Sheet]:
    groups = [(table, group) for table in key.tables if table.rows for group in _abreast(table)]
    is_wide = any(sum(each.least for each in group) > _UPRIGHT for _, group in groups)
    return [_sheet(table, group, is_wide, _Legend(setting)) for table, group in groups]


def needs_landscape(sheets: Sequence[Sheet]) -> bool:
    return any(sheet.is_wide for sheet in sheets)


def _abreast(table: KeyTable) -> Iterator[list[_Demand]]:
    group: list[_Demand] = []
    for index in range(len(table.parts)):
        demand = _demand(table, index)
        if group and sum(each.least for each in (*group, demand)) > _SIDEWAYS:
            yield group
            group = []
        group.append(demand)
    if group:
        yield group


def _demand(table: KeyTable, index: int) -> _Demand:
    cells = [cell for row in table.rows if (cell := row.cells[index])]
    answers = sorted([len(cell.answer) for cell in cells]) or [0]
    slips = sorted([len(slip.answer) for cell in cells for slip in cell.slips]) or [0]
    sides = [len(side) + 2 for cell in cells for side in cell.answer.split(" ≈ ")]
    words = map(len, table.parts[index][1].split())
    unbroken = min(max([_NARROWEST, *sides, *words]), _LONGEST_UNBROKEN + 2)
    return _Demand(
        index,
        max(unbroken, _with_mark(slips[-1])) + _PADDING,
        answers[len(answers) * 3 // 4],
        _with_mark(slips[len(slips) * 3 // 4]),
        max([len(cell.slips) for cell in cells], default=0),
    )


def _with_mark(slip: int) -> float:
    return (min(slip, _LONGEST_UNBROKEN) + _MARK) * _SLIP_SIZE


def _widths(group: Sequence[_Demand], page: int) -> list[float]:
    """Those that give a row the fewest lines."""
    for lines in range(2, max(each.most_slips for each in group) + 3):
        if sum(widths := [each.width(lines) for each in group]) <= page:
            return widths
    return [each.least for each in group]


def _sheet(table: KeyTable, group: list[_Demand], is_wide: bool, legend: _Legend) -> Sheet:
    widths = _widths(group, _SIDEWAYS if is_wide else _UPRIGHT)
    columns = tuple(
        Column(*table.parts[each.index], round(width / sum(widths), 3))
        for each, width in zip(group, widths, strict=True)
    )
    shown = slice(group[0].index, group[-1].index + 1)
    rows = tuple(
        Row(row.code, row.number, tuple(map(legend.cell, row.cells[shown]))) for row in table.rows
    )
    numbers = {row.number for row in table.rows}
    number = numbers.pop() if len(numbers) == 1 else None
    return Sheet(table.title, number, columns, tuple(legend.entries()), rows, is_wide)


def _unbroken(text: str) -> str:
    """A short vector or matrix stays on one line."""
    is_tied = len(text) <= _LONGEST_UNBROKEN and text.startswith(("(", "["))
    return text.replace(" ", _TIE) if is_tied else text
