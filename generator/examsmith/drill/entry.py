"""How a part is answered: in one line, a grid or by ticking, and what those fields then say."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import prod
from typing import Literal

from examsmith.answers.judge import example, read
from examsmith.answers.reading import Reading
from examsmith.answers.verdict import Status, Verdict
from examsmith.maths.values import Value
from examsmith.problems.problem import WRONG_STEPS
from examsmith.problems.text import PartText

_MOST_CELLS, _MOST_COLUMNS = 36, 8
_OF_NUMBERS = (None, "number", "integer", "vector", "direction", "matrix")
_EMPTY_CELL = Verdict(Status.UNREADABLE, 0, "empty-cell", "Fill in every box.")
# An answer is previewed, and then shown again on every page until its problem ends.
_read = lru_cache(8192)(read)


def control(part: PartText) -> Literal["line", "grid", "one", "many"]:
    if part.rule.kind in ("choice", "boolean"):
        return "one"
    if part.rule.kind == "selection" or part.name == WRONG_STEPS:
        return "many"
    fits = 1 < prod(part.shape) <= _MOST_CELLS and part.shape[-1] <= _MOST_COLUMNS
    return "grid" if fits and part.rule.of in _OF_NUMBERS else "line"


def how_to_type(part: PartText) -> str:
    return example(part.rule, part.shape)


def typed(part: PartText, fields: Sequence[str]) -> str | Verdict:
    """The fields as one typed answer, or why a grid cannot be read."""
    fields = [field.strip() for field in fields]
    if control(part) != "grid" or len(fields) < 2 or not any(fields):
        return ", ".join(filter(None, fields))
    # Each cell is read alone, so that a comma in one can never shift the others.
    rule = replace(part.rule, kind="number", of=None)
    cells = [_read(field, rule) for field in fields[:_MOST_CELLS]]
    if not any(fields[1:]) and isinstance(cells[0], Verdict):
        return fields[0]  # The whole answer, typed into the first box.
    if not all(fields) or len(fields) != prod(part.shape):
        return _EMPTY_CELL
    readings = []
    for field, cell in zip(fields, cells, strict=True):
        if isinstance(cell, Verdict):
            return replace(cell, message=f'In the box with "{field[:40]}": {cell.message}')
        readings.append(cell)
    value = _nested([reading.value for reading in readings], part.shape)
    return Reading((value,), part.rule, any(reading.in_decimals for reading in readings)).text


def preview(part: PartText, fields: Sequence[str]) -> Reading | Verdict:
    """How the fields would be read. It knows nothing of the key."""
    text = typed(part, fields)
    return text if isinstance(text, Verdict) else _read(text, part.rule)


def _nested(entries: list[Value], shape: tuple[int, ...]) -> Value:
    if len(shape) == 1:
        return tuple(entries)
    size = prod(shape[1:])
    return tuple(_nested(entries[at : at + size], shape[1:]) for at in range(0, len(entries), size))
