import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from examsmith.errors import InputError
from examsmith.maths.mathml import to_mathml
from examsmith.maths.spans import as_markdown
from examsmith.problems.text import Line
from examsmith.render.formats import FORMATS, render
from examsmith.render.html import HtmlWriter, MathJaxWriter, prose_html
from examsmith.render.latex import LatexWriter
from examsmith.render.macros import expand
from examsmith.render.markdown import MarkdownWriter
from examsmith.render.sizes import chunks, width
from examsmith.render.terminal import prose_text
from render.reading import html_text, markdown_text, squeezed, text_of
from render.samples import EVERYTHING, FORMULAS, SETTING, saying


@pytest.mark.parametrize("format", ["pdf", "md", "html"])
def test_no_markdown_element_vanishes(format):
    text = squeezed(text_of(render(saying(EVERYTHING), SETTING, format), format))
    wanted = "Heading leaning bold code_$x$ link <b>tag</b> $5. Broken quoted nested fourth a|b"
    assert [word for word in [*wanted.split(), "fenced{text}"] if word not in text] == []


@pytest.mark.parametrize(
    ("prose", "latex"),
    [
        ("Let\n$$x$$\nhold.", "Let\n\\[ x \\]\nhold."),
        ("**$a*b*c_1$** and $d_2$", r"\textbf{$a*b*c_1$} and $d_2$"),
        (r"Pay \$5 or $6, 50% & more.", r"Pay \$5 or \$6, 50\% \& more."),
        ("$x % a note$ then", "$x$ then"),
        ('"It\'s $x$"', "“It’s $x$”"),
        ("    Indented $x$.", "Indented $x$."),
    ],
)
def test_prose_in_latex(prose, latex):
    assert LatexWriter().prose(prose) == latex


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("prose", "message"),
    [
        ("![cat](cat.png)", 'under "figures"'),
        ("[a](https://example.org/$x$)", "would be lost"),
        ("| a |\n|--|\n| 1 | $x$ |", "would be lost"),
        ("Half $x open", "no partner"),
    ],
)
def test_what_cannot_be_set_is_refused(prose, message, format):
    with pytest.raises(InputError, match=message):
        render(saying(prose), SETTING, format)


@pytest.mark.parametrize("format", ["pdf", "html"])
@pytest.mark.parametrize("formula", FORMULAS["must_be_refused"])
def test_malformed_formulas_are_refused(formula, format):
    with pytest.raises(InputError, match="cannot be typeset"):
        render(saying(f"${formula}$"), SETTING, format)


def test_pandoc_reads_every_formula_in_the_markdown_as_one(pandoc):
    formulas = FORMULAS["must_typeset"]
    prose = "\n\n".join(f"| a |\n|--|\n| ${f}$ |\n\nAnd\n$${f}$$" for f in formulas)
    markdown = render(saying(prose), SETTING, "md").content
    tree = subprocess.check_output([pandoc, "-f", "markdown", "-t", "json"], input=markdown)
    assert tree.count(b'"InlineMath"') == tree.count(b'"DisplayMath"') == len(formulas)


@given(st.text(st.sampled_from("a1 .-+=)#*_`[]<>&|\\$~^@!:")))
def test_any_text_survives_markdown_and_html(text):
    assert squeezed(markdown_text(MarkdownWriter().text(text))) == squeezed(text)
    assert squeezed(html_text(HtmlWriter().phrase(as_markdown(f"a {text}")))) == squeezed(
        f"a{text}"
    )


@given(st.lists(st.sampled_from([*"a*_`|->#[]()\\\n ", "$x$", "$$y$$", "1. ", "|--|\n", "~~~"])))
def test_any_prose_is_set_or_refused_with_a_message(pieces):
    prose = "".join(pieces)
    for write in (prose_html, prose_text, MarkdownWriter().prose, LatexWriter().prose):
        try:
            written = write(prose)
        except InputError:
            continue
        assert not {"\ufdd0", "\ufdd1"} & set(written)


MACROS = (("R", r"\mathbb{R}"), ("ip", r"\langle#1, #2\rangle"), ("space", r"\R^{#1}"))


@pytest.mark.parametrize(
    "latex", [r"\R^2 \Rightarrow", r"\ip xy", r"\ip{\ip{a}{b}}{\R}", r"\space{n}", r"\ip\R2"]
)
def test_expanded_macros_mean_the_same(latex):
    assert to_mathml(expand(latex, MACROS)) == to_mathml(latex, macros=MACROS)


@pytest.mark.parametrize(("latex", "message"), [(r"\a", "never ends"), (r"\b", "lacks an")])
def test_macros_that_cannot_be_expanded(latex, message):
    with pytest.raises(InputError, match=message):
        expand(latex, (("a", r"x\a"), ("b", "#1")))


def test_mathjax_gets_standard_latex_and_no_false_formulas():
    assert MathJaxWriter(MACROS).phrase(r"$a < \R$") == r"\(a &lt; \mathbb{R}\)"
    assert r"\(" not in MathJaxWriter().phrase(r"Type \\(x\\).")
    assert r"\(\displaystyle a = 1\)" in MathJaxWriter().equation(Line("So", ("a", "= 1")))


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"-12 \cdot -3 + x^{-1}", ["-12", r"{}\cdot -3", "{}+ x^{-1}"]),
        (r"{}= \frac{1 + 2}{3} - 4", [r"{}= \frac{1 + 2}{3}", "{}- 4"]),
        (r"\left(1{,}5, -27\right)", [r"\biggl(1{,}5, \,", r"-27\biggr)"]),
        (r"\color{red} 1 + 2", [r"\color{red} 1 + 2"]),
    ],
)
def test_where_long_formulas_wrap(latex, expected):
    assert chunks(latex, 1) == expected


@pytest.mark.parametrize("formula", FORMULAS["must_typeset"])
def test_chunks_are_whole_formulas_and_lose_no_digit(formula):
    cut = chunks(formula, 1)
    assert all(to_mathml(chunk) and width(chunk) <= width(formula) + 1 for chunk in cut)
    assert [*filter(str.isdigit, "".join(cut))] == [*filter(str.isdigit, formula)]
