from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from examsmith.cli.results import finish, result_options
from examsmith.cli.shared import column_option, pairs
from examsmith.errors import InputError

if TYPE_CHECKING:
    from examsmith.exams.repeats import Policy


@click.command("grade")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.argument("responses", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--out", type=click.Path(path_type=Path), help="The folder. Default: DIR/grades.")
@click.option(
    "--keep",
    type=click.Choice(["last", "first", "best"]),
    default="last",
    show_default=True,
    help="Which of a student's submissions counts.",
)
@column_option
@result_options
def command(
    folder: Path,
    responses: tuple[Path, ...],
    out: Path | None,
    keep: "Policy",
    columns: tuple[str, ...],
    **options: Any,
) -> None:
    """Mark a class from tables of answers, or a folder or zip of saved answers files."""
    from examsmith.exams.grading.desk import DEFAULT_OUT, open_desk
    from examsmith.exams.grading.intake import take_in
    from examsmith.lms.export.folders import exam_folder
    from examsmith.lms.moodle_responses import take_in_reports
    from examsmith.lms.responses import PartColumn, read_responses
    from examsmith.lms.review import read_entries

    folder, mapped = exam_folder(folder), pairs("--column", columns)
    warning = _guard_keys(folder / "staff" / "answers.csv", responses)
    with open_desk(folder, out or folder / DEFAULT_OUT) as desk:
        desk.notes += warning
        meanings: dict[str, list[PartColumn]] = {}
        for part in desk.parts:
            title = str(desk.record.slots[part.slot].plan.source.title)
            meanings.setdefault(part.label, []).append(PartColumn(part.label, part.name, title))
        # A label that means different parts on different papers has no other name.
        parts = [
            found[0] if len(found) == 1 else PartColumn(label, "", "")
            for label, found in meanings.items()
        ]
        if desk.record.export:
            desk.receive(take_in_reports(desk.record, responses, mapped, keep), read_entries)
        else:
            read = read_responses(responses, parts, mapped)
            desk.receive(take_in(desk.record, read.submissions, keep, read.notes), read_entries)
        finish(desk, **options)


def _guard_keys(keys: Path, responses: tuple[Path, ...]) -> list[str]:
    """The keys read as everyone's submission, and would fill in for whoever is absent."""
    holding = [path for path in responses if keys.resolve().is_relative_to(path.resolve())]
    if not (holding and keys.is_file()):
        return []
    if folder := next(filter(Path.is_dir, holding), None):
        cause = f"{folder} holds the keys, {keys}, which would be graded as answers."
        raise InputError(cause, fix="Name the files of answers, or give them their own folder.")
    is_mixed = len(holding) < len(responses)
    return [f"{keys} holds the keys, so anyone graded from it has full marks."] * is_mixed
