"""An answer that is only rounded too far is told so, and earns no more for it."""

import pytest

from examsmith.answers.check import check


@pytest.mark.parametrize(
    ("text", "key", "options", "wanted"),
    [
        ("0.86", "6/7", {}, "3 decimal places"),
        ("0.72", "0.725", {}, "3 decimal places"),
        ("86%", "6/7", {}, "3 decimal places"),
        ("0,9", "6/7", {"decimals": 2}, "2 decimal places"),
        ("37.52", "37.5163", {}, "3 decimal places"),
        ("333", "1000/3", {}, "3 decimal places"),
        ("46000", "45678", {"significant": 3}, "3 significant figures"),
        ("53°", "53.13", {"kind": "angle"}, "1 decimal place"),
        ("(0.86, 2)", "[6/7, 2]", {"kind": "vector"}, "3 decimal places"),
        ("0.14, 0.857", "6/7, 1/7", {"kind": "set"}, "3 decimal places"),
        ("[0.33 0; 0 1]", "[1/3 0; 0 1]", {"kind": "matrix"}, "3 decimal places"),
        ("x > 0.33", "(1/3, oo)", {"kind": "interval"}, "3 decimal places"),
    ],
)
def test_the_message_says_how_many_places(text, key, options, wanted):
    verdict = check(text, key=key, **options)
    assert (verdict.status, verdict.credit, verdict.code) == ("wrong", 0, "rounded-too-far")
    assert verdict.message == f"This is rounded too far. Give {wanted}."


@pytest.mark.parametrize(
    ("text", "key", "options", "code"),
    [
        ("0.85", "6/7", {}, "wrong"),
        ("0.90", "6/7", {}, "wrong"),
        ("1", "6/7", {}, "wrong"),
        ("0.0", "0.03", {}, "wrong"),
        ("1/2", "0.52", {}, "wrong"),
        ("46000", "45678", {"kind": "integer"}, "wrong"),
        ("(0.86, 3)", "[6/7, 2]", {"kind": "vector"}, "wrong"),
        ("x >= 0.33", "(1/3, oo)", {"kind": "interval"}, "wrong"),
        ("0.5x", "x/3", {"kind": "expression"}, "wrong"),
        ("(1.0, 1.0)", "[1, 1]", {"kind": "direction"}, "not-unit"),
        ("(-0.71, -0.71)", "[1, 1]", {"kind": "direction"}, "rounded-too-far"),
        ("0.707", "sqrt(2)/2", {"exact": True}, "not-exact"),
        ("0.135", "exp(-2)", {"kind": "expression"}, "not-exact"),
    ],
)
def test_only_a_true_rounding_is_called_one(text, key, options, code):
    assert check(text, key=key, **options).code == code
