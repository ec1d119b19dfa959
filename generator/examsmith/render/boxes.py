"""The room that a part gets for handwriting, in millimetres."""

from dataclasses import dataclass
from math import prod

from examsmith.problems.text import PartText

_LINE = 7
_MOST_ROOM = 150
_MOST_CHARACTERS = 400
_MOST_WIDTH = 150
_NARROWEST_CELL = 16
_MOST_ROWS = 8
_WIDTHS = dict.fromkeys(("boolean", "choice", "integer"), 28) | dict.fromkeys(
    ("number", "angle", "steps", "selection"), 46
)


@dataclass(frozen=True)
class AnswerBox:
    """Grids side by side, with a cell for each entry that is high enough for a fraction."""

    room: int
    """The height of the blank space, with the box in its corner."""
    width: int
    height: int
    """Both are of one cell."""
    grids: int = 1
    rows: int = 1
    columns: int = 1


def fits_one_page(part: PartText) -> bool:
    """Whether a part is short enough to be kept whole with its room, even in large print."""
    paragraphs = (*part.ask.split("\n\n"), *part.options, *part.hints)
    text = sum(max(len(paragraph), 50) for paragraph in paragraphs)
    return text + 150 * len(part.worked) <= _MOST_CHARACTERS


def answer_box(part: PartText, large_print: bool = False) -> AnswerBox:
    scale = 1.3 if large_print else 1
    grids, rows, columns = (1, 1, 1, *part.shape)[-3:]
    has_formulas = "expression" in (part.rule.kind, part.rule.of)
    if prod(part.shape) > 1:
        width = 52 if has_formulas else 24
    else:
        width = _WIDTHS.get(part.rule.kind, 80)
    width = min(round(width * scale), _MOST_WIDTH // max(1, grids * columns))
    height = round((9 if part.options else 12) * scale)
    if width < _NARROWEST_CELL or not prod(part.shape) or rows > _MOST_ROWS:
        width, height, grids, rows, columns = _MOST_WIDTH, height * 3, 1, 1, 1
    # Working can go on beside a narrow box, but not beside a wide one.
    under = rows * height if width * grids * columns > _MOST_WIDTH * 0.6 else height // 3
    room = min(round(part.room * _LINE * scale) + under, _MOST_ROOM)
    return AnswerBox(max(room, rows * height), width, height, grids, rows, columns)
