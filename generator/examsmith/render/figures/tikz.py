"""Plots as TikZ, so that a LaTeX paper needs no files beside it."""

from collections.abc import Callable
from functools import lru_cache

from examsmith.problems.text import Point
from examsmith.render.figures.layout import PENS, Dots, Drawing, Label, Shape

_point: Callable[[Point], str] = "(%.1f,%.1f)".__mod__
_ANCHORS = {"start": "mid west", "middle": "mid", "end": "mid east"}


def tikz(drawing: Drawing, escape: Callable[[str], str]) -> str:
    return "\n".join(
        (
            r"\begin{tikzpicture}[x=1pt, y=-1pt, line join=round, inner sep=0pt,"
            r" font=\fontsize{9}{10}\selectfont]",
            rf"  \path (0,0) rectangle {_point((drawing.width, drawing.height))};",
            *(f"  {_shape(shape, escape)};" for shape in drawing.shapes),
            r"\end{tikzpicture}",
        )
    )


@lru_cache(1024, typed=True)
def _shape(shape: Shape, escape: Callable[[str], str]) -> str:
    if isinstance(shape, Label):
        options = f"anchor={_ANCHORS[shape.anchor]}" + ", rotate=90" * (not shape.upright)
        return rf"\node[{options}] at {_point(shape.at)} {{{escape(shape.text)}}}"
    if isinstance(shape, Dots):
        circles = "\n    ".join([f"{_point(centre)} circle[]" for centre in shape.centres])
        options = f"line width=0.7pt, radius={shape.radius:.1f}pt" + ", fill" * (not shape.hollow)
        return rf"\draw[{options}] {circles}"
    width, dashes = PENS[shape.pen]
    options = f"line width={width}pt" + ", black!30" * (shape.pen == "grid")
    if dashes:
        options += ", dash pattern=on {}pt off {}pt".format(*dashes)
    if shape.shade:
        options += f", fill, fill opacity={shape.shade:g}"
    runs = ("--".join(map(_point, run)) + "--cycle" * shape.closed for run in shape.runs)
    return rf"\draw[{options}] " + "\n    ".join(runs)
