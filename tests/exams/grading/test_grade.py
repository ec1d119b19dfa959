import json
import os
import runpy
from pathlib import Path

import pytest

from support import run

ROOT = Path(__file__).parents[3]
PARTS = ("1a", "1b", "1c", "2a")
SHUFFLED = {"exam.yaml": "title: Quiz\nshuffle: true\nproblems: [box.yaml, count.yaml]\n"}


def test_the_keys_earn_full_marks(group):
    result = group.grade()
    header = ["paper", "student_id", "name", *PARTS, "total", "out_of", "to_review"]
    assert [list(row) for row in group.table("grades.csv")] == [header] * 4
    assert group.marks("007", *header[2:]) == ["Ada Byron", "2", "1", "1", "1", "5", "5", "0"]
    assert "Nothing to review" in result.stdout


def test_a_mistake_is_named_and_followed_at_the_exams_share(group):
    total = sum(group.sides("007"))
    group.rows["007"] |= {"1a": str(total), "1b": f"{total}/7", "1c": ""}
    group.grade()
    assert group.marks("007", *PARTS, "total") == ["0", "0.5", "0", "1", "1.5"]
    assert all(text in group.page("007") for text in ("Multiply the sides.", "Divide by seven."))
    assert "Sides added" in (group.out / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("text", ["(12", "3 or 4", "2-Mar", "#NAME?"])
def test_what_cannot_be_read_waits_and_is_no_zero(group, text):
    group.rows["008"]["1b"] = text
    assert "To review: 1 row(s)" in group.grade().stdout
    assert group.marks("008", "1b", "total", "to_review") == ["", "4", "1"]
    (row,) = group.sheet()
    assert (row["Student"], row["Answer"], row["Key"]) == ("008", text, group.keys[1]["1b"])
    assert "In review" in group.page("008")


def test_no_row_vanishes_and_an_absent_student_has_no_grade(group):
    first = dict(group.rows["007"])
    group.rows["007"]["1a"] = "5"
    del group.rows["010"]
    stranger = first | {"paper": "", "student_id": "999", "name": "Nobody Known"}
    data = json.loads(group.grade("--json", extra=[first, stranger]).stdout)
    assert [row["student_id"] for row in group.table("grades.csv")] == ["007", "008", "009"]
    assert group.marks("007", "total") == ["5"]
    listed = {row["reason"]: row["student"] for row in group.sheet("Not graded", "results.xlsx")}
    assert listed == {
        "repeat": "Ada Byron (007)",
        "unknown-student": "Nobody Known (999)",
        "missing": "Di Roy (010)",
    }
    assert {row["kind"] for row in data["not_graded"]} == listed.keys()


@pytest.mark.parametrize(("keep", "total"), [("first", "4"), ("best", "5"), ("last", "3")])
def test_which_submission_counts(group, keep, total):
    right = dict(group.rows["007"])
    group.rows["007"]["2a"] = ""
    group.grade("--keep", keep, extra=[right, right | {"1a": ""}])
    assert group.marks("007", "total") == [total]
    assert len(group.sheet("Not graded", "results.xlsx")) == 2


def test_the_best_submission_is_chosen_again_after_a_review(group):
    right = dict(group.rows["007"])
    group.rows["007"]["1a"] = "(12"
    group.grade("--keep", "best", extra=[right | {"2a": ""}])
    group.decide("007", "1a", 0)
    group.regrade()
    assert group.marks("007", "1a", "total", "to_review") == ["2", "4", "0"]


def test_answers_that_fit_another_paper_wait_without_follow_through(group):
    other = group.rows["008"]
    group.rows["007"] |= {label: other[label] for label in PARTS[:3]}
    group.grade()
    assert group.marks("007", *PARTS, "to_review") == ["", "", "", "1", "3"]
    assert all(other["paper"] in row["Why"] for row in group.sheet())
    assert not any(other[field] in group.page("007") for field in ("paper", "name"))
    group.decide("007", "1a", group.rows["007"]["paper"])
    group.regrade()
    assert group.marks("007", *PARTS, "to_review") == ["0", "0.5", "0", "1", "0"]


def test_a_coincidence_among_few_answers_is_only_wrong(group):
    others = {row["2a"] for row in group.keys} - {group.rows["007"]["2a"]}
    group.rows["007"] |= {"2a": min(others), "1a": group.rows["008"]["1a"]}
    group.grade()
    assert group.marks("007", "1a", "2a", "to_review") == ["0", "0", "0"]


@pytest.mark.parametrize("files", [{}, SHUFFLED])
def test_a_wrong_paper_code_is_found_and_mended(make_class, files):
    group = make_class(files, ("--papers", "12"))
    sat = group.keys[0]
    is_unlike = (row for row in group.keys[1:] if not files or bool(row["1b"]) != bool(sat["1b"]))
    written = next(is_unlike)["paper"]
    group.rows = {"1": sat | {"paper": written, "student_id": "1"}}
    group.grade()
    row = next(row for row in group.sheet() if sat["paper"] in row["Why"])
    group.decide("1", row["Part"], sat["paper"].lower())
    group.regrade()
    assert group.marks("1", "paper", "total", "to_review") == [sat["paper"], "5", "0"]


def test_a_code_and_id_that_disagree_show_nobody_the_others_work(group):
    group.rows["007"] = group.rows.pop("008") | {"student_id": "007", "name": ""}
    group.grade()
    assert group.marks("007", "to_review") == ["1"]
    assert [row["Part"] for row in group.sheet()] == ["paper"]
    assert not any(group.keys[1][field] in group.page("007") for field in ("1c", "name", "paper"))
    group.decide("007", "paper", "OK")
    group.regrade()
    assert group.marks("007", "total", "to_review") == ["5", "0"]


def test_analysis_goes_by_part_when_labels_differ(make_class):
    group = make_class(SHUFFLED, ("--papers", "12"))
    for row in list(group.rows.values())[:3]:
        row["2a" if row["1b"] else "1a"] = ""
    group.grade()
    parts = {row["part"]: row for row in group.sheet("Parts", "results.xlsx")}
    assert (parts["socks"]["labels"], parts["socks"]["difficulty"]) == ("1a, 2a", 0.75)
    assert (parts["area"]["marked"], parts["area"]["difficulty"]) == (12, 1)
    assert "#area" in group.regrade("--void", "1a", status=2).stderr


def test_discrimination_is_the_correlation_with_the_rest(make_class):
    group = make_class(options=("--papers", "6"))
    for row, blanks in zip(group.rows.values(), (["1a", "2a"], ["2a"], ["1a"]), strict=False):
        row |= dict.fromkeys(blanks, "")
    group.grade()
    parts = {row["part"]: row for row in group.sheet("Parts", "results.xlsx")}
    assert parts["socks"]["discrimination"] == 0.25  # of (0 0 1 1 1 1) with (0 1 0 1 1 1)
    assert parts["tiles"]["discrimination"] is None


def test_what_students_typed_stays_text(make_class):
    group, markup = make_class(options=("--papers", "2")), "<script>alert(1)</script>"
    row = group.keys[0] | {"student_id": "../x", "name": f"=1+{markup}", "1a": f"=A1&{markup}"}
    group.rows = {"x": row}
    group.grade()
    assert group.table("grades.csv")[0]["name"] == f"'=1+{markup}"
    assert group.sheet()[0]["Answer"] == row["1a"]
    assert "<script" not in group.page("x")
    assert "&lt;script&gt;" in group.page("x")


def test_the_upload_holds_settled_grades_and_follows_a_regrade(group):
    export = group.home / "canvas.csv"
    export.write_text(
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (31)\n    Points Possible,,,,,10\n"
        '"Byron, Ada",1,007,ada,A,\n"Li, Bo",2,008,bo,A,\n'
    )
    group.rows["008"]["1a"] = "(12"
    group.grade("--gradebook", export)
    assert [row["Quiz (31)"] for row in group.table("upload-canvas.csv")] == ["10"]
    group.decide("008", "1a", 1)
    group.regrade()
    assert [row["Quiz (31)"] for row in group.table("upload-canvas.csv")] == ["10", "8"]
    group.grade()
    assert not (group.out / "upload-canvas.csv").exists()


def test_workers_change_nothing(group):
    group.rows["007"] |= {"1a": "(12", "1c": "(3, 4)"}
    group.grade("--jobs", "1")
    before = {path: content for path, content in group.files().items() if group.out in path.parents}
    group.grade("--jobs", "2")
    assert before.items() <= group.files().items()


@pytest.mark.parametrize("folder", [".", "exam", "exam/staff"])
def test_the_keys_are_not_swept_up_with_a_folder_of_answers(group, folder):
    assert "holds the keys" in run("grade", group.folder, group.home / folder).stderr
    assert not group.out.exists()


def test_the_keys_among_other_files_are_pointed_out(group):
    assert "holds the keys" in group.grade(group.folder / "staff/answers.csv").stderr


def test_a_foreign_file_stops_everything(group):
    group.out.mkdir()
    (group.out / "grades.csv").write_text("mine")
    before = group.files()
    assert "in the way" in group.grade(status=2).stderr
    assert group.files() == before


def test_grades_never_go_among_the_students_papers(group):
    assert "cannot go" in group.grade("--out", group.folder / "students", status=2).stderr


def test_printed_keys_stand_when_the_courses_python_changes(make_class):
    python = "from examsmith.authoring import function\n"
    python += "@function()\ndef seventh(x):\n    return x / 7\n"
    problem = (
        "title: Box\ngiven: {n: 'integer(20, 90)'}\ntext: It is $\\val{n}$.\nsteps:\n"
        "  area: {ask: Area., value: 3 * n}\n  tiles: {ask: Tiles., value: seventh(area)}\n"
    )
    group = make_class({"course.yaml": "python: own.py\n", "own.py": python, "box.yaml": problem})
    (group.home / "own.py").write_text(python.replace("/ 7", "/ 8"))
    group.rows["007"] |= {"1a": "14", "1b": "2"}
    assert "no longer gives the printed keys" in group.grade().stderr
    assert group.marks("007", "1a", "1b", "to_review") == ["0", "", "1"]
    assert group.marks("008", "total") == ["3"]
    assert group.keys[0]["1b"] in group.page("007")


def test_check_judges_a_part_of_a_paper(group):
    assert "correct" in group.check(group.rows["007"]["1b"], "007", "--part", "1b").stdout
    added = str(sum(group.sides("007")))
    assert "Multiply" in group.check(added, "007", "--part", "1a", status=1).stdout
    followed = group.check("-2", "007", "--part", "1b", "--after", "1a=-14", status=1)
    assert "follow-through" in followed.stdout
    assert "no part" in group.check("1", "007", "--part", "9z", status=2).stderr
    assert "--part" in group.check("1", "007", status=2).stderr


def test_a_simulated_class_gets_the_marks_that_it_deserves(make_class):
    exam = (ROOT / "examples" / "midterm.yaml").read_text(encoding="utf-8")
    group = make_class({"exam.yaml": f"{exam}follow_through: 0.5\n"}, ("--papers", "15"))
    simulate = runpy.run_path(os.fspath(ROOT / "benchmarks" / "simulate.py"))["simulate"]
    (header, *responses), (columns, *expected) = simulate(group.folder, slips=0.25)
    group.rows = {row[0]: dict(zip(header, row, strict=True)) for row in responses}
    group.grade()
    for row in expected:
        assert group.marks(row[0], *columns) == ["" if x is None else str(x) for x in row]
