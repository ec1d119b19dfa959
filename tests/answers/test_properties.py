"""Whatever the printer writes is read back, what is off is not accepted, and no text raises."""

from dataclasses import replace
from functools import reduce

import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from sympy import Integer, Rational, S

from examsmith.answers.directions import is_zero, normalized
from examsmith.answers.judge import KINDS, accepts, as_key, example, judge, read, show, write
from examsmith.answers.reading import Reading
from examsmith.answers.rule import Rule
from examsmith.maths import printer, scalars
from examsmith.maths.mathml import to_mathml
from examsmith.maths.notation import Style
from examsmith.maths.spans import split
from examsmith.maths.values import map_numbers, shape

X, LAMBDA = sympy.symbols("x lambda1")
MARKS = st.sampled_from([None, ".", ","])
PRECISIONS = st.sampled_from([{}, {"exact": True}, {"significant": 3}, {"decimals": 5}])

integers = st.integers(-20000, 20000).map(Integer)
rationals = st.builds(Rational, st.integers(-9999, 9999), st.sampled_from([1, 2, 3, 7, 10, 1000]))
irrationals = st.one_of(
    st.integers(2, 60).map(Integer).map(scalars.sqrt),
    st.integers(2, 12).map(Integer).map(scalars.log),
    st.builds(Rational, st.integers(-9, 4), st.integers(1, 2)).map(scalars.exp),
    st.sampled_from([S.Pi, 1 / sympy.sqrt(2 * S.Pi), sympy.sqrt(5 + sympy.sqrt(5))]),
)
terms = st.builds(scalars.multiply, rationals, irrationals)
numbers = st.one_of(integers, rationals, terms, st.builds(scalars.add, rationals, terms))
formulas = st.lists(
    st.builds(
        scalars.multiply,
        rationals,
        st.sampled_from(
            [X, X**2, 1 / X, X * LAMBDA, sympy.exp(-abs(X)), sympy.log(X), sympy.cos(2 * X), S.Pi]
        ),
    ),
    min_size=1,
    max_size=3,
).map(lambda parts: reduce(scalars.add, parts))


def tuples(entries, low=1, high=4, **options):
    return st.lists(entries, min_size=low, max_size=high, **options).map(tuple)


def rows_of(entries):
    return st.integers(1, 3).flatmap(lambda width: tuples(tuples(entries, width, width), 1, 3))


matrices = rows_of(st.one_of(rationals, integers, irrationals))
full_rows = rows_of(rationals).filter(lambda rows: not any(map(is_zero, rows)))
small = st.integers(-9, 9).map(Integer)
units = tuples(small, 2).filter(lambda vector: not is_zero(vector)).map(normalized)
ranges = tuples(rationals, 2, 2).map(sorted).map(tuple)
letters = st.sampled_from("ABCDE")

KEYS = [
    (Rule("number"), numbers),
    (Rule("integer"), integers),
    (Rule("angle"), st.one_of(rationals, rationals.map(lambda x: sympy.atan(x) * 180 / S.Pi))),
    (Rule("vector"), tuples(numbers)),
    (Rule("list"), tuples(numbers)),
    (Rule("set"), tuples(numbers, 0)),
    (Rule("matrix"), matrices),
    (Rule("direction"), units),
    (Rule("direction", unit=False), tuples(numbers, 2).filter(lambda x: not is_zero(x))),
    (Rule("unmixing"), full_rows),
    (Rule("eigenspace"), rows_of(small).filter(lambda rows: not all(map(is_zero, rows)))),
    (Rule("interval"), st.one_of(ranges, numbers.map(lambda x: (x, S.Infinity, False, False)))),
    (Rule("expression", variables=("x", "lambda1")), st.one_of(formulas, numbers)),
    (Rule("boolean"), st.booleans()),
    (Rule("choice"), letters),
    (Rule("ordering"), tuples(letters, unique=True)),
    (Rule("selection"), tuples(letters, 0, unique=True)),
    (Rule("steps"), tuples(st.integers(1, 12).map(Integer), 0)),
    (Rule("words"), tuples(st.sampled_from(["is", "güneş", "<eos>", "none", "don't", "2"]))),
    (Rule("list", of="matrix"), tuples(rows_of(rationals), 1, 3)),
    (Rule("list", of="vector"), tuples(tuples(rationals, 2, 3), 1, 3)),
    (Rule("list", of="direction"), tuples(units, 1, 2)),
    (Rule("list", of="angle", period=180), tuples(rationals)),
    (Rule("list", of="expression", variables=("x", "lambda1")), tuples(formulas, 1, 2)),
    (Rule("list", of="interval"), tuples(ranges)),
    (Rule("list", of="boolean"), tuples(st.booleans())),
    (Rule("list", of="selection"), tuples(tuples(letters, 0, unique=True))),
    (Rule("set", of="choice"), tuples(letters, 0)),
]
every_kind = pytest.mark.parametrize(
    ("rule", "keys"), KEYS, ids=[f"{rule.kind}-{rule.of}" for rule, _ in KEYS]
)
quick = settings(max_examples=30, deadline=None)


