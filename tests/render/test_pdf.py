import io
import math
import re
from dataclasses import replace
from unicodedata import digit

import pypdfium2
import pytest

from examsmith.errors import InputError
from examsmith.problems.text import Line
from examsmith.render import pdf
from examsmith.render.documents import Section
from examsmith.render.formats import render
from examsmith.render.print_file import merge
from examsmith.render.terminal_maths import formula_block
from examsmith.render.typesetter import COMMON_SIGNS, convert, fonts_for
from render.reading import narrowest_margin, pdf_pages, squeezed
from render.samples import (
    CLOUD,
    DOCUMENTS,
    FORMULAS,
    OVERWIDE,
    SCREE,
    SETTING,
    key,
    marking_key,
    paper,
    saying,
)

NO_FONT_HAS = "\U00105000"


def pages(document, setting=SETTING):
    return pdf_pages(render(document, setting, "pdf").content)


def test_every_page_has_the_code_and_its_number():
    found = pages(paper())
    assert len(found) > 2
    for number, page in enumerate(found, 1):
        assert "K7M-4QX" in page
        assert f"Page {number} of {len(found)}" in page


@pytest.mark.parametrize(("size", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_page_sizes(size, points):
    content = render(paper(), replace(SETTING, page=size), "pdf").content
    assert tuple(map(round, pypdfium2.PdfDocument(content).get_page_size(0))) == points


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("document", [*DOCUMENTS.values(), OVERWIDE], ids=[*DOCUMENTS, "wide"])
def test_nothing_crosses_the_margin(document, large_print):
    content = render(document, replace(SETTING, large_print=large_print), "pdf").content
    assert narrowest_margin(content) > (13 if document is DOCUMENTS["marking-key"] else 16)


@pytest.mark.parametrize("is_key", [False, True])
def test_no_heading_is_stranded_from_its_problem(is_key):
    _, problem = key().problems[0]
    for lines in range(38, 52):
        filler = problem._replace(statement="Line.\n\n" * lines, parts=(), figures=())
        filler = filler._replace(title="Filler", key_figures=(), takeaway="")
        document = replace(key(), code="", is_key=is_key)
        found = pages(replace(document, sections=(Section(((1, filler), (2, problem))),)))
        (page,) = (page for page in found if "Problem 2" in page)
        assert "Four students" in page


def test_a_question_longer_than_a_page_loses_nothing():
    _, problem = paper().problems[0]
    long = problem.parts[0]._replace(ask="Again.\n\n" * 70, room=30)
    document = replace(paper(), sections=(Section(((1, problem._replace(parts=(long,))),)),))
    counts = [page.count("Again.") for page in pages(document)]
    assert sum(counts) == 70
    assert max(counts) < 50


def test_every_digit_of_every_formula_is_printed():
    for formula in FORMULAS["must_typeset"]:
        (page,) = pages(saying(f"START ${formula}$ END"), replace(SETTING, title=""))
        printed = page[page.index("Title") : page.index("Worked key")]
        assert digits(printed) == digits(formula_block(formula).flat), formula


@pytest.mark.parametrize(
    ("formula", "printed"),
    [
        ("-2.50", "−2.50"),
        ("(3, -4.5)", "(3,−4.5)"),
        ("= (3, -4.5) - 6", "=(3,−4.5)−6"),
        ("= (-7, 8) - 0.9", "=(−7,8)−0.9"),
        (r"\left(1, -2\right)", "(1,−2)"),
        (r"\frac12 + 34", "12+34"),
        (r"5\hspace{2em}6", "56"),
        (r"\text{rows (-1, 2)} + 3", "rows(-1,2)+3"),
        (r"\begin{matrix} -1 & 20 & -0.4 \end{matrix}", "−120−0.4"),
    ],
)
def test_numbers_keep_their_order_and_signs(formula, printed):
    (page,) = pages(saying(f"START ${formula}$ END"))
    assert f"START{printed}END" in squeezed(page)


def test_no_line_ends_inside_a_point():
    (page,) = pages(saying(" ".join(["$(-1.5, 2, -3)$"] * 60)))
    lines = [squeezed(line) for line in page.splitlines() if "1.5" in line]
    assert len(lines) > 2
    assert {line.replace("(−1.5,2,−3)", "") for line in lines} == {""}


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("plot", [CLOUD, SCREE], ids=["cloud", "scree"])
def test_a_plot_has_its_labels_where_its_own_file_has_them(plot, large_print):
    setting = replace(SETTING, large_print=large_print)
    on_page = letters_in_plot(render(saying("", figures=(plot,)), setting, "pdf").content)
    alone = letters_in_plot(convert(plot, "pdf"))
    assert len(alone) > 15
    for letter, place in alone:
        assert min(math.dist(place, at) for found, at in on_page if found == letter) < 0.003


def letters_in_plot(content):
    """Each letter and its place, measured from the plot's longest path in widths of that path."""
    page = pypdfium2.PdfDocument(content)[0]
    paths = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])
    left, bottom, right, _ = max(paths, key=pypdfium2.raw.FPDFPath_CountSegments).get_bounds()
    text = page.get_textpage()
    return [
        (letter, ((x - left) / (right - left), (y - bottom) / (right - left)))
        for index in range(text.count_chars())
        if (letter := text.get_text_range(index, 1).strip())
        for x, y, _, _ in [text.get_charbox(index)]
    ]


