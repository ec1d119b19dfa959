"""Moodle's Responses report, marked with our own follow-through and diagnosis."""

import pytest

from lms.export.moodle_rules import report

KINDS = ["spaces", "collections", "choices", "formula", "precision", "chosen-size"]


def points(row):
    return {label: text for label, text in row.items() if label[0].isdigit()}


@pytest.mark.parametrize("course", ["", "decimal_mark: comma\nlanguage: tr\n"])
def test_the_key_of_every_kind_earns_full_marks(instructor, course):
    (instructor.folder / "course.yaml").write_text(course, "utf-8")
    questions = instructor.sets(*(f"kinds/{name}" for name in KINDS)).moodle()
    (row,) = instructor.grade([("ada", 9, [(q, q.key) for q in questions])]).values()
    assert (set(points(row).values()), row["to_review"]) == ({"1"}, "0")


def test_an_error_is_followed_through_where_moodle_gave_nothing(instructor):
    (question,) = instructor.sets("kinds/precision").moodle()
    typed = ["0.35", "7", "ln(3)", ""]
    assert question.marks(typed) == [0, 0, 0, 0]
    row = instructor.grade([("ada", 9, [(question, typed)])])["ada"]
    assert points(row) == {"1a": "0", "1b": "1", "1c": "1", "1d": "0"}


def test_mistakes_are_diagnosed_and_fractions_are_read(instructor):
    entry = {"problem": "kinds/spaces", "parts": ["axis", "shadow"]}
    spaces, formula = instructor.sets(entry, "kinds/formula").moodle()
    grades = instructor.grade(
        [
            ("ada", 9, [(spaces, ["-3/5", "4/5", "-2"]), (formula, ["18"])]),
            ("ben", 9, [(spaces, ["3", "-4", "2/7"]), (formula, None)]),
        ]
    )
    assert points(grades["ada"]) == {"1a": "1", "1b": "1", "2a": "0"}
    assert spaces.fields[2].mark("2/7") == 1  # Moodle reads only the 2.
    assert points(grades["ben"]) == {"1a": "0.5", "1b": "0", "2a": "0"}
    (page,) = (instructor.folder / "q.xml.record/grades/feedback").glob("ada*")
    assert "The power drops by one." in page.read_text("utf-8")


def test_each_student_is_marked_on_the_variants_that_they_drew(instructor):
    pool = {"pick": 1, "from": ["kinds/formula", "kinds/chosen-size"]}
    formula, size, other_size, last = instructor.sets(pool, "kinds/precision").moodle(2)
    grades = instructor.grade(
        [
            ("ada", 9, [(last, last.key), (formula, formula.key)]),
            ("ben", 9, [(last, None), (size, size.key)]),
            ("cem", 9, [(last, None), (other_size, size.key)]),
        ]
    )
    assert list(points(grades["ada"])) == ["1a", "2a", "2b", "2c", "2d"]
    assert [row["total"] for row in grades.values()] == ["5", "1", "0"]


@pytest.mark.parametrize(("keep", "total"), [("last", "0"), ("first", "1"), ("best", "1")])
def test_of_several_attempts_one_counts_and_an_unfinished_one_never(instructor, keep, total):
    first, second = instructor.sets("kinds/chosen-size").moodle(2)
    attempts = [
        ("ada", 10, [(second, ["9", "x", "x"])]),
        ("ada", 9, [(first, first.key)]),
        ("ada", None, [(second, second.key)]),
    ]
    assert instructor.grade(attempts, "--keep", keep)["ada"]["total"] == total


@pytest.mark.parametrize(
    "typed",
    [["0.6", "", "2"], ["0.6", "much", "2"], ["1; part 4: 1; part 2: 1", "1", "1; part 4: 2"]],
)
def test_fields_that_make_no_answer_go_to_a_grader(instructor, typed):
    (question,) = instructor.sets({"problem": "kinds/spaces", "parts": ["axis", "shadow"]}).moodle()
    row = instructor.grade([("ada", 9, [(question, typed)])])["ada"]
    assert (row["1a"], row["to_review"] != "0") == ("", True)


def test_an_option_is_known_by_its_letter_whatever_its_text_holds(instructor):
    path = instructor.folder / "problem_bank/kinds/choices.yaml"
    path.write_text(
        path.read_text("utf-8").replace("$1$", "'1; (A) one; (B) un; (C) bir'"), "utf-8"
    )
    (question,) = instructor.sets("kinds/choices").moodle()
    row = instructor.grade([("ada", 9, [(question, question.key)])])["ada"]
    assert row["total"] == row["out_of"]


def test_other_questions_are_left_out_and_a_lost_code_is_put_in_doubt(instructor):
    one, two, foreign = instructor.sets("kinds/formula", "kinds/precision", "kinds/spaces").moodle()
    foreign.text = "What is your favourite colour?"
    first, second, other = (one, one.key), (two, two.key), (foreign, None)
    grades = instructor.grade(
        [
            ("ada", 9, [first, second, other]),
            ("ben", 9, [first, other, other]),
            ("cem", 9, [other, other, other]),
        ]
    )
    assert "Question 3 is not from this export" in instructor.said
    assert "No question of Cem Student" in instructor.said
    assert [(row["total"], row["to_review"]) for row in grades.values()] == [("5", "0"), ("1", "1")]


def test_a_report_that_cannot_be_marked_says_why(instructor):
    (question,) = instructor.sets("kinds/formula").moodle()
    instructor.canvas()
    path, attempts = instructor.folder / "r.csv", [("ada", 9, [(question, question.key)])]

    def refusal(export, content):
        path.write_bytes(content)
        return instructor.run("grade", export, path, status=2).output

    assert "lacks the question text" in refusal(instructor.xml, report(attempts, with_text=False))
    assert "not Moodle's Responses report" in refusal(instructor.xml, b"id,1a\n7,27\n")
    assert "Canvas's own marks stand" in refusal(instructor.zip, report(attempts))
    question.text = "Variant KKKKKK"
    assert "No question here has a code" in refusal(instructor.xml, report(attempts))
