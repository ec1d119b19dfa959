"""Whatever goes wrong, what was there before is whole, and a message names the cause."""

import errno
import json
import os
import subprocess
import time
from pathlib import Path

import pytest

from examsmith.exams.files import exclusive
from support import EXAMSMITH, contents, rows, run, write


@pytest.fixture
def built(tmp_path):
    exam = write(tmp_path / "exam.yaml", "title: Quiz\nproblems: [pca/choose-k]\n")
    command = ("build", exam, "--out", tmp_path / "out", "--format", "md", "--jobs", 1)
    assert run(*command, "--papers", 3).exit_code == 0
    write(exam, "title: Quiz, mended\nproblems: [pca/choose-k]\n")
    return command, tmp_path / "out", contents(tmp_path / "out")


def visible(folder):
    return {name: content for name, content in contents(folder).items() if "/." not in f"/{name}"}


def test_killed_while_printing(built):
    command, out, _ = built
    before = visible(out)
    with subprocess.Popen([*EXAMSMITH, *map(str, command), "--papers", "3000"]) as process:
        while process.poll() is None and not any(out.glob(".*staging/*")):
            time.sleep(0.02)
        process.kill()
    assert visible(out) == before
    assert run(*command, "--papers", 4).exit_code == 0
    assert not any(out.glob(".*staging"))


@pytest.mark.parametrize("survived", range(12))
def test_stopped_between_any_two_renames(built, monkeypatch, survived):
    command, out, _ = built
    keys, replace, done = rows(out / "staff/answers.csv"), Path.replace, []

    def stop_in_time(path, target):
        if len(done) == survived:
            raise KeyboardInterrupt
        done.append(target)
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", stop_in_time)
        assert run(*command, "--papers", 4).exit_code != 0
    assert rows(out / "staff/answers.csv")[:3] == keys
    result = run(*command, "--papers", 4)
    assert (result.exit_code, result.stderr) == (0, "")
    assert all(b"mended" in paper for paper in contents(out / "students").values())


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "No space left"), (errno.EROFS, "Read-only")]
)
def test_a_full_or_read_only_disk(built, monkeypatch, code, cause):
    command, out, before = built

    def refuse(path, content):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(Path, "write_bytes", refuse)
    result = run(*command)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert contents(out) == before


def test_a_workbook_that_is_open_elsewhere(built, monkeypatch):
    command, out, _ = built
    replace = Path.replace

    def locked(path, target):
        if target.name == "entry.xlsx":
            raise PermissionError(errno.EACCES, "Permission denied")
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", locked)
        assert "entry.xlsx: Permission denied. Close it" in run(*command, "--papers", 4).stderr
    assert run(*command).exit_code == 0
    assert len(rows(out / "staff/answers.csv")) == 4


def test_a_second_run_at_once(built):
    command, out, before = built
    with exclusive(out):
        assert "Another examsmith is working" in run(*command).stderr
    assert contents(out) == before


def test_files_of_others_are_never_replaced(built, tmp_path):
    command, out, _ = built
    edited = write(next(out.glob("students/*.md")), "my own header")
    notes = write(out / "students/notes.txt", "mine")
    assert f"{edited} has been edited" in run(*command).stderr
    assert (edited.read_text("utf-8"), notes.read_text("utf-8")) == ("my own header", "mine")
    theirs = write(tmp_path / "other/staff/answers.csv", "last year")
    result = run(*command, "--out", tmp_path / "other")
    assert "is in the way" in result.stderr
    assert contents(tmp_path / "other") == {"staff/answers.csv": theirs.read_bytes()}


def without_a_variant(content):
    record = json.loads(content)
    record["slots"]["pca/choose-k"]["variants"].pop()
    return json.dumps(record).encode()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda content: content[: len(content) // 2], "damaged"),
        (lambda content: b"[]", "damaged"),
        (without_a_variant, "damaged"),
        (lambda content: content.replace(b'"k":"', b'"k":"1', 1), "has changed since"),
        (
            lambda content: content.replace(b'"version":1', b'"version":2,"new":0'),
            "newer examsmith",
        ),
    ],
)
def test_a_damaged_or_newer_record(built, damage, message):
    command, out, _ = built
    record = out / "staff/exam.json"
    record.write_bytes(damage(record.read_bytes()))
    before = contents(out)
    for result in (run(*command), run("grade", out, out / "staff/answers.csv")):
        assert result.exit_code == 2
        assert message in result.stderr
    assert contents(out) == before
