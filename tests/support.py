"""What tests in several folders need."""

import csv
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from examsmith.cli.main import cli

ROOT = Path(__file__).parents[1]
EXAMSMITH = [sys.executable, "-m", "examsmith"]


def run(*arguments):
    """The command, in this process. A traceback fails the test."""
    return CliRunner().invoke(
        cli, [str(argument) for argument in arguments], catch_exceptions=False
    )


def run_apart(*arguments, **options):
    command = [*EXAMSMITH, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def contents(folder):
    """Every file below a folder, by its relative name."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
