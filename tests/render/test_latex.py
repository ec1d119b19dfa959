from dataclasses import replace

import pytest

from examsmith.render import latex_text
from examsmith.render.documents import Section
from examsmith.render.formats import render
from render.reading import compiled, narrowest_margin, pdf_pages, squeezed
from render.samples import DOCUMENTS, EVERYTHING, OVERWIDE, SETTING, key, paper, saying

NAME = "Łukasz Ayşe Nguyễn Дмитрий Šimek"
SYNTAX = r"\input{x} $a_b$ 50% & #1 ~ ^ <|> [*] -- !` ''"


@pytest.mark.parametrize("engine", ["pdflatex", "xelatex", "lualatex"])
def test_every_engine_sets_every_formula_name_and_character(engine, tex, tmp_path):
    every = "".join(filter(latex_text.definition, map(chr, range(0x100, 0x2300))))
    latin = "".join(map(chr, range(0xA1, 0x100)))
    letters = saying(" ".join(latin + every) + "\n\n" + EVERYTHING)
    extras = (DOCUMENTS["formulas"], letters)
    sections = (*key().sections, *(Section(tuple(extra.problems)) for extra in extras))
    document = replace(key(), name=NAME, sections=sections)
    rendered = render(document, replace(SETTING, course=SYNTAX), "tex")
    first_page = squeezed(pdf_pages(compiled(rendered, tex(engine), tmp_path))[0])
    assert rendered.warnings == ()
    assert squeezed(NAME) in first_page
    assert squeezed(SYNTAX) in first_page


@pytest.mark.parametrize(
    ("document", "large_print"),
    [
        *((DOCUMENTS[name], False) for name in ("paper", "marking-key", "ledger", "formula-card")),
        (paper(), True),
        (OVERWIDE, False),
    ],
)
def test_nothing_crosses_the_margin(document, large_print, tex, tmp_path):
    rendered = render(document, replace(SETTING, large_print=large_print), "tex")
    assert narrowest_margin(compiled(rendered, tex("pdflatex"), tmp_path)) > 13


def test_a_name_in_another_script_stays_in_the_source_and_prints_as_the_id(tex, tmp_path):
    rendered = render(replace(paper(), name="王小明"), SETTING, "tex")
    assert "王小明" in rendered.content.decode()
    (warning,) = rendered.warnings
    assert "Noto Sans CJK" in warning
    assert "Name004217" in squeezed(pdf_pages(compiled(rendered, tex("pdflatex"), tmp_path))[0])
