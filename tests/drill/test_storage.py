import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from drill.students import CATALOGUE, COMMAND, COURSE, answer, environment, solve
from examsmith.cli.main import cli
from examsmith.drill.catalogue import Selection
from examsmith.drill.database import FILE, Database, StorageError
from examsmith.drill.overview import Overview
from examsmith.drill.practice import GoneError, Practice
from examsmith.drill.progress import Progress
from examsmith.drill.sitting import Hall

BARE_BOX = Selection(("toy/box",), form="bare")
FROZEN = Path(__file__).parent / "frozen"


def progress_command(*options, input=None):
    return CliRunner().invoke(cli, ["progress", "--course", str(COURSE), *options], input=input)


def test_a_file_of_format_1_still_opens_and_goes_on(data, clock, final):
    data.mkdir()
    shutil.copy(FROZEN / "format-1.sqlite3", data / FILE)
    with closing(Database(data)) as database:
        practice = Practice(CATALOGUE, Progress(database, now=clock))
        exported = json.loads(practice.progress.export())
        assert exported == json.loads((FROZEN / "format-1.json").read_bytes())
        assert [m.id for m in Overview(CATALOGUE, practice.progress).ledger] == ["not-halved"]
        sitting = Hall(practice).sitting(1)
        assert sum(p.earned for a in sitting.attempts.values() for p in a.asked) == 2
        resumed = practice.start(BARE_BOX)
        assert (resumed.current.text.name, resumed.current.hints_taken) == ("sides", 1)
        assert solve(practice, resumed).record.score == pytest.approx(0.95)


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(statement)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_bytes(b"not a database, " * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(99999, b"?")), "damaged"),
        (lambda path: run_sql(path, "DROP TABLE standings"), "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 2"), "newer examsmith"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "other program"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(data, spoil, message):
    Database(data).close()
    spoil(data / FILE)
    before = (data / FILE).read_bytes()
    result = CliRunner().invoke(cli, ["drill", "pca"], input="")
    assert (result.exit_code, (data / FILE).read_bytes()) == (2, before)
    assert message in result.stderr
    assert FILE in result.stderr


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="--data"):
        Database(tmp_path / "file" / "below")


def test_a_full_disk_loses_nothing_and_practice_goes_on_once_there_is_room(practice, database):
    attempt = practice.start(BARE_BOX)
    with database.transaction() as connection:
        connection.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="disk is full"):
        for _ in range(99):
            attempt = answer(practice, attempt, "9" * 1500 + "(")
    assert practice.attempt(attempt.record.id).moves == attempt.moves
    connection.execute("PRAGMA max_page_count = 100000")
    assert solve(practice, attempt).record.score == 1


def test_two_processes_on_one_new_file_lose_nothing(data, tmp_path):
    runs = []
    for first in (1000, 2000):
        script = tmp_path / f"{first}.txt"
        script.write_text("".join(f"{first + n}\n" for n in range(150)), encoding="utf-8")
        command = [*COMMAND, "drill", "--course", COURSE, "--code", "toy/box:bare:1"]
        with script.open() as lines:
            runs.append(
                subprocess.Popen(command, stdin=lines, stdout=subprocess.DEVNULL, env=environment())
            )
    assert [run.wait(120) for run in runs] == [0, 0]
    with closing(Database(data)) as database, database.transaction() as connection:
        moves = json.loads(Progress(database).export())["moves"]
        assert connection.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
    given = sorted(int(move["fields"][0]) for move in moves)
    assert given == [*range(1000, 1150), *range(2000, 2150)]


def test_students_are_kept_apart(practice, database):
    other = replace(practice, progress=Progress(database, "' OR 1=1 --"))
    mine = solve(practice, practice.start(BARE_BOX), making="not-halved")
    with pytest.raises(GoneError):
        other.attempt(mine.record.id)
    assert not any(list(json.loads(other.progress.export()).values())[1:])
    other.progress.reset()
    assert practice.attempt(mine.record.id).moves == mine.moves


def test_the_command_reports_exports_and_resets(practice, final, tmp_path):
    solve(practice, practice.start(BARE_BOX), making="not-halved")
    Hall(practice).hand_in(Hall(practice).sit(final).record.id)
    report = progress_command().stdout
    assert all(words in report for words in ("1 of 2 started", "to be halved", "Final: 0 of"))
    assert progress_command("--reset", input="n\n").exit_code == 1
    progress_command("--export", str(tmp_path / "out.json"), "--reset", "--yes")
    exported = json.loads((tmp_path / "out.json").read_bytes())
    assert [mistake["id"] for mistake in exported["mistakes"]] == ["not-halved"]
    assert not any(list(json.loads(progress_command("--export", "-").stdout).values())[1:])


def test_an_export_that_fails_stops_the_reset(practice, database):
    solve(practice, practice.start(BARE_BOX))
    assert progress_command("--export", str(database.path), "--reset", "--yes").exit_code == 2
    assert practice.progress.finished_count() == 1
