from pathlib import Path

import click

from examsmith.cli.shared import FILE_KINDS, course_option
from examsmith.problems.shelf import course_folder


@click.command("new")
@click.argument("kind", type=FILE_KINDS)
@click.argument("name")
@course_option
def command(kind: str, name: str, course: Path | None) -> None:
    """Start a course, a problem or an exam, ready to build."""
    from examsmith.exams.scaffold import new_course, new_file

    if kind == "course":
        made = new_course(Path(name))
        trial = f"build {made / 'exams' / 'quiz.yaml'} --roster {made / 'roster.csv'}"
    else:
        made = new_file(kind, name, course_folder(course))
        trial = f"show {made} --key" if kind == "problem" else f"build {made} --papers 3"
    click.echo(f"Made {made}. Try: examsmith {trial}")
