from dataclasses import asdict
from pathlib import Path

import click

from examsmith.cli.shared import course_option, echo_json, json_option, level_option
from examsmith.problems.shelf import Shelf, course_folder


@click.command("list")
@click.argument("topic", required=False)
@level_option
@course_option
@json_option
def command(topic: str | None, levels: tuple[str, ...], course: Path | None, as_json: bool) -> None:
    """List the problems, or those with a topic or tag."""
    entries = Shelf(course_folder(course)).select([topic] if topic else [], levels)
    if as_json:
        echo_json([asdict(entry) for entry in entries])
        return
    width = max((len(entry.id) for entry in entries), default=0)
    for entry in entries:
        marks = " (off syllabus)" * entry.off_syllabus + " (exams only)" * entry.exam_only
        click.echo(f"{entry.id:{width}}  {entry.level:11}  {entry.title}{marks}")
