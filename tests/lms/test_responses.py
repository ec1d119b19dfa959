import json
from datetime import UTC, datetime

import pytest

from examsmith.errors import InputError
from examsmith.exams.people import Directory, Student
from examsmith.exams.sheets import Sheet, csv_bytes, workbook_bytes
from examsmith.lms import files
from examsmith.lms.responses import PartColumn, read_responses
from lms.class_files import (
    CLASS,
    DARCY,
    HONG,
    JOSE,
    LUKASZ,
    SAMPLES,
    SIOBHAN,
    ZOE,
    write,
    xlsx,
    zipped,
)

QUIZ = [
    PartColumn(str(number), name, "Quiz")
    for number, name in enumerate(["determinant", "probability", "vector", "properties"], start=1)
]
EXAM = [
    PartColumn("1a", "mean", "Spread"),
    PartColumn("1b", "total", "Spread"),
    PartColumn("2a", "mean", "Axes"),
    PartColumn("2b", "unit_axis", "Axes"),
    PartColumn("3", "score", "Projection"),
]
TYPED = {
    (JOSE, "09:10"): ["-2", "2/3", "(1, -2, 3)"],
    (SIOBHAN, "09:20"): ["2", "1/2", "(1, 2, 3)"],
    (ZOE, "09:30"): ["-2.0", "0,667", "(1, , 3)"],
    (HONG, "09:40"): ["", "=4/6", "(+1, -2, 3e0)"],
    (LUKASZ, "09:50"): ["0", "3-4", "(1/2, -2, 3)"],
    (DARCY, "09:55"): ["", "", ""],
    (SIOBHAN, "13:05"): ["-2", "2/3", "(1, -2, 3)"],
}
TIMED = sorted(path.name for path in SAMPLES.glob("responses_*") if "_sheet_" not in path.name)


def sample(name):
    return read_responses([SAMPLES / name], QUIZ)


def read(tmp_path, content, columns=None):
    return read_responses([write(tmp_path, content)], EXAM, columns or {})


def saved(**changes):
    content = {"examsmith_answers": 1, "paper": "K7MQX", "student_id": "007", "name": "Zoë"}
    content |= {"saved": "2026-03-02T10:10:00.000+01:00", "answers": {"1a": " 2/3 "}}
    return json.dumps(content | changes)


@pytest.mark.parametrize("name", TIMED)
def test_every_export_gives_the_seven_submissions(name):
    responses, directory = sample(name), Directory(CLASS)
    found = {
        (*directory.find(one.student).students, f"{one.submitted:%H:%M}"): one
        for one in responses.submissions
        if one.finished
    }
    assert found.keys() == TYPED.keys()
    for key, one in found.items():
        typed = TYPED[key][: len(one.answers)]
        if "classic" in name:  # Canvas rewrites a number
            typed = [text.replace("-2.0", "-2") for text in typed]
        assert [one.answers[label] for label in "123"[: len(typed)]] == typed
        assert one.student.id in ("", key[0].id)
        assert (one.submitted.month, one.submitted.day, one.damaged) == (3, 2, {})
    absent = ["There is no column for part 3, 4."] if "new_quizzes" in name else []
    assert [note.split(":1: ")[1] for note in responses.notes] == absent


@pytest.mark.parametrize(
    ("name", "ticks"),
    [
        ("responses_moodle.csv", "square; real, not complex"),
        ("responses_canvas_classic.csv", "square; real, not complex"),
        ("responses_microsoft_forms.xlsx", "square;real, not complex"),
    ],
)
def test_ticked_options_lose_the_systems_punctuation(name, ticks):
    assert sample(name).submissions[0].answers["4"] == ticks


def test_attempts_keep_their_number_and_state():
    assert [one.attempt for one in sample("responses_canvas_classic.csv").submissions][:2] == [2, 1]
    last = sample("responses_moodle.csv").submissions[-1]
    assert (last.place.line, last.finished, last.submitted) == (9, False, None)


@pytest.mark.parametrize(
    ("name", "formula"),
    [
        ("responses_sheet_damaged.xlsx", "=4/6"),
        ("responses_sheet_damaged_cp1252.csv", "0.666666667"),
    ],
)
def test_answers_that_became_dates_are_flagged(name, formula):
    submissions = sample(name).submissions
    assert [list(one.damaged) for one in submissions] == [["2"], ["2"], [], ["2"], [], []]
    assert submissions[2].answers["2"] == formula
    assert not any(one.damaged for one in sample("responses_sheet_text.xlsx").submissions)


