import io
import math
import struct
import zlib
from xml.etree.ElementTree import fromstring

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from examsmith.errors import InputError
from examsmith.problems.text import Image, Layer, Plot
from examsmith.render.figures.layout import Dots, Label, Lines, draw
from examsmith.render.figures.svg import standalone_svg
from examsmith.render.formats import render
from examsmith.render.html import HtmlWriter
from examsmith.render.typesetter import convert
from render.reading import compiled
from render.samples import CLOUD, SCREE, SETTING, saying

SQUARE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90"><circle r="90"/></svg>'


def png(width, height):
    def chunk(kind, data):
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes((width + 1) * height)))
    return b"\x89PNG\r\n\x1a\n" + head + pixels + chunk(b"IEND", b"")


def black_share(pdf):
    bitmap = pypdfium2.PdfDocument(pdf)[0].render(scale=0.5, grayscale=True).to_numpy()
    return (bitmap == 0).mean()


def labels(plot, decimal_mark="."):
    return [shape.text for shape in draw(plot, decimal_mark).shapes if isinstance(shape, Label)]


def test_ticks_are_nice_and_the_legend_names_each_layer():
    assert labels(SCREE, ",") == [
        *("1", "2", "3", "4", "5", "0", "0,2", "0,4", "0,6", "0,8", "1"),
        *("component", "share of variance", "share", "running total", "region"),
    ]


def test_equal_axes_keep_distances():
    (dots,) = (shape for shape in draw(CLOUD).shapes if isinstance(shape, Dots))
    first, second, third, _ = dots.centres
    assert math.dist(second, third) / math.dist(first, second) == pytest.approx(math.sqrt(20) / 4)


coordinates = st.floats(-1e6, 1e6).map(lambda value: round(value, 6))
layers = st.builds(
    Layer,
    st.sampled_from(["points", "path", "polygon", "segments", "arrows", "bars"]),
    st.lists(st.tuples(coordinates, coordinates), max_size=6).map(tuple),
    label=st.sampled_from(["", "a <b>"]),
)


@given(st.lists(layers, max_size=3).map(tuple), st.booleans())
def test_any_plot_stays_inside_its_picture(layers, equal_axes):
    plot = Plot('"alt"', layers, equal_axes=equal_axes)
    drawing = draw(plot)
    points = [p for s in drawing.shapes if isinstance(s, Lines) for run in s.runs for p in run]
    assert all(-5 <= x <= drawing.width + 5 and -5 <= y <= drawing.height for x, y in points)
    assert len(labels(plot)) < 40
    assert fromstring(standalone_svg(plot)).get("aria-label") == '"alt"'


def test_an_inline_plot_takes_the_colour_of_the_text():
    assert "currentColor" in HtmlWriter().figure(CLOUD)
    assert "#" not in HtmlWriter().figure(CLOUD)


def test_a_plot_as_png():
    width, _ = struct.unpack_from(">II", convert(CLOUD, "png"), 16)
    assert width == pytest.approx(draw(CLOUD).width * 192 / 72, abs=3)


@pytest.mark.parametrize("format", ["pdf", "tex"])
@pytest.mark.parametrize("image", [Image("a", "png", png(3000, 900)), Image("a", "svg", SQUARE)])
def test_an_authors_picture_is_printed_and_fits(image, format, tex, tmp_path):
    rendered = render(saying("See:", figures=(image,)), SETTING, format)
    pdf = rendered.content if format == "pdf" else compiled(rendered, tex("pdflatex"), tmp_path)
    assert 0.002 < black_share(io.BytesIO(pdf)) < 0.16
    assert len(rendered.assets) == (format == "tex")


@pytest.mark.parametrize(
    "image", [Image("cat", "png", b"not a picture"), Image("cat", "svg", b"<svg")]
)
def test_a_damaged_picture_is_named(image):
    with pytest.raises(InputError, match='picture "cat" cannot be read'):
        render(saying("See:", figures=(image,)), SETTING, "pdf")


def test_a_point_at_infinity_is_refused():
    with pytest.raises(InputError, match="not finite"):
        draw(Plot("a", (Layer("points", ((0, math.inf),)),)))
