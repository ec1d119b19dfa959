from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from examsmith.cli.shared import (
    column_option,
    course_option,
    echo_json,
    jobs_option,
    json_option,
    pairs,
    progress,
    warn,
)
from examsmith.problems.shelf import course_folder

if TYPE_CHECKING:
    from examsmith.exams.people import Student


@click.command("build")
@click.argument("exam", metavar="EXAM.yaml", type=click.Path(path_type=Path))
@click.option("--papers", type=click.IntRange(1), help="How many papers, without a roster.")
@click.option("--roster", type=click.Path(path_type=Path), help="A class list or gradebook export.")
@column_option
@click.option("--out", type=click.Path(path_type=Path), help="The folder. Default: out/EXAM.")
@click.option("--format", multiple=True, metavar="FORMAT,...", help="Default: pdf,tex,md.")
@click.option("--seed", help="Default: random and secret. Whoever knows it can make the keys.")
@jobs_option
@course_option
@json_option
def command(
    exam: Path,
    papers: int | None,
    roster: Path | None,
    columns: tuple[str, ...],
    out: Path | None,
    format: tuple[str, ...],
    seed: str | None,
    jobs: int | None,
    course: Path | None,
    as_json: bool,
) -> None:
    """Build an exam's papers and keys. Building again keeps every paper's numbers."""
    from examsmith.exams.build import Order, build
    from examsmith.exams.publishing import PRINT_FILE
    from examsmith.exams.seating import Audience
    from examsmith.problems.course import Course

    students = _students(roster, columns) if roster else ()
    folder = out or Path("out", exam.stem)
    formats = " ".join(format).lower().replace(",", " ").split()
    order = Order(folder, Audience(students, papers), formats, seed, jobs)
    with progress() as report:
        built = build(exam, Course(course_folder(course, near=exam)), order, report)
    warn(built.notes)
    record = built.record
    if as_json:
        echo_json({"folder": str(folder), "papers": list(record.papers), "notes": built.notes})
        return
    click.echo(f"{record.cover.title}: {len(record.papers)} paper(s), {built.new_papers} new.")
    click.echo(f"  Papers      {folder / 'students'}")
    if "pdf" in record.formats:
        click.echo(f"  Print file  {folder / PRINT_FILE}")
    click.echo(f"  Keys        {folder / 'staff'}  (keep this folder: grading needs it)")


def _students(roster: Path, columns: tuple[str, ...]) -> Sequence["Student"]:
    from examsmith.lms.roster import read_roster

    listed = read_roster(roster, pairs("--column", columns))
    warn(listed.notes)
    return listed.students
