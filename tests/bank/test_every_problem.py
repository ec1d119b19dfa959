"""The standard that every built-in problem meets."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from examsmith.answers.judge import write
from examsmith.errors import CheckError
from examsmith.maths.digits import round_decimals, round_significant
from examsmith.maths.expression import parse
from examsmith.maths.printer import source
from examsmith.maths.values import is_number, leaves, map_numbers
from examsmith.problems.conventions import Conventions
from examsmith.problems.course import Course
from examsmith.problems.crosscheck import crosscheck
from examsmith.problems.draw import draw
from examsmith.problems.marking import mark
from examsmith.problems.problem import WRONG_STEPS
from examsmith.problems.request import Request
from examsmith.problems.rounding import written_down
from examsmith.problems.shelf import FORMS
from examsmith.problems.telling import Teller
from examsmith.problems.verify import check_key, verify

COURSE = Course()
OTHER_COURSE = Course(None, Conventions(divisor="n-1", decimal_mark=",", language="tr"))
SCALABLE = ("number", "integer", "angle", "vector", "matrix", "list", "direction")
pytestmark = pytest.mark.parametrize("id", list(COURSE.shelf.paths))


@cache
def report(id):
    return verify(COURSE.problem(id), 60)


def variants(id, count):
    stream = Random(id)
    return [draw(COURSE.problem(id), stream) for _ in range(count)]


def computed_parts(variant):
    """Those that a formula finds from numbers, as opposed to looking up an item."""
    numbers = {name for name, value in variant.given.items() if any(map(is_number, leaves(value)))}
    ancestors = variant.problem.ancestors
    return {name for name in variant.asked if numbers & ancestors.get(name, set())}


def test_it_verifies(id):
    assert report(id).failure == ""


def test_it_verifies_under_the_other_conventions(id):
    assert verify(OTHER_COURSE.problem(id), 8).failure == ""


def test_it_is_fully_written(id):
    problem = COURSE.problem(id)
    assert problem.source.tags
    assert problem.takeaway
    assert problem.mistakes
    assert all(mistake.tempts for mistake in problem.mistakes.values())
    for variant in variants(id, 5):
        for name in variant.asked:
            assert variant.steps[name].hints, name
            assert any(line.reason for line in Teller(variant).solution(name).lines), name


def test_what_it_computes_is_checked_and_cannot_be_guessed(id):
    computed = set().union(*map(computed_parts, variants(id, 10)))
    assert computed <= report(id).checked
    assert report(id).blind_share < (0.3 if computed else 0.55)


def test_each_mistake_shows_on_some_variant(id):
    other = verify(OTHER_COURSE.problem(id), 8).mistakes
    unseen = {name for name, counts in report(id).mistakes.items() if not counts.shows}
    rare = {name for name in unseen if not other[name].shows}
    if rare:
        shown = (o for v in variants(id, 400) for found in v.outcomes.values() for o in found)
        rare -= {outcome.mistake.id for outcome in shown}
    assert not rare


def test_each_mistake_gets_its_own_diagnosis(id):
    for variant in variants(id, 8):
        right = {}
        for name in variant.asked:
            for outcome in variant.outcomes[name]:
                if (answer := variant.as_answer(name, outcome.value)) is not None:
                    verdict = mark(variant, right | {name: write(answer, variant.rules[name])})[
                        name
                    ]
                    assert outcome.mistake.id in verdict.mistakes, (variant.given, name, verdict)
                    assert verdict.credit < 1
            right[name] = variant.typed_keys[name]


def as_asked(value, rule):
    if rule.exact or rule.kind in ("expression", "integer"):
        return value
    if rule.significant:
        return map_numbers(lambda x: round_significant(x, rule.significant), value)
    places = 1 if rule.decimals is None else rule.decimals
    return map_numbers(lambda x: round_decimals(x, places), value)


@pytest.mark.parametrize("reuses_answers", [True, False])
def test_a_student_who_rounds_as_the_paper_says_gets_full_marks(id, reuses_answers):
    for variant in variants(id, 15):
        own, typed = {}, {}
        for name in variant.asked:
            value, rule = variant.scope[name], variant.rules[name]
            if name not in variant.options and name != WRONG_STEPS:
                worked = variant.value_with(own, name, carry=written_down)
                # Nobody decides a verdict or a count from rounded working when it is that close.
                is_decided = rule.kind in ("boolean", "integer", "set", "words") or worked is None
                value = value if is_decided else as_asked(worked, rule)
                own |= {name: value} if reuses_answers and rule.kind != "eigenspace" else {}
            typed[name] = write(variant.as_answer(name, value), rule)
        for name, verdict in mark(variant, typed).items():
            assert verdict.status == "correct", (variant.given, name, typed[name], verdict)


def test_its_check_catches_a_broken_solution(id):
    for variant in variants(id, 3):
        for name in computed_parts(variant):
            value = variant.scope[name]
            broken = (
                not value if isinstance(value, bool) else map_numbers(lambda x: 2 * x + 1, value)
            )
            if broken != value:
                problem = variant.problem
                step = replace(problem.steps[name], value=parse(source(broken)))
                problem = replace(problem, steps=problem.steps | {name: step})
                with pytest.raises(CheckError):
                    crosscheck(
                        replace(variant, problem=problem, scope={**variant.scope, name: broken})
                    )


def test_verify_fails_when_the_last_calculation_is_broken(id):
    problem, (variant,) = COURSE.problem(id), variants(id, 1)
    computed = (name for name in variant.asked if name in computed_parts(variant))
    for name in [name for name in computed if variant.rules[name].kind in SCALABLE][-1:]:
        step = problem.steps[name]
        slipped = parse(
            f"({step.value.text}) + 1", COURSE.library.vocabulary, defined=step.value.names
        )
        steps = problem.steps | {name: replace(step, value=slipped, nice=False)}
        # The conditions on earlier names stay, so that draws are as usual up to the slip.
        later = list(steps)[list(steps).index(name) :]
        conditions = {at: tests for at, tests in problem.conditions.items() if at not in later}
        broken = replace(
            problem,
            steps={n: s for n, s in steps.items() if n not in later[1:]},
            conditions=conditions,
            errors=None,
        )
        assert f'has "{name}" =' in verify(broken, 10).failure


@pytest.mark.parametrize("form", [form for form in FORMS if form != "find-the-error"])
def test_it_can_be_set_in_every_form(id, form):
    variant = Request(problem=id, form=form, hints=4).variant(COURSE, seed=1)
    check_key(variant)
    assert all(len(part.hints) == 4 and all(part.hints) for part in Teller(variant).key.parts)
