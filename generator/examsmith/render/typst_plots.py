"""A plot in Typst: its strokes as SVG, and its labels over them as text.

Typst opens the font again for each label inside an SVG, which costs more than the rest of the plot.
"""

import re
from collections.abc import Callable

from examsmith.problems.text import Plot
from examsmith.render.figures.layout import TYPE_SIZE, Label, draw
from examsmith.render.figures.svg import plot_svg
from examsmith.render.typst_maths import string

_LABEL = re.compile("<text [^<]*</text>")
_SIDES = {"start": ("left", 0.0), "middle": ("center", 0.5), "end": ("right", 1.0)}
_TO_BASELINE = TYPE_SIZE / 3
_TYPE = f'font: "New Computer Modern", size: {TYPE_SIZE:g}pt, top-edge: "baseline", overhang: false'


def typst_plot(plot: Plot, decimal_mark: str, text: Callable[[str], str]) -> str:
    """`text` escapes a label. The style's `plot` chooses the size, which the labels follow."""
    drawing = draw(plot, decimal_mark)
    wide, high = round(drawing.width), round(drawing.height)
    strokes = string(_LABEL.sub("", plot_svg(plot, decimal_mark)))
    labels = "".join(
        [_placed(each, text(each.text), wide) for each in drawing.shapes if isinstance(each, Label)]
    )
    return (
        f"#context {{ let strokes = plot({strokes}, {string(plot.alt)}, {wide}pt); "
        "let size = measure(strokes); "
        f"let labels = box(width: {wide}pt, height: {high}pt, text({_TYPE})[{labels}]); "
        f"let scaled = scale(size.width / {wide}pt * 100%, origin: top + left, labels); "
        "box(..size, strokes + place(top + left, pdf.artifact(scaled))) };"
    )


def _placed(label: Label, written: str, wide: int) -> str:
    x, y = label.at
    side, share = _SIDES[label.anchor]
    if label.upright:
        y += _TO_BASELINE
    else:
        x, written = x + _TO_BASELINE, f"#rotate(-90deg,origin:{side})[{written}]"
    return f"#place(top+{side},dx:{x - share * wide:.1f}pt,dy:{y:.1f}pt)[{written}];"
