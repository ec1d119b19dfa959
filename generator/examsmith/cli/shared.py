"""Options and output that several commands have in common."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from examsmith.errors import InputError
from examsmith.problems.shelf import LEVELS

EXAM_FILE = click.Path(dir_okay=False, path_type=Path)
FILE_KINDS = click.Choice(["course", "problem", "exam"])
course_option = click.option(
    "--course",
    type=click.Path(path_type=Path),
    help="Your course folder. Default: the nearest one with a course.yaml.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
column_option = click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="FIELD=HEADER",
    help="Say which column holds a field, such as id or 1a, if it is not recognised.",
)
jobs_option = click.option(
    "--jobs", type=click.IntRange(1, 256), help="Processes. Default: up to one for each core."
)
level_option = click.option(
    "--level",
    "levels",
    type=click.Choice(LEVELS, case_sensitive=False),
    multiple=True,
    help="Only problems of this level. Repeat it for several.",
)
data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="EXAMSMITH_DATA",
    show_envvar=True,
    help="The folder that holds progress. Default: your user data folder.",
)
minutes_option = click.option(
    "--minutes",
    type=click.IntRange(1, 10_000),
    help="The time for a mock exam. Default: its file's duration.",
)


def echo_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2, ensure_ascii=False))


def warn(notes: Sequence[str]) -> None:
    for note in notes:
        click.echo(note, err=True)


def pairs(option: str, texts: Sequence[str]) -> dict[str, str]:
    """Repeated NAME=VALUE options."""
    for text in texts:
        if "=" not in text:
            raise InputError(f'{option} "{text}" has no "=".', fix=f"Write {option} NAME=VALUE.")
    return {name.strip(): value for name, _, value in (text.partition("=") for text in texts)}


@contextmanager
def progress() -> Iterator[Callable[[str, int, int], None]]:
    """Takes reports of (stage, done, total), and shows them as bars when someone is watching."""
    if not sys.stderr.isatty():
        yield lambda stage, done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress, TaskID

    with Progress(console=Console(stderr=True), transient=True) as bars:
        tasks: dict[str, TaskID] = {}

        def report(stage: str, done: int, total: int) -> None:
            if stage not in tasks:
                tasks[stage] = bars.add_task(stage)
            bars.update(tasks[stage], completed=done, total=total)

        yield report