def status(text, key, rule):
    reading = read(text, rule)
    return (judge(reading, key, rule) if isinstance(reading, Reading) else reading).status


def last_line(value, style):
    return " ".join(printer.result_pieces(value, style))


def test_every_kind_has_keys_here():
    assert {rule.kind for rule, _ in KEYS} == set(KINDS)


@every_kind
@quick
@given(data=st.data(), mark=MARKS, precision=PRECISIONS)
def test_a_written_key_is_right_and_can_be_typeset(rule, keys, data, mark, precision):
    rule = replace(rule, decimal_mark=mark, **precision)
    key = as_key(data.draw(keys), rule)
    text = write(key, rule)
    assert status(text, key, rule) == "correct", text
    assert accepts(key, key, rule)
    reading = read(text, rule)
    assert status(reading.text, key, rule) == "correct", reading.text
    spans = split(show(key, rule, Style(mark or ".")))
    for latex in [reading.latex, *(span.content for span in spans if span.mode != "text")]:
        assert to_mathml(latex).startswith("<math")


@pytest.mark.parametrize(
    ("kind", "keys"), [("number", numbers), ("vector", tuples(numbers, 2)), ("matrix", matrices)]
)
@settings(quick, max_examples=80)
@given(data=st.data(), mark=MARKS)
def test_what_the_printer_writes_is_read_back(kind, keys, data, mark):
    key, rule, style = data.draw(keys), Rule(kind, decimal_mark=mark), Style(mark or ".")
    assume(shape(key) != (1, 1))  # [1,5] is also one row of two.
    for spell in (printer.typed, printer.latex):
        assert status(spell(key, style), key, replace(rule, exact=True)) == "correct"
    for spell in (printer.rounded_latex, last_line):
        assert status(spell(key, style), key, rule) == "correct", spell(key, style)


@quick
@given(key=formulas)
def test_a_typeset_formula_is_read_back_and_a_changed_one_is_wrong(key):
    rule = Rule("expression", variables=("x", "lambda1"))
    assert status(printer.latex(key), key, rule) == "correct"
    assert status(printer.typed(key + X / 10**6), key, rule) == "wrong"


@quick
@given(key=tuples(numbers, 2), mark=MARKS, step=st.sampled_from([-11, -10, 10, 11]))
def test_the_edge_of_the_tolerance(key, mark, step):
    rule = Rule("vector", decimal_mark=mark)
    moved = (*key[:-1], scalars.add(key[-1], Rational(step, 10000)))
    text = printer.typed(moved, Style(mark or "."))
    assert status(text, key, rule) == ("correct" if abs(step) == 10 else "wrong")


@quick
@given(key=units, sign=st.sampled_from([1, -1]))
def test_a_rounded_direction_is_right_with_either_sign(key, sign):
    text = printer.brief(map_numbers(lambda entry: sign * entry, key), Style())
    assert status(text, key, Rule("direction")) == "correct"
    assert status(text, (key,), Rule("eigenspace")) == "correct"


@every_kind
@settings(quick, max_examples=15)
@given(data=st.data())
def test_a_key_of_any_shape_can_be_judged_against(rule, keys, data):
    key = as_key(data.draw(keys), rule)
    other = data.draw(st.one_of(st.just(None), *(keys for _, keys in KEYS)))
    verdict = judge(read(write(key, rule), rule), other, rule)
    assert verdict.read_as
    assert verdict.credit == 0 or as_key(other, rule) is not None


@every_kind
@settings(quick, max_examples=5)
@given(data=st.data(), mark=MARKS)
def test_examples_can_be_read(rule, keys, data, mark):
    rule = replace(rule, decimal_mark=mark)
    for text in example(rule, shape(data.draw(keys))).split(" or "):
        assert isinstance(read(text, rule), Reading), text


PIECES = [
    *"0123456789()[]{}<>|,;.+-*/^=%°!'&\\$ \n\t_:±√πe∞xλ½²₁≈T",
    *("sqrt", "log", "atan", "diag", "eye", r"\frac", r"\begin{bmatrix}", r"\end{bmatrix}", "rad"),
    *("1e300", " and ", " to ", "<=", "c(", "matrix(c(", ", ", "none"),
]


@settings(max_examples=300, deadline=None)
@given(text=st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=14).map("".join)))
def test_no_text_raises(text):
    for rule, _ in KEYS:
        reading = read(text, rule)
        if isinstance(reading, Reading):
            assert reading.text
        else:
            assert reading.status in ("blank", "unreadable")
            assert reading.message
