"""Whatever stops a command, what was there is whole, and running it again finishes the job."""

import errno
import os
import shutil
import sys
from contextlib import contextmanager

import pytest

from examsmith.exams.files import exclusive
from support import contents, rows, run, run_apart, write

COMMANDS = {
    "build": ("build", "exam.yaml", "--out", "exam", "--roster", "late.csv"),
    "grade": ("grade", "exam", "late-answers.csv"),
    "regrade": ("regrade", "exam", "--accept", "1a=added", "--points", "2a=3"),
    "export": ("export", "moodle", "exam.yaml", "--out", "quiz.xml", "--variants", 3),
}
RESULTS = "exam/grades/results.xlsx"
EVERY_COMMAND = pytest.mark.parametrize("name", COMMANDS)
ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and file names")


@pytest.fixture
def home(group, monkeypatch):
    """A class that is exported, graded and reviewed, with more for each command to do."""
    monkeypatch.chdir(group.home)
    group.rows["007"]["1a"] = str(sum(group.sides("007")))
    group.rows["008"]["1a"] = "(12"
    group.rows["009"]["2a"], key = "", group.rows["009"]["2a"]
    group.grade()
    group.decide("008", "1a", 1.5)
    write(group.home / "late.csv", (group.home / "roster.csv").read_text("utf-8") + "011,Ed Ng\n")
    answers = (group.home / "responses.csv").read_text("utf-8")
    write(group.home / "late-answers.csv", answers.replace(",\n", f",{key}\n"))
    assert run(*COMMANDS["export"], "--variants", 2, "--seed", 1).exit_code == 0
    return group.home


def results(home):
    """Without the lists of files and of runs, which tell how the folder came to be as it is."""
    histories = ("files.json", "marks.json", "quiz.xml.record/staff/exam.json")
    return {name: data for name, data in contents(home).items() if not name.endswith(histories)}


@contextmanager
def before_each_save(monkeypatch, act):
    """Calls `act` before each file is flushed or takes its name."""

    def preceded(call):
        def both(*arguments):
            act(*arguments)
            return call(*arguments)

        return both

    with monkeypatch.context() as patch:
        for name in ("fsync", "replace"):
            patch.setattr(os, name, preceded(getattr(os, name)))
        yield


@EVERY_COMMAND
def test_killed_at_any_point(home, monkeypatch, name):
    """A copy made in mid-run is what a kill would leave, with nothing tidied away."""
    before, killed = results(home), []

    def copy(*arguments):
        if len(arguments) == 2:
            spared = shutil.ignore_patterns("*.lock")
            killed.append(shutil.copytree(home, home.with_name(str(len(killed))), ignore=spared))

    with before_each_save(monkeypatch, copy):
        assert run(*COMMANDS[name]).exit_code == 0
    after = results(home)
    assert len(killed) >= 2
    for folder in killed:
        left = results(folder)
        assert all(left[file] in (before[file], after[file]) for file in before)
        monkeypatch.chdir(folder)
        assert run(*COMMANDS[name]).exit_code == 0
        # It may also note that the review had been entered.
        assert results(folder) | {RESULTS: b""} == after | {RESULTS: b""}


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
@EVERY_COMMAND
def test_a_full_or_read_only_disk(home, monkeypatch, name, code):
    def refuse(*arguments):
        raise OSError(code, os.strerror(code))

    before = contents(home)
    with before_each_save(monkeypatch, refuse):
        result = run(*COMMANDS[name])
    assert (result.exit_code, os.strerror(code) in result.stderr) == (2, True)
    assert contents(home) == before


@pytest.mark.parametrize("file", ["review.xlsx", "results.xlsx", "grades.csv"])
def test_a_workbook_that_is_open_elsewhere(home, monkeypatch, file):
    def lock(*arguments):
        if str(arguments[-1]).endswith(file):
            raise PermissionError(errno.EACCES, "Permission denied")

    with before_each_save(monkeypatch, lock):
        assert f"{file}: Permission denied. Close it" in run("regrade", "exam").stderr
    assert "in review -> 1.5 of 2" in run("regrade", "exam").stdout
    assert rows(home / "exam/grades/grades.csv")[1]["1a"] == "1.5"


