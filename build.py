#!/usr/bin/env python3
"""Sets up .venv, then builds and grades the example midterm, or with "test" runs every check.

python3 build.py
python3 build.py test [PYTEST OPTIONS]
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
OLDEST_PYTHON = (3, 11)
EXAMPLE = Path("out", "example")
EXAMPLE_SEED = "example"  # Public, so that examples/responses.csv fits the papers.


def run(program: str, *arguments: object) -> None:
    command = [str(PROGRAMS / program), *map(str, arguments)]
    status = subprocess.run(command, cwd=ROOT, check=False).returncode
    if status:
        sys.exit(status)


def set_up(extras: str) -> None:
    """Install again only when pyproject.toml has changed or the checkout has moved."""
    stamp = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    marker = VENV / f"installed{extras}"
    if marker.exists() and marker.read_text(encoding="ascii") == stamp:
        return
    print("Setting up .venv ...", file=sys.stderr, flush=True)
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except subprocess.CalledProcessError:
        sys.exit("This Python cannot make environments. On Debian or Ubuntu, install python3-venv.")
    run("python", "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", f".{extras}")
    marker.write_text(stamp, encoding="ascii")


def example() -> None:
    set_up("")
    exam = ("examples/midterm.yaml", "--roster", "examples/roster.csv", "--seed", EXAMPLE_SEED)
    run("examsmith", "build", *exam, "--out", EXAMPLE)
    run("examsmith", "grade", EXAMPLE, "examples/responses.csv")
    print(
        f"\nThe command itself is {(PROGRAMS / 'examsmith').relative_to(ROOT)}; try it with --help."
    )


def test(options: "list[str]") -> None:
    set_up("[dev]")
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports")
    run("pytest", "-n", "auto", "-rs", *options)


if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("examsmith needs Python 3.11 or newer.")
    if sys.argv[1:2] == ["test"]:
        test(sys.argv[2:])
    elif sys.argv[1:]:
        sys.exit(__doc__)
    else:
        example()
