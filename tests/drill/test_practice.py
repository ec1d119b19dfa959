import shlex
import shutil
from dataclasses import replace
from itertools import pairwise

import pytest
from click.testing import CliRunner

from drill.students import CATALOGUE, COURSE, answer, give_up, mistaken, solve
from examsmith.cli.main import cli
from examsmith.drill.catalogue import Catalogue, Selection
from examsmith.drill.exercise import digest
from examsmith.drill.overview import Overview
from examsmith.drill.practice import GoneError
from examsmith.drill.tickets import Ticket
from examsmith.errors import InputError
from examsmith.exams.setting import course_setting
from examsmith.problems.course import Course
from examsmith.problems.telling import tell
from examsmith.render.documents import Paper, Section
from examsmith.render.formats import render

BOX, BARE_BOX = Selection(("toy/box",)), Selection(("toy/box",), form="bare")
DAY = 86400


def edited_course(tmp_path, file, old, new):
    folder = shutil.copytree(COURSE, tmp_path / "edited")
    path = folder / "problem_bank" / file
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    return Catalogue(Course(folder))


def form_a_habit(practice, mistake):
    while not any(made.is_habit for made in practice.progress.mistakes()):
        solve(practice, practice.start(BARE_BOX), making=mistake)


def test_help_comes_off_with_success_and_returns_with_struggle(practice):
    forms = []
    for act in (solve, solve, solve, solve, give_up, give_up, give_up, solve, solve):
        attempt = practice.start(BOX)
        forms.append(attempt.record.ticket.form)
        act(practice, attempt)
    assert forms == [
        *("worked", "faded", "find-the-error", "bare", "bare"),
        *("find-the-error", "faded", "worked", "faded"),
    ]


@pytest.mark.parametrize(
    ("id", "ladder"), [("toy/arrow", ("worked", "faded", "bare")), ("quiz/parity", ("bare",))]
)
def test_a_form_that_does_not_suit_a_problem_is_passed_over(practice, id, ladder):
    assert CATALOGUE.ladder(id) == ladder
    assert practice.start(Selection((id,), form="find-the-error")).record.ticket.form == "bare"


def test_a_worked_example_leads_to_one_like_it(practice):
    example = practice.start(Selection(("toy",)))
    following = practice.move_on(example.record.id)
    assert following.record.ticket.problem == example.record.ticket.problem
    assert following.record.ticket.form == "faded"
    assert practice.move_on(example.record.id).record.id == following.record.id


def test_a_wrong_answer_is_named_and_may_be_tried_again(practice):
    attempt = practice.start(BARE_BOX)
    variant = attempt.exercise.variant
    attempt = answer(practice, attempt, variant.typed_keys["base"])
    attempt = answer(practice, attempt, mistaken(variant, "sides", "not-halved"))
    assert attempt.current.text.name == "sides"
    assert "still to be halved" in attempt.current.feedback.notes[0]
    assert solve(practice, attempt).summary == "You solved 3 of 3 parts, 2 first time."


def test_an_unreadable_answer_costs_nothing_and_shows_how_to_type(practice):
    attempt = answer(practice, practice.start(BARE_BOX), "3 +* (")
    assert "such as" in attempt.current.feedback.notes[0]
    assert solve(practice, answer(practice, attempt, "")).record.score == 1


def test_the_same_wrong_answer_twice_is_one_miss(practice):
    attempt = answer(practice, answer(practice, practice.start(BARE_BOX), "1"), "1")
    assert attempt.current.misses == 1


def test_a_second_guess_at_true_or_false_earns_nothing(practice):
    attempt = practice.start(Selection(("quiz",)))
    attempt = answer(practice, attempt, str(not attempt.exercise.variant.keys["even"]))
    assert solve(practice, attempt).parts["even"].share == 0


def test_hints_come_in_order_and_the_fourth_closes_the_part(practice):
    id = practice.start(BARE_BOX).record.id
    taken = [practice.hint(id, "base", n).parts["base"].hints_taken for n in (2, 1, 1, 2, 3, 4)]
    assert taken == [0, 1, 1, 2, 3, 4]
    assert practice.attempt(id).parts["base"].hints[0] == ("The plan", "Think of tiles.")
    assert practice.attempt(id).current.text.name == "sides"


