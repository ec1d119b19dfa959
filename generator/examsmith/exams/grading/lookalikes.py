"""Finds answers that fit another paper of the exam throughout a problem.

Keys are indexed by their rounded values, so the time for a script does not grow with the class.
A fit counts only if chance is unlikely to explain it: nice numbers leave few possible answers, and
a slip often lands on someone else's.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby, product
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from examsmith.answers.closeness import places
from examsmith.answers.reading import Reading
from examsmith.answers.rule import Rule
from examsmith.answers.verdict import Status
from examsmith.errors import MathsError
from examsmith.exams.freezing import Bank
from examsmith.exams.grading.marks import Mark, Result
from examsmith.exams.grading.scripts import Layouts, PaperPart, Script
from examsmith.exams.record import Placed, Record
from examsmith.maths import scalars
from examsmith.maths.expression import read_value
from examsmith.maths.values import Value, is_number, leaves
from examsmith.problems.marking import mark, read_typed

_MOST_CHANCE = 0.02
"""How many papers may be expected to fit by chance, for a fit still to be shown."""
_MOST_CANDIDATES = 200
"""An answer that more variants share says nothing."""
_MOST_TRIED = 8
_ENTRIES_INDEXED = 6
_CELL, _SLACK = 10, 2
"""In units of a part's last decimal place."""
_CHANCE_OF_WHOLE, _CHANCE_OF_OTHER = 0.1, 0.01
"""That one entry of a wrong answer equals a given whole number, or any other number."""


class Lookalikes:
    def __init__(self, record: Record, bank: Bank, layouts: Layouts) -> None:
        self._record, self._bank, self._layouts = record, bank, layouts
        self._indexes: dict[str, dict[str, _Index]] = {}
        self._slots_at: dict[int, dict[str, None]] = defaultdict(dict)
        for part in layouts.everywhere(()):
            self._slots_at[part.number][part.slot] = None

    def find(self, result: Result) -> dict[int, str]:
        """By problem number: what to tell the grader."""
        fits: dict[str, dict[int, float]] = defaultdict(dict)
        for number, marks in groupby(result.marks, attrgetter("part.number")):
            for placed, chance in self._fitting(result.script, number, list(marks)):
                for code in self._holders.get((number, placed), [""])[:_MOST_CANDIDATES]:
                    fits[code][number] = chance
        if not fits:
            return {}
        slots = (self._record.slots[slot] for slot, _ in result.script.placed)
        others = max(len(self._record.papers), *(len(slot.variants) for slot in slots)) - 1
        found: dict[int, str] = {}
        for code, chances in sorted(fits.items(), key=lambda fit: math.prod(fit[1].values())):
            if others * math.prod(chances.values()) <= _MOST_CHANCE:
                code = code if result.script.paper else ""
                numbers = {
                    *chances,
                    *(self._fitting_on(result, code) if code and not found else ()),
                }
                found = dict.fromkeys(numbers, _advice(code)) | found
        return found

    def _fitting_on(self, result: Result, code: str) -> Iterator[int]:
        """Once one problem points to a paper, it takes less for the others to fit it too."""
        for number, placed in enumerate(self._record.placed(code), 1):
            if placed not in result.script.placed[number - 1 : number] and self._fits(
                result.script, number, placed
            ):
                yield number

    def _fits(self, script: Script, number: int, placed: Placed) -> bool:
        slot, index = placed
        texts = {part.name: script.text(part.label) for part in self._layouts.at(number, slot)}
        verdicts = mark(self._bank.variant(slot, self._record.slots[slot].variants[index]), texts)
        return {verdict.status for verdict in verdicts.values()} - {Status.BLANK} == {
            Status.CORRECT
        }

    def _fitting(
        self, script: Script, number: int, marks: Sequence[Mark]
    ) -> Iterator[tuple[Placed, float]]:
        """Other variants for which every answer is right, and the chance of that for each."""
        own = script.placed[number - 1]
        unexplained = [mark.part for mark in marks if _is_unexplained(mark)]
        if unexplained:
            yield from self._variants(script, [mark.part for mark in marks], unexplained, own)
        # Where papers differ in their problems or order, this number may be another problem.
        if script.paper and not any(mark.verdict.credit for mark in marks):
            for slot in (slot for slot in self._slots_at[number] if slot != own[0]):
                parts = self._layouts.at(number, slot)
                answered = [part for part in parts if script.text(part.label)]
                yield from self._variants(script, parts, answered, own)

    def _variants(
        self, script: Script, parts: Sequence[PaperPart], telling: Sequence[PaperPart], own: Placed
    ) -> Iterator[tuple[Placed, float]]:
        answered = {part: script.text(part.label) for part in parts if script.text(part.label)}
        candidates, clues = None, []
        for part in dict.fromkeys((*telling, *answered) if telling else ()):
            index = self._index(part)
            reading = read_typed(answered[part], index.rule)
            cells = index.cells(reading.value) if isinstance(reading, Reading) else []
            if not isinstance(reading, Reading) or not cells:
                continue
            if part in telling:
                clues.append((index, reading.value, cells))
            candidates = index.narrow(candidates, cells)
            if candidates == []:
                return
        for candidate in (candidates or [])[:_MOST_TRIED]:
            placed = parts[0].slot, candidate
            if placed != own and self._fits(script, parts[0].number, placed):
                yield placed, math.prod(index.chance(*clue) for index, *clue in clues)

    def _index(self, part: PaperPart) -> "_Index":
        if part.slot not in self._indexes:
            self._indexes[part.slot] = self._indexed(part.slot)
        return self._indexes[part.slot][part.name]

    def _indexed(self, slot: str) -> dict[str, "_Index"]:
        """All of a problem's parts at once, since unpacking its variants is most of the cost."""
        stored = self._record.slots[slot]
        rules = self._bank.variant(slot, stored.variants[0]).rules
        keys: dict[str, list[str]] = {name: [] for name in stored.asked().values()}
        for frozen in stored.variants:
            for name, texts in keys.items():
                texts.append(frozen["keys"][name])
        return {name: _Index(rules[name], texts) for name, texts in keys.items()}

    @cached_property
    def _holders(self) -> dict[tuple[int, Placed], list[str]]:
        holders = defaultdict(list)
        for code in self._record.papers:
            for numbered in enumerate(self._record.placed(code), 1):
                holders[numbered].append(code)
        return holders


