"""Marking one variant, as tables that a teacher could review."""

from random import Random

import pytest
from hypothesis import given as hypothesis_given
from hypothesis import settings
from hypothesis import strategies as st
from sympy import Rational

import examsmith
from examsmith.answers.judge import write
from examsmith.errors import InputError
from examsmith.exams.freezing import freeze, frozen_rules, thaw
from examsmith.exams.record import Terms
from examsmith.maths.expression import parse
from examsmith.maths.values import map_numbers
from examsmith.problems.course import Course
from examsmith.problems.draw import draw
from examsmith.problems.marking import Work, mark, mark_together
from examsmith.problems.planting import flawed_solution
from examsmith.problems.request import Request

COURSE = Course()
AXIS = """
title: Along an axis
given:
  matrix: '[[9, 4], [4, 3]]'
  point: '[5, 2]'
  centre: '[2, 4]'
text: The matrix is $\\val{matrix}$.
steps:
  shifted:
    ask: Centre the point.
    value: point - centre
    mistakes:
      added: {value: point + centre, why: Subtract the centre.}
  total:
    value: trace(matrix)
  determinant:
    value: det(matrix)
    mistakes:
      diagonal-only: {value: 'matrix[1, 1] * matrix[2, 2]', why: Subtract the corner.}
  largest:
    ask: Find the larger eigenvalue.
    value: (total + sqrt(total^2 - 4*determinant)) / 2
    valid: total/2 < largest < total
    mistakes:
      corner: {value: 'matrix[1, 1]', why: That is an entry.}
      smaller: {value: total - largest, why: That is the smaller one.}
  line:
    value: vec(matrix[1, 2], largest - matrix[1, 1])
    also: vec(largest - matrix[2, 2], matrix[1, 2])
  u:
    ask: Find its unit eigenvector.
    kind: direction
    value: unit(line)
  score:
    ask: Find the score.
    value: dot(shifted, u)
    mistakes:
      doubled: {value: 2 * score, why: That is twice too much., credit: 0.5}
  scaled:
    ask: Find a hundred times the score.
    value: 100 * score
"""
RIGHT = {"shifted": "(3, -2)", "largest": "11", "u": "(2, 1)/sqrt(5)", "score": "4/sqrt(5)"}


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    def load(text, **request):
        path = tmp_path_factory.mktemp("problem") / "problem.yaml"
        path.write_text(text, encoding="utf-8")
        return Request.of({"problem": str(path), **request}).variant(COURSE, 1)

    return load


@pytest.fixture(scope="module")
def axis(load):
    return load(AXIS)


@pytest.mark.parametrize(
    ("answers", "status", "credit"),
    [
        # Signs
        ({"u": "(-2, -1)/sqrt(5)", "score": "-4/sqrt(5)"}, "correct", 1),
        ({"u": "(-0.894, -0.447)", "score": "-1.788"}, "correct", 1),
        ({"u": "(-2, -1)/sqrt(5)", "score": "4/sqrt(5)"}, "correct", 1),
        ({"u": "(2, 1)/sqrt(5)", "score": "-4/sqrt(5)"}, "wrong", 0),
        ({"score": "-1.789"}, "correct", 1),
        ({"u": "(-4, -2)", "score": "-1.789"}, "correct", 1),
        ({"shifted": "(3, 2)", "u": "(-0.894, -0.447)", "score": "-1.789"}, "correct", 1),
        # Follow-through, by either route
        ({"largest": "10", "u": "(4, 1)/sqrt(17)"}, "follow-through", 0.5),
        ({"largest": "10", "u": "(7, 4)/sqrt(65)"}, "follow-through", 0.5),
        ({"largest": "10", "u": "(0.894, 0.447)"}, "correct", 1),
        ({"largest": "10", "u": "(0.6, 0.8)"}, "wrong", 0),
        ({"largest": "10", "u": "(8, 2)"}, "partial", 0.25),
        ({"largest": "10", "score": "-10/sqrt(17)"}, "follow-through", 0.5),
        ({"shifted": "(7, 6)", "u": "(0.6, 0.8)", "score": "9"}, "follow-through", 0.5),
        ({"shifted": "(3, 2)", "u": "(0.8, 0.6)", "score": "1.2"}, "follow-through", 0.5),
        # Partial credit for a mistake, on the key's values and on the student's
        ({"u": RIGHT["u"], "score": "8/sqrt(5)"}, "partial", 0.5),
        ({"u": "(0.8, 0.6)", "score": "2.4"}, "partial", 0.25),
        # Invented or impossible values earn nothing without a grader
        ({"u": "(1, 0)", "score": "3"}, "review", 0),
        ({"u": "(1, 0)", "score": "6"}, "review", 0),
        ({"u": "(1, 0)", "score": "3", "scaled": "300"}, "review", 0),
        ({"u": "(1, 0)", "score": "1.789"}, "correct", 1),
        ({"shifted": "(0, 0)", "score": "0"}, "review", 0),
        ({"score": "1", "scaled": "100"}, "review", 0),
        ({"largest": "13", "u": "(1, 1)/sqrt(2)"}, "review", 0),
        # After an answer that cannot be read
        ({"u": "(0.8, 0.6", "score": "1.2"}, "review", 0),
        ({"u": "(0.8, 0.6", "score": "1.789"}, "correct", 1),
        # Rounding: the score is 1.78885..., and 0.8944 and 0.4472 make 1.7888 of it
        ({"score": "1.789", "scaled": "178.9"}, "correct", 1),
        ({"score": "1.789", "scaled": "178.88"}, "correct", 1),
        ({"u": "(0.894, 0.447)", "scaled": "178.8"}, "correct", 1),
        ({"score": "1.789", "scaled": "179"}, "wrong", 0),
        ({"score": "1.79"}, "wrong", 0),
    ],
)
def test_the_last_answer(axis, answers, status, credit):
    verdict = mark(axis, answers, follow_through=0.5)[list(answers)[-1]]
    assert (verdict.status, verdict.credit) == (status, credit)


