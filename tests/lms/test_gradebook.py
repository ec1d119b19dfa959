"""Each upload is read back under its LMS's import rules, by code that shares none of ours."""

import csv
import io
import re

import pytest

from examsmith.errors import InputError
from examsmith.exams.people import Student
from examsmith.lms.gradebook import Grade, upload_file
from lms.class_files import CLASS, DARCY, HONG, JOSE, LUKASZ, SAMPLES, SIOBHAN, ZOE, write

GRADES = [
    Grade(JOSE, 5.5, True),
    Grade(LUKASZ, 0, True),
    Grade(HONG, 4, False),
    Grade(SIOBHAN, 6, True),
]
UPLOADED = {JOSE: 5.5, LUKASZ: 0, SIOBHAN: 6}


def rows_of(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def canvas_import(content):
    header, *rows = rows_of(content)
    assert header[:2] == ["Student", "ID"]
    (target,) = header[header.index("Section") + 1 :]
    assert not re.search("(Final|Current) (Score|Grade|Points)", target)
    by_canvas_id = {str(number): student for number, student in enumerate(CLASS, start=4101)}
    people = [row for row in rows if "Points Possible" not in row[0]]
    return target, {by_canvas_id[row[1]]: float(row[-1]) for row in people}


def moodle_import(content):
    header, *rows = rows_of(content)
    assert "Last downloaded from this course" not in header
    by_id = {student.id: student for student in CLASS}
    return header[-1], {by_id[row[header.index("ID number")]]: float(row[-1]) for row in rows}


def blackboard_import(content):
    header, *rows = rows_of(content)
    (target,) = (text for text in header if re.search(r"\|\d+$", text))
    by_username = {student.username: student for student in CLASS}
    return target, {by_username[row[header.index("Username")]]: float(row[-1]) for row in rows}


def brightspace_import(content):
    header, *rows = rows_of(content)
    assert header[:2] + header[3:] == ["OrgDefinedId", "Username", "End-of-Line Indicator"]
    assert {row[-1] for row in rows} == {"#"}
    by_keys = {(f"#{student.id}", f"#{student.username}"): student for student in CLASS}
    return header[2], {by_keys[row[0], row[1]]: float(row[2]) for row in rows}


BLACKBOARD_HOMEWORK = "Homework 1 [Total Pts: 6 Score] |700101"
EXPORTS = {
    "canvas.csv": (canvas_import, "Homework 1 (50101)"),
    "canvas_semicolon.csv": (canvas_import, "Homework 1 (50101)"),
    "moodle.csv": (moodle_import, "Quiz: Homework 1 (Real)"),
    "blackboard.csv": (blackboard_import, BLACKBOARD_HOMEWORK),
    "blackboard.xls": (blackboard_import, BLACKBOARD_HOMEWORK),
    "brightspace.csv": (brightspace_import, "Homework 1 Points Grade <Numeric MaxPoints:6>"),
}


def upload(export, grades=GRADES, *, column=None, title="homework 1", out_of=6):
    path = SAMPLES / f"gradebook_{export}" if isinstance(export, str) else export
    return upload_file(path, grades, column=column, title=title, out_of=out_of)


def edited(tmp_path, export, *changes):
    text = (SAMPLES / f"gradebook_{export}").read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return write(tmp_path, text)


@pytest.mark.parametrize("export", EXPORTS)
def test_only_settled_grades_reach_only_the_target_column(export):
    imported, header = EXPORTS[export]
    for result in upload(export), upload(export, column=header, title="Other"):
        assert imported(result.content) == (header, UPLOADED)
        assert f"{HONG} is left out until the review is done." in result.notes
        assert f"{JOSE} has 6 in the gradebook, which 5.5 will replace." in result.notes


@pytest.mark.parametrize("export", sorted(EXPORTS.keys() - {"moodle.csv"}))
def test_points_are_scaled_to_the_columns_maximum(export):
    result = upload(
        export, [Grade(JOSE, 6, True), Grade(ZOE, 18, True), Grade(HONG, 1, True)], out_of=18
    )
    assert EXPORTS[export][0](result.content)[1] == {JOSE: 2, ZOE: 6, HONG: 0.33}
    assert b"Points Possible" not in result.content


@pytest.mark.parametrize(
    ("export", "header"),
    [
        ("canvas.csv", "Test [2026]"),
        ("moodle.csv", "Test (2026)"),
        ("brightspace.csv", "Test (2026) Points Grade"),
    ],
)
def test_a_new_column_is_made_where_the_lms_can(export, header):
    assert EXPORTS[export][0](upload(export, title="Test (2026)").content) == (header, UPLOADED)


def test_canvas_keeps_identity_cells_and_learns_a_new_maximum():
    assert rows_of(upload("canvas.csv", GRADES[1:2], title="Quiz", out_of=12.5).content) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz"],
        ["    Points Possible", "", "", "", "", "12.5"],
        ["Kowalski, Jr., Łukasz", "4102", "0098765", "lkowalski", "Section B", "0"],
    ]


