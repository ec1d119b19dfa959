from contextlib import closing
from pathlib import Path

import click

from examsmith.cli.shared import course_option, data_option
from examsmith.errors import InputError
from examsmith.problems.shelf import course_folder


@click.command("progress")
@click.option(
    "--export",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help='Write it all to this JSON file, or with "-" print it.',
)
@click.option("--reset", is_flag=True, help="Erase it, after any export.")
@click.option("--yes", is_flag=True, help="Do not ask before erasing.")
@course_option
@data_option
def command(
    export: Path | None, reset: bool, yes: bool, course: Path | None, data: Path | None
) -> None:
    """Show your mastery, reviews and mistakes; or export or erase them."""
    from examsmith.drill.catalogue import Catalogue
    from examsmith.drill.database import Database
    from examsmith.drill.overview import Overview
    from examsmith.drill.progress import Progress
    from examsmith.drill.terminal.report import report
    from examsmith.drill.terminal.screen import Screen
    from examsmith.exams.files import write_whole
    from examsmith.exams.setting import course_setting
    from examsmith.problems.course import Course

    with closing(Database(data)) as database:
        progress = Progress(database)
        if export == Path("-"):
            click.echo(progress.export(), nl=False)
        elif export:
            if export.exists() and export.samefile(database.path):
                raise InputError(f"{export} is the progress file itself.", fix="Name another.")
            write_whole(export, progress.export())
            click.echo(export)
        if reset:
            if not yes:
                click.confirm(f"Erase your progress in {database.path}?", abort=True, err=True)
            progress.reset()
            click.echo("Your progress has been erased.", err=True)
        if not (export or reset):
            catalogue = Catalogue(Course(course_folder(course)))
            report(Overview(catalogue, progress), Screen(course_setting(catalogue.course)))