@pytest.mark.parametrize(
    "cell",
    [
        *[
            "Feb-03",
            "03. Mrz",
            "3.Şubat",
            "3-févr.",
            "2/3/2026",
            "03.02.26",
            "2月3日",
            "1:30:00 AM",
        ],
        *["#NAME?", "#DIV/0!", "#N/A", "#WERT!", "#####", "Err:502"],
        *[(46056, "d-mmm"), (0.5, "h:mm"), (1.5, "[h]:mm"), (10**9, "d-mmm")],
    ],
)
def test_other_damage_is_flagged(tmp_path, cell):
    (one,) = read(tmp_path, xlsx(S=[["id", "1a"], ["7", cell]])).submissions
    assert list(one.damaged) == ["1a"]


@pytest.mark.parametrize("text", ["2/3", "3-4", "1/2/3", "46056", "1:3", "#2", "2 marks"])
def test_ordinary_answers_are_not_flagged(tmp_path, text):
    assert read(tmp_path, f"id,1a\n7,{text}").submissions[0].damaged == {}


@pytest.mark.parametrize(
    ("header", "label"),
    [
        *[
            (h, "1a")
            for h in ["1a", "1 a", "1(a)", "Q1a", "1.a", "1A", "q1_a", "1-a", "1 A", "1.1"]
        ],
        *[(h, "1b") for h in ["Problem 1 (b) Find it", "Question 1, part b", "1b) Find", "Total"]],
        *[(h, "2a") for h in ["2a: 3 points", "Axes: mean", "Axes (a)", "2 mean", "02a"]],
        *[(h, "2b") for h in ["unit_axis", "Unit axis", "Question 2.2 Response"]],
        *[
            (h, "3")
            for h in ["3", "3.0", "Q3", "3a", "3. A point is", "Problem 3 Find", "Projection"]
        ],
    ],
)
def test_a_header_finds_its_part(tmp_path, header, label):
    (one,) = read(tmp_path, f'id,"{header}"\n7,x').submissions
    assert one.answers == {label: "x"}


@pytest.mark.parametrize(
    "header",
    ["mean", "1", "1c", "3b", "4", "1. A matrix is", "3 by 3", "3.5", "1a points", "1a [Score]"],
)
def test_a_header_that_is_not_surely_a_part_is_not_guessed(tmp_path, header):
    with pytest.raises(InputError, match="--column PART=HEADER"):
        read(tmp_path, f'id,"{header}"\n7,x')


def test_bookkeeping_beside_labels_is_not_taken_for_a_step(tmp_path):
    (one,) = read(tmp_path, "id,1a,total,score\n7,x,9,9").submissions
    assert one.answers == {"1a": "x"}


def test_unknown_columns_absent_parts_and_footers_are_noted(tmp_path):
    responses = read(tmp_path, "id,1a,1b,2a,Mood,\n7,1,2,3,fine,\nAverage,1,2,3,,")
    assert [note.split(".csv:")[1] for note in responses.notes] == [
        '3: The row "Average" was skipped: it is not a student.',
        '1: Not recognised, so not read: "Mood" (column 5). '
        "For a column of answers, use --column PART=HEADER.",
        "1: There is no column for part 2b, 3.",
    ]


def test_a_total_under_any_column_is_not_a_submission(tmp_path):
    assert len(read(tmp_path, "Timestamp,id,1a\n9:10,7,1\nTotal,,1").submissions) == 1


def test_columns_can_be_mapped(tmp_path):
    content = "Sınav\nKim,Kağıt,Saat,Deneme,Ortalama,1a\n007,k7mqx,2026-03-02 09:10,2,5,old"
    columns = {"id": "Kim", "paper": "B", "submitted": "3", "attempt": "deneme", "1a": "Ortalama"}
    (one,) = read(tmp_path, content, columns).submissions
    assert (one.student.id, one.paper, one.attempt, one.answers) == ("007", "k7mqx", 2, {"1a": "5"})
    assert one.submitted == datetime(2026, 3, 2, 9, 10, tzinfo=UTC)


@pytest.mark.parametrize(
    ("content", "columns", "message"),
    [
        ("id,1a,Q1(a)\n7,1,2", {}, r'Both "1a" \(column 2\) and .*--column 1a=2'),
        ("who,1a\n7,1", {}, "whose answers.*--column id=HEADER"),
        ("id,1a\n", {}, "no submissions"),
        ("id,1a\n7,1", {"9z": "1a"}, '"9z" in --column is not a field'),
        ("id,1a,Sum\n7,1,2", {"1b": "Summ"}, 'Did you mean "Sum"'),
        ("paper,1a,total,out_of,to_review\nK,1,1,2,0", {}, "grades, not answers"),
        ((SAMPLES / "gradebook_gradescope_assignment.csv").read_bytes(), {}, "points, not answers"),
    ],
    ids=range(7),
)
def test_an_ambiguous_table_is_refused(tmp_path, content, columns, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content, columns)


