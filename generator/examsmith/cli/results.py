"""How `grade` and `regrade` both end: mark, write the results, and say what needs a person."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from examsmith.cli.shared import echo_json, jobs_option, json_option, progress, warn
from examsmith.errors import InputError

if TYPE_CHECKING:
    from examsmith.exams.grading.desk import Desk, Graded
    from examsmith.lms.gradebook import Upload

_MOST_LISTED = 20


def result_options(command: Callable[..., None]) -> Callable[..., None]:
    gradebook = click.option(
        "--gradebook",
        metavar="EXPORT",
        type=click.Path(path_type=Path),
        help="Your LMS's gradebook export, from which a file to upload is made.",
    )
    column = click.option(
        "--gradebook-column", metavar="NAME", help="Where the grades go. Default: the exam's title."
    )
    return gradebook(column(jobs_option(json_option(command))))


def finish(
    desk: "Desk",
    gradebook: Path | None,
    gradebook_column: str | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    handed = desk.handed
    handed.gradebook = desk.reference(gradebook) if gradebook else handed.gradebook
    handed.gradebook_column = gradebook_column or handed.gradebook_column
    if gradebook_column and not handed.gradebook:
        raise InputError("--gradebook-column needs a gradebook.", fix="Add --gradebook EXPORT.")
    export = gradebook or (desk.folder / handed.gradebook if handed.gradebook else None)
    if export and not gradebook and not export.is_file():
        desk.notes.append(f"{export} has gone, so there is no file to upload. Give --gradebook.")
        export = None
    with progress() as report:
        graded = desk.mark(jobs, report)
    upload = _upload(desk, graded, export) if export else None
    if upload:
        desk.outputs.add(upload.name, upload.content)
    desk.commit()
    notes = [*(upload.notes if upload else ()), *desk.outputs.notes]
    if as_json:
        echo_json(_data(desk, graded, notes))
        return
    remarks = [str(remark) for remark in graded.remarks]
    warn([*_first(remarks, "results.xlsx lists them all"), *notes])
    for line in _summary(desk, graded, upload):
        click.echo(line)


def _upload(desk: "Desk", graded: "Graded", export: Path) -> "Upload":
    from examsmith.lms.gradebook import Grade, upload_file

    # Voiding a part of a pool leaves some papers out of less than others.
    out_of = max((result.out_of for result in graded.results), default=0)
    grades = [
        Grade(one.script.student, one.total * out_of / (one.out_of or 1), not one.to_review)
        for one in graded.results
    ]
    column, title = desk.handed.gradebook_column, str(desk.record.cover.title)
    return upload_file(export, grades, column=column, title=title, out_of=out_of)


def _summary(desk: "Desk", graded: "Graded", upload: "Upload | None") -> Iterator[str]:
    from examsmith.exams.grading import feedback, report, review, tables

    out, results = desk.outputs.folder, graded.results
    yield f"{desk.record.cover.title}: {len(results)} student(s) graded."
    yield from (f"  In force    {one.summary}" for one in desk.decisions.amendments)
    yield f"  Grades      {out / tables.GRADES}, {out / tables.RESULTS}"
    yield f"  Feedback    {out / feedback.FOLDER}"
    yield f"  Report      {out / report.REPORT}"
    if upload:
        yield f"  Upload      {out / upload.name}"
    if desk.history.runs > 1:
        yield f"{len(graded.changes)} mark(s) changed; {out / tables.CHANGES} keeps the list."
        for change in graded.changes:
            who = f"{change.student} {change.paper}".strip()
            yield f"  {who}, {change.part}: {change.before} -> {change.after} ({change.why})"
    if kinds := Counter(str(one.kind) for one in graded.remarks if one.kind != "note"):
        counts = ", ".join(f"{count} {kind}" for kind, count in kinds.items())
        yield f'Not graded: {counts}. See the sheet "Not graded" of {out / tables.RESULTS}.'
    if waiting := [result.to_review for result in results if result.to_review]:
        yield (
            f"To review: {sum(waiting)} row(s), for {len(waiting)} student(s). Fill in "
            f'{out / review.WORKBOOK}, then run "examsmith regrade {desk.folder}".'
        )
    else:
        yield "Nothing to review."


def _data(desk: "Desk", graded: "Graded", notes: list[str]) -> dict[str, Any]:
    return {
        "folder": str(desk.outputs.folder),
        "graded": len(graded.results),
        "to_review": sum(result.to_review for result in graded.results),
        "not_graded": [asdict(remark) for remark in graded.remarks if remark.kind != "note"],
        "amendments": [amendment.summary for amendment in desk.decisions.amendments],
        "changes": [asdict(change) for change in graded.changes],
        "notes": [str(remark) for remark in graded.remarks if remark.kind == "note"] + notes,
    }


def _first(lines: Sequence[str], where: str) -> list[str]:
    more = len(lines) - _MOST_LISTED
    return [*lines[:_MOST_LISTED], *[f"And {more} more; {where}."] * (more > 0)]
