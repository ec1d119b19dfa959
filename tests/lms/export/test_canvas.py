"""Canvas packages, marked by Canvas's rules and read by qti2latex."""

import re
import subprocess
import sys

import pytest

from support import write


def only(instructor, problem, *parts, **more):
    (group,) = instructor.sets({"problem": problem, "parts": parts, **more}).canvas()
    return group.items[0]


def test_the_marked_part_stands_alone_with_the_asks_and_pins_before_it(instructor):
    item = only(instructor, "kinds/spaces", "axis", "shadow")
    assert re.search(
        r"Only \(b\) is marked.*Find the axis.*entry positive.*Find the shadow", item.text
    )
    assert [item.mark(typed) for typed in ("2", "2.001", "2.002", "-2")] == [1, 1, 0, 0]
    assert "(b) is the only part marked" in instructor.said


def test_a_mistake_is_never_a_numeric_condition(instructor):
    item = only(instructor, "kinds/formula")
    assert (len(item.numbers), item.mark("27"), item.mark("18")) == (1, 1, 0)


def test_a_tiny_answer_is_scaled_into_four_decimals(instructor):
    item = only(instructor, "kinds/precision", "tiny")
    assert r"multiply it by \(10^{5}\)" in item.text
    assert [item.mark(typed) for typed in ("0.614", "0.61", "0.307", "0")] == [1, 0, 0, 0]


def test_an_angle_is_right_in_any_nearby_period(instructor):
    item = only(instructor, "kinds/spaces", "tilt")
    assert [item.mark(typed) for typed in ("120", "-60", "60")] == [1, 1, 0]


def test_an_array_becomes_a_choice_among_its_mistakes(instructor):
    points = [[1, 1], [2, 3], [3, 2], [4, 5], [5, 4]]
    item = only(instructor, "pca/two-by-two", "covariance", given={"points": points})
    assert item.kind == "multiple_choice_question"
    assert r"2 &amp; 1.6 \\ 1.6 &amp; 2" in item.options[item.key]
    assert all(item.feedback(option) for option in item.options if option != item.key)


@pytest.mark.parametrize(
    ("problem", "part", "words", "typed"),
    [
        ("kinds/spaces", "undo", "row 1, column 1", "1"),
        ("kinds/collections", "support", "only the lower end", "1.5"),
        ("kinds/collections", "pair", "row 1, column 1 of matrix 1", "1"),
        ("kinds/collections", "places", "increasing order", "1,2,3"),
        ("kinds/collections", "targets", "with commas", "cat, a*b, <eos>"),
    ],
)
def test_an_array_without_mistakes_is_asked_by_an_entry_or_as_text(
    instructor, problem, part, words, typed
):
    item = only(instructor, problem, part)
    assert words in item.text
    assert (item.mark(typed), item.mark("77")) == (1, 0)


def test_an_ordering_is_drop_downs_of_letters(instructor):
    item = only(instructor, "kinds/choices", "stages")
    letters = [re.search(rf"\((.)\) {stage}", item.text)[1] for stage in ("Wash", "Dry", "Fold")]
    assert [item.options[ident] for ident in item.key] == letters


def test_a_multiple_choice_problem_keeps_its_parts_together(instructor):
    item = only(instructor, "pca/two-by-two", form="multiple-choice")
    assert item.kind == "multiple_dropdowns_question"
    assert len(item.key) > 3


def test_finding_errors_is_what_is_asked_of_a_flawed_solution(instructor):
    item = only(instructor, "pca/buried-error")
    assert (item.kind, len(item.key)) == ("multiple_answers_question", 2)
    assert "parts below" not in item.text
    assert item.mark(list(item.options)) == 0


def test_qti2latex_reads_the_groups_and_their_keys(instructor, pandoc):
    entries = [
        {"problem": "kinds/choices", "parts": ["odd"]},
        {"problem": "kinds/formula", "points": 4},
    ]
    instructor.sets(*entries, "pca/two-by-two").canvas(2)
    command = [sys.executable, "-m", "qti2latex", "q.zip", "--answer-key", "-o", "answerkey.tex"]
    subprocess.run(command, cwd=instructor.folder, check=True, capture_output=True)
    latex = (instructor.folder / "answerkey.tex").read_text("utf-8")
    assert re.findall(r"\\question\[(\d+)\]", latex) == ["1", "4", "10", "10"]
    assert re.search(r"\\CorrectChoice True\s+\\choice False", latex)
    assert re.search(r"\\begin\{solution\}\s+27\s+\\end\{solution\}", latex)
    assert "Unsupported" not in latex


LENIENT = """
title: Lenient
text: Take 2 and 3.
steps:
  pair:
    ask: Double them.
    value: '[4, 6]'
    mistakes:
      reversed: {value: '[6, 4]', why: Either order will do., credit: 1}
      squared: {value: '[4, 9]', why: These are the squares.}
      kept: {value: '[2, 3]', why: These are not doubled.}
  sort:
    ask: What are they?
    options: {whole: Whole., prime: Prime., even: Even.}
    value: prime
    mistakes:
      weaker: {value: whole, why: That is also true., credit: 1}
"""


def test_an_answer_with_full_credit_is_never_a_wrong_option(instructor):
    write(instructor.folder / "lenient.yaml", LENIENT)
    options = only(instructor, "lenient.yaml", "pair").options.values()
    assert sorted(options) == [r"\((2, 3)\)", r"\((4, 6)\)", r"\((4, 9)\)"]


def test_a_choice_with_two_right_options_is_refused(instructor):
    write(instructor.folder / "lenient.yaml", LENIENT)
    instructor.sets({"problem": "lenient.yaml", "parts": ["sort"]})
    assert "one right option" in instructor.export("canvas", status=2).stderr
