import json

import pytest
from openpyxl import load_workbook

from examsmith.exams import outputs
from examsmith.exams.files import exclusive
from examsmith.exams.grading import desk


@pytest.fixture
def graded(group):
    """Ada added the sides and carried that on. Bo's first answer cannot be read."""
    total = sum(group.sides("007"))
    group.rows["007"] |= {"1a": str(total), "1b": f"{total}/7"}
    group.rows["008"]["1a"] = "(12"
    group.grade()
    return group


def changes(result):
    listed = json.loads(result.stdout)["changes"]
    return [(one["student"][-4:-1], one["part"], one["before"], one["after"]) for one in listed]


def test_a_decision_is_listed_shown_and_survives(graded):
    graded.decide("008", "1a", "1,5", "Close <b>enough</b>.")
    assert changes(graded.regrade("--json")) == [("008", "1a", "in review", "1.5 of 2")]
    assert changes(graded.grade("--json")) == changes(graded.regrade("--json")) == []
    assert graded.marks("008", "1a", "to_review") == ["1.5", "0"]
    assert "Close &lt;b&gt;enough" in graded.page("008")
    assert [row["after"] for row in graded.table("changes.csv")] == ["1.5 of 2"]
    assert [(row["Given"], row["Points"]) for row in graded.sheet("Decided")] == [(1.5, None)]


@pytest.mark.parametrize("elsewhere", [False, True])
def test_a_plain_grade_takes_in_the_workbook_first(graded, elsewhere):
    graded.decide("008", "1a", 2)
    filled = (graded.out / "review.xlsx").read_bytes()
    graded.out = graded.home / "other" if elsewhere else graded.out
    graded.grade("--out", graded.out)
    assert graded.marks("008", "total", "to_review") == ["5", "0"]
    assert [path.read_bytes() for path in (graded.folder / "staff/reviews").iterdir()] == [filled]


def test_a_comment_alone_is_kept_and_settles_nothing(graded):
    graded.decide("008", "1a", None, "Ask Bo.")
    graded.regrade()
    assert [(row["Part"], row["Comment"]) for row in graded.sheet()] == [("1a", "Ask Bo.")]


@pytest.mark.parametrize("who", ["007", "7", "ada byron", "paper"])
def test_any_mark_can_be_overridden_and_restored(graded, who):
    graded.decide(graded.rows["007"].get(who, who), "1A", 1)
    assert changes(graded.regrade("--json")) == [("007", "1a", "0 of 2", "1 of 2")]
    graded.decide("007", "1a", "auto", sheet="Decided")
    assert changes(graded.regrade("--json")) == [("007", "1a", "1 of 2", "0 of 2")]


def test_a_changed_answer_goes_back_to_review(graded):
    copy = graded.home / "copy.xlsx"
    graded.decide("008", "1a", 2, save_as=copy)
    graded.regrade("--review", copy)
    graded.rows["008"]["1a"] = "13"
    assert changes(graded.grade("--json")) == [("008", "1a", "2 of 2", "in review")]
    assert '"(12"' in graded.sheet()[0]["Why"]
    assert "Not entered" in graded.regrade("--review", copy).stderr
    graded.rows["008"]["1a"] = "(12"
    graded.grade()
    assert graded.marks("008", "1a") == ["2"]


def test_an_unfilled_copy_undoes_nothing(graded):
    copy = graded.home / "copy.xlsx"
    graded.decide("008", "1a", None, save_as=copy)
    graded.decide("008", "1a", 2)
    graded.regrade()
    assert changes(graded.regrade("--review", copy, "--json")) == []


@pytest.mark.parametrize(
    ("who", "part", "points", "message"),
    [
        ("008", "1a", 3, "from 0 to 2"),
        ("008", "1a", -1, "from 0 to 2"),
        ("008", "1a", "nan", "from 0 to 2"),
        ("008", "1a", "half", "from 0 to 2"),
        ("008", "7q", 1, 'no part "7q"'),
        ("555", "1a", 1, "no graded student"),
        ("", "1a", 1, "no graded student"),
        ("008", "paper", "ZZZZZZ", "no paper"),
    ],
)
def test_a_bad_entry_names_its_row_and_changes_nothing(graded, who, part, points, message):
    graded.decide(who, part, points)
    before = graded.files()
    for result in (graded.regrade(status=2), graded.grade(status=2)):
        assert message in result.stderr
        assert "review.xlsx[To review]:" in result.stderr
    assert graded.files() == before


