"""Every command in the docs runs, page by page, in a folder that holds only the examples.

A block marked title="FILE" is saved first; one marked expect="FILE" gives columns of that table.
"""

import csv
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys

import pytest

from support import EXAMSMITH, ROOT, rows, write

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: (title|expect)="([^"]+)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)
PROGRAMS = {"examsmith": EXAMSMITH, "python": [sys.executable]}


def execute(line, folder):
    """Returns the folder to go on in."""
    program, *arguments = shlex.split(line, comments=True)
    if program == "cd":
        return folder / arguments[0]
    arguments, target = (arguments[:-2], arguments[-1]) if ">" in arguments else (arguments, None)
    environment = os.environ | {"EXAMSMITH_DATA": str(folder / "data")}
    command = [*PROGRAMS.get(program, [program]), *arguments]
    result = subprocess.run(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=300,
    )
    assert result.returncode == 0, (line, result.stderr.decode())
    if target:
        (folder / target).write_bytes(result.stdout)
    return folder


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if "```console" in page.read_text("utf-8")],
    ids=lambda page: page.name,
)
def test_the_commands_run(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    folder = tmp_path
    for language, role, name, text in BLOCK.findall(page.read_text("utf-8")):
        if role == "title":
            write(folder / name, text)
        elif role == "expect":
            for wanted, found in zip(
                csv.DictReader(text.splitlines()), rows(folder / name), strict=True
            ):
                assert wanted.items() <= found.items()
        elif language == "console":
            for line in re.findall(r"^\$ (.*)", text.replace("\\\n", " "), re.MULTILINE):
                folder = execute(line, folder)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    text = re.sub(r"`[^`]*`|\$[^$]*\$", "", BLOCK.sub("", page.read_text("utf-8")))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_generated_pages_are_current():
    for name, text in runpy.run_path(str(ROOT / "docs/generate.py"))["pages"]().items():
        assert (ROOT / "docs" / name).read_text("utf-8") == text, "run python docs/generate.py"
