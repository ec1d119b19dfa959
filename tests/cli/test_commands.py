import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from support import EXAMSMITH, ROOT, rows, run, run_apart, write


@pytest.mark.parametrize("arguments", [["--help"], ["list"], ["build", "--help"]])
def test_light_commands_do_not_import_sympy(arguments):
    command = [sys.executable, "-X", "importtime", *EXAMSMITH[1:], *arguments]
    imports = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    assert "click" in imports
    assert "sympy" not in imports


def test_the_help_gives_each_command_its_whole_first_sentence():
    words = " ".join(run("--help").stdout.split())
    assert "or these ids, topics or files. build Build an exam's papers and keys. export" in words


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["biuld"], 'Did you mean "build"?'),
        (["check", "(1, 2)", "(1, 2)"], "name the kind"),
        (["check", "1", "1", "--kind", "vectro"], 'Did you mean "vector"?'),
    ],
)
def test_a_first_slip_gets_advice(arguments, advice):
    result = run(*arguments)
    assert result.exit_code == 2
    assert advice in result.stderr


def test_list_by_topic_tag_and_level():
    ids = {entry["id"] for entry in json.loads(run("list", "--json").stdout)}
    assert len(ids) >= 45
    assert "pca/choose-k" not in run("list", "ICA").stdout
    assert "pca/choose-k" in run("list", "pve", "--level", "computation").stdout
    assert 'Did you mean "reduce"' in run("list", "reduse").stderr


def test_what_is_scaffolded_builds_at_once(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("new", "course", "it's mine").exit_code == 0
    monkeypatch.chdir("it's mine")
    for arguments in (
        ("new", "problem", "money/tickets"),
        ("verify", "money/tickets", "--variants", 30),
        ("new", "exam", "final"),
        ("build", "final.yaml", "--format", "md"),
        ("build", "exams/quiz.yaml", "--roster", "roster.csv", "--format", "md"),
    ):
        assert run(*arguments).exit_code == 0
    assert "exists already" in run("new", "exam", "final").stderr


def test_watch_shows_each_save_and_survives_a_slip(tmp_path):
    problem = "title: {}\ntext: T\nsteps:\n  a: {{ask: A, value: {}}}\n"
    path, out = write(tmp_path / "p.yaml", problem.format("First", 1)), tmp_path / "p.md"
    command = [*EXAMSMITH, "show", path, "--watch", "--out", out]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            for title, value, message in (("Broken", "b", "Watching"), ("Second", 2, "p.yaml:4")):
                assert any(message in line for line in process.stderr)
                assert "First" in out.read_text("utf-8")
                time.sleep(0.05)
                write(path, problem.format(title, value))
            while "Second" not in out.read_text("utf-8"):
                assert process.stderr.readline()
        finally:
            process.kill()


@pytest.mark.parametrize("name", ["quiz", "homework", "final", "course/exam"])
def test_each_example_exam_builds_and_its_keys_earn_full_marks(tmp_path, name):
    exam, out = ROOT / f"examples/{name}.yaml", tmp_path / "out"
    assert run("build", exam, "--papers", 4, "--out", out, "--format", "pdf,html").exit_code == 0
    assert run("grade", out, out / "staff/answers.csv").exit_code == 0
    grades = rows(out / "grades/grades.csv")
    assert {(row["total"], row["to_review"]) for row in grades} == {(grades[0]["out_of"], "0")}


def test_the_booklet_of_the_whole_bank_is_set_with_nothing_overflowing(tmp_path, tex, page):
    out = tmp_path / "out"
    options = ("--out", out, "--format", "pdf,tex,md,html", "--seed", 1)
    assert run("build", ROOT / "examples/booklet.yaml", *options).exit_code == 0
    for path in out.rglob("*.tex"):
        command = [tex("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", path]
        log = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout
        assert b"Overfull \\hbox" not in log, path.name
    for path in out.rglob("*.html"):
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path.name


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_away_from_the_checkout(tmp_path, source):
    project = tmp_path / "project"
    for name in ("generator", "problem_bank", "solutions", "templates"):
        shutil.copytree(ROOT / name, project / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, project)
    pip = [sys.executable, "-m", "pip", "-q"]
    if source == "wheel":
        subprocess.run(
            [*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, project],
            check=True,
        )
        requirement = next(tmp_path.glob("*.whl"))
    else:
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
        for arguments in (["init"], ["add", "."], ["commit", "-m", "All"]):
            subprocess.run(
                ["git", *identity, *arguments], cwd=project, check=True, capture_output=True
            )
        requirement = f"git+{project.as_uri()}"
    site = tmp_path / "site"
    subprocess.run(
        [*pip, "install", "--no-deps", "--no-build-isolation", "--target", site, requirement],
        check=True,
    )
    shutil.rmtree(project, ignore_errors=True)
    write(tmp_path / "exam.yaml", "title: Quiz\nproblems: [pca/two-by-two]\n")
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    where = "from examsmith.problems.shelf import BUILT_IN; print(BUILT_IN)"
    found = subprocess.run(
        [sys.executable, "-c", where], capture_output=True, encoding="utf-8", **options
    )
    assert Path(found.stdout.strip()).is_relative_to(site)
    for arguments in (
        ["build", "exam.yaml"],
        ["grade", "out/exam", "out/exam/staff/answers.csv"],
        ["new", "course", "c"],
    ):
        result = run_apart(*arguments, **options)
        assert result.returncode == 0, result.stderr
    assert next(tmp_path.glob("out/exam/students/*.pdf")).read_bytes().startswith(b"%PDF")


def test_grades_go_into_the_gradebook_column_that_is_named(tmp_path):
    exam = write(tmp_path / "exam.yaml", "title: Quiz\nproblems: [pca/choose-k]")
    export, out = ROOT / "tests/lms/samples/gradebook_canvas.csv", tmp_path / "out"
    assert run("build", exam, "--roster", export, "--format", "md", "--out", out).exit_code == 0
    options = ("--gradebook", export, "--gradebook-column", "Exam 1")
    assert run("grade", out, out / "staff/answers.csv", *options).exit_code == 0
    upload = rows(out / "grades/upload-canvas.csv")
    assert {row["Exam 1 (50102)"] for row in upload} == {"20"}
