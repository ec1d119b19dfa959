"""Figures as SVG. A plot is drawn in the colour of the text around it."""

from base64 import b64encode
from collections.abc import Callable
from functools import lru_cache
from html import escape

from examsmith.problems.text import Figure, Image, Plot, Point
from examsmith.render.figures.layout import PENS, TYPE_SIZE, Dots, Label, Shape, draw

_point: Callable[[Point], str] = "%.1f %.1f".__mod__
_NAMESPACE = 'xmlns="http://www.w3.org/2000/svg"'
_FONTS = "'New Computer Modern', Charter, Cambria, Georgia, serif"
_MEDIA_TYPES = {"png": "image/png", "jpeg": "image/jpeg", "svg": "image/svg+xml"}


@lru_cache(32)
def plot_svg(plot: Plot, decimal_mark: str = ".", on_white: bool = False) -> str:
    drawing = draw(plot, decimal_mark)
    width, height = f"{drawing.width:.0f}", f"{drawing.height:.0f}"
    return (
        f'<svg {_NAMESPACE} role="img" aria-label="{escape(plot.alt)}" width="{width}pt" '
        f'height="{height}pt" viewBox="0 0 {width} {height}" fill="currentColor" '
        f'font-family="{_FONTS}" font-size="{TYPE_SIZE:g}" stroke-linejoin="round">'
        + f'<rect width="{width}" height="{height}" fill="#fff"/>' * on_white
        + "".join(map(_shape, drawing.shapes))
        + "</svg>"
    )


def standalone_svg(figure: Figure, decimal_mark: str = ".") -> bytes:
    """A file of its own. It cannot know the page's colours, so a plot brings its white ground."""
    if isinstance(figure, Plot):
        return plot_svg(figure, decimal_mark, on_white=True).encode()
    if figure.format == "svg":
        return figure.content
    return f'<svg {_NAMESPACE}><image href="{data_uri(figure)}"/></svg>'.encode()


def data_uri(figure: Figure, decimal_mark: str = ".") -> str:
    if isinstance(figure, Plot):
        figure = Image(figure.alt, "svg", standalone_svg(figure, decimal_mark))
    return f"data:{_MEDIA_TYPES[figure.format]};base64,{b64encode(figure.content).decode()}"


@lru_cache(1024, typed=True)
def _shape(shape: Shape) -> str:
    if isinstance(shape, Label):
        x, y = shape.at
        turn = "" if shape.upright else f' transform="rotate(-90 {x:.1f} {y:.1f})"'
        return (
            f'<text x="{x:.1f}" y="{y + TYPE_SIZE / 3:.1f}" text-anchor="{shape.anchor}"{turn}>'
            f"{escape(shape.text)}</text>"
        )
    if isinstance(shape, Dots):
        r = round(shape.radius, 1)
        ring = f"a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0z"
        path = "".join([f"M{x - r:.1f} {y:.1f}{ring}" for x, y in shape.centres])
        fill = ' fill="none"' * shape.hollow
        return f'<path d="{path}" stroke="currentColor" stroke-width="0.7"{fill}/>'
    width, dashes = PENS[shape.pen]
    runs = (" ".join(map(_point, run)) for run in shape.runs)
    path = "".join(f"M{run}{'z' * shape.closed}" for run in runs)
    paint = f'fill-opacity="{shape.shade:g}"' if shape.shade else 'fill="none"'
    if dashes:
        paint += f' stroke-dasharray="{" ".join(map(str, dashes))}"'
    if shape.pen == "grid":
        paint += ' stroke-opacity="0.3"'
    return f'<path d="{path}" stroke="currentColor" stroke-width="{width}" {paint}/>'
