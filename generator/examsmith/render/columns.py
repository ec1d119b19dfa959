"""Whether two things can stand side by side. `measure` is the width of a line, in ems."""

from functools import lru_cache

from examsmith.problems.text import Line
from examsmith.render.sizes import chunks, width, wrapped
from examsmith.render.writer import DISPLAY, cut_formulas

# Shares of the line. Widths are estimates, so each is a little under what the templates give.
_REASON, _EQUATION, _ANSWER, _REMARKS = 0.3, 0.58, 0.4, 0.4
_LEAST_MEASURE = 30
_MOST_LINES = 6
_LETTER = 0.45


def terms_beside(line: Line, measure: float) -> tuple[str, ...]:
    """An equation's terms, for a column beside its reason. None if either needs the whole line."""
    column = measure * _EQUATION
    if measure < _LEAST_MEASURE or not line.pieces or max(map(width, line.pieces)) > column:
        return ()
    return wrapped(line.pieces, column, measure) if _fits(line.reason, measure * _REASON) else ()


def leaves_room(answer: str, remarks: str, measure: float) -> bool:
    """Whether an answer is short enough to have these remarks beside it."""
    if measure < _LEAST_MEASURE or not _fits(answer, measure * _ANSWER, 1):
        return False
    return _fits(remarks, measure * _REMARKS)


@lru_cache(1024)
def _fits(prose: str, ems: float, lines: int = _MOST_LINES) -> bool:
    """Whether it is one short paragraph, with no table or display, and no wider formula."""
    skeleton, formulas = cut_formulas(prose)
    if DISPLAY in skeleton or "|" in skeleton or "\n\n" in skeleton.strip():
        return False
    total = _LETTER * len(skeleton) + sum(map(width, formulas))
    if total <= ems or total > lines * ems:
        return total <= ems
    return all(width(term) <= ems for formula in formulas for term in chunks(formula, ems))