def test_our_own_files_read_back(tmp_path):
    header = ["paper", "student_id", "name", *(part.label for part in EXAM)]
    row = ["K7MQX", "007", "=Ann", "-2/3", "-3", "3", "[1, 2; 3, 4]", ""]
    for content in csv_bytes([header, row]), workbook_bytes([Sheet("S", header, [row], header)]):
        responses = read(tmp_path, content)
        (one,) = responses.submissions
        assert [one.paper, one.student.id, one.student.name, *one.answers.values()] == row
        assert responses.notes == ()


def test_a_moodle_question_fills_its_problems_parts_only_field_for_field(tmp_path):
    cells = "a@x,Teil 1: 5; Teil 2:,part 1: 1; part 2: 2; part 3: 3"
    (one,) = read(tmp_path, f"Email address,Response 1,Response 2\n{cells}").submissions
    assert (one.answers["1a"], one.answers["1b"]) == ("5", "")
    assert one.damaged == dict.fromkeys(["2a", "2b"], "The response has 3 fields for 2 parts.")


def test_every_sheet_of_answers_is_read(tmp_path):
    content = xlsx(A=[["id", "1a"], ["1", "x"]], Help=[["Read me"]], B=[["1a", "id"], ["y", "2"]])
    responses = read(tmp_path, content)
    assert [(one.student.id, one.answers["1a"]) for one in responses.submissions] == [
        ("1", "x"),
        ("2", "y"),
    ]
    assert "[Help]" in responses.notes[0]


def test_a_saved_answers_file(tmp_path):
    responses = read(tmp_path, "\ufeff" + saved(answers={"1a": " 2/3 ", "3": "\ud800", "9": "x"}))
    (one,) = responses.submissions
    assert (one.student, one.paper) == (Student("007", "Zoë"), "K7MQX")
    assert one.answers == {"1a": "2/3", "3": "?"}
    assert one.submitted == datetime(2026, 3, 2, 9, 10, tzinfo=UTC)
    assert responses.notes[0].endswith('The exam has no part "9".')


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (saved()[:40], "damaged"),
        ('{"a": ' + "[" * 100_000, "damaged"),
        ('{"a": 1}', "not an answers file"),
        (saved(examsmith_answers=2), "another version"),
        (saved(answers=["1"]), 'no "answers"'),
        (saved(answers={"1a": ["1"]}), '"1a" in the answers file is not text'),
    ],
    ids=range(6),
)
def test_a_broken_answers_file_is_fatal_only_alone(tmp_path, content, message):
    bad, good = write(tmp_path, content, "bad.json"), write(tmp_path, saved(), "good.json")
    with pytest.raises(InputError, match=message):
        read_responses([bad], EXAM)
    responses = read_responses([bad, good], EXAM)
    assert len(responses.submissions) == 1
    assert message in responses.notes[0]


@pytest.mark.parametrize("packed", [True, False])
def test_a_bulk_download_is_searched_whatever_it_named_things(tmp_path, packed):
    members = {
        "Ann_41_assignsubmission_file/answers (1).txt": saved(student_id="1"),
        "bo_late_42.zip": zipped({"answers.json": saved(student_id="2")}),
        "extra/late.xlsx": xlsx(S=[["id", "1a", "1b", "2a", "2b", "3"], ["3", "x"]]),
        "photo.pdf": "%PDF-1.7",
        "__MACOSX/answers.json": "\0",
        "extra/~$late.xlsx": "\0",
        ".DS_Store": "\0",
    }
    for name, content in members.items():
        write(tmp_path / "folder", content, name)
    path = write(tmp_path, zipped(members), "all.zip") if packed else tmp_path / "folder"
    responses = read_responses([path], EXAM)
    assert [one.student.id for one in responses.submissions] == ["1", "2", "3"]
    (note,) = responses.notes
    assert "photo.pdf: This is a PDF" in note


def test_zips_are_unpacked_within_limits(tmp_path, monkeypatch):
    content = saved()
    for _ in range(files.MAX_ZIP_DEPTH + 1):
        content = zipped({"inner": content})
    with pytest.raises(InputError, match="zips inside one another"):
        read(tmp_path, content)
    monkeypatch.setattr(files, "MAX_UNPACKED_BYTES", 1000)
    inner = zipped({"answers.json": saved() + " " * 600})
    with pytest.raises(InputError, match="unpacked"):
        read(tmp_path, zipped({"a.zip": inner, "b.zip": inner}))