def test_a_workbook_that_outlasts_its_run_is_not_entered_twice(group, monkeypatch):
    def lock(*arguments):
        if str(arguments[-1]).endswith("grades.csv"):
            raise PermissionError(errno.EACCES, "Permission denied")

    group.grade()
    group.decide("007", "1a", 1)
    with before_each_save(monkeypatch, lock):
        group.regrade("--points", "1a=4", status=2)
    group.regrade("--points", "1a=4")
    assert group.marks("007", "1a") == ["2"]


@pytest.mark.parametrize(
    ("name", "busy"),
    [("grade", "exam/grades"), ("regrade", "exam/staff"), ("export", "quiz.xml.record")],
)
def test_a_second_run_at_once(home, name, busy):
    before = contents(home)
    with exclusive(home / busy):
        assert "Another examsmith is working" in run(*COMMANDS[name]).stderr
    assert contents(home) == before


def test_a_file_where_the_folder_should_go(home):
    assert "name that a folder needs" in run(*COMMANDS["grade"], "--out", "late.csv").stderr


@ON_LINUX
def test_a_name_in_another_encoding(home):
    """As unzipping an archive from Windows leaves them."""
    name = os.fsdecode(b"Jos\xe9")
    write(home / "handed" / f"{name}.csv", (home / "responses.csv").read_text("utf-8"))
    assert run("grade", "exam", "handed").exit_code == 0
    before = contents(home)
    assert "Rename or retype" in run("grade", "exam", "handed", "--out", name).stderr
    assert contents(home) == before


def test_locale_hash_seed_and_workers_change_no_result(home):
    other = shutil.copytree(home, home.with_name("other"))
    assert run(*COMMANDS["grade"], "--jobs", 1).exit_code == 0
    settings = os.environ | {"PYTHONHASHSEED": "77", "LC_ALL": "C", "PYTHONUTF8": "0"}
    result = run_apart(*COMMANDS["grade"], "--jobs", 2, cwd=other, env=settings)
    assert result.returncode == 0, result.stderr
    assert contents(other) == contents(home)


def test_a_page_is_named_in_any_script_whatever_the_locale(make_class):
    group = make_class(options=("--papers", "1"))
    path = write(group.home / "r.csv", f"paper,name,1a\n{group.keys[0]['paper']},Юлия,1\n")
    run_apart("grade", group.folder, path, env=os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0"})
    assert "Юлия" in group.page("Юлия")


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


@ON_LINUX
def test_input_past_the_limits_is_refused_under_a_cap_on_memory_and_time(home):
    files = {
        "rows.csv": ("id,1a\n" + "1,2\n" * 200_001, "200,000 rows"),
        "columns.csv": ("id,1a" + "," * 20_000, "16,384 columns"),
        "cells.csv": ("id,1a\n" + "1,2\n" * 6_000_000, "10,000,000 cells"),
        "answers.json": ('{"answers": [' + "[]," * 10_000_000 + "[]]}", "10 MiB"),
        "large.csv": ("", "100 MiB"),
    }
    handed = home / "handed"
    handed.mkdir()
    for name, (text, _) in files.items():
        (handed / name).write_text(text, "utf-8")
    os.truncate(handed / "large.csv", 2**32)
    shutil.copy(home / "responses.csv", handed)
    result = run_apart("grade", "exam", handed, "--jobs", 1, preexec_fn=capped)
    shutil.rmtree(handed)
    assert "4 student(s) graded" in result.stdout, result.stderr
    for name, (_, limit) in files.items():
        assert f"{name}: This is past the limit of {limit}." in result.stderr