def test_only_the_current_part_takes_answers_or_gives_hints(practice):
    id = practice.start(BARE_BOX).record.id
    practice.hint(id, "volume", 4)
    assert practice.answer(id, "volume", ["1"]).moves == ()


def test_later_parts_build_on_the_students_own_sign(practice):
    attempt = answer(practice, practice.start(Selection(("toy/arrow",), form="bare")), "-0.6, -0.8")
    assert "the solution use" in attempt.parts["along"].remark
    assert answer(practice, attempt, str(-attempt.exercise.variant.keys["reach"])).score == 1


@pytest.mark.parametrize("ending", ["retried", "shown"])
def test_a_wrong_try_is_not_carried_into_later_parts(practice, ending):
    attempt = answer(practice, practice.start(BARE_BOX), "1000")
    id, variant = attempt.record.id, attempt.exercise.variant
    if ending == "retried":
        practice.answer(id, "base", [variant.typed_keys["base"]])
    else:
        practice.hint(id, "base", 4)
    attempt = answer(practice, practice.hint(id, "sides", 4), str(1000 * variant.given["height"]))
    assert attempt.current.verdicts[-1].status == "wrong"
    assert answer(practice, attempt, variant.typed_keys["volume"]).is_over


def test_each_attempt_has_fresh_numbers(practice):
    selection = Selection(("toy/arrow",), form="bare")
    attempts = [solve(practice, practice.start(selection)) for _ in range(35)]
    assert len({attempt.record.digest for attempt in attempts}) == 35


def test_topics_are_interleaved(practice):
    selection = Selection(("toy", "ica", "pca"), ("computation",), "bare")
    attempts = [give_up(practice, practice.start(selection)) for _ in range(10)]
    topics = [attempt.record.ticket.problem.partition("/")[0] for attempt in attempts]
    assert all(one != other for one, other in pairwise(topics))


def test_reviews_spread_out_with_success_and_close_in_after_a_lapse(practice, clock):
    waits = []
    for act in (solve, solve, solve, give_up):
        _, seconds = practice.outlook(act(practice, practice.start(BARE_BOX)))
        waits.append(seconds)
        clock.seconds += seconds
    assert DAY <= waits[0] < waits[1] < waits[2]
    assert waits[3] == 600


def test_what_is_due_comes_before_what_is_new(practice, clock):
    give_up(practice, practice.start(BARE_BOX))
    for _ in range(3):
        solve(practice, practice.start(Selection(("pca",), ("computation",), "bare")))
    clock.seconds += 3600
    record = practice.start(Selection()).record
    assert (record.ticket.problem, record.reason) == ("toy/box", "due")


def test_mastery_grows_with_less_help_and_fades_with_time(practice, clock):
    def mastery():
        return Overview(CATALOGUE, practice.progress).started[0].mastery

    levels = [solve(practice, practice.start(BOX)) and mastery() for _ in range(4)]
    assert levels == [0, 0.5, 0.75, 1]
    clock.seconds += 60 * DAY
    assert mastery() < 0.8


def test_skipping_costs_nothing_unless_it_ends_a_struggle(practice):
    attempt = practice.skip(practice.start(BARE_BOX).record.id)
    assert practice.progress.standings() == {}
    practice.skip(answer(practice, attempt, "1").record.id)
    assert practice.progress.standings()["toy/box"].form == "worked"


def test_a_habit_brings_numbers_that_show_it_until_it_is_mended(practice):
    form_a_habit(practice, "added-height")
    for making in (*["added-height"] * 6, None, None):
        attempt = practice.start(BARE_BOX)
        assert attempt.record.reason == "habit"
        assert mistaken(attempt.exercise.variant, "volume", "added-height")
        solve(practice, attempt, making)
    assert practice.progress.mistakes()[0].is_mended
    assert practice.start(BARE_BOX).record.reason != "habit"


def test_a_habit_in_the_half_that_the_faded_form_prints_is_still_asked(practice):
    form_a_habit(practice, "added-sides")
    attempt = practice.start(Selection(("toy/box",), form="faded"))
    assert mistaken(attempt.exercise.variant, attempt.current.text.name, "added-sides")


