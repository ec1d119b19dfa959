"""`examsmith.check` with Python values, and with keys and options that cannot be used."""

import math
from datetime import datetime
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
import sympy

import examsmith
from examsmith.answers.check import check
from examsmith.errors import InputError

X = sympy.Symbol("x", positive=True)


@pytest.mark.parametrize(
    ("response", "key", "kind", "status"),
    [
        (None, 1, "number", "blank"),
        (0, 0, "number", "correct"),
        (0.857, Fraction(6, 7), "number", "correct"),
        (np.float32(0.857), "6/7", "number", "correct"),
        (Decimal("0.86"), "6/7", "number", "wrong"),
        (np.array([0.6, 0.8]), [3, 4], "direction", "correct"),
        (np.eye(2), sympy.eye(2), "matrix", "correct"),
        (sympy.Matrix([1, 2]), [[1], [2]], "matrix", "correct"),
        (["1/2", "1/3"], ["0.5", "1/3"], "vector", "correct"),
        ({4, 2}, [2, 4], "steps", "correct"),
        (np.True_, True, "boolean", "correct"),
        (0.5 * X, "x/2", "expression", "correct"),
        ("x >= 0", (0, math.inf), "interval", "correct"),
        ("[0, 1]", sympy.Interval.open(0, 1), "interval", "wrong"),
        ("b, a", ["A", "B"], "selection", "correct"),
        (True, 1, "number", "unreadable"),
        (math.nan, 1, "number", "unreadable"),
        (1j, 1, "number", "unreadable"),
        (sympy.zoo, 1, "number", "unreadable"),
        (object(), 1, "number", "unreadable"),
        pytest.param(10**5000, 1, "number", "unreadable", id="huge"),
        (datetime(2025, 2, 3), "2/3", "number", "unreadable"),
        (2.4, [2, 4], "steps", "unreadable"),
    ],
)
def test_python_values(response, key, kind, status):
    assert check(response, key=key, kind=kind).status == status


def test_a_key_has_decimal_points_whatever_the_students_use():
    assert check("1,250", key="1.250", decimal_mark=",").status == "correct"
    assert check("(1; 2)", key="[1,2]", kind="vector", decimal_mark=",").status == "correct"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"key": "6/"}, "cannot be read"),
        ({"key": ""}, "cannot be read"),
        ({"key": None}, "cannot be read"),
        ({"key": "1 = 2"}, "more than one value"),
        ({"key": "2.5", "kind": "integer"}, "whole number"),
        ({"key": [0, 0], "kind": "direction"}, "not zero"),
        ({"key": 1, "kind": "nunber"}, 'Did you mean "number"'),
        ({"key": 1, "decimal": 2}, 'Did you mean "decimals"'),
        ({"key": 1, "decimals": "two"}, "whole number"),
        ({"key": 1, "significant": 0}, "from 1 to"),
        ({"key": 1, "exact": "no"}, "true or false"),
        ({"key": 1, "exact": True, "decimals": 2}, "Only one"),
        ({"key": 1, "decimal_mark": ";"}, "must be"),
        ({"key": 1, "of": "angle"}, "list or a set"),
        ({"key": "1, 2", "kind": "list", "of": "list"}, "cannot be of the kind"),
        ({"key": [[1], [2]], "kind": "set", "of": "set"}, "cannot be of the kind"),
        ({"key": "x", "kind": "expression", "variables": ["x"], "positive": ["w"]}, '"w"'),
    ],
)
def test_what_cannot_be_used_is_named(arguments, said):
    with pytest.raises(InputError, match=said):
        check("1", **arguments)


@pytest.mark.parametrize(
    ("kind", "of", "value"),
    [("list", "list", "[[n, 2], [3]]"), ("set", "set", "[[n], [3]]"), ("number", "angle", "n")],
)
def test_a_problem_file_with_an_unusable_of_is_refused_at_its_line(tmp_path, kind, of, value):
    path = tmp_path / "nested.yaml"
    path.write_text(
        "title: Nested\ngiven:\n  n: integer(4, 9)\ntext: Take \\val{n}.\nsteps:\n"
        f"  rows: {{ask: List them., kind: {kind}, of: {of}, value: '{value}'}}\n",
        encoding="utf-8",
    )
    with pytest.raises(InputError, match='"of"') as refusal:
        assert examsmith.problem(path).variant(1).key
    assert refusal.value.place.line == 6
