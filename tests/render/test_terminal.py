import pytest
from rich.cells import cell_len

from examsmith.problems.text import Line
from examsmith.render.terminal import line_text, paper_text, prose_text
from render.samples import DOCUMENTS, SETTING, key, paper


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\frac{1}{2} x", "(1/2)x"),
        (r"\frac{1}{2x} - \frac{a + b}{3}", "1/(2x) − (a + b)/3"),
        (r"\frac{\frac{1}{2}}{3}", "(1/2)/3"),
        (r"\frac{1}{\sqrt{5}} (2, -1)", "(1/√5)(2, −1)"),
        (r"\sqrt{2} x + \sqrt{2x}", "√2 x + √(2x)"),
        (r"\frac{2}{3}^2 + \sqrt{x^2}", "(2/3)² + √(x²)"),
        (r"\frac{1}{2} \log 3 + 2 \log 5", "(1/2) log 3 + 2 log 5"),
        (r"\lambda_{12}^2 e^{-x} W^{-1} A^\top", "λ₁₂²e^(−x)W⁻¹Aᵀ"),
        (r"e^x y + x_a b", "e^x y + x_a b"),
        (r"\bar x \approx 1{,}5 \cdot 10^{-3}", "x̄ ≈ 1,5 · 10⁻³"),
        (r"\sum_{i=1}^n |x_i| \le 45^\circ", "∑ᵢ₌₁ⁿ |xᵢ| ≤ 45°"),
    ],
)
def test_formulas_read_without_doubt(latex, text):
    assert prose_text(f"${latex}$") == text


def test_a_line_of_working_lines_its_matrices_up():
    matrix = r"\begin{bmatrix} 1 & -2 \\ 0 & 10 \\ 3 & 4 \end{bmatrix}"
    assert line_text(Line("Double it.", ("2A", f"= 2 {matrix}"))).split("\n") == [
        "Double it.",
        "           ⎡ 1  −2 ⎤",
        "    2A = 2 ⎢ 0  10 ⎥",
        "           ⎣ 3   4 ⎦",
    ]


def test_a_table():
    assert prose_text("| a | $x_1$ |\n|:--|--:|\n| long | $|y|$ |").split("\n") == [
        "  a      x₁",
        "  ─────────",
        "  long  |y|",
    ]


@pytest.mark.parametrize("width", [50, 80])
@pytest.mark.parametrize("name", ["paper", "key", "formulas"])
def test_papers_fit_the_terminal_and_hold_no_latex(name, width):
    text = paper_text(DOCUMENTS[name], SETTING, width)
    assert max(map(cell_len, text.split("\n"))) <= width
    assert "\\" not in text


def test_only_a_key_has_answers():
    assert "Answer: λ₁ = 16, λ₂ = 1" in paper_text(key(), SETTING)
    assert "Answer:" not in paper_text(paper(), SETTING)


def test_control_characters_do_not_reach_the_terminal():
    assert prose_text("a\x1b[2Jb") == "a [2Jb"
