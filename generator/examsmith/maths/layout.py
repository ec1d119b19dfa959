"""Joins pieces of LaTeX as a textbook would: few brackets, and never `+ -3` or `1x`."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from examsmith.maths import printer
from examsmith.maths.effort import is_legible
from examsmith.maths.notation import Latex, Style
from examsmith.maths.remembering import remembered
from examsmith.maths.values import Value, is_number, is_vector

RELATION, SUM, PRODUCT, FRACTION, POWER, ATOM = range(6)
_SIGNS = {"==": "=", "!=": r"\ne", "<=": r"\le", ">=": r"\ge", "in": r"\in", "not in": r"\notin"}
_STARTS_WITH_NUMBER = re.compile(r"[\d-]|\\frac\{\\?\w*\{?-?\d|(?:\\left)?\(-")
_ENDS_OPEN = re.compile(r"\\(?:log|det|sin|cos|tan|operatorname\{\w+\}) \S+$|\\text\{[^{}]*\}$")
_ENVIRONMENT = re.compile(r"\\begin\{\w+\}(.*?)\\end\{\w+\}")
_UNSEEN = re.compile(r"\\(?:left|right|t?frac|text|operatorname)\b|\[3pt\]|[{}^_ ]")
_COMMAND = re.compile(r"\\[a-zA-Z]+")
_WIDEST_ROW = 48
_bracket = Latex.of(printer.DEFAULT_STYLE).brackets


class Piece(NamedTuple):
    latex: str
    binds: int = ATOM
    """How tightly it holds together."""
    is_array: bool = False
    column: Callable[[], str] | None = None
    """Stands a vector upright, for multiplying by a matrix."""
    entries: tuple[str, ...] = ()
    """A vector's entries, for stacking rows into a matrix."""
    is_rounded: bool = False

    @property
    def is_negative(self) -> bool:
        return self.latex.startswith("-")

    def at_least(self, binds: int) -> str:
        """Bracketed if it would not hold together that tightly, or starts with a minus sign."""
        latex = self.latex
        return _bracket(latex) if self.binds < binds or latex[:1] == "-" else latex


@remembered
def of_value(value: Value, style: Style, exact: bool = False) -> Piece:
    is_rounded = not (exact or is_legible(value))
    text = (printer.readable_latex if is_rounded else printer.latex)(value, style)
    if is_number(value):
        return Piece(text, _binding(text), is_rounded=is_rounded)
    binds = PRODUCT if text.startswith((r"\frac", r"\sqrt")) else ATOM
    if not is_vector(value):
        return Piece(text, binds, isinstance(value, tuple), is_rounded=is_rounded)
    column = partial(printer.readable_latex, tuple(zip(value)), style)
    entries = tuple([of_value(entry, style).latex for entry in value])
    return Piece(text, binds, True, column, entries, is_rounded)


@lru_cache(1024)
def of_symbol(latex: str) -> Piece:
    return Piece(latex, _binding(latex))


def listed(items: Sequence[Piece], style: Style) -> Piece:
    """A row in brackets, a matrix of rows, or a column where a row would be too wide."""
    is_rounded = any(item.is_rounded for item in items)
    if items and all(len(item.entries) == len(items[0].entries) > 0 for item in items):
        rows = tuple(item.entries for item in items)
        return Piece(printer.arrange(rows, style), is_array=True, is_rounded=is_rounded)
    entries = tuple(item.latex for item in items)
    column = partial(printer.arrange, tuple(zip(entries)), style)
    row = printer.arrange(entries, style)
    return Piece(
        column() if len(row) > _WIDEST_ROW < width(row) else row,
        ATOM,
        True,
        column,
        entries,
        is_rounded,
    )


def negative(operand: Piece) -> Piece:
    return _joined(f"-{operand.at_least(PRODUCT)}", PRODUCT, operand)


def term_added(left: Piece, right: Piece) -> Piece:
    text = f"- {right.latex[1:]}" if right.is_negative else f"+ {right.latex}"
    return _joined(f"{left.latex} {text}", SUM, left, right)


def related(relations: Sequence[str], operands: Sequence[Piece]) -> Piece:
    is_rounded = any(operand.is_rounded for operand in operands)
    text = operands[0].latex
    for relation, operand in zip(relations, operands[1:], strict=True):
        sign = r"\approx" if relation == "==" and is_rounded else _SIGNS.get(relation, relation)
        text += f" {sign} {operand.latex}"
    return _joined(text, RELATION, *operands)


def in_notation(notation: str, arguments: Sequence[Piece]) -> Piece:
    """A function's notation filled in. An argument that it does not enclose may need brackets."""
    if notation == "#1":
        return arguments[0]

    texts, slots, binds = _read_notation(notation)
    text = texts[0]
    for (index, least), after in zip(slots, texts[1:], strict=True):
        argument = arguments[index]
        text += (argument.latex if least is None else argument.at_least(least)) + after
    return _joined(text, binds, *arguments)