@pytest.mark.parametrize(
    ("answers", "mistakes"),
    [
        ({"shifted": "(7, 6)"}, {"added"}),
        ({"largest": "1"}, {"smaller"}),
        ({"largest": "9"}, {"corner", "diagonal-only"}),
        ({"score": "-20/sqrt(5)"}, {"added"}),
        ({"shifted": "(3, -2)", "score": "8.944"}, {"added"}),
        ({"u": "(-0.894, -0.447)", "score": "-3.576"}, {"doubled"}),
        ({"largest": "10.5"}, set()),
    ],
)
def test_diagnosis(axis, answers, mistakes):
    assert set(mark(axis, answers)[list(answers)[-1]].mistakes) == mistakes


def test_both_explanations_are_given(axis):
    message = mark(axis, {"largest": "9"})["largest"].message
    assert "Subtract the corner." in message
    assert "That is an entry." in message


def test_a_mistake_at_an_unasked_step_costs_points_once(load):
    variant = load(
        """
title: Twice used
text: Work it out.
steps:
  base: {value: 12, mistakes: {off: {value: 17, why: Count again.}}}
  first: {ask: First?, value: base + 1}
  second: {ask: Second?, value: base * 3}
"""
    )
    verdicts = mark(variant, {"first": "18", "second": "51"})
    assert [verdict.status for verdict in verdicts.values()] == ["wrong", "follow-through"]
    assert mark(variant, {"first": "13", "second": "51"})["second"].mistakes == ("off",)


def test_a_rounded_answer_may_be_reused_by_another_route(load):
    variant = load(
        """
title: Shares
text: Work it out.
steps:
  share: {ask: The share?, value: 200/700}
  rest: {ask: The rest?, value: 700 - 200, also: 700 * (1 - share)}
"""
    )
    assert mark(variant, {"share": "0.286", "rest": "499.8"})["rest"].status == "correct"
    assert mark(variant, {"share": "0.286", "rest": "499"})["rest"].status == "wrong"


def test_an_error_that_changes_nothing_costs_nothing_even_with_rounding(load):
    variant = load(
        """
title: Squares
text: Work it out.
steps:
  root: {ask: The root?, value: sqrt(200), mistakes: {sign: {value: -root, why: It is positive.}}}
  square: {ask: Its square?, value: root^2}
"""
    )
    assert mark(variant, {"root": "-14.142", "square": "199.996"})["square"].status == "correct"


def test_an_accepted_answer_is_right_for_later_parts_too(axis):
    accepted = {"shifted": [{"shifted": parse("point + centre")}]}
    answers = {"shifted": "(7, 6)", "u": "(-2, -1)/sqrt(5)", "score": "-20/sqrt(5)"}
    verdicts = mark(axis, answers, follow_through=0.5, accepted=accepted)
    assert [verdicts[name].credit for name in answers] == [1, 1, 1]
    assert mark(axis, RIGHT, accepted=accepted)["shifted"].code == "correct"