def test_graders_whose_copies_disagree_are_told(graded):
    copies = [graded.home / name for name in ("one.xlsx", "two.xlsx")]
    for points, copy in enumerate(copies, 1):
        graded.decide("008", "1a", points, save_as=copy)
    said = graded.regrade("--review", copies[0], "--review", copies[1]).stderr
    assert "2 replaces the 1 that a grader gave 008 for 1a" in said
    assert graded.marks("008", "1a") == ["2"]


def test_two_entries_may_not_disagree(graded):
    graded.decide("008", "1a", 1)
    graded.decide("008", "1a", 2, sheet="Decided")
    assert "contradicts" in graded.regrade(status=2).stderr


def test_a_workbook_that_cannot_be_read_is_not_replaced(graded):
    path = graded.out / "review.xlsx"
    workbook = load_workbook(path)
    workbook["To review"]["J1"] = "Marks"
    workbook.save(path)
    before = graded.files()
    assert 'no column "Points"' in graded.grade(status=2).stderr
    assert graded.files() == before


@pytest.mark.parametrize("answer", ["added", "sides[1] + sides[2]", "{total} --paper {paper}"])
def test_accepting_an_answer_also_clears_what_followed_from_it(graded, answer):
    answer = answer.format(total=graded.rows["007"]["1a"], paper=graded.rows["007"]["paper"])
    accepted, _, paper = answer.partition(" --paper ")
    scope = ("--paper", paper) if paper else ()
    assert changes(graded.regrade("--accept", f"1a={accepted}", *scope, "--json")) == [
        ("007", "1a", "0 of 2", "2 of 2"),
        ("007", "1b", "0.5 of 1", "1 of 1"),
    ]
    assert changes(graded.grade("--json")) == []
    graded.check(graded.rows["007"]["1a"], "007", "--part", "1a")
    assert len(changes(graded.regrade("--undo", "1a", "--json"))) == 2


def test_an_answer_accepted_on_one_paper_is_wrong_on_another(group):
    group.rows["007"]["1a"] = group.rows["008"]["1a"] = "17"
    group.grade()
    result = group.regrade("--accept", "1a=17", "--paper", group.rows["007"]["paper"], "--json")
    assert changes(result) == [("007", "1a", "0 of 2", "2 of 2")]


def test_a_graders_mark_outlasts_an_accepted_answer_with_a_note(graded):
    graded.decide("007", "1a", 1)
    assert "now accepted" in graded.regrade("--accept", "1a=added").stderr
    assert graded.marks("007", "1a") == ["1"]


def test_voiding_and_new_points(graded):
    graded.decide("008", "1a", 1)
    graded.regrade("--points", "1a=6", "--void", "2a")
    assert graded.marks("008", "1a", "2a", "total", "out_of") == ["3", "0", "5", "8"]
    slot = graded.sheet("Parts", "results.xlsx")[0]["problem"]
    graded.regrade("--undo", f"{slot}#area", "--undo", "2a")
    assert graded.marks("008", "1a", "2a", "total", "out_of") == ["1", "1", "4", "5"]


def test_a_void_part_needs_no_review(graded):
    assert "Nothing to review" in graded.regrade("--void", "1a").stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--accept", "1a=17"], "differs between papers"),
        (["--accept", "1a=aded"], 'Did you mean "added"'),
        (["--accept", "1a=sides"], "needs a number"),
        (["--accept", "1a=side[1]"], "not defined"),
        (["--accept", "1a=integer(1, 5) * area"], "random"),
        (["--accept", "1a"], 'no "="'),
        (["--accept", "1a=17", "--paper", "NOPE"], "no paper"),
        (["--points", "1a=-2"], "not a number of points"),
        (["--void", "3a"], 'no part "3a"'),
        (["--undo", "1a"], "nothing to undo"),
        (["--paper", "X"], "does nothing alone"),
        (["--review", "absent.xlsx"], "absent.xlsx"),
        (["--gradebook-column", "Quiz"], "needs a gradebook"),
    ],
)
def test_a_bad_amendment_changes_nothing(graded, options, message):
    before = graded.files()
    assert message in graded.regrade(*options, status=2).stderr
    assert graded.files() == before


