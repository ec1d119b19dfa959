from pathlib import Path

import click

from examsmith.cli.shared import course_option
from examsmith.problems.shelf import course_folder


@click.command("functions")
@course_option
def command(course: Path | None) -> None:
    """Print, as Markdown, the functions that problem files can call."""
    from examsmith.problems.course import Course
    from examsmith.problems.reference import function_reference

    click.echo(function_reference(Course(course_folder(course)).library.vocabulary), nl=False)
