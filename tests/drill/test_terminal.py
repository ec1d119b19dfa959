import signal
import sys

import pytest
from click.testing import CliRunner

from drill.students import CODE, COMMAND, COURSE, environment, exercise_in, mistaken
from examsmith.cli.main import cli
from examsmith.drill.sitting import Hall

BARE_BOX = ("toy/box", "--form", "bare")


@pytest.fixture
def terminal():
    if sys.platform == "win32":
        pytest.skip("pexpect needs a pseudo-terminal")
    import pexpect

    started = []

    def start(*options):
        words = [*COMMAND[1:], "drill", "--course", str(COURSE), *options]
        started.append(pexpect.spawn(COMMAND[0], words, env=environment(), encoding="utf-8"))
        return started[-1]

    yield start
    for child in started:
        child.close(force=True)


def screen(child, line=None):
    """What is printed up to the next prompt."""
    if line is not None:
        child.sendline(line)
    child.expect(r"\n(?:\d+:\d\d )?[>»] ", timeout=60)
    return child.before


def drill(*options, lines=()):
    words = ["drill", "--course", str(COURSE), *options]
    return CliRunner().invoke(cli, words, "".join(f"{line}\n" for line in lines))


def test_a_whole_run(terminal, practice):
    child = terminal("pca/two-by-two")
    example = screen(child)
    assert all(mark in example for mark in ("Worked example", "⎡", "λ₁", "Takeaway"))
    variant = exercise_in(screen(child, "bare")).variant
    keys = variant.typed_keys
    assert "such as (7" in screen(child, "(1, ")
    assert "Hint 1 of 4" in screen(child, "?")
    assert "✓ Correct" in screen(child, keys["mean"])
    assert "Divided by n" in screen(child, mistaken(variant, "covariance", "divisor-n-minus-1"))
    assert "examsmith show pca/two-by-two --seed" in screen(child, "code")
    assert "Answer:" in screen(child, "show")
    *_, ending = (screen(child, key) for key in list(keys.values())[2:])
    assert "Worked solution" in ending
    assert "You solved 5 of 6 parts" in ending
    assert exercise_in(screen(child, "")).variant.given != variant.given
    child.sendline("quit")
    child.expect("progress is saved")
    assert child.wait() == 0
    assert [mistake.id for mistake in practice.progress.mistakes()] == ["divisor-n-minus-1"]


@pytest.mark.parametrize("ending", ["sendintr", "sendeof", "kill"])
def test_however_it_ends_the_attempt_goes_on_from_there(terminal, ending):
    child = terminal(*BARE_BOX)
    opening = screen(child)
    screen(child, exercise_in(opening).variant.typed_keys["base"])
    screen(child, "1, 2, 3")
    if ending == "kill":
        child.kill(signal.SIGKILL)
    else:
        getattr(child, ending)()
        assert "Traceback" not in child.read()
        assert child.wait() == 0
    resumed = drill(*BARE_BOX).stdout
    assert CODE.findall(resumed) == CODE.findall(opening)
    assert "✓ Correct" in resumed
    assert "You answered 1, 2, 3" in resumed


def test_a_mock_exam_gives_verdicts_only_at_the_end(practice, final):
    options = ("--mock", str(COURSE / "final.yaml"))
    sitting = Hall(practice).sit(final)
    keys = sitting.attempts[1].exercise.variant.typed_keys
    first = drill(*options, lines=["1", "(2,", keys["sides"], "quit"]).stdout
    assert "could not read" in first
    assert "Correct" not in first
    assert "Not right" not in first
    second = drill(*options, lines=["done", "1a", keys["base"], "hand in"]).stdout
    assert "Unanswered: 1c, 2a, 2b, 3a." in second
    assert second.count("✓ Correct") == 2
    assert "Final: 4 of" in second


def test_an_answer_after_the_time_is_up_does_not_count(terminal, practice, database, clock):
    clock.seconds = 0
    child = terminal("--mock", str(COURSE / "final.yaml"))
    screen(child)
    key = Hall(practice).sitting(1).attempts[1].exercise.variant.typed_keys["base"]
    with database.transaction() as connection:
        connection.execute("UPDATE sittings SET deadline = started - 60")
    child.sendline(key)
    ending = child.read()
    assert "Time is up" in ending
    assert "Final: 0 of" in ending


def test_skip_and_count():
    shown = drill("toy", "--form", "bare", "--count", "2", lines=["skip", "skip"]).stdout
    assert sorted(code.partition(":")[0] for code in CODE.findall(shown)) == [
        "toy/arrow",
        "toy/box",
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["toy/bx"], 'Did you mean "toy/box"'),
        (["quiz", "--level", "exam"], "Choose more widely"),
        (["--code", "42"], "not the code of a variant"),
        (["toy", "--code", "toy/box:bare:1"], "only one"),
        (["--mock", "missing.yaml"], "Cannot read"),
    ],
)
def test_bad_input_gets_a_message(options, message):
    result = drill(*options)
    assert (result.exit_code, message in result.stderr) == (2, True)
