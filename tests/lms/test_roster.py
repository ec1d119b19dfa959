import subprocess
import sys

import pytest

from examsmith.errors import InputError
from examsmith.exams.people import Student
from examsmith.lms.roster import read_roster
from lms.class_files import CLASS, SAMPLES, write, xlsx

ROSTERS = sorted([*SAMPLES.glob("roster_*"), *SAMPLES.glob("gradebook_*")])


def listed(tmp_path, content, **columns):
    return [(s.id, s.name) for s in read_roster(write(tmp_path, content), columns).students]


@pytest.mark.parametrize("path", ROSTERS, ids=lambda path: path.name)
def test_every_export_gives_the_six_students(path):
    students = sorted(read_roster(path).students, key=lambda student: student.id)
    for read, true in zip(students, sorted(CLASS, key=lambda student: student.id), strict=True):
        assert (read.id, read.name) == (true.id, true.name)
        assert read.email == true.email or read.username == true.username


def test_rows_that_are_not_students_are_noted_by_line():
    notes = read_roster(SAMPLES / "gradebook_canvas.csv").notes
    assert [note.split(".csv:")[1] for note in notes] == [
        '2: The row "Manual Posting" was skipped: it names no student.',
        '3: The row "Points Possible" was skipped: it is not a student.',
        '10: The row "Student, Test" was skipped: it is the test student.',
    ]


@pytest.mark.parametrize(
    ("content", "students"),
    [
        ("Ann Lee\nBo Wu\n", [("Ann Lee", "Ann Lee"), ("Bo Wu", "Bo Wu")]),
        ("Lee, Ann\nWu, Bo\n", [("Lee, Ann", "Lee, Ann"), ("Wu, Bo", "Wu, Bo")]),
        ("Name\nLee, Ann\n", [("Lee, Ann", "Lee, Ann")]),
        ("007\n008", [("007", ""), ("008", "")]),
        ("007", [("007", "")]),
        ("Kennung\n007\n008", [("007", ""), ("008", "")]),
        ("a@x.edu\nb@x.edu", [("a@x.edu", ""), ("b@x.edu", "")]),
        ("007,Ann Lee\n008,Bo Wu", [("007", "Ann Lee"), ("008", "Bo Wu")]),
        ("Lee, Ann\t007\nWu, Bo\t008", [("007", "Lee, Ann"), ("008", "Wu, Bo")]),
        ("NAME,STUDENT_ID\nAnn Lee,007", [("007", "Ann Lee")]),
        ("Name;Vorname;Matrikelnummer\nLee;Ann;007", [("007", "Ann Lee")]),
        ("Name,Surname,Student #\nAnn,Lee,007", [("007", "Ann Lee")]),
        ("Name,Last name,ID\nAnn Lee,Lee,007", [("007", "Ann Lee")]),
        ("Student,ID,Section\nAnn Lee,007,A", [("007", "Ann Lee")]),
        ("学号,姓名\n007,李安", [("007", "李安")]),
        ('id,name\n="007",\'=Ann\n8.0,Bo', [("007", "=Ann"), ("8", "Bo")]),
        ("id,name,role\n1,Ann,Student\n2,Bo,Teacher\n3,Cy,TA", [("1", "Ann")]),
        ("id,name\n1,Sum\nTotal,1\n1 students", [("1", "Sum")]),
        ("Section,SIS Login ID,Student,ID\n,,Punkte,\nA,alee,Ann,41", [("alee", "Ann")]),
        ("name,id\nSum,1\nTotal,1\n---,", [("1", "Sum")]),
        ("id,name,email\n1,Ann,\n,Bo,b@x.edu", [("1", "Ann"), ("b@x.edu", "Bo")]),
        ("id,name,section\n1,Ann,A\n1,Ann,B", [("1", "Ann")]),
        ('Student,ID,SIS Login ID,Section\n"Lee, Ann",41,alee,A', [("alee", "Ann Lee")]),
        (xlsx(S=[["id", "name"], [(7, "000"), "Ann"], [8.0, "Bo"]]), [("007", "Ann"), ("8", "Bo")]),
    ],
)
def test_lists_as_people_write_them(tmp_path, content, students):
    assert listed(tmp_path, content) == students


@pytest.mark.parametrize(
    "columns",
    [{"id": "kod", "name": "Kim"}, {"id": "3", "name": "1"}, {"id": "C", "name": "a"}],
)
def test_columns_map_by_header_number_or_letter(tmp_path, columns):
    content = "Kim,Ders,Kod\nAnn Lee,Cebir,007\nBo Wu,Cebir,008\n"
    assert listed(tmp_path, content, **columns) == [("007", "Ann Lee"), ("008", "Bo Wu")]


def test_a_mapping_overrides_a_known_header(tmp_path):
    assert listed(tmp_path, "id,login,name\n1,alee,Ann", id="login") == [("alee", "Ann")]


def test_a_repeated_row_counts_once_and_is_noted(tmp_path):
    roster = read_roster(write(tmp_path, "id,name\n1,Ann\n\n1,Ann\n"))
    assert roster.students == (Student("1", "Ann"),)
    assert roster.notes[0].endswith(":4: Ann (1) is also on line 2, and counts once.")


@pytest.mark.parametrize(
    ("content", "columns", "message"),
    [
        ("id,name\n1,Ann\n2,Bo\n1,Cy", {}, 'id "1" is on lines 2 and 4, for Ann and for Cy'),
        ("name,section\nAnn,A\nAnn,B", {}, "lines 2 and 3"),
        ("id,name\n1.23457E+11,Ann", {}, r"csv:2: .*digits are lost"),
        (xlsx(S=[["id"], [1234567890123456789]]), {}, "digits are lost"),
        ("id,name\n", {}, "lists no students"),
        ("Ad,Soyad\nAnn,Lee", {}, "--column FIELD=HEADER"),
        ("section,room\nA,1", {}, "--column FIELD=HEADER"),
        ("id,name,id\n1,Ann,2", {}, "--column id=1"),
        ("id,name\n1,Ann", {"nmae": "name"}, 'Did you mean "name"'),
        ("id,Pupil\n1,Ann", {"name": "Pupl"}, 'no column "Pupl".*Did you mean "Pupil"'),
    ],
)
def test_an_ambiguous_roster_is_refused(tmp_path, content, columns, message):
    with pytest.raises(InputError, match=message):
        listed(tmp_path, content, **columns)


def test_importing_loads_no_heavy_library():
    code = (
        "import sys; from examsmith.lms import gradebook, responses, roster;"
        "from examsmith.exams import matching;"
        "print({'sympy', 'openpyxl', 'chardet'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
