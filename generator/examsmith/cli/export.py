from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

import click

from examsmith.cli.shared import course_option, echo_json, jobs_option, json_option, progress, warn
from examsmith.problems.shelf import course_folder

_SUFFIXES = {"moodle": ".xml", "canvas": ".zip"}


@click.command("export")
@click.argument("lms", type=click.Choice(list(_SUFFIXES), case_sensitive=False))
@click.argument("exam", metavar="EXAM.yaml", type=click.Path(path_type=Path))
@click.option("--variants", type=click.IntRange(1), help="Of each problem. Default: 20.")
@click.option(
    "--out",
    required=True,
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="An .xml file for Moodle, or a .zip file for Canvas.",
)
@click.option("--seed", help="Default: random and secret. Whoever knows it can make the keys.")
@jobs_option
@course_option
@json_option
def command(
    lms: str,
    exam: Path,
    variants: int | None,
    out: Path,
    seed: str | None,
    jobs: int | None,
    course: Path | None,
    as_json: bool,
) -> None:
    """Write an exam as question pools for Moodle or Canvas. Exporting again keeps its variants."""
    from examsmith.lms.export.run import Order, export
    from examsmith.problems.course import Course

    order = Order(lms, out, variants, seed, jobs)
    with progress() as report:
        done = export(exam, Course(course_folder(course, near=exam)), order, report)
    if out.suffix.lower() != _SUFFIXES[lms]:
        done.notes.append(f"{lms.title()} expects a file name that ends in {_SUFFIXES[lms]}.")
    warn(done.notes)
    if as_json:
        problems = [asdict(each) | {"changes": _gathered(each.changes)} for each in done.problems]
        paths = {"file": str(out), "folder": str(done.folder)}
        echo_json(paths | {"problems": problems, "notes": done.notes})
        return
    click.echo(f"{done.title}: {sum(len(each.codes) for each in done.problems)} question(s).")
    for each in done.problems:
        click.echo(
            f"{each.pool}. {each.id}: {len(each.codes)} variant(s), {each.points:g} point(s)"
        )
        for change in _gathered(each.changes):
            click.echo(f"     {change}")
    click.echo(f"  Import  {out}")
    click.echo(f"  Record  {done.folder}  (keep this folder: it holds the variants)")


def _gathered(changes: Iterable[tuple[str, str]]) -> list[str]:
    """Each change once, after the parts that it applies to."""
    labels = defaultdict[str, list[str]](list)
    for label, change in changes:
        labels[change] += [label] * bool(label)
    return [f"({', '.join(of)}) {change}" if of else change for change, of in labels.items()]
