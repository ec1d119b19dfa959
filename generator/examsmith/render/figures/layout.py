"""Lays a plot out as strokes, dots and labels, in points, with y running down the page."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from examsmith.errors import InputError
from examsmith.problems.text import Layer, Plot, Point, Stroke

TYPE_SIZE = 9.0
DOT_RADIUS = 2.2
PENS: dict[str, tuple[float, tuple[float, ...]]] = {
    "solid": (1.1, ()),
    "dashed": (1.0, (4.5, 2.5)),
    "dotted": (1.0, (1.0, 2.0)),
    "thin": (0.45, ()),
    "grid": (0.3, ()),
}
"""Each pen's width and dashes. Only the grid is grey, so a photocopy loses nothing."""

_CHARACTER = 0.52 * TYPE_SIZE
_WIDE, _HIGH, _SQUARE, _SLIMMEST = 240.0, 135.0, 165.0, 0.55
_GAP = 5.0
_LEGEND_ROW, _SWATCH = 13.0, 18.0
_ARROW_LENGTH, _ARROW_WIDTH = 7.0, 2.5


class Lines(NamedTuple):
    runs: tuple[tuple[Point, ...], ...]
    pen: Stroke | Literal["grid"]
    closed: bool = False
    shade: float = 0
    """How darkly it is filled, from 0 to 1."""


class Dots(NamedTuple):
    centres: tuple[Point, ...]
    hollow: bool
    radius: float = DOT_RADIUS


class Label(NamedTuple):
    at: Point
    """Halfway up the text."""
    text: str
    anchor: Literal["start", "middle", "end"] = "middle"
    upright: bool = True


Shape: TypeAlias = Lines | Dots | Label


class Drawing(NamedTuple):
    width: float
    height: float
    shapes: tuple[Shape, ...]


class _Axis(NamedTuple):
    low: float
    high: float
    step: float

    @property
    def span(self) -> float:
        return self.high - self.low

    def ticks(self, decimal_mark: str) -> dict[float, str]:
        first, last = math.ceil(self.low / self.step), math.floor(self.high / self.step)
        values = (index * self.step for index in range(first, last + 1))
        return {v: f"{v:.10g}".replace("-", "−").replace(".", decimal_mark) for v in values}

    def widened(self, span: float) -> "_Axis":
        extra = max(0.0, span - self.span) / 2
        return _Axis(self.low - extra, self.high + extra, self.step)


@lru_cache(256)
def draw(plot: Plot, decimal_mark: str = ".") -> Drawing:
    across, up, wide, high = _frame(plot)
    x_ticks, y_ticks = across.ticks(decimal_mark), up.ticks(decimal_mark)
    tick_room = _CHARACTER * max(map(len, y_ticks.values()), default=1) + _GAP
    left, top = tick_room + (2 * TYPE_SIZE if plot.y_label else _GAP), _GAP
    right, bottom = left + wide, top + high

    x_low, y_low, x_scale, y_scale = across.low, up.low, wide / across.span, high / up.span

    def place(x: float, y: float) -> Point:
        return left + (x - x_low) * x_scale, bottom - (y - y_low) * y_scale

    columns = {x: ((at := place(x, 0)[0], top), (at, bottom)) for x in x_ticks}
    rows = {y: ((left, at := place(0, y)[1]), (right, at)) for y in y_ticks}
    shapes: list[Shape] = [
        Lines((*columns.values(), *rows.values()), "grid"),
        Lines(tuple(lines[0] for lines in (columns, rows) if 0 in lines), "thin"),
        Lines((_rectangle(left, top, right, bottom),), "thin", closed=True),
        *(Label((columns[x][0][0], bottom + TYPE_SIZE), text) for x, text in x_ticks.items()),
        *(Label((left - _GAP + 1, rows[y][0][1]), text, "end") for y, text in y_ticks.items()),
        Label(((left + right) / 2, bottom + 2.4 * TYPE_SIZE), plot.x_label),
        Label((0.8 * TYPE_SIZE, (top + bottom) / 2), plot.y_label, upright=False),
    ]
    bar = _bar_width(plot) * x_scale
    for layer in plot.layers:
        shapes += _marks(layer, [place(*point) for point in layer.points], place(0, 0)[1], bar)

    named = [layer for layer in plot.layers if layer.label]
    for row, layer in enumerate(named):
        shapes += _legend_row(layer, right + 2 * _GAP, top + (row + 0.5) * _LEGEND_ROW)
    legend = max((_SWATCH + _GAP + _CHARACTER * len(layer.label) for layer in named), default=0)
    below = (3.2 if plot.x_label else 1.8) * TYPE_SIZE
    height = max(bottom + below, top + len(named) * _LEGEND_ROW)
    return Drawing(right + 3 * _GAP + legend, height, tuple(filter(_is_visible, shapes)))


