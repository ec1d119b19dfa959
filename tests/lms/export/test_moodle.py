"""Answers worked out by hand from each question's wording, marked by Moodle's rules."""

import base64
import re

import pytest

SPACES = ["0.6", "-0.8", "2", "0", "1", "-1.5", "0", "0.6", "-0.8", "1", "1.5", "0", "1", "120"]


def only(instructor, entry):
    (question,) = instructor.sets(entry).moodle()
    return question


def test_free_choices_are_pinned_and_later_parts_follow_the_pin(instructor):
    question = only(instructor, "kinds/spaces")
    assert set(question.marks(SPACES)) == {1}
    for words in ("first nonzero entry positive", "first nonzero entry is 1", "entry 1 is 0"):
        assert words in question.text
    axis, _, shadow = question.fields[:3]
    assert (axis.mark("-0.6"), shadow.mark("-2")) == (0, 0)
    assert "(a, d) asks for the sign that makes the first nonzero entry positive" in instructor.said
    solution = question.element.findtext("generalfeedback/text")
    assert r"In the form asked for here:</strong> \(2\)" in solution


def test_mistakes_earn_their_credit_and_feedback_under_the_pin(instructor):
    first, second, shadow, *_ = only(instructor, "kinds/spaces").fields
    assert (first.mark("3"), second.mark("-4")) == (0.5, 0.5)
    assert first.match("3").feedback == "Divide by the length."
    assert (shadow.mark("-5"), shadow.match("-5").feedback) == (0, "The entries are swapped.")


@pytest.mark.parametrize(
    ("typed", "mark"), [("120", 1), ("-60", 1), ("300", 1), ("120.1", 1), ("120.2", 0), ("60", 0)]
)
def test_an_angle_is_right_in_any_nearby_period(instructor, typed, mark):
    assert only(instructor, "kinds/spaces").fields[-1].mark(typed) == mark


def test_sets_intervals_and_words(instructor):
    question = only(instructor, "kinds/collections")
    typed = ["-0.5", "1.732", "X", "1,2, 3", "None", "1.5", "inf", 1, 1, "-3", "1", "cat, a*b, eos"]
    assert set(question.marks([*typed, 0, 1, *"12340110"])) == {1}
    fields = question.fields
    assert [fields[3].mark(text) for text in ("1, 2", "1, 2, 3, 4")] == [0, 0]
    assert [fields[11].mark(text) for text in ("Cat,a*b,<eos>", "cat, axb, eos")] == [1, 0]
    assert fields[3].width == fields[4].width


def test_the_boxes_show_neither_the_number_nor_the_length_of_the_entries(instructor):
    questions = instructor.sets("kinds/chosen-size").moodle(3)
    assert sorted(question.key.count("x") for question in questions) == [0, 1, 2]
    assert {tuple(field.width for field in question.fields) for question in questions} == {
        (12,) * 3
    }


def test_options_keep_their_maths_and_text_is_never_a_field(instructor):
    question = only(instructor, "kinds/choices")
    odd, half, small, huge, *stages = question.fields
    assert odd.mark(odd.option("True")) == 1
    assert (half.kind, half.mark(half.option(r"\(\frac{1}{2}\)"))) == ("MULTICHOICE_V", 1)
    assert half.match(half.option(r"\(\{\frac{1}{3}\}\)")).feedback == r"That is \(\frac{1}{3}\)."
    one, two, nine = (small.option(rf"\({n}\)") for n in (1, 2, 9))
    assert [small.mark(t) for t in ([one, two], [one, two, nine], [0, 1, 2, 3])] == [1, 0.5, 0]
    assert [huge.mark(t) for t in ([huge.option("None of these")], [0])] == [1, 0]
    letters = [
        re.search(rf"\((.)\) {stage}", question.text)[1] for stage in ("Wash", "Dry", "Fold")
    ]
    assert [menu.alternatives[menu.key].answer for menu in stages] == letters
    assert "ignore {1:NM:=5}, {#1}" in question.text


def test_a_formula_is_asked_where_it_differs_from_its_mistakes(instructor):
    question = only(instructor, "kinds/formula")
    (field,) = question.fields
    assert r"its value at \(x = 3\)" in question.text
    assert (field.mark("27"), field.match("18").feedback) == (1, "The power drops by one.")


@pytest.mark.parametrize(
    ("part", "typed", "mark"),
    [
        (0, "0.333", 1),
        (0, "0.33", 0),
        (1, "6.667", 1),
        (1, "6.66", 1),  # From the student's own 0.333.
        (1, "6.6", 0),
        (2, "1.099", 1),
        (3, "6.14e-6", 1),
        (3, "0.00000614", 1),
        (3, "6.1e-6", 0),
        (3, "0", 0),
    ],
)
def test_decimals_stand_for_exact_tiny_and_rounded_answers(instructor, part, typed, mark):
    assert only(instructor, "kinds/precision").fields[part].mark(typed) == mark


def test_a_printed_direction_keeps_its_sign(instructor):
    question = only(
        instructor, {"problem": "kinds/spaces", "form": "faded", "parts": ["axis", "shadow"]}
    )
    assert question.key == ["-2"]
    assert "the sign that it has above" in question.text


def test_reasons_are_chosen_among_those_of_every_part(instructor):
    question = only(instructor, {"problem": "pca/two-by-two", "form": "reasons"})
    assert {len(field.alternatives) for field in question.fields} == {6}
    assert "averaging each feature" in question.fields[0].summary(question.key[0])


def test_options_that_follow_a_pinned_sign_are_turned_with_it(instructor):
    path = instructor.folder / "problem_bank/kinds/spaces.yaml"
    path.write_text(re.sub(r"    mistakes:\n +not-unit.*\n", "", path.read_text("utf-8")), "utf-8")
    entry = {"problem": "kinds/spaces", "form": "multiple-choice", "parts": ["axis", "shadow"]}
    shadow = only(instructor, entry).fields[2]
    assert shadow.mark(shadow.option(r"\(2\)")) == 1
    assert shadow.match(shadow.option(r"\(-5\)")).feedback == "The entries are swapped."


def test_hints_the_solution_and_figures_travel_with_the_question(instructor):
    question = only(instructor, "pca/two-by-two")
    plan, _ = (hint.findtext("text") for hint in question.element.iterfind("hint"))
    assert "Average each feature on its own." in plan
    solution = question.element.find("generalfeedback")
    picture = solution.find("file")
    assert f'src="@@PLUGINFILE@@/{picture.get("name")}"' in solution.findtext("text")
    assert base64.b64decode(picture.text).startswith(b"<svg")
    assert "<img" not in question.source


def test_categories_follow_the_pools(instructor):
    pool = {"pick": 2, "from": ["kinds/formula", "kinds/precision", "kinds/spaces"]}
    questions = instructor.sets("kinds/choices", pool, title="A/B").moodle()
    either = "$course$/top/A//B/2. A formula or Free signs, scales and orders"
    assert [question.category for question in questions] == [
        "$course$/top/A//B/1. Options with {#1} & maths",
        f"{either}/1. A formula",
        f"{either}/2. Free signs, scales and orders",
        "$course$/top/A//B/3. Exact, tiny and rounded",
    ]