def test_a_habit_that_the_course_has_dropped_stops_pressing(practice, tmp_path):
    form_a_habit(practice, "not-halved")
    later = replace(practice, catalogue=edited_course(tmp_path, "toy/box.yaml", "not-h", "un-h"))
    for _ in range(2):
        solve(later, later.start(BARE_BOX))
    assert not later.progress.mistakes()[0].is_habit


def test_the_ledger_keeps_back_the_right_line_until_the_attempt_ends(practice):
    attempt = practice.hint(practice.start(BARE_BOX).record.id, "base", 4)
    attempt = answer(practice, attempt, mistaken(attempt.exercise.variant, "sides", "not-halved"))
    assert Overview(CATALOGUE, practice.progress).ledger[0].entry.right == ""
    solve(practice, attempt, making="not-halved")
    [mistake] = Overview(CATALOGUE, practice.progress).ledger
    assert (mistake.times, bool(mistake.entry.right)) == (1, True)


@pytest.mark.parametrize(
    "code",
    [
        "toy/box:faded:5",
        "toy/box:find-the-error:6:errors=1",
        "toy/box:bare:7:hints=2:parts=base,volume",
        "pca/two-by-two:multiple-choice:8",
        "pca/buried-error:bare:9",
    ],
)
def test_a_code_and_the_teachers_command_give_the_same_variant(practice, code):
    attempt = practice.open_code(code)
    assert attempt.record.ticket.code == code
    words = shlex.split(attempt.record.ticket.command)[1:]
    shown = CliRunner().invoke(cli, [*words, "--course", str(COURSE)])
    paper = Paper((Section(((1, tell(attempt.exercise.variant, key=True)),)),), is_key=True)
    assert shown.stdout_bytes == render(paper, course_setting(CATALOGUE.course), "md").content


def test_a_variant_from_a_code_moves_no_schedule(practice):
    solve(practice, practice.open_code("toy/box:bare:1"))
    assert practice.progress.standings() == {}


@pytest.mark.parametrize(
    "code", ["", "toy/box", "toy/box:easy:1", "toy/box:bare:x", "final.yaml:bare:1", "no:bare:1"]
)
def test_a_bad_code_is_refused(practice, code):
    with pytest.raises(InputError):
        practice.open_code(code)


@pytest.mark.parametrize("id", ["toy/sealed", "toy/borrower", "toy/descendant"])
def test_a_problem_for_exams_only_is_never_served_nor_any_made_from_it(practice, id):
    assert id not in CATALOGUE.entries
    for ask in (
        lambda: practice.start(Selection((id,))),
        lambda: practice.open_code(f"{id}:bare:1"),
    ):
        with pytest.raises(InputError, match="to practise"):
            ask()
    with pytest.raises(InputError) as near_miss:
        practice.start(Selection((f"{id[:-1]}_",)))
    assert id not in str(near_miss.value)


def test_an_off_syllabus_problem_is_left_out_where_the_course_says_so():
    assert [entry.id for entry in CATALOGUE.select(Selection(("toy",)))] == ["toy/arrow", "toy/box"]


def test_a_problem_that_becomes_exam_only_leaves_the_ledger_and_the_history(practice, tmp_path):
    done = solve(practice, practice.start(BARE_BOX), making="not-halved")
    sealed = edited_course(tmp_path, "toy/box.yaml", "given:", "exam_only: yes\ngiven:")
    assert Overview(sealed, practice.progress).ledger == []
    with pytest.raises(GoneError):
        replace(practice, catalogue=sealed).attempt(done.record.id)


def test_an_open_attempt_is_set_aside_if_its_keys_have_changed(practice, tmp_path):
    opened = answer(practice, practice.start(BARE_BOX), "1")
    edited = edited_course(tmp_path, "toy/box.yaml", "base * height", "base * height * 2")
    assert digest(edited.variant(opened.record.ticket)) != opened.record.digest
    assert replace(practice, catalogue=edited).start(BARE_BOX).moves == ()


def test_a_broken_problem_is_left_out_and_named(practice, tmp_path, caplog):
    broken = edited_course(tmp_path, "toy/box.yaml", "base * height", "base * depth")
    student = replace(practice, catalogue=broken)
    for _ in range(2):
        attempt = give_up(student, student.start(Selection(("toy",), form="bare")))
        assert attempt.record.ticket == Ticket("toy/arrow", "bare", attempt.record.ticket.seed)
    assert "depth" in caplog.text