def test_canvas_names_in_two_columns_are_joined(tmp_path):
    export = write(
        tmp_path,
        "LastName,FirstName,ID,SIS Login ID,Section,Homework 1 (7)\n"
        "    Points Possible,,,,,12\nÁlvarez-Núñez,José,4101,jalvarez,A,",
    )
    assert canvas_import(upload(export).content) == ("Homework 1 (7)", {JOSE: 11})


def test_an_excused_student_stays_excused():
    result = upload("canvas.csv", [Grade(DARCY, 1, True)])
    assert canvas_import(result.content)[1] == {}
    assert f'{DARCY} is left out: the gradebook says "EX".' in result.notes


def test_nobody_gets_a_grade_that_may_be_anothers():
    namesake, unknown = Student("555", JOSE.name), Student("556", "Ann Lee")
    grades = [Grade(student, 1, True) for student in (namesake, unknown, ZOE, ZOE, Student(""))]
    result = upload("moodle.csv", grades)
    assert moodle_import(result.content)[1] == {}
    assert sum("is left out" in note for note in result.notes) == 4


def test_moodle_is_told_a_key_without_gaps_and_gets_no_grade_out_of_range(tmp_path):
    result = upload(edited(tmp_path, "moodle.csv", ("0012345", "")), [Grade(JOSE, 7, True)])
    assert rows_of(result.content)[1] == ["José", "Álvarez-Núñez", "", "", "", JOSE.email, "6"]
    assert 'In the import, identify users by "Email address".' in result.notes
    assert "Make sure that the column's maximum in Moodle is 6." in result.notes


@pytest.mark.parametrize(
    ("grade", "maximum"),
    [("7.00,58.33 %", 12), ("0.33,5.56 %", 6), ("90.00,80.00 %", 112.5), ("7,58 %", 12)],
)
def test_moodles_maximum_is_found_from_a_percentage(tmp_path, grade, maximum):
    header = "ID number,Homework 1 (Real),Homework 1 (Percentage)"
    export = write(tmp_path, f"{header}\n0012345,-,-\n0450012,{grade}")
    assert rows_of(upload(export, [Grade(JOSE, 6, True)]).content)[1][-1] == f"{maximum:g}"


def test_a_decimal_comma_goes_back_to_blackboard(tmp_path):
    assert (
        rows_of(upload(edited(tmp_path, "blackboard.csv", ("3.50", "3,50"))).content)[1][-1]
        == "5,5"
    )


@pytest.mark.parametrize(
    ("export", "options", "message"),
    [
        ("blackboard.xls", {"title": "Quiz"}, r'no column "Quiz".*--gradebook-column.*\|700101'),
        ("blackboard.csv", {"column": "Total"}, "Blackboard calculates it"),
        ("moodle.csv", {"column": "Course total"}, "Moodle calculates it"),
        ("moodle.csv", {"out_of": 5}, "holds a grade of 6, so it is not out of 5"),
        ("canvas.csv", {"column": "Exam 2"}, r'no column "Exam 2".*"Exam 1 \(50102\)"'),
        ("canvas.csv", {"title": "Final Grade Exam"}, 'ignores a column with "Final Grade"'),
        ("gradescope_course.csv", {}, "not a gradebook export of Canvas"),
    ],
)
def test_what_would_upload_wrongly_is_refused(export, options, message):
    with pytest.raises(InputError, match=message):
        upload(export, **options)


@pytest.mark.parametrize(
    ("export", "change", "message"),
    [
        ("moodle.csv", ("0000781", "781"), 'turned the id of .* into "781"'),
        ("moodle.csv", ("1 (Real)", "1 (Percentage)"), 'exported without "Real"'),
        ("canvas.csv", ("Student,ID", "ID,Student"), "first columns do not identify"),
        ("canvas.csv", ("Exam 1", "Homework 1"), 'several columns "homework 1"'),
        ("blackboard.csv", ("Pts: 6 Score", "Pts: 6 Letter"), "displayed as Letter"),
    ],
)
def test_an_export_that_cannot_be_trusted_is_refused(tmp_path, export, change, message):
    with pytest.raises(InputError, match=message):
        upload(edited(tmp_path, export, change))
