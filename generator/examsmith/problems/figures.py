"""A problem's figures: described in its file, and drawn from each variant's own numbers."""

import base64
import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any, cast

import sympy
from sympy import Expr

from examsmith.errors import InputError, MathsError
from examsmith.maths.expression import Expression
from examsmith.maths.mathml import Macros
from examsmith.maths.plain import plain
from examsmith.maths.scalars import approximate
from examsmith.maths.tree import Scope
from examsmith.maths.values import describe, floats, is_matrix, is_vector
from examsmith.problems.namespace import Namespace
from examsmith.problems.prose import Filling, Prose
from examsmith.problems.prosereader import compile_prose
from examsmith.problems.schema import FigureFile, LayerFile
from examsmith.problems.sources import IMAGE_FORMATS, ImageFormat
from examsmith.problems.text import Figure, Image, Layer, Plot, Point
from examsmith.problems.yamlfile import place_of

CURVE_POINTS = 73
_T = sympy.Symbol("t")
_SIGNATURES = {"png": b"\x89PNG", "jpeg": b"\xff\xd8", "svg": b"<svg"}
_IN_FLOATS: dict[Any, Callable[..., float]] = {
    sympy.Add: lambda *terms: sum(terms),
    sympy.Mul: lambda *factors: math.prod(factors),
    sympy.Pow: math.pow,
    sympy.Abs: abs,
    sympy.ceiling: math.ceil,
}


@dataclass(frozen=True)
class _LayerPlan:
    source: LayerFile
    at: Expression
    over: Expression | None
    when: Expression | None
    label: Prose

    def draw(self, filling: Filling, macros: Macros) -> Layer:
        points = self._curve(self.over, filling.scope) if self.over else self._points(filling.scope)
        if not all(abs(coordinate) < 1e100 for point in points for coordinate in point):
            raise MathsError("The figure has a point too far out to draw.", self.at.place)
        label = plain(self.label.fill(filling), macros)
        return Layer(self.source.mark, points, self.source.stroke, label)

    def _points(self, scope: Scope) -> tuple[Point, ...]:
        points = self.at.evaluate(scope)
        if not is_matrix(points) or len(points[0]) != 2:
            cause = f"A layer needs a list of points (x, y), not {describe(points)}."
            raise MathsError(cause, self.at.place, "Write [[x, y], ...] or zip(xs, ys).")
        return cast(tuple[Point, ...], floats(points))

    def _curve(self, over: Expression, scope: Scope) -> tuple[Point, ...]:
        point, ends = self.at.evaluate({**scope, "t": _T}), over.evaluate(scope)
        if not all(is_vector(pair) and len(pair) == 2 for pair in (point, ends)):
            fix = 'Write "at: [t, t^2]" and "over: [0, 1]".'
            raise MathsError("A curve needs one point in t and two ends.", self.at.place, fix)
        first, last = floats(ends)
        times = [first + (last - first) * i / (CURVE_POINTS - 1) for i in range(CURVE_POINTS)]
        try:
            return tuple(zip(*(_sampled(coordinate, times) for coordinate in point), strict=True))
        except (ArithmeticError, ValueError, AttributeError):
            raise MathsError("The curve has no value at some t.", self.at.place) from None


def _sampled(formula: Expr, times: list[float]) -> list[float]:
    if not formula.has(_T):
        return [approximate(formula)] * len(times)
    if formula == _T:
        return times
    compute = _IN_FLOATS.get(formula.func) or getattr(math, formula.func.__name__)
    return list(map(compute, *(_sampled(argument, times) for argument in formula.args)))


@dataclass(frozen=True)
class FigurePlan:
    source: FigureFile
    when: Expression | None
    captions: tuple[Prose, ...]
    """The alt text and the two axis labels."""
    layers: tuple[_LayerPlan, ...]
    macros: Macros

    def draw(self, filling: Filling) -> Figure:
        alt, x_label, y_label = (plain(text.fill(filling), self.macros) for text in self.captions)
        if self.source.image:
            return Image(alt, _format(self.source.image), base64.b64decode(self.source.content))
        shown = (p for p in self.layers if not p.when or p.when.holds(filling.scope))
        layers = tuple(plan.draw(filling, self.macros) for plan in shown)
        return Plot(alt, layers, x_label, y_label, self.source.equal_axes)


def compile_figure(name: str, source: FigureFile, names: Namespace) -> FigurePlan:
    if bool(source.image) == bool(source.layers):
        raise InputError(f'Figure "{name}" needs either "layers" or an "image".', place_of(name))
    if source.image and _SIGNATURES[_format(source.image)] not in base64.b64decode(source.content):
        raise InputError(f'"{source.image}" is not the image that its name says.', place_of(name))
    layers = tuple(
        _LayerPlan(
            layer,
            (names.showing("t") if layer.over else names).expression(layer.at),
            names.optional(layer.over),
            names.optional(layer.when),
            compile_prose(layer.label, names),
        )
        for layer in source.layers
    )
    captions = (compile_prose(text, names) for text in (source.alt, source.x_label, source.y_label))
    return FigurePlan(source, names.optional(source.when), tuple(captions), layers, names.macros)


def _format(image: str) -> ImageFormat:
    return IMAGE_FORMATS[PurePath(image).suffix.lower()]
