import pytest

from drill.students import CATALOGUE, COURSE
from examsmith.drill.durations import minutes_in
from examsmith.drill.mock import Mock
from examsmith.drill.practice import GoneError
from examsmith.drill.sitting import Hall
from examsmith.errors import InputError


@pytest.fixture
def hall(practice):
    return Hall(practice)


def keys(sitting):
    return {
        (number, name): [key]
        for number, attempt in sitting.attempts.items()
        for name, key in attempt.exercise.variant.typed_keys.items()
    }


def exam_file(tmp_path, text):
    (tmp_path / "exam.yaml").write_text(f"title: Quiz\n{text}", encoding="utf-8")
    return tmp_path / "exam.yaml"


def test_it_follows_the_exam_file_without_its_secrets(hall, final):
    for _ in range(5):
        sitting = hall.hand_in(hall.sit(final).record.id)
        set_out = [attempt.record.ticket.problem for attempt in sitting.attempts.values()]
        assert set_out == ["toy/box", "toy/arrow", "extra/loose.yaml"]
        assert sitting.attempts[1].exercise.variant.given["height"] != 7777
    assert sitting.headings == {1: ("Solids", ""), 2: ("The rest", "")}
    assert sitting.notice.startswith("One problem is for the real exam only")
    assert sitting.record.deadline - sitting.record.started == 90 * 60


def test_there_is_no_verdict_or_hint_until_the_end(hall, final):
    sitting = hall.sit(final)
    sitting = hall.save(sitting.record.id, keys(sitting))
    assert not any(part.verdicts for each in sitting.attempts.values() for part in each.asked)
    with pytest.raises(GoneError):
        hall.practice.hint(sitting.attempts[1].record.id, "base", 4)
    record = hall.hand_in(sitting.record.id).record
    assert record.earned == record.out_of == sitting.out_of > 6


def test_it_is_marked_as_the_grader_would_with_follow_through(hall, final):
    sitting = hall.sit(final)
    height = sitting.attempts[1].exercise.variant.given["height"]
    hall.save(sitting.record.id, {(1, "base"): ["1000"], (1, "volume"): [str(1000 * height)]})
    sitting = hall.hand_in(sitting.record.id)
    statuses = [part.verdicts[-1].status for part in sitting.attempts[1].asked]
    assert statuses == ["wrong", "blank", "follow-through"]
    assert sitting.record.earned == 1
    assert list(hall.practice.progress.standings()) == ["toy/box"]


def test_it_is_handed_in_when_time_runs_out(hall, final, clock):
    sitting = hall.sit(final)
    first, *rest = keys(sitting).items()
    hall.save(sitting.record.id, dict([first]))
    clock.seconds += 89 * 60
    assert hall.sit(final).record.id == sitting.record.id
    clock.seconds += 2 * 60
    record = hall.save(sitting.record.id, dict(rest)).record
    assert (record.earned, record.ended) == (2, record.deadline)
    assert hall.sit(final).record.id != record.id


def test_a_stale_page_blanks_nothing_and_nothing_changes_afterwards(hall, final):
    sitting = hall.sit(final)
    id = sitting.record.id
    hall.save(id, keys(sitting))
    hall.save(id, {(1, "base"): [" "], (9, "base"): ["1"], (1, "nothing"): ["1"]})
    marked = hall.hand_in(id)
    hall.save(id, {(1, "base"): ["1"]})
    assert hall.hand_in(id).attempts == marked.attempts
    assert marked.record.earned == marked.out_of


@pytest.mark.parametrize(
    "form", ["worked", "reasons", "faded", "find-the-error", "multiple-choice"]
)
def test_every_form_of_an_exam_file_can_be_sat(hall, tmp_path, form):
    path = exam_file(tmp_path, f"problems: [{{problem: pca/two-by-two, form: {form}}}]")
    sitting = hall.sit(Mock(path, CATALOGUE))
    assert sitting.seconds_left == max(120 * sitting.out_of, 60)
    hall.save(sitting.record.id, keys(sitting))
    assert hall.hand_in(sitting.record.id).record.earned == sitting.out_of


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("problems: [toy/sealed]", "for exams only"),
        (f"problems: ['{COURSE / 'problem_bank/toy/descendant.yaml'}']", "for exams only"),
        ("problems: [toy/box]\nduration: a while", "--minutes"),
    ],
)
def test_an_exam_file_that_cannot_be_practised_says_why(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        Mock(exam_file(tmp_path, text), CATALOGUE)


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("50", 50),
        ("2 Hours", 120),
        ("1h30", 90),
        ("1 hour and 15 min.", 75),
        ("90 dakika", 90),
        ("9:00-11:00", None),
        ("2 days", None),
        ("0 minutes", None),
    ],
)
def test_durations(text, minutes):
    assert minutes_in(text) == minutes
