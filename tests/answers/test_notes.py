"""What an answer box says of its kind, and how the key is shown in it."""

from dataclasses import replace

import pytest
from sympy import Rational, atan, pi

from examsmith.answers.judge import show
from examsmith.answers.rule import Rule
from examsmith.maths.notation import Style
from examsmith.maths.values import exact
from examsmith.render.wording import rule_note
from render.samples import SETTING, words

LOW, HIGH = (atan(slope) * 180 / pi for slope in (Rational(7, 9), 3))


@pytest.mark.parametrize(
    ("rule", "note"),
    [
        (Rule("list", of="integer"), "in order; whole numbers"),
        (
            Rule("set", of="direction", exact=True),
            "in any order; unit vectors of either sign, exact",
        ),
        (Rule("list", of="expression", variables=("x",)), "in order; exact formulas in x"),
        (Rule("expression", variables=tuple("abcd")), "an exact formula in a, b, c, d"),
        (Rule("expression", variables=tuple("abcde")), "an exact formula"),
    ],
)
def test_a_note(rule, note):
    assert rule_note(rule, SETTING) == note


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize("unit", [True, False])
def test_an_eigenspace_cannot_be_told_from_a_direction(language, unit):
    setting = replace(SETTING, words=words(language))
    note = rule_note(Rule("eigenspace", unit=unit), setting)
    assert note
    assert note == rule_note(Rule("direction", unit=unit), setting)


@pytest.mark.parametrize(
    ("angles", "kind", "shown"),
    [
        ([LOW, HIGH], "list", r"$\approx 37.9^\circ$, $71.6^\circ$"),
        ([45, HIGH], "list", r"$\approx 45^\circ$, $71.6^\circ$"),
        ([45, 135], "list", r"$45^\circ$, $135^\circ$"),
        ([LOW, HIGH], "set", r"$\approx \left\{37.9^\circ,\ 71.6^\circ\right\}$"),
    ],
)
def test_rounded_angles_share_one_sign(angles, kind, shown):
    assert show(exact(angles), Rule(kind, of="angle"), Style()) == shown
