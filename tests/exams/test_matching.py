from datetime import UTC, datetime
from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from examsmith.errors import Place
from examsmith.exams.claims import Reason
from examsmith.exams.codes import new_code
from examsmith.exams.matching import Seat, match
from examsmith.exams.people import Student, Submission
from examsmith.lms.responses import PartColumn, read_responses
from lms.class_files import CLASS, DARCY, HONG, JOSE, LUKASZ, SAMPLES, SIOBHAN, ZOE

*CODES, SPARE, FOREIGN = (new_code(Random(seed)) for seed in range(8))
CODE = dict(zip(CLASS, CODES, strict=True))
SEATS = [*(Seat(code, student) for student, code in CODE.items()), Seat(SPARE)]
VERSIONS = [Seat(CODES[index % 2], student) for index, student in enumerate(CLASS)]
UNNAMED = [Seat(code) for code in CODES]
LINES = count(2)


def row(id="", *, name="", email="", username="", file="a.csv", answers=None, hour=None, **rest):
    return Submission(
        Place(file, next(LINES)),
        Student(id, name, email, username),
        {"1a": "1"} if answers is None else answers,
        submitted=hour and datetime(2026, 3, 2, hour, tzinfo=UTC),
        **rest,
    )


def outline(matching):
    return [(one.student, one.code, bool(one.conflict)) for one in matching.chosen]


def reasons(matching):
    return [one.reason for one in matching.set_aside]


@pytest.mark.parametrize(
    "submission",
    [
        row(paper=f" {CODE[ZOE][:2].lower()}-{CODE[ZOE][2:]}"),
        row(ZOE.id),
        row(ZOE.id, paper=CODE[ZOE], name="Zo"),
        row("ZSmith"),
        row(email="ZSMITH@example.edu"),
        row(username="zsmith"),
        row(name="smith & jones, ZOE"),
    ],
)
def test_any_one_handle_finds_the_student(submission):
    matching = match([submission], SEATS)
    assert outline(matching) == [(ZOE, CODE[ZOE], False)]
    assert matching.missing == tuple(student for student in CLASS if student != ZOE)
    assert matching.notes == ()


@pytest.mark.parametrize(
    ("submission", "code", "note"),
    [
        (row("450012"), CODE[ZOE], "leading zeros"),
        (row("4.50E+05", name=ZOE.name), CODE[ZOE], "the name fits"),
        (row("4.50E+05", paper=CODE[ZOE]), CODE[ZOE], "A spreadsheet turned the id"),
        (row("0450013", email=ZOE.email), CODE[ZOE], "the login fits"),
        (row(ZOE.id, paper=CODE[ZOE][:-1]), CODE[ZOE], "is not a paper code"),
        (row(ZOE.id, paper=SPARE), SPARE, "spare"),
        (row(name="Zoë", paper=CODE[ZOE]), CODE[ZOE], "the row says Zoë"),
    ],
)
def test_a_match_that_is_not_plain_is_stated(submission, code, note):
    matching = match([submission], SEATS)
    assert outline(matching) == [(ZOE, code, False)]
    assert note in matching.notes[0]


@pytest.mark.parametrize(
    ("submission", "code"),
    [
        (row(ZOE.id, paper=CODE[JOSE]), CODE[JOSE]),
        (row(ZOE.id, paper="ZZ"), CODE[ZOE]),
        (row("999", paper=CODE[ZOE]), CODE[ZOE]),
        (row("999", name=ZOE.name), CODE[ZOE]),
        (row(JOSE.id, name=ZOE.name, paper=CODE[ZOE]), CODE[ZOE]),
    ],
)
def test_a_row_that_contradicts_itself_is_flagged(submission, code):
    matching = match([submission], SEATS)
    assert outline(matching) == [(ZOE, code, True)]


@pytest.mark.parametrize(
    ("submission", "reason"),
    [
        (row("999"), Reason.UNKNOWN_STUDENT),
        (row(), Reason.UNKNOWN_STUDENT),
        (row(JOSE.id, email=ZOE.email), Reason.UNKNOWN_STUDENT),
        (row("1.23457E+11"), Reason.DESTROYED_ID),
        (row(ZOE.id, paper=FOREIGN), Reason.UNKNOWN_CODE),
        (row(paper=CODE[ZOE][:2]), Reason.MISCOPIED_CODE),
        (row(ZOE.id, finished=False), Reason.UNFINISHED),
        (row(ZOE.id, paper=CODE[ZOE], answers={"1a": ""}), Reason.BLANK),
    ],
)
def test_what_cannot_be_graded_is_set_aside(submission, reason):
    matching = match([submission], SEATS)
    assert (matching.chosen, reasons(matching), matching.missing) == ((), [reason], CLASS)


def test_a_shared_name_or_number_finds_nobody():
    seats = [Seat(CODES[0], Student("07", "Wei Wang")), Seat(CODES[1], Student("007", "Wang Wei"))]
    matching = match([row(name="Wei Wang"), row("7"), row(name="Wei Wang", paper=CODES[1])], seats)
    assert reasons(matching) == [Reason.UNKNOWN_STUDENT] * 2
    assert outline(matching) == [(seats[1].student, CODES[1], False)]


@pytest.mark.parametrize("rival", [JOSE, Student("999")])
def test_two_students_on_one_personal_paper_are_both_kept_and_flagged(rival):
    matching = match([row(ZOE.id, paper=CODE[ZOE]), row(rival.id, paper=CODE[ZOE])], SEATS)
    assert set(outline(matching)) == {(ZOE, CODE[ZOE], True), (rival, CODE[ZOE], True)}


