import math
from collections import Counter
from itertools import combinations
from random import Random

import pytest
import sympy

import examsmith
from examsmith.problems import planting
from examsmith.problems.course import Course
from examsmith.problems.draw import draw
from examsmith.problems.parts import counts_as
from examsmith.problems.request import Request
from examsmith.problems.revision import formula_card, ledger
from examsmith.problems.telling import Teller, tell
from support import ROOT

COURSE = Course()
POINTS = [[5, 3], [9, 3], [11, 7], [15, 7]]


def drawn(id, count, course=COURSE, **form):
    request, stream = Request.of({"problem": id, **form}), Random(0)
    drawer = request.drawer(request.load(course))
    return [drawer.draw(stream) for _ in range(count)]


def test_planted_errors_are_carried_forward_faithfully():
    errors = ["eigenvector-sign-slip", "score-uncentered"]
    (variant,) = drawn("pca/buried-error", 1, given={"points": POINTS, "errors": errors})
    flawed, root = planting.flawed_solution(variant), sympy.sqrt(5)
    assert flawed.scope["u1"] == (2 / root, -1 / root)
    assert flawed.scope["score1"] == 7 / root
    assert len(tell(variant).attempt) == 6


def lines_that_fail(variant):
    """Redo the six printed lines by other means than the problem's steps."""
    shown = planting.flawed_solution(variant).scope
    points, n = sympy.Matrix(shown["points"]), len(shown["points"])
    offsets = points - sympy.ones(n, 1) * sympy.Matrix([shown["mean"]])
    covariance, u = sympy.Matrix(shown["covariance"]), sympy.Matrix(shown["u1"])
    large, small = shown["eigenvalues"]
    residual = (covariance - large * sympy.eye(2)) * u
    follows = [
        sympy.Matrix([shown["mean"]]) == sympy.ones(1, n) * points / n,
        covariance == offsets.T * offsets / n,
        (large + small, large * small) == (covariance.trace(), covariance.det()) and large > small,
        u.norm() == 1 and any(entry.expand() == 0 for entry in residual),
        (sympy.Matrix(shown["centred"][0]).dot(u) - shown["score1"]).expand() == 0,
        shown["pve1"] == large / (large + small),
    ]
    return tuple(number for number, holds in enumerate(follows, 1) if not holds)


@pytest.mark.parametrize(("errors", "counts"), [(None, {2}), ("1", {1}), ("0-2", {0, 1, 2})])
def test_exactly_the_planted_lines_fail(errors, counts):
    variants = drawn("pca/buried-error", 40, errors=errors)
    assert {len(variant.scope["wrong_steps"]) for variant in variants} == counts
    for variant in variants:
        assert variant.scope["wrong_steps"] == lines_that_fail(variant), variant.given


def test_the_paper_does_not_name_its_errors():
    for variant in drawn("pca/buried-error", 10):
        printed = repr(tell(variant))
        for mistake in planting.flawed_solution(variant).planted.values():
            assert mistake.id not in printed
            assert mistake.title not in printed


def test_errors_can_be_planted_in_most_families():
    planted = []
    for entry in COURSE.shelf.entries:
        try:
            variants = drawn(entry.id, 3, form="find-the-error")
        except examsmith.InputError:
            continue
        planted += [entry.id] * all(tell(variant, key=True).attempt for variant in variants)
    assert len(planted) >= 30
    assert sum(id.startswith("ica/") for id in planted) >= 6


def test_multiple_choice_has_real_distinct_options_and_no_favourite_place():
    variants = drawn("pca/two-by-two", 80, form="multiple-choice")
    places, longest = Counter(), 0
    for variant in variants:
        for name, options in variant.options.items():
            assert not any(
                counts_as(a, b, variant.steps[name]) for a, b in combinations(options, 2)
            )
        texts = [variant.option_prose("pve1", option) for option in variant.options["pve1"]]
        places[variant.keys["pve1"]] += 1
        longest += len(texts["ABCD".index(variant.keys["pve1"])]) > sorted(map(len, texts))[-2]
        wrong = next(letter for letter in "ABCD" if letter != variant.keys["u1"])
        assert examsmith.Variant(variant, COURSE).mark({"u1": wrong})["u1"].credit < 1
    assert len({tuple(map(len, variant.options.values())) for variant in variants}) == 1
    assert min(places[letter] for letter in "ABCD") >= 10
    assert longest <= 30


def test_no_wrong_option_is_half_right():
    for variant in drawn("pca/two-by-two", 20, form="multiple-choice"):
        assert [math.hypot(*option) for option in variant.options["u1"]] == pytest.approx([1] * 4)


def test_hints_build_up_to_the_result():
    (variant,) = drawn("pca/two-by-two", 1, given={"points": POINTS})
    plan, formula, numbers, result = Teller(variant).hints("pve1")
    assert "$" not in plan
    assert r"\frac{\lambda_{1}}{\lambda_{1} + \lambda_{2}}" in formula
    assert r"\frac{16}{16 + 1}" in numbers
    assert "17" not in plan + formula + numbers
    assert r"\frac{16}{17}" in result


@pytest.mark.parametrize(
    ("form", "tasks"),
    [
        ("worked", ["read"] * 6),
        ("reasons", ["reasons"] * 6),
        ("faded", ["read"] * 3 + ["answer"] * 3),
        ("bare", ["answer"] * 6),
    ],
)
def test_fading(form, tasks):
    parts = tell(*drawn("pca/two-by-two", 1, form=form)).parts
    assert [part.task for part in parts] == tasks
    assert [bool(part.worked) for part in parts] == [task != "answer" for task in tasks]
    assert any(line.reason for part in parts for line in part.worked) == ("read" in tasks)


@pytest.mark.parametrize("total", [1, 7, 10, 12.5, 100])
def test_parts_share_the_points_asked_for(total):
    (variant,) = drawn("pca/two-by-two", 1, points=total, parts=["covariance", "u1", "pve1"])
    points = [part.points for part in variant.parts]
    assert sum(points) == pytest.approx(total)
    assert min(points) == points[2] > 0


def test_the_ledger_and_card_come_from_the_steps():
    problems = [COURSE.problem("pca/two-by-two")]
    entry = ledger(problems, Random(0))["divisor-n-minus-1"]
    assert r"\frac{1}{4}" in entry.wrong
    assert r"\frac{1}{5}" in entry.right
    (group,) = formula_card([draw(problems[0], Random(0))])
    assert (r"\Sigma = \frac{1}{n} X^\top X",) in [line.pieces for line in group.lines]


@pytest.mark.parametrize(
    "id", ["algebra/linear-system", "calculus/chain-rule", "probability/bayes"]
)
def test_another_subject_gets_every_form_for_nothing(id):
    course = Course(ROOT / "examples/course")
    assert all(drawn(id, 1, course, form="multiple-choice")[0].options.values())
    flawed = drawn(id, 12, course, form="find-the-error")
    assert {len(variant.scope["wrong_steps"]) for variant in flawed} == {1}


def test_another_subject_follows_through():
    problem = examsmith.problem("calculus/chain-rule", course=ROOT / "examples/course")
    variant = problem.variant(given={"a": 2, "b": -5, "n": 3, "p": 2})
    verdicts = variant.mark({"derivative": "3(2x^2 - 5)^2", "slope": "27"})
    assert verdicts["derivative"].mistakes == ("inside-forgotten",)
    assert verdicts["slope"].status == "follow-through"
