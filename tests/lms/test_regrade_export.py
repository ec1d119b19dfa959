"""Fixing a key for one variant of a quiz that Moodle dealt."""

import pytest
from openpyxl import load_workbook

from lms.export.conftest import Instructor
from support import rows, write

PROBLEM = r"""
title: Twice
given:
  n: integer(2, 9)
text: Let $n = \val{n}$.
steps:
  twice: {ask: Double it., value: 2 * n}
  third: {ask: Find a third of it., value: n / 3}
"""


@pytest.fixture
def quiz(tmp_path):
    """Each student drew another variant of problem 2, and answered its first part with 99."""
    instructor = Instructor(tmp_path)
    write(instructor.folder / "twice.yaml", PROBLEM)
    size, _, *drawn = instructor.sets("kinds/chosen-size", "twice.yaml").moodle(2)
    attempts = [
        (who, 9, [(size, size.key), (question, ["99", "(1"])])
        for who, question in zip(("ada", "ben"), drawn, strict=True)
    ]
    instructor.grade(attempts)
    return instructor, [question.code for question in drawn], instructor.folder / "q.xml.record"


def test_an_answer_is_accepted_for_the_variant_that_a_code_names(quiz):
    instructor, codes, record = quiz
    options = ("regrade", instructor.xml, "--paper", codes[1].lower())
    said = instructor.run(*options, "--accept", "2a=99").stdout
    assert f"on variant {codes[1]} accepts 99" in said
    assert [row["2a"] for row in rows(record / "grades/grades.csv")] == ["0", "1"]
    instructor.run(*options, "--undo", "2a")
    assert [row["2a"] for row in rows(record / "grades/grades.csv")] == ["0", "0"]


def test_the_review_gives_the_codes_and_a_wrong_one_is_refused(quiz):
    instructor, codes, record = quiz
    header, *waiting = load_workbook(record / "grades/review.xlsx")["To review"].values
    assert [row[header.index("Paper")] for row in waiting] == codes
    for code, part, message in ((codes[0], "1a", "The parts are 2a"), ("KX", "2a", "no variant")):
        result = instructor.run("regrade", record, "--paper", code, "--void", part, status=2)
        assert message in result.stderr


@pytest.mark.parametrize("part", ["2a", "a", "twice#twice"])
def test_one_answer_is_checked_against_the_variant_that_a_code_names(quiz, part):
    instructor, codes, _ = quiz
    instructor.run("regrade", instructor.xml, "--paper", codes[1], "--accept", "2a=99")
    check = ("check", instructor.xml, "--part", part, "--paper")
    assert "accepts this answer" in instructor.run(*check, codes[1], "99").stdout
    assert instructor.run(*check, codes[0], "99", status=1).stdout.startswith("wrong")