@lru_cache(256)
def _read_notation(notation: str) -> tuple[list[str], list[tuple[int, int | None]], int]:
    """The texts round its slots; each slot's argument and least binding; and its own binding."""
    slots: list[tuple[int, int | None]] = []
    for slot in re.finditer(r"#(\d)", notation):
        before, after = notation[: slot.start()].rstrip(), notation[slot.end() :].lstrip()
        is_enclosed = before.endswith(("{", "(", ",", "|", "Vert", "floor", "ceil", "=", r"\to"))
        least = ATOM if after.startswith(("^", "!")) else POWER
        slots.append((int(slot[1]) - 1, None if is_enclosed else least))
    binds = FRACTION if notation.startswith(r"\frac") and notation.endswith("}") else PRODUCT
    is_closed = notation.startswith((r"\sqrt", r"\left", r"\lVert", r"\overline", r"\binom", "I"))
    is_power = re.fullmatch(r"(#1|e)\^\S+", notation)
    return re.split(r"#\d", notation), slots, ATOM if is_closed else POWER if is_power else binds


@lru_cache(1024)
def width(latex: str) -> int:
    """Roughly how many characters wide this is when set."""
    flat = _UNSEEN.sub("", _ENVIRONMENT.sub(_widest_row, latex))
    return len(_COMMAND.sub("x", flat)) + sum(map(flat.count, "-+="))


def _widest_row(matrix: re.Match[str]) -> str:
    return "xx" + max(matrix[1].replace("&", "xx").split(r"\\"), key=width)


def _subtracted(left: Piece, right: Piece) -> Piece:
    return _joined(f"{left.latex} - {right.at_least(PRODUCT)}", SUM, left, right)


def _multiplied(left: Piece, right: Piece) -> Piece:
    if left.is_array and right.column:
        right = right._replace(latex=right.column())
    is_signed_value = left.is_negative and left.binds > PRODUCT
    first = left.at_least(PRODUCT) if left.binds < PRODUCT or is_signed_value else left.latex
    second = right.at_least(PRODUCT)
    if first == "1" and not _STARTS_WITH_NUMBER.match(second):
        return right
    ends_open = second.startswith(r"\text{") or ("\\" in first and _ENDS_OPEN.search(first))
    needs_dot = ends_open or (
        _STARTS_WITH_NUMBER.match(second) and (not right.is_array or right.binds < ATOM)
    )
    product = _joined(
        rf"{first} \cdot {second}" if needs_dot else f"{first} {second}", PRODUCT, left, right
    )
    if (column := right.column) and not left.is_array:
        return product._replace(column=lambda: f"{first} {column()}")
    return product


def _divided(top: Piece, bottom: Piece) -> Piece:
    if top.is_array and not bottom.is_array:
        return _multiplied(_divided(Piece("1"), bottom), top)
    return _joined(rf"\frac{{{top.latex}}}{{{bottom.latex}}}", FRACTION, top, bottom)


def _raised(base: Piece, exponent: Piece) -> Piece:
    return _joined(f"{base.at_least(ATOM)}^{{{exponent.latex}}}", POWER, base, exponent)


def _remainder(left: Piece, right: Piece) -> Piece:
    return _joined(rf"{left.at_least(PRODUCT)} \bmod {right.at_least(POWER)}", SUM, left, right)


def _joined(latex: str, binds: int, *parts: Piece) -> Piece:
    is_array = is_rounded = False
    for part in parts:
        is_array, is_rounded = is_array or part.is_array, is_rounded or part.is_rounded
    return Piece(latex, binds, is_array, None, (), is_rounded)


@lru_cache(4096)
def _binding(latex: str) -> int:
    """How tightly finished LaTeX holds together, judged by what stands outside all brackets."""
    outer, count = (
        latex.lstrip("-").replace("{,}", ".").replace(r"\left", "").replace(r"\right", ""),
        1,
    )
    while count:
        outer, count = re.subn(r"\{[^{}]*\}|\([^()]*\)|\|[^|]*\||\\lVert.*?\\rVert", "∘", outer)
    if re.search(r"[-+]", outer):
        return SUM
    if outer == r"\frac∘∘":
        return FRACTION
    if re.search(r"\s", re.sub(r"\\(?:bar|hat|tilde|vec) ", "", outer)) or outer.startswith(
        r"\log"
    ):
        return PRODUCT
    return POWER if "^" in outer else ATOM


OPERATIONS: dict[str, Callable[[Piece, Piece], Piece]] = {
    "+": term_added,
    "-": _subtracted,
    "*": _multiplied,
    "/": _divided,
    "^": _raised,
    "%": _remainder,
}