def test_a_name_that_reads_from_the_right_stays_before_the_id():
    content = render(replace(key(), name="שרה"), SETTING, "pdf").content
    text = pypdfium2.PdfDocument(content)[0].get_textpage()
    letters = [text.get_text_range(index, 1) for index in range(text.count_chars())]
    name, number = (text.get_charbox(letters.index(sign))[0] for sign in "ר7")
    assert name < number


def test_the_signs_that_are_never_tried_are_in_the_built_in_fonts():
    assert {fonts_for(sign) for sign in COMMON_SIGNS} == {"built-in"}


@pytest.mark.parametrize("formula", [r"\angl{n}", r"\phase{x}", r"\eqref{a}", r"\angln"])
@pytest.mark.parametrize("place", ["inline", "display", "working"])
def test_a_formula_that_only_the_pdf_cannot_set_is_named(formula, place):
    document = {
        "inline": saying(f"${formula}$"),
        "display": saying(f"$${formula}$$"),
        "working": saying("", Line("So", (formula,))),
    }[place]
    with pytest.raises(InputError, match=re.escape(f"${formula}$ cannot be typeset")):
        render(document, SETTING, "pdf")


def digits(text):
    return sorted(digit(sign) for sign in text if sign.isdigit())


def test_a_name_that_no_font_has_gives_way_to_the_id():
    rendered = render(replace(paper(), name=f"Li {NO_FONT_HAS}"), SETTING, "pdf")
    assert squeezed("Name 004217") in squeezed(pdf_pages(rendered.content)[0])
    (warning,) = rendered.warnings
    assert "has the id 004217. Install a font such as Noto" in warning


def test_other_text_that_no_font_has_is_spelt_out():
    rendered = render(saying(f"See {NO_FONT_HAS} and $x + {NO_FONT_HAS}$."), SETTING, "pdf")
    assert squeezed(pdf_pages(rendered.content)[0]).count("+105000]") == 2
    assert "Unicode numbers" in rendered.warnings[0]


def test_a_long_marking_key_is_set_in_pieces_that_number_on(monkeypatch):
    monkeypatch.setattr(pdf, "_CELLS_AT_ONCE", 40)
    content = render(marking_key(25), SETTING, "pdf").content
    found = pdf_pages(content)
    assert all(f"Page {number}" in page for number, page in enumerate(found, 1))
    assert all(f"K{index:03}QX" in "".join(found) for index in range(25))
    assert content == render(marking_key(25), SETTING, "pdf").content


def test_each_paper_in_the_print_file_starts_a_sheet(tmp_path):
    paths = [tmp_path / f"{name}.pdf" for name in "ABC"]
    for path, lines in zip(paths, (1, 60, 1), strict=True):
        document = saying(f"Start{path.stem}\n\n" + "Line.\n\n" * lines)
        path.write_bytes(render(document, SETTING, "pdf").content)
    merge(paths, merged := io.BytesIO())
    found = pdf_pages(merged.getvalue())
    assert [number for number, page in enumerate(found) if "Start" in page] == [0, 2, 4]
    assert [bool(page) for page in found] == [True, False, True, True, True, False]
    assert b"CreationDate" not in merged.getvalue()


def test_a_damaged_paper_is_named(tmp_path):
    (tmp_path / "a.pdf").write_bytes(b"%PDF-")
    with pytest.raises(InputError, match=r"a\.pdf: This is not a whole PDF"):
        merge([tmp_path / "a.pdf"], io.BytesIO())
