"""Whatever is read without the grammar is read as the grammar would."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from examsmith.answers.allowance import Allowance
from examsmith.answers.evaluate import evaluate
from examsmith.answers.judge import read
from examsmith.answers.layout import Spaces, terminals
from examsmith.answers.plainly import plain_term
from examsmith.answers.rule import Rule
from examsmith.answers.syntax import parse

WHOLE = st.one_of(st.integers(0, 12), st.integers(0, 10**6)).map(str)
NUMBER = st.one_of(WHOLE, st.builds("{}.{}".format, st.just("") | WHOLE, WHOLE))
FACTOR = st.one_of(
    NUMBER,
    NUMBER,
    st.builds(str.format, st.sampled_from(["√{}", "3√{}", "sqrt({})", "pi", "ln({}*pi)"]), WHOLE),
    st.builds(str.format, st.sampled_from(["log({})", "exp(-{})"]), NUMBER),
)
OPERATOR = st.sampled_from(["/", "/", " / ", "*", " * ", "+", " + ", "-", " - "])
ENTRY = st.builds(
    lambda sign, first, rest: sign + first + "".join(map("".join, rest)),
    st.sampled_from(["", "-"]),
    FACTOR,
    st.lists(st.tuples(OPERATOR, FACTOR), max_size=1) | st.just([("/", "5"), ("-", "√2")]),
)


def joined(pieces, between, most):
    return st.builds(
        str.join, st.sampled_from(between), st.lists(pieces, min_size=1, max_size=most)
    )


ROW = joined(ENTRY, [", ", ","], 3)
INSIDE = ROW | joined(ROW, ["; ", ";"], 3) | joined(ROW.map("[{}]".format), [", ", ","], 3)
WRAPPERS = ["{}", "({})", "[{}]", "<{}>", "([{}])", "[{}]^T", "({})^T", "[[{}]]", "{}^T"]
PLAIN = st.builds(str.format, st.sampled_from(WRAPPERS), INSIDE)


@st.composite
def mistyped(draw):
    text = draw(PLAIN)
    at = draw(st.integers(0, len(text)))
    return (
        text[:at]
        + draw(st.text("()[]<>,;-. \n\t^T2", max_size=2))
        + text[at + draw(st.booleans()) :]
    )


def assert_read_alike(text):
    if (term := plain_term(text)) is not None:
        for spaces in Spaces:
            tree = parse(terminals(text, spaces))
            links = evaluate(tree, (), Allowance(), angles=True, many=True)
            assert repr(links) == repr([term])


@settings(max_examples=500, derandomize=True, deadline=None)
@given(PLAIN | mistyped())
def test_a_plain_reading_is_the_grammars(text):
    assert_read_alike(text)


@pytest.mark.parametrize(
    "text",
    [
        "-3/4",
        "2 - √3",
        "0.375, .22, -1",
        "<-1 / √5, 2 / √5>",
        "([9, 9])",
        "[65, 45]^T",
        "[[1, 2], [3, 4]]^T",
        "[28, 12; 12, 10]",
        "-1.5 - 4*log(2*pi), exp(-5)/8",
    ],
)
def test_everyday_typing_is_plain(text):
    assert plain_term(text) is not None
    assert_read_alike(text)


def test_entries_still_share_one_allowance(monkeypatch):
    for module in ("allowance", "plainly"):
        monkeypatch.setattr(f"examsmith.answers.{module}.MAX_WORK", 20)
    assert read("√2/√3", Rule()).text == "sqrt(6)/3"
    assert read("√2/√3, √5/√7", Rule("vector")).code == "past-limit"
