import secrets
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from examsmith.cli.shared import course_option, pairs, warn
from examsmith.errors import ExamsmithError, InputError
from examsmith.problems.shelf import COURSE_FILE, FORMS, course_folder

if TYPE_CHECKING:
    from examsmith.problems.course import Course
    from examsmith.problems.variant import Variant

_WATCH_SECONDS = 0.2
_WIDEST = 100


@click.command("show")
@click.argument("problem", metavar="ID|FILE")
@click.option("--seed", type=int, help="Which numbers to draw. Default: new ones each time.")
@click.option("--given", multiple=True, metavar="NAME=VALUE", help="Use your own numbers.")
@click.option("--key", is_flag=True, help="Add the worked solution.")
@click.option("--form", type=click.Choice(FORMS), help="The teaching form.")
@click.option("--parts", metavar="NAME,...", help="The parts to ask.")
@click.option("--hints", type=click.IntRange(0, 4), help="How many hints to print for each part.")
@click.option("--errors", metavar="N", help="How many errors to plant: 0, 1, 2 or a range.")
@click.option("--format", help="Such as pdf or html. Default: from --out, else text or md.")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file.")
@click.option("--watch", is_flag=True, help="Show it again whenever its file is saved.")
@course_option
def command(
    problem: str,
    seed: int | None,
    given: tuple[str, ...],
    key: bool,
    format: str | None,
    out: Path | None,
    watch: bool,
    course: Path | None,
    **form: Any,
) -> None:
    """Show one variant of a problem."""
    from examsmith.problems.course import Course
    from examsmith.problems.request import Request

    folder = course_folder(course, near=Path(problem))
    request = Request.of({"problem": problem, "given": pairs("--given", given)} | form)
    drawn_from = secrets.randbelow(1_000_000) if seed is None else seed
    format = format or (out.suffix.lstrip(".") if out else "") or None

    def show() -> None:
        opened = Course(folder)
        _print(request.variant(opened, drawn_from), opened, key, format, out)

    if watch:
        path = Path(problem) if Path(problem).is_file() else Course(folder).shelf.path(problem)
        _watch([path, *([folder / COURSE_FILE] if folder else [])], show)
    show()
    if seed is None and not given:
        warn([f"For these numbers again, add --seed {drawn_from}."])


def _print(
    variant: "Variant", course: "Course", key: bool, format: str | None, out: Path | None
) -> None:
    from examsmith.exams.files import write_whole
    from examsmith.exams.setting import course_setting
    from examsmith.problems.telling import tell
    from examsmith.render.documents import Paper, Section
    from examsmith.render.formats import render
    from examsmith.render.terminal import paper_text

    paper = Paper((Section(((1, tell(variant, key=key)),)),), is_key=key)
    setting, is_on_screen = course_setting(course), out is None and sys.stdout.isatty()
    if is_on_screen and format is None:
        click.echo(paper_text(paper, setting, min(shutil.get_terminal_size().columns, _WIDEST)))
        return
    if is_on_screen and format == "pdf":
        raise InputError("A PDF cannot be shown in the terminal.", fix="Add --out FILE.pdf.")
    rendered = render(paper, setting, format or "md")
    warn(rendered.warnings)
    if out is None:
        click.echo(rendered.content, nl=False)
        return
    for name, content in {out.name: rendered.content, **rendered.assets}.items():
        write_whole(out.parent / name, content)
    click.echo(out)


def _watch(paths: list[Path], show: Callable[[], None]) -> None:
    seen = None
    try:
        while True:
            # An editor may remove a file for a moment while it saves.
            stamps = [path.stat().st_mtime_ns for path in paths if path.exists()]
            if stamps != seen and len(stamps) == len(paths):
                seen = stamps
                click.clear()
                try:
                    show()
                except ExamsmithError as error:
                    warn([str(error)])
                warn([f"Watching {paths[0]}. Press Ctrl-C to stop."])
            time.sleep(_WATCH_SECONDS)
    except KeyboardInterrupt:
        sys.exit(0)