def test_where_the_solution_has_changed_the_keys_stand(axis, load):
    terms = Terms(settled={}, effort=(0, 0), points={}, rules=frozen_rules(axis))
    changed = load(AXIS.replace("trace(matrix)", "trace(matrix) + 1").replace("valid:", "#"))
    variant = thaw(changed.problem, freeze(axis, terms), axis.rules)
    assert not variant.is_intact
    assert all(mark(variant, RIGHT)[name].status == "correct" for name in RIGHT)
    for answers, status in [
        ({"largest": "10", "u": "(4, 1)/sqrt(17)"}, "review"),
        ({"score": "-1.789"}, "review"),
        (RIGHT | {"score": "7"}, "wrong"),
    ]:
        assert mark(variant, answers)[list(answers)[-1]].status == status


def test_copying_the_printed_errors_earns_nothing():
    for seed in range(5):
        variant = draw(COURSE.problem("pca/buried-error"), Random(seed))
        flawed, lines = flawed_solution(variant), list(variant.chains)
        copied = {name: write(flawed.scope[name], variant.rules[name]) for name in lines}
        verdicts = mark(variant, copied)
        assert all(verdict.status != "follow-through" for verdict in verdicts.values())
        assert all(verdicts[lines[number - 1]].credit < 1 for number in flawed.planted)


def test_an_unknown_part_is_named(axis):
    with pytest.raises(InputError, match='Did you mean "score"'):
        mark(axis, {"scor": "1"})


NUMBERS = st.sampled_from(
    [
        "0",
        "1",
        "-1",
        "3",
        "9",
        "0.001",
        "-2.5",
        "1e300",
        "1e-300",
        "10^999",
        "sqrt(2)+sqrt(3)",
        "pi",
    ]
)
ANSWERS = st.one_of(NUMBERS, st.builds("({}, {})".format, NUMBERS, NUMBERS), st.text(max_size=6))


@settings(max_examples=150)
@hypothesis_given(answers=st.dictionaries(st.sampled_from([*RIGHT, "scaled"]), ANSWERS))
def test_no_answers_make_marking_fail_or_cost_the_key_its_marks(axis, answers):
    assert all(0 <= verdict.credit <= 1 for verdict in mark(axis, answers).values())
    assert mark(axis, answers | {"score": RIGHT["score"]})["score"].credit == 1


CHANGES = [
    lambda x: x,
    lambda x: -x,
    lambda x: x * Rational(1003, 1000),
    lambda x: x + 1,
    lambda x: x * 0,
    lambda x: x * 0 + 1,
    lambda x: x * 10**40,
]


@pytest.mark.parametrize("id", list(COURSE.shelf.paths))
def test_any_mix_of_near_and_far_answers_is_marked(id):
    chance = Random(id)
    variant = draw(COURSE.problem(id), chance)
    for _ in range(6):
        answers = {}
        for name in variant.asked:
            value = chance.choice([variant.scope[name], *(o.value for o in variant.outcomes[name])])
            if name not in variant.options:
                value = map_numbers(chance.choice(CHANGES), value)
            answers[name] = variant.as_answer(name, value) if chance.random() < 0.85 else None
        last = list(answers)[-1]
        assert all(0 <= verdict.credit <= 1 for verdict in mark(variant, answers).values())
        assert mark(variant, answers | {last: variant.typed_keys[last]})[last].credit == 1


def test_students_marked_together_do_not_affect_each_other(load, axis):
    other = load(AXIS.replace("[5, 2]", "[7, 2]").replace("    ask: Centre the point.\n", ""))
    sat = [
        (axis, {"largest": "10", "u": "(4, 1)/sqrt(17)", "score": "10/sqrt(17)"}),
        (other, {"largest": "10", "u": "(4, 1)/sqrt(17)", "score": "10/sqrt(17)"}),
        (axis, {"largest": "11", "u": "(4, 1)/sqrt(17)", "score": "(2,"}),
    ]
    together = mark_together([Work(variant, answers, {}) for variant, answers in sat], 0.5)
    assert [(each["u"].status, each["score"].status) for each in together] == [
        ("follow-through", "follow-through"),
        ("follow-through", "wrong"),
        ("wrong", "unreadable"),
    ]
    assert together == [mark(variant, answers, follow_through=0.5) for variant, answers in sat]


@pytest.mark.parametrize(("score", "credit"), [("3.449", 1), ("3.450", 1), ("3.431", 0)])
def test_a_nested_root_earns_no_more_room_for_rounding(score, credit):
    points = [[11, 3], [8, 2], [4, 9], [10, 11], [7, 10]]
    variant = examsmith.problem("pca/buried-error").variant(seed=1, given={"points": points})
    earlier = {
        "mean": "(40, 35)",
        "covariance": "[1030, 893; 893, 798]",
        "eigenvalues": "914 - sqrt(810905), 914 + sqrt(810905)",
    }
    assert variant.mark(earlier | {"score1": score})["score1"].credit == credit
