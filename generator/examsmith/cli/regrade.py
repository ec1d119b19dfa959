from functools import partial
from pathlib import Path
from typing import Any

import click

from examsmith.cli.results import finish, result_options
from examsmith.cli.shared import pairs
from examsmith.errors import InputError


@click.command("regrade")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--review",
    "reviews",
    multiple=True,
    type=click.Path(path_type=Path),
    help="A filled copy of the review workbook. The one among the grades is always read.",
)
@click.option(
    "--accept",
    multiple=True,
    metavar="PART=ANSWER",
    help="Also give full marks to a named mistake, an expression, or with --paper a typed answer.",
)
@click.option("--void", multiple=True, metavar="PART", help="Take a part out of the total.")
@click.option("--points", multiple=True, metavar="PART=N", help="Change what a part is worth.")
@click.option("--undo", multiple=True, metavar="PART", help="Drop those three changes to a part.")
@click.option(
    "--paper",
    metavar="CODE",
    help="Make these changes only for the numbers of one paper, or of one exported variant.",
)
@click.option("--out", type=click.Path(path_type=Path), help="The folder. Default: as last time.")
@result_options
def command(
    folder: Path,
    reviews: tuple[Path, ...],
    accept: tuple[str, ...],
    void: tuple[str, ...],
    points: tuple[str, ...],
    undo: tuple[str, ...],
    paper: str | None,
    out: Path | None,
    **options: Any,
) -> None:
    """Mark the stored answers again, and list every mark that changes.

    A PART is a label, such as 2b, or problem#step.
    """
    from examsmith.exams.grading.amendments import Target
    from examsmith.exams.grading.desk import open_desk
    from examsmith.lms.export.folders import exam_folder
    from examsmith.lms.review import read_entries

    if paper and not (accept or void or points or undo):
        raise InputError("--paper does nothing alone.", fix="Add --accept, --void or --points.")
    with open_desk(exam_folder(folder), out) as desk:
        if not desk.has_graded:
            raise InputError(f"{folder} has not been graded.", fix='Run "examsmith grade" first.')
        desk.take_own_review(read_entries)
        for review in reviews:
            desk.take_review(review, read_entries)
        target = partial(Target.named, desk.record, desk.bank, desk.parts, paper=paper)
        for part in undo:
            desk.undo(target(part))
        for text in accept:
            ((part, answer),) = pairs("--accept", [text]).items()
            desk.amend(target(part).accepting(answer))
        for part, worth in (pairs("--points", points) | dict.fromkeys(void, "0")).items():
            desk.amend(target(part).worth(worth))
        finish(desk, **options)