def test_a_student_who_leaves_the_files_is_listed_and_loses_no_decision(graded):
    graded.decide("008", "1a", 2)
    row = graded.rows.pop("008")
    assert changes(graded.grade("--json")) == [("008", "total", "3 of 5", "not graded")]
    assert not list((graded.out / "feedback").glob("008*"))
    graded.rows["008"] = row
    assert changes(graded.grade("--json")) == [("008", "total", "not graded", "5 of 5")]


def test_regrading_needs_a_first_grading(group):
    assert "has not been graded" in group.regrade(status=2).stderr


@pytest.mark.parametrize("name", ["decisions.json", "submissions.json", "marks.json"])
@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:-20], "is damaged"),
        (lambda text: "[]", "is damaged"),
        (lambda text: json.dumps(json.loads(text) | {"version": 2}), "newer examsmith"),
        (lambda text: json.dumps({"version": 2, "other": 1}), "newer examsmith"),
        (lambda text: json.dumps(json.loads(text) | {"content": {"a": 1}}), "is damaged"),
        (lambda text: json.dumps(json.loads(text) | {"exam": "0"}), "another build"),
    ],
)
def test_a_damaged_or_newer_file_is_named(graded, name, damage, message):
    path = graded.folder / "staff" / name
    path.write_text(damage(path.read_text(encoding="utf-8")), encoding="utf-8")
    before = graded.files()
    error = graded.regrade(status=2).stderr
    assert message in error
    assert name in error
    assert graded.files() == before


def test_two_runs_do_not_share_the_decisions(graded):
    with exclusive(graded.folder / "staff"):
        assert "Another examsmith" in graded.grade("--out", graded.home / "b", status=2).stderr


@pytest.mark.parametrize("writes", range(5))
def test_a_run_that_dies_loses_no_decision_and_hides_no_change(graded, monkeypatch, writes):
    write_whole, allowed = outputs.write_whole, iter(range(writes))

    def dying(path, content):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        write_whole(path, content)

    graded.decide("008", "1a", 2)
    graded.rows["009"]["2a"] = ""
    with monkeypatch.context() as patched:
        patched.setattr(outputs, "write_whole", dying)
        patched.setattr(desk, "write_whole", dying)
        graded.grade(status=1)
    assert changes(graded.grade("--json")) == [
        ("008", "1a", "in review", "2 of 2"),
        ("009", "2a", "1 of 1", "0 of 1"),
    ]
    assert graded.sheet() == []


def test_an_edit_saved_while_grading_runs_is_kept(graded, monkeypatch):
    mark = desk.Desk.mark

    def interrupted(*arguments):
        graded.decide("007", "1a", 1)
        return mark(*arguments)

    graded.decide("008", "1a", 2)
    with monkeypatch.context() as patched:
        patched.setattr(desk.Desk, "mark", interrupted)
        assert "has been edited" in graded.regrade().stderr
    graded.regrade()
    assert graded.marks("007", "1a") + graded.marks("008", "1a") == ["1", "2"]


def test_a_typed_answer_is_accepted_where_every_paper_has_the_same_key(make_class):
    exam = "title: Quiz\nproblems: [{problem: count.yaml, given: {n: 4}}]"
    group = make_class({"exam.yaml": exam})
    group.rows["007"]["1a"] = "9"
    group.grade()
    group.regrade("--accept", "1a=9")
    assert group.marks("007", "1a") == ["1"]


def test_a_typed_answer_is_refused_where_only_a_late_paper_has_another_key(make_class, monkeypatch):
    monkeypatch.setattr("examsmith.exams.grading.amendments._VARIANTS_TRIED", 1)
    group = make_class()
    group.grade()
    assert "differs between papers" in group.regrade("--accept", "2a=9", status=2).stderr