def nice_step(span: float, most_ticks: float) -> float:
    """The smallest of 1, 2 or 5 times a power of ten that gives no more ticks than this.

    >>> nice_step(13, 7), nice_step(1, 6)
    (2.0, 0.2)
    """
    power = 10.0 ** math.floor(math.log10(span / most_ticks))
    return next(n * power for n in (1, 2, 5, 10) if n * power * most_ticks >= span * (1 - 1e-9))


def _frame(plot: Plot) -> tuple[_Axis, _Axis, float, float]:
    points = [point for layer in plot.layers for point in layer.points] or [(0, 0)]
    if not all(math.isfinite(value) for point in points for value in point):
        raise InputError(f'The figure "{plot.alt}" has a point that is not finite.')
    xs, ys = [x for x, _ in points], [y for _, y in points]
    across, up = _axis(xs, 8), _axis(ys, 7)
    if bars := _bar_places(plot):
        reach = 0.85 * _bar_width(plot)
        low, high = min(*xs, bars[0] - reach), max(*xs, bars[-1] + reach)
        is_counted = all(x % 1 == 0 for x in bars)
        step = max(1, nice_step(high - low, 13)) if is_counted else nice_step(high - low, 8)
        across, up = _Axis(low, high, step), _axis([*ys, 0], 7)
        up = _Axis(0, up.high, up.step) if min(ys) >= 0 else up
    if not plot.equal_axes:
        return across, up, _WIDE, _HIGH
    across = across.widened(up.span * _SLIMMEST)
    up = up.widened(across.span * _SLIMMEST * _SQUARE / _WIDE)
    scale = min(_WIDE / across.span, _SQUARE / up.span)
    step = nice_step(_SQUARE / scale, 8)
    across, up = (_Axis(axis.low, axis.high, step) for axis in (across, up))
    return across, up, across.span * scale, up.span * scale


def _axis(values: Sequence[float], most_ticks: int) -> _Axis:
    low, high = min(values), max(values)
    is_flat = high - low <= 1e-8 * max(abs(low), abs(high))
    margin = max(1.0, abs(low) / 10) if is_flat else 0.07 * (high - low)
    return _Axis(low - margin, high + margin, nice_step(high - low + 2 * margin, most_ticks))


def _bar_places(plot: Plot) -> list[float]:
    return sorted({x for layer in plot.layers if layer.mark == "bars" for x, _ in layer.points})


def _bar_width(plot: Plot) -> float:
    return 0.7 * min((after - before for before, after in pairwise(_bar_places(plot))), default=1)


def _marks(layer: Layer, points: list[Point], floor: float, bar: float) -> Iterator[Shape]:
    pen, pairs = layer.stroke, tuple(zip(points[::2], points[1::2], strict=False))
    match layer.mark:
        case "points":
            radius = DOT_RADIUS if len(layer.points) <= 40 else DOT_RADIUS * 0.6
            yield Dots(tuple(points), pen != "solid", radius)
        case "path":
            yield Lines((tuple(points),), pen)
        case "polygon":
            yield Lines((tuple(points),), pen, closed=True, shade=0.08 * (pen == "solid"))
        case "segments":
            yield Lines(pairs, pen)
        case "arrows":
            heads = [(tail, _arrowhead(tail, tip)) for tail, tip in pairs if tail != tip]
            yield Lines(tuple((tail, head[2]) for tail, head in heads), pen)
            yield Lines(tuple(head for _, head in heads), "thin", closed=True, shade=1)
        case "bars":
            bars = tuple(_rectangle(x - bar / 2, y, x + bar / 2, floor) for x, y in points)
            is_solid = pen == "solid"
            yield Lines(bars, "thin" if is_solid else pen, closed=True, shade=0.25 * is_solid)


def _legend_row(layer: Layer, x: float, y: float) -> Iterator[Shape]:
    middle, end = x + _SWATCH / 2, x + _SWATCH
    samples = {
        "points": [(middle, y)],
        "bars": [(middle, y - 4)],
        "polygon": list(_rectangle(x + 1, y - 4, end - 1, y + 4)),
    }
    yield from _marks(layer, samples.get(layer.mark, [(x, y), (end, y)]), y + 4, _SWATCH * 0.6)
    yield Label((end + _GAP, y), layer.label, "start")


def _arrowhead(tail: Point, tip: Point) -> tuple[Point, ...]:
    """The tip, one barb, the notch and the other barb."""
    end, run = complex(*tip), complex(*tip) - complex(*tail)
    back = complex(-_ARROW_LENGTH, _ARROW_WIDTH)
    corners = (end + run / abs(run) * at for at in (0, back, back.real * 0.75, back.conjugate()))
    return tuple((corner.real, corner.imag) for corner in corners)


def _rectangle(left: float, top: float, right: float, bottom: float) -> tuple[Point, ...]:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _is_visible(shape: Shape) -> bool:
    if isinstance(shape, Lines):
        return any(shape.runs)
    return bool(shape.centres if isinstance(shape, Dots) else shape.text)
