import pytest

from examsmith.errors import InputError
from examsmith.maths import printer
from examsmith.maths.expression import parse, read_value
from examsmith.maths.functions import STANDARD
from examsmith.maths.mathml import to_mathml
from examsmith.maths.notation import Style
from examsmith.maths.working import InSymbols, WithNumbers
from examsmith.problems.namespace import Namespace
from examsmith.problems.prose import Filling
from examsmith.problems.prosereader import compile_prose

SCOPE = {
    name: read_value(text)
    for name, text in {"a": "-3", "b": "1", "h": "1/3", "s": "1 + sqrt(2)", "v": "[2, -1]"}.items()
}


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("28/5", "= 5.6"),
        ("6/7", r"= \frac{6}{7} \approx 0.857"),
        ("-6*log(2) - 3 + 3*log(4)", "= -3"),
        ("-4*log(2*pi) - 5", r"= -5 - 4 \log(2 \pi) \approx -12.352"),
        ("exp(-2) / 2", r"= \frac{1}{2} e^{-2} \approx 0.068"),
        ("log(3) / log(2)", r"= \frac{\log 3}{\log 2} \approx 1.585"),
        ("exp(-9)", r"= e^{-9} \approx 0.000123"),
        ("[2, 1] / sqrt(5)", r"= \frac{1}{\sqrt{5}} (2, 1) \approx (0.894, 0.447)"),
        ("0.06251", r"= 0.06251 \approx 0.063"),
        ("-1.00050001", r"\approx -1.001"),
        ("sqrt(61 - 5*sqrt(61)) / sqrt(122)", r"\approx 0.424"),
        ("[[1/2, 1/3]]", r"= \begin{bmatrix} \tfrac{1}{2} & \tfrac{1}{3} \end{bmatrix} \approx "
         r"\begin{bmatrix} 0.5 & 0.333 \end{bmatrix}"),
        ("6*x*(x^2 + 1)^2", "= 6 x (x^{2} + 1)^{2}"),
    ],
)  # fmt: skip
def test_a_result_reads_like_a_textbook(text, printed):
    assert " ".join(printer.result_pieces(read_value(text), printer.DEFAULT_STYLE)) == printed


def test_a_decimal_comma_changes_the_separator_too():
    assert printer.latex(read_value("[0.6, 0.8]"), Style(",")) == "(0{,}6; 0{,}8)"


@pytest.mark.parametrize(
    ("text", "symbols", "numbers"),
    [
        ("b + a", "b + a", "1 - 3"),
        ("b - a", "b - a", "1 - (-3)"),
        ("a * a", "a a", r"(-3) \cdot (-3)"),
        ("a^2", "a^{2}", "(-3)^{2}"),
        ("h^2", "h^{2}", r"\left(\frac{1}{3}\right)^{2}"),
        ("2 * s", "2 s", r"2 (1 + \sqrt{2})"),
        ("b - (a + b)", "b - (a + b)", "1 - (-3 + 1)"),
        ("dot(v, v)", r"v^\top v", r"2 \cdot 2 + (-1) \cdot (-1)"),
        ("v[1] if a < 0 else b", "v_{1}", "2"),
    ],
)
def test_working(text, symbols, numbers):
    tree = parse(text).tree
    assert InSymbols(SCOPE).write(tree) == symbols
    assert WithNumbers(SCOPE).write(tree) == numbers


@pytest.mark.parametrize(
    ("prose", "filled"),
    [
        (r"$x^2 + \val{a}x + \val{b}y$", "$x^2 - 3x + y$"),
        (r"$x - \val{a}$ and $\val{a}^2$", "$x - (-3)$ and $(-3)^2$"),
        (r"$\val{b} w$", "${} w$"),
        (r"$2\val{b}$, $\val{s}x$", r"$2\cdot 1$, $(1 + \sqrt{2})x$"),
        (r"$\frac\val{a}\val{10}$, $x^\val{a}$, $A_{\val{b}\val{2}}$", r"$\frac{-3}{10}$, $x^{-3}$, $A_{12}$"),
        (r"It costs $5, or \val{a}\if{a < 0}{ (a refund)}.", "It costs $5, or $-3$ (a refund)."),
        (r"$\each{x in v}{\val{x}}{ + }$", "$2 - 1$"),
        (r'\val{"<b>_"}', r"\<b\>\_"),
    ],
)  # fmt: skip
def test_values_fit_their_neighbours(prose, filled):
    names = Namespace(STANDARD, (), frozenset(SCOPE))
    assert compile_prose(prose, names).fill(Filling(SCOPE, Style(), {})) == filled


@pytest.mark.parametrize("latex", [r"85% of x", r"a \\ b", r"\lamda"])
def test_a_formula_that_would_lose_text_is_refused(latex):
    with pytest.raises(InputError):
        to_mathml(latex)
