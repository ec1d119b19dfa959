from contextlib import closing
from pathlib import Path

import click

from examsmith.cli.shared import EXAM_FILE, course_option, data_option, level_option, minutes_option
from examsmith.problems.shelf import course_folder


@click.command("drill")
@click.argument("topics", nargs=-1, metavar="[TOPIC|ID]...")
@level_option
@click.option(
    "--form",
    type=click.Choice(("worked", "faded", "find-the-error", "bare")),
    help="Keep to this form. Default: less help as you succeed, and more if you struggle.",
)
@click.option("--count", type=click.IntRange(1), help="Stop after this many problems.")
@click.option("--code", help="Do the variant that has this code.")
@click.option("--mock", type=EXAM_FILE, help="Sit this exam file, timed, on numbers of your own.")
@minutes_option
@course_option
@data_option
def command(
    topics: tuple[str, ...],
    levels: tuple[str, ...],
    form: str | None,
    count: int | None,
    code: str | None,
    mock: Path | None,
    minutes: int | None,
    course: Path | None,
    data: Path | None,
) -> None:
    """Practise in the terminal, on fresh numbers, with hints and spaced review."""
    if sum(map(bool, (topics or levels or form, code, mock))) > 1:
        raise click.UsageError("Give --code, --mock or a choice of problems, but only one of them.")
    if minutes and not mock:
        raise click.UsageError("--minutes needs --mock.")
    try:
        from examsmith.drill.catalogue import Catalogue, Selection
        from examsmith.drill.database import Database
        from examsmith.drill.practice import Practice
        from examsmith.drill.progress import Progress
        from examsmith.drill.terminal.drill import Drill
        from examsmith.drill.terminal.screen import Screen
        from examsmith.exams.setting import course_setting
        from examsmith.problems.course import Course

        catalogue = Catalogue(Course(course_folder(course, near=mock or Path())))
        screen = Screen(course_setting(catalogue.course))
        with closing(Database(data)) as database:
            practice = Practice(catalogue, Progress(database))
            if mock:
                from examsmith.drill.mock import Mock
                from examsmith.drill.sitting import Hall
                from examsmith.drill.terminal.exam import Exam

                hall = Hall(practice)
                Exam(hall, screen, hall.sit(Mock(mock, catalogue, minutes))).run()
            elif code:
                Drill(practice, screen).run(practice.open_code(code), count or 1)
            else:
                selection = Selection(topics, levels, form or "")
                Drill(practice, screen).run(practice.start(selection), count)
    except (EOFError, KeyboardInterrupt):
        click.echo("\nYour progress is saved. Run the same command to go on from here.")
