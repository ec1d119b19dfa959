"""What marking and printing ask of the answer kinds."""

import subprocess
import sys

import pytest
from sympy import Integer, Rational, Symbol, sqrt

from examsmith.answers.judge import accepts, as_key, equivalents, judge, read, show, write
from examsmith.answers.rule import Rule
from examsmith.errors import MathsError
from examsmith.maths.notation import Style
from examsmith.maths.values import exact

DIRECTION = Rule("direction")
UNIT = exact([0.6, 0.8])


def test_the_value_of_a_chain_is_its_most_exact_link():
    assert read("0.857 ≈ 6/7", Rule()).value == Rational(6, 7)
    assert read("5.236 = 3 + √5, 2", Rule("list")).value == (3 + sqrt(5), 2)


@pytest.mark.parametrize(
    ("text", "rule", "plain", "latex"),
    [
        ("0,85712", Rule(), "0.85712", "0.85712"),
        ("12/14 = 0.875", Rule(), "6/7 = 0.875", r"\frac{6}{7} = 0.875"),
        ("π/4 rad", Rule("angle"), "45°", r"45^\circ"),
        ("0.5 2", Rule("vector", decimal_mark=","), "(0,5; 2)", "(0{,}5; 2)"),
        ("x > 1", Rule("interval"), "(1, oo)", r"\left(1, \infty\right)"),
        ("d, b", Rule("selection"), "B, D", r"\text{B, D}"),
    ],
)
def test_a_reading_shows_how_it_was_understood(text, rule, plain, latex):
    reading = read(text, rule)
    assert (reading.text, reading.latex) == (plain, latex)


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("1,250", "ambiguous", "1.250 or 1250"),
        ("1/2sqrt(2)", "ambiguous", "(1/2)*sqrt(2) or 1/(2*sqrt(2))"),
        ("ln 2/3", "ambiguous", "ln(2)/3 or ln(2/3)"),
        ("2-Mar", "date", "spreadsheet"),
        ("3 error", "unknown-name", '"error"'),
        ("6/", "syntax", "Type a number, such as"),
        ("1/0", "no-value", "Division by zero"),
    ],
)
def test_unreadable_text_is_told_why(text, code, said):
    verdict = read(text, Rule())
    assert (verdict.status, verdict.code) == ("unreadable", code)
    assert said in verdict.message


@pytest.mark.parametrize(
    "text",
    [
        "1" * 2001,
        "9" * 301,
        "1e301",
        "1e200 * 1e200",
        "(" * 21 + "1" + ")" * 21,
        "1+" * 200 + "1",
        "-" * 900 + "1",
        "2^2^2^2^2^2",
        "exp(exp(exp(9)))",
        "12^(1/997) * 12^(1/991)",
        "(1 + pi + e + sqrt(2))^40",
        "sqrt(1+" * 12 + "2" + ")" * 12,
        "+".join(f"sqrt({n})" for n in range(2, 100)),
        "1=" * 20 + "1",
        "±" * 40 + "1",
    ],
    ids=lambda text: text[:24],
)
def test_text_past_a_limit_is_refused(text):
    assert read(text, Rule()).code in ("past-limit", "no-value", "hedge")


def test_ordinary_working_is_within_the_limits():
    table = str([[round(row * column / 7.1, 8) for row in range(10)] for column in range(10)])
    assert len(read(table, Rule("matrix")).value) == 10
    scores = ", ".join(f"{n}/sqrt(13)" for n in range(1, 41))
    assert read(scores, Rule("list")).value[-1] == 40 / sqrt(13)
    density = "exp(-(x^2 - 2 r x y + y^2)/(2(1 - r^2)))/(2 pi sqrt(1 - r^2))"
    assert len(read(density, Rule("expression", variables=("x", "y", "r"))).value.free_symbols) == 3


@pytest.mark.parametrize(
    ("text", "code", "credit"),
    [("(-0.6, -0.8)", "correct", 1), ("(3, 4)", "not-unit", 0.5), ("(0, 0)", "zero-vector", 0)],
)
def test_a_direction(text, code, credit):
    verdict = judge(read(text, DIRECTION), UNIT, DIRECTION)
    assert (verdict.code, verdict.credit) == (code, credit)
    assert "0.6" not in verdict.message


def test_a_mistake_that_is_not_a_unit_vector_is_matched_entry_by_entry():
    mistake = as_key(exact([3, 4]), DIRECTION)
    statuses = [
        judge(read(text, DIRECTION), mistake, DIRECTION).status
        for text in ("(3, 4)", "(-3, -4)", "(6, 8)", "(0.6, 0.8)")
    ]
    assert statuses == ["correct", "correct", "wrong", "wrong"]


def test_equivalents():
    assert equivalents(UNIT, DIRECTION) == (UNIT, exact([-0.6, -0.8]))
    assert equivalents(UNIT, Rule("vector")) == (UNIT,)


def test_accepts():
    assert accepts(exact([-0.6, -0.8]), UNIT, DIRECTION)
    assert not accepts(exact([3, 4]), UNIT, DIRECTION)
    assert not accepts(Integer(3), UNIT, DIRECTION)
    assert not accepts(True, Integer(1), Rule())


@pytest.mark.parametrize(
    ("value", "rule", "said"),
    [
        (UNIT, Rule(), "needs a number, but this is a list of 2"),
        (Rational(5, 2), Rule("integer"), "needs a whole number, but this is 2.5"),
        (exact([0, 0]), DIRECTION, "not zero"),
        (exact([2, 0]), Rule("interval"), "lower end first"),
        (Symbol("t"), Rule("expression", variables=("x",)), '"t"'),
        ("D", Rule("choice", options=((), (), ())), "one option"),
        (exact([1, 2.5]), Rule("list", of="integer"), "whole number"),
    ],
)
def test_a_value_that_does_not_suit_its_kind(value, rule, said):
    with pytest.raises(MathsError, match=said):
        as_key(value, rule)


@pytest.mark.parametrize(
    ("key", "rule", "typed", "shown"),
    [
        (Rational(6, 7), Rule(), "6/7", r"$\frac{6}{7} \approx 0.857$"),
        (sqrt(5 + sqrt(5)), Rule(), "2.68999", r"$\approx 2.690$"),
        (Integer(45), Rule("angle"), "45°", r"$45^\circ$"),
        (exact([5, 2]), Rule("set"), "{5, 2}", r"$\left\{5,\ 2\right\}$"),
        ((), Rule("set"), "none", "none"),
        (exact([-3, 0]), Rule("interval"), "[-3, 0]", r"$\left[-3, 0\right]$"),
        (False, Rule("boolean"), "False", "False"),
        (("is", "<eos>"), Rule("words"), "is, <eos>", r"is, \<eos\>"),
    ],
)
def test_writing_and_showing_a_key(key, rule, typed, shown):
    assert (write(key, rule), show(key, rule, Style())) == (typed, shown)


@pytest.mark.parametrize(("module", "heavy"), [("registry", "sympy"), ("judge", "lark")])
def test_importing_stays_light(module, heavy):
    code = f"import sys, examsmith.answers.{module}; sys.exit({heavy!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
