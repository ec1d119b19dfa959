"""Every command in the docs runs, page by page, in a folder that holds only the examples.

A block marked title="FILE" is saved; one marked expect="FILE" gives columns of that table. The
commands of a console block are run, and so is any Python. A command that is named anywhere else
must be one that a block or a test runs.
"""

import csv
import doctest
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from contextlib import closing
from functools import cache
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from support import EXAMSMITH, ROOT, rows, write

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r'^```(\w*)(?: (title|expect)="([^"]+)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)
INDENTED = re.compile(r"^    (examsmith .*)", re.MULTILINE)
COMMAND = re.compile(r"(?:examsmith|python3?|pip|source|\w+\.py) \S")
PROGRAMS = {"examsmith": EXAMSMITH, "python": [sys.executable]}
DATA = ("yaml", "csv", "jinja", "latex")
# The commands that no test here can run as they are written, with what stands in for each.
SET_UP = {
    "python3 build.py": "test_the_build_script_grades_the_example",
    "python3 build.py test": ".ci/run",
    "python docs/generate.py": "test_the_generated_pages_are_current",
    "pip install .": "test_installed_away_from_the_checkout",
    "pip wheel": "test_installed_away_from_the_checkout",
    "source .venv/bin/activate": "it is Python's own",
    "python -m build": "it is named as what does not work",
    "pip install math-verify": "it installs a peer",
}


def blocks(text):
    """In order: each block's language, role, file name and text."""
    return BLOCK.findall(INDENTED.sub(r"```console\n$ \1\n```", text))


def lines_of(console):
    return re.findall(r"^\$ (.*)", console.replace("\\\n", " "), re.MULTILINE)


def execute(line, folder):
    """Returns the folder to go on in."""
    program, *arguments = shlex.split(line, comments=True)
    if program == "cd":
        return folder / arguments[0]
    arguments, target = (arguments[:-2], arguments[-1]) if ">" in arguments else (arguments, None)
    command, statuses = [*PROGRAMS.get(program, [program]), *arguments], {0}
    options = {
        "cwd": folder,
        "env": os.environ | {"EXAMSMITH_DATA": str(folder / "data")},
        "stdin": subprocess.DEVNULL,
    }
    if arguments[0] == "serve":
        visit(command, options)
        return folder
    if "--paper" in arguments:
        # Codes and numbers are secret and random, so the page's answer may be wrong on this paper.
        command += ["--paper", rows(folder / arguments[1] / "staff/answers.csv")[0]["paper"]]
        statuses.add(1)
    result = subprocess.run(command, capture_output=True, timeout=300, **options)
    assert result.returncode in statuses, (line, result.stderr.decode())
    assert b"Traceback" not in result.stderr, (line, result.stderr.decode())
    if target:
        (folder / target).write_bytes(result.stdout)
    return folder


def visit(command, options):
    """Asks for the front page by the name that the server gives, but only ever on loopback."""
    private = ["--host", "127.0.0.1", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        [*command, *private], stdout=subprocess.PIPE, encoding="utf-8", **options
    ) as server:
        try:
            address = urlsplit(server.stdout.readline().removeprefix("Practice is at ").strip())
            assert address.port, command
            with closing(HTTPConnection("127.0.0.1", address.port, timeout=60)) as connection:
                connection.request("GET", "/", headers={"Host": address.netloc})
                assert connection.getresponse().status == 200
        finally:
            server.kill()


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page.read_text("utf-8"))], ids=lambda page: page.name
)
def test_the_commands_run(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    folder = tmp_path
    for language, role, name, text in blocks(page.read_text("utf-8")):
        if role == "title":
            write(folder / name, text)
        elif role == "expect":
            for wanted, found in zip(
                csv.DictReader(text.splitlines()), rows(folder / name), strict=True
            ):
                assert wanted.items() <= found.items()
        elif language == "console":
            for line in lines_of(text):
                folder = execute(line, folder)
        elif language == "python":
            runpy.run_path(str(write(folder / "block.py", text)))
        elif language == "pycon":
            session = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
            assert doctest.DocTestRunner().run(session).failed == 0


@cache
def known_runs():
    """The words of each command in a console block, and the quoted words of each test file."""
    shown = [
        set(shlex.split(line))
        for page in PAGES
        for language, _, _, text in blocks(page.read_text("utf-8"))
        if language == "console"
        for line in lines_of(text)
    ]
    files = (path for path in ROOT.glob("tests/**/*.py") if path.name != Path(__file__).name)
    return shown, [set(re.findall(r'"([\w-]+)"', path.read_text("utf-8"))) for path in files]


def is_run(command):
    words = command.removeprefix("python ").split()
    options = set(re.findall(r"--[\w-]+", command))
    if words[0] == "examsmith":
        shown, tested = known_runs()
        return any({words[1], *options} <= run for run in (shown + tested if options else shown))
    # A benchmark takes minutes or needs a peer, so it is only held to the options that it has.
    script = ROOT / "benchmarks" / words[0].removeprefix("benchmarks/")
    if script.is_file():
        return all(f'"{option}"' in script.read_text("utf-8") for option in options)
    return command in SET_UP


def not_run(text):
    named = re.findall(r"`([^`]+)`", BLOCK.sub("", text))
    commands = [" ".join(span.split()) for span in named if COMMAND.match(span)]
    for language, _, _, block in blocks(text):
        if language not in ("console", "python", "pycon", *DATA):
            lines = (line.partition("#")[0].strip() for line in block.splitlines())
            yield from (line for line in lines if line and line not in SET_UP)
    yield from (command for command in commands if not is_run(command))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_command_is_shown_that_nothing_runs(page):
    assert list(not_run(page.read_text("utf-8"))) == []


@pytest.mark.parametrize(
    "text",
    [
        "Run `examsmith scan`.",
        "Run `examsmith build --staple`.",
        "Run `python benchmarks/papers.py --faster`.",
        "Run `python tidy.py`.",
        "```sh\nexamsmith list\n```",
        "```\nexamsmith list\n```",
    ],
)
def test_a_command_that_nothing_runs_is_noticed(text):
    assert len(list(not_run(text))) == 1


@pytest.mark.skipif(os.name == "nt", reason="It needs a symbolic link.")
def test_the_build_script_grades_the_example(tmp_path):
    """The tests' own environment stands in for the one that it would install."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    (tmp_path / ".venv").symlink_to(sys.prefix)
    example = runpy.run_path(str(shutil.copy(ROOT / "build.py", tmp_path)))["example"]
    example.__globals__["set_up"] = lambda extras: None
    example()
    marks = {row["paper"]: row for row in rows(tmp_path / "out/example/grades/grades.csv")}
    # benchmarks/simulate.py writes both the responses and the marks that they deserve.
    for expected in rows(ROOT / "tests/cli/expected/example-grades.csv"):
        assert float(marks[expected["paper"]]["total"]) == float(expected["total"]) > 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    text = re.sub(r"`[^`]*`|\$[^$]*\$", "", BLOCK.sub("", page.read_text("utf-8")))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_generated_pages_are_current():
    for name, text in runpy.run_path(str(ROOT / "docs/generate.py"))["pages"]().items():
        assert (ROOT / "docs" / name).read_text("utf-8") == text, "run python docs/generate.py"