def test_a_class_may_share_versions():
    rows = [
        row(JOSE.id),
        row(HONG.id, paper=CODES[0]),
        row(ZOE.id, paper=CODES[1]),
        row(paper=CODES[0]),
    ]
    matching = match(rows, VERSIONS)
    assert outline(matching) == [
        (JOSE, CODES[0], False),
        (HONG, CODES[0], False),
        (ZOE, CODES[1], True),
    ]
    assert reasons(matching) == [Reason.UNKNOWN_STUDENT]


def test_without_a_roster_people_are_who_they_say():
    a, b = CODES[:2]
    rows = [row("1", paper=a), row("2", paper=a), row("1", paper=a), row("3")]
    rows += [row(name="Wei Wang", paper=a), row(name="Wei Wang", paper=b), row(paper=b)]
    matching = match(rows, UNNAMED)
    assert [one.student.id for one in matching.chosen] == ["1", "2", "Wei Wang", "Wei Wang", ""]
    assert sorted(reasons(matching)) == [Reason.REPEAT, Reason.UNKNOWN_CODE]
    assert not any(one.conflict for one in matching.chosen)
    assert outline(match([row("3")], UNNAMED[:1])) == [(Student("3"), a, False)]


def test_rows_with_nothing_but_one_code_are_all_kept():
    matching = match([row(paper=SPARE), row(paper=SPARE)], SEATS)
    assert outline(matching) == [(Student(""), SPARE, True)] * 2


@pytest.mark.parametrize("order", ["hour", "attempt"])
@pytest.mark.parametrize(("policy", "kept"), [("last", "3"), ("first", "1"), ("best", "9")])
def test_repeats_follow_the_policy_not_the_rows(order, policy, kept):
    rows = [
        row(ZOE.id, answers={"1a": text}, **{order: n})
        for n, text in [(3, "3"), (1, "1"), (2, "9")]
    ]
    matching = match(rows, SEATS, policy, lambda one: int(one.submission.answers["1a"]))
    assert matching.chosen[0].submission.answers == {"1a": kept}
    assert reasons(matching) == [Reason.REPEAT] * 2


def test_an_empty_attempt_counts_only_when_there_is_no_other():
    real, empty, untouched = (
        row(ZOE.id, hour=9),
        row(ZOE.id, hour=10, answers={}),
        row(ZOE.id, answers={}),
    )
    assert match([real, empty, untouched], SEATS).chosen[0].submission is real
    assert match([empty, untouched], SEATS).chosen[0].submission is empty


def test_graders_files_are_merged():
    first = row(ZOE.id, file="a", answers={"1": "x", "2": "", "3": "z"}, damaged={"1": "a date"})
    second = row(paper=CODE[ZOE], file="b", answers={"1": "", "2": "y", "3": "z"})
    matching = match([first, second], SEATS)
    (one,) = matching.chosen
    assert one.submission.answers == {"1": "x", "2": "y", "3": "z"}
    assert (one.submission.damaged, one.conflict, matching.set_aside) == ({"1": "a date"}, "", ())


def test_only_the_attempt_that_counts_in_each_file_is_merged():
    rows = [
        row(ZOE.id, file=label, answers={label: str(hour)}, hour=hour)
        for label in "12"
        for hour in (8, 9)
    ]
    assert match(rows, SEATS).chosen[0].submission.answers == {"1": "9", "2": "9"}


def test_graders_who_disagree_are_flagged_rather_than_losing_an_answer():
    rows = [
        row(ZOE.id, file="a", answers={"1": "x", "2": "y"}),
        row(ZOE.id, file="b", answers={"2": "z"}),
    ]
    assert "also answers 1" in match(rows, SEATS).chosen[0].conflict


def test_the_damaged_sample_is_matched_as_far_as_it_can_be():
    path = SAMPLES / "responses_sheet_damaged_cp1252.csv"
    responses = read_responses([path], [PartColumn("1", "vector", "Quiz")])
    matching = match(responses.submissions, SEATS)
    assert [one.student for one in matching.chosen] == [JOSE, LUKASZ, SIOBHAN, ZOE]
    assert reasons(matching) == [Reason.DESTROYED_ID, Reason.BLANK]
    assert matching.missing == (HONG, DARCY)


ROWS = st.builds(
    row,
    st.sampled_from(["", ZOE.id, "450012", JOSE.id, "999", "1.2E+11"]),
    name=st.sampled_from(["", ZOE.name, "Ann"]),
    paper=st.sampled_from(["", "ZZ", CODE[ZOE], CODE[JOSE], SPARE, FOREIGN]),
    file=st.sampled_from("ab"),
    answers=st.dictionaries(st.sampled_from("12"), st.sampled_from(["", "x", "y"])),
    hour=st.none() | st.integers(1, 3),
    attempt=st.none() | st.integers(1, 3),
)


@settings(max_examples=200, deadline=None)
@given(st.lists(ROWS, max_size=6), st.sampled_from([SEATS, VERSIONS, UNNAMED]))
def test_no_row_or_student_vanishes_or_doubles(rows, seats):
    matching = match(rows, seats)
    merged = sum("Merged with" in note for note in matching.notes)
    assert len(matching.chosen) + len(matching.set_aside) + merged == len(rows)
    listed = [*(one.student for one in matching.chosen), *matching.missing]
    assert all(listed.count(seat.student) == 1 for seat in seats if seat.student)