class _Index:
    """One part's keys, each in a cell of a grid that ignores the signs and order of entries."""

    def __init__(self, rule: Rule, keys: Sequence[str]) -> None:
        self.rule = rule
        cell_of = {
            key: hash(tuple(map(_cell, self._positions(read_value(key))))) for key in set(keys)
        }
        self._cells = np.array([cell_of[key] for key in keys], np.int64)
        self._order = self._cells.argsort(kind="stable")
        self._sorted = self._cells[self._order]

    def cells(self, value: Value) -> list[int]:
        """Those that hold the keys which this answer could be a rounding of."""
        near = [{_cell(x - _SLACK), _cell(x + _SLACK)} for x in self._positions(value)]
        return [hash(cell) for cell in product(*near)] if near else []

    def narrow(self, candidates: list[int] | None, cells: list[int]) -> list[int] | None:
        """None stands for too many to list."""
        if candidates is not None:
            return [candidate for candidate in candidates if self._cells[candidate] in cells]
        held = self._held(cells)
        if sum(map(len, held)) > _MOST_CANDIDATES:
            return None
        return sorted(int(candidate) for found in held for candidate in found)

    def chance(self, value: Value, cells: list[int]) -> float:
        """That a wrong answer is this one: from its digits, or from how many keys share it."""
        sizes = {scalars.absolute(x) for x in leaves(value) if is_number(x)}
        by_digits = math.prod(_CHANCE_OF_WHOLE if x.is_Integer else _CHANCE_OF_OTHER for x in sizes)
        return max(by_digits, (sum(map(len, self._held(cells))) - 1) / len(self._cells))

    def _held(self, cells: list[int]) -> list[NDArray[np.intp]]:
        starts, ends = (self._sorted.searchsorted(cells, side) for side in ("left", "right"))
        return [self._order[start:end] for start, end in zip(starts, ends, strict=True)]

    def _positions(self, value: Value) -> list[float]:
        if self.rule.options:
            return []
        try:
            sizes = [abs(scalars.approximate(x)) for x in leaves(value) if is_number(x)]
        except MathsError:
            return []
        sizes = sorted(filter(math.isfinite, sizes))[-_ENTRIES_INDEXED:]
        if self.rule.kind == "direction" and any(sizes):
            sizes = [size / math.hypot(*sizes) for size in sizes]
        if self.rule.significant:
            return [math.log(size or 1e-300) * 10 ** (self.rule.significant - 1) for size in sizes]
        return [min(size, 1e15) * 10 ** places(None, self.rule) for size in sizes]


def _cell(position: float) -> int:
    return math.floor(position / _CELL + 0.27)  # Round numbers then lie well inside their cells.


def _is_unexplained(mark: Mark) -> bool:
    verdict = mark.verdict
    is_explained = verdict.mistakes or verdict.code == "repeats-printed-error"
    return verdict.status is Status.WRONG and not is_explained


def _advice(code: str) -> str:
    if not code:
        return "The answers to this problem fit another variant of it."
    return (
        f"The answers to this problem fit paper {code}. If the student sat that paper, "
        "type its code under Points; if the automatic marks should stand, type their own."
    )
